/* What a game can ask about one enemy. */
#include "world/world.h"

int32_t rn_world_index(const RondaWorld *world, RondaEnemy enemy) {
    bool exists = enemy.index >= 0 && enemy.index < world->riding.count && enemy.generation &&
                  world->view.handles[enemy.index].generation == enemy.generation;
    return exists ? enemy.index : RN_NONE;
}

static const RnIdentity *find(const RondaWorld *world, RondaEnemy enemy) {
    return rn_world_index(world, enemy) == RN_NONE ? NULL : &world->identities[enemy.index];
}

const char *ronda_enemy_id(const RondaWorld *world, RondaEnemy enemy) {
    const RnIdentity *found = find(world, enemy);
    return found ? found->id : NULL;
}

const RondaElement *ronda_enemy_spawn(const RondaWorld *world, RondaEnemy enemy) {
    const RnIdentity *found = find(world, enemy);
    return found && found->spawn != RN_NONE ? world->graph.nodes[found->spawn].element : NULL;
}

const RondaElement *ronda_enemy_type(const RondaWorld *world, RondaEnemy enemy) {
    const RnIdentity *found = find(world, enemy);
    return found ? found->archetype->inheritance.sources[RN_SOURCE_TYPE] : NULL;
}

double ronda_enemy_setting(const RondaWorld *world, RondaEnemy enemy, const char *name) {
    const RnIdentity *found = find(world, enemy);
    RnAttribute setting = name ? rn_attribute_named(RN_KIND_DEFAULTS, name) : RN_ATTRIBUTE_COUNT;
    if (!found || setting == RN_ATTRIBUTE_COUNT || !rn_type_is_number(rn_attributes[setting].type))
        return NAN;
    return rn_profile_value(rn_profile_of(&world->minds, enemy.index), setting);
}

const char *ronda_enemy_layer(const RondaWorld *world, RondaEnemy enemy) {
    if (!find(world, enemy))
        return NULL;
    RnSymbol layer = world->riding.layers[enemy.index];
    return rn_symbols_string(&world->level->symbols, layer);
}

bool ronda_enemy_patrol(const RondaWorld *world, RondaEnemy enemy, RondaPatrol *patrol) {
    if (!find(world, enemy) || !patrol)
        return false;
    if (world->identities[enemy.index].spawn == RN_NONE &&
        !world->minds.minds[enemy.index].routed) {
        rn_copy_sized(patrol, &(RondaPatrol){.size = sizeof *patrol, .waiting = true});
        return true;
    }
    const RnRiding *riding = &world->riding;
    const RnSeat *seat = &riding->seats[enemy.index];
    const RnNode *nodes = world->graph.nodes;
    bool timetabled =
        nodes[seat->rider.node].route == nodes[seat->pacing.start].route &&
        seat->pacing.entry >= 0 &&
        seat->pacing.speed ==
            rn_setting(&world->identities[enemy.index].archetype->inheritance, RN_SPEED);
    RnPieceTimes times = rn_rider_piece(&seat->rider, &seat->pacing, &riding->rails);
    RondaPatrol known = {
        .size = sizeof known,
        .node = riding->rails.stops[seat->rider.node].element,
        .waiting = seat->rider.leg == RN_NONE,
        .elapsed = (world->tick < 0 || seat->parked ? 0 : world->tick) + seat->offset -
                   seat->rider.began + times.first,
        .duration = times.link_ticks,
        .lap = timetabled ? rn_timetable_lap(&riding->timetable, &riding->rails, seat->pacing.entry)
                          : 0};
    rn_copy_sized(patrol, &known);
    return true;
}
