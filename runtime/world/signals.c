/* Signals: sent by areas, goals, structures, waves and the game, and heard by doors, idle enemies,
 * orders and waves. */
#include "body/doors.h"
#include "mind/orders.h"
#include "world/world.h"

void rn_world_signal(RondaWorld *world, RnSymbol signal, const char *name) {
    RnField *field = &world->minds.field;
    rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_SIGNAL, .name = name});
    if (!signal)
        return;
    for (int32_t i = 0; i < field->scene->doors.wall_count; i++) {
        const RondaElement *door = field->scene->doors.walls[i].element;
        bool open = field->doors[i].open;
        if (rn_symbol(door, open ? RN_SHUT_ON : RN_OPEN_ON) == signal)
            rn_door_set(field, i, !open);
    }
    rn_orders_signal(&world->minds, signal);
    rn_waves_signal(&world->waves, signal, field->tick);
}

void rn_world_send(RondaWorld *world, const RondaElement *sender, RnAttribute attribute) {
    const RnValue *signal = rn_value(sender, attribute);
    if (signal)
        rn_world_signal(world, signal->symbol, signal->text);
}

static bool area_holds(const RnWalls *areas, int32_t area, const RnPlace *place) {
    return place && areas->walls[area].layer == place->layer &&
           rn_wall_holds(areas, area, place->position);
}

/* Sends for each area that holds the one place and not the other. */
static void cross_areas(RondaWorld *world, const RnPlace *inside, const RnPlace *outside,
                        RnAttribute signal) {
    const RnWalls *areas = &world->minds.field.scene->areas;
    if (!inside)
        return;
    RnBoxSearch search =
        rn_search_box(&areas->wall_tree, (RnBox){inside->position, inside->position});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (area_holds(areas, i, inside) && !area_holds(areas, i, outside))
            rn_world_send(world, areas->walls[i].element, signal);
}

void rn_world_cross(RondaWorld *world, int32_t player, const RnPlace *from, const RnPlace *to) {
    RnField *field = &world->minds.field;
    cross_areas(world, from, to, RN_ON_LEAVE);
    cross_areas(world, to, from, RN_ON_ENTER);
    if (!to || !rn_is_alive(&field->bodies.items[player]))
        return;
    bool *reached = world->goals_reached;
    RN_EACH (goal, field->level, RN_KIND_GOAL) {
        if (!*reached && rn_symbol(goal, RN_LAYER) == to->layer &&
            rn_distance(rn_position(goal), to->position) <= rn_number(goal, RN_GOAL_RADIUS)) {
            *reached = true;
            rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_GOAL,
                                                      .element = goal,
                                                      .name = field->bodies.items[player].name});
            rn_world_send(world, goal, RN_ON_REACH);
        }
        reached++;
    }
}
