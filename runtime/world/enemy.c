/* What a game can ask about one enemy. */
#include "world/world.h"

int32_t rn_world_index(const RondaWorld *world, RondaEnemy enemy) {
    bool exists = enemy.index >= 0 && enemy.index < world->view.count &&
                  world->view.handles[enemy.index].generation == enemy.generation;
    return exists ? enemy.index : RN_NONE;
}

static const RnEnemy *find(const RondaWorld *world, RondaEnemy enemy) {
    return rn_world_index(world, enemy) == RN_NONE ? NULL : &world->enemies[enemy.index];
}

const char *ronda_enemy_id(const RondaWorld *world, RondaEnemy enemy) {
    const RnEnemy *found = find(world, enemy);
    return found ? found->id : NULL;
}

const RondaElement *ronda_enemy_spawn(const RondaWorld *world, RondaEnemy enemy) {
    const RnEnemy *found = find(world, enemy);
    return found ? found->ladder.rungs[RN_RUNG_SPAWN] : NULL;
}

const RondaElement *ronda_enemy_type(const RondaWorld *world, RondaEnemy enemy) {
    const RnEnemy *found = find(world, enemy);
    return found ? found->ladder.rungs[RN_RUNG_TYPE] : NULL;
}

double ronda_enemy_setting(const RondaWorld *world, RondaEnemy enemy, const char *name) {
    const RnEnemy *found = find(world, enemy);
    RnAttribute setting = name ? rn_attribute_named(RN_KIND_DEFAULTS, name) : RN_ATTRIBUTE_COUNT;
    if (!found || setting == RN_ATTRIBUTE_COUNT || !rn_type_is_number(rn_attributes[setting].type))
        return NAN;
    return rn_setting(&found->ladder, setting);
}

const char *ronda_enemy_layer(const RondaWorld *world, RondaEnemy enemy) {
    if (!find(world, enemy))
        return NULL;
    int32_t node = world->riding.seats[enemy.index].rider.node;
    return rn_symbols_string(&world->level->symbols, world->riding.rails.stops[node].layer);
}

bool ronda_enemy_patrol(const RondaWorld *world, RondaEnemy enemy, RondaPatrol *patrol) {
    if (!find(world, enemy) || !patrol)
        return false;
    const RnRiding *riding = &world->riding;
    const RnSeat *seat = &riding->seats[enemy.index];
    RondaPatrol known = {
        .size = sizeof known,
        .node = riding->rails.stops[seat->rider.node].element,
        .waiting = seat->rider.way == RN_NONE,
        .elapsed = (world->tick < 0 ? 0 : world->tick) + seat->offset - seat->rider.began,
        .duration = seat->rider.duration,
        .lap = rn_timetable_lap(&riding->timetable, &riding->rails, seat->gait.entry)};
    rn_copy_sized(patrol, &known);
    return true;
}

const char *ronda_state_name(RondaState state) {
    static const char *const names[] = {"idle", "patrol", "chase",   "attack", "search",
                                        "flee", "return", "stagger", "dead"};
    return (unsigned)state < RN_COUNT(names) ? names[state] : NULL;
}

const char *ronda_event_name(RondaEventType type) {
    static const char *const names[] = {"arrive", "depart"};
    return (unsigned)type < RN_COUNT(names) ? names[type] : NULL;
}
