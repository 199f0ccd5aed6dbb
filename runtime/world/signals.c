/* Signals: sent by areas, goals, enemies, structures, waves and the game, and heard by doors,
 * lamps, idle enemies, orders and waves. */
#include "body/doors.h"
#include "mind/orders.h"
#include "scene/areas.h"
#include "scene/ground.h"
#include "world/world.h"

static void switch_lamps(RnField *field, RnSymbol signal) {
    for (int32_t i = 0; i < field->scene->lamp_count; i++) {
        const RondaElement *lamp = field->scene->lamps[i].element;
        bool *lit = &field->overlay.lit[i];
        if (rn_symbol(lamp, *lit ? RN_DOUSE_ON : RN_LIGHT_ON) != signal)
            continue;
        *lit = !*lit;
        rn_events_add(field->events,
                      (RondaEvent){.type = RONDA_EVENT_LAMP, .element = lamp, .amount = *lit});
    }
}

static void send(RondaWorld *world, RnSymbol signal, const char *name, RondaEnemy sender) {
    RnField *field = &world->minds.field;
    rn_events_add(field->events,
                  (RondaEvent){.type = RONDA_EVENT_SIGNAL, .enemy = sender, .name = name});
    if (!signal)
        return;
    for (int32_t i = 0; i < field->scene->doors.wall_count; i++) {
        const RondaElement *door = field->scene->doors.walls[i].element;
        bool open = field->doors[i].open;
        if (rn_symbol(door, open ? RN_SHUT_ON : RN_OPEN_ON) == signal)
            rn_door_set(field, i, !open);
    }
    switch_lamps(field, signal);
    rn_orders_signal(&world->minds, signal);
    rn_waves_signal(&world->waves, signal, field->tick);
}

void rn_world_signal(RondaWorld *world, RnSymbol signal, const char *name) {
    send(world, signal, name, (RondaEnemy){0});
}

void rn_world_send(RondaWorld *world, const RondaElement *sender, RnAttribute attribute) {
    const RnValue *signal = rn_value(sender, attribute);
    if (signal)
        rn_world_signal(world, signal->symbol, signal->text);
}

void rn_world_send_notices(RondaWorld *world) {
    RnMinds *minds = &world->minds;
    RN_EACH_BIT (i, &minds->noticers) {
        RnSymbol signal = (RnSymbol)rn_profile_value(rn_profile_of(minds, i), RN_ON_NOTICE);
        rn_clear_bit(&minds->noticers, i);
        rn_world_signal(world, signal, rn_symbols_string(&world->level->symbols, signal));
    }
    for (int32_t i = 0; i < minds->sending_count; i++) {
        RnSending sending = minds->sendings[i];
        send(world, sending.signal, rn_symbols_string(&world->level->symbols, sending.signal),
             sending.sender);
    }
    minds->sending_count = 0;
}

/* Sends for each area that holds a body of some height at the one place and not at the other. */
static void cross_areas(RondaWorld *world, const RnPlace *inside, const RnPlace *outside,
                        double height, RnAttribute signal) {
    const RnScene *scene = world->minds.field.scene;
    if (!inside)
        return;
    RnBoxSearch search =
        rn_search_box(&scene->areas.wall_tree, (RnBox){inside->position, inside->position});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (rn_area_holds(scene, i, *inside, height) &&
            !(outside && rn_area_holds(scene, i, *outside, height)))
            rn_world_send(world, scene->areas.walls[i].element, signal);
}

/* Among models, a goal is reached only on its own storey. */
static bool goal_holds(const RnScene *scene, const RondaElement *goal, RnPlace place,
                       double height) {
    RnPlace spot = {rn_position(goal), rn_symbol(goal, RN_LAYER), rn_number(goal, RN_Z)};
    return spot.layer == place.layer &&
           rn_distance(spot.position, place.position) <= rn_number(goal, RN_GOAL_RADIUS) &&
           (!scene->models ||
            rn_are_level(rn_above_ground(scene, spot, height), height, place, height));
}

void rn_world_cross(RondaWorld *world, int32_t player, const RnPlace *from, const RnPlace *to) {
    RnField *field = &world->minds.field;
    double height = rn_height_of(field, &field->bodies.items[player]);
    cross_areas(world, from, to, height, RN_ON_LEAVE);
    cross_areas(world, to, from, height, RN_ON_ENTER);
    if (!to || !rn_is_alive(&field->bodies.items[player]))
        return;
    bool *reached = world->goals_reached;
    RN_EACH (goal, field->level, RN_KIND_GOAL) {
        if (!*reached && goal_holds(field->scene, goal, *to, height)) {
            *reached = true;
            rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_GOAL,
                                                      .element = goal,
                                                      .name = field->bodies.items[player].name});
            rn_world_send(world, goal, RN_ON_REACH);
        }
        reached++;
    }
}
