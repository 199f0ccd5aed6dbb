/* The cast of a world: each enemy's breed and faction, and room for every mind and body. */
#include "base/error.h"
#include "base/number.h"
#include "mind/sleep.h"
#include "mind/threat.h"
#include "patrol/pose.h"
#include "world/world.h"

enum {
    SMALLEST_POOL = 256,
    LARGEST_POOL = 1 << 18,
    MISSILES_EACH = 16,
};

typedef struct Factions {
    const char *names[RN_FACTION_LIMIT];
    bool manned[RN_FACTION_LIMIT]; /* By enemies. */
    int32_t count;
} Factions;

static int32_t find_faction(const Factions *factions, const char *name) {
    int32_t i = 0;
    while (i < factions->count && strcmp(factions->names[i], name) != 0)
        i++;
    return i;
}

static bool join_faction(Factions *factions, const RnLadder *ladder, int32_t *faction,
                         RondaError *error) {
    const char *name = rn_string(rn_ladder_source(ladder, RN_FACTION), RN_FACTION);
    *faction = find_faction(factions, name);
    if (*faction == RN_FACTION_LIMIT)
        return rn_fail(error, RONDA_ERROR_WORLD_LIMIT, rn_limit_text(RN_FACTION_LIMIT).text,
                       "faction");
    factions->names[*faction] = name;
    factions->manned[*faction] = true;
    factions->count += *faction == factions->count;
    return true;
}

/* Of two bodies with one name, the first keeps it. */
static bool give_name(RondaWorld *world, const char *name, int32_t body, RondaError *error) {
    RnDirectoryEntry *named = rn_directory_add(&world->directory, name, true);
    if (named && named->body == RN_NONE)
        named->body = body;
    return named || rn_fail_memory(error);
}

static bool states_settings(const RondaElement *spawn) {
    for (int i = 0; i < spawn->value_count; i++)
        if (rn_attributes[spawn->values[i].attribute].traits & RN_SETTING)
            return true;
    return false;
}

static const RnBreed *add_breed(RnMinds *minds, RnLadder ladder, RondaError *error) {
    const RnBreed *breed = rn_breed_new(&minds->field.arena, minds->field.level, ladder, error);
    RnNearby *nearby = &minds->field.nearby;
    for (int32_t i = 0; breed && i < breed->phase_count * breed->weapon_count; i++) {
        minds->anyone_dodges |= rn_tuned(&breed->profiles[i], RN_DODGE) > 0;
        nearby->widest = rn_max(nearby->widest, rn_tuned(&breed->profiles[i], RN_RADIUS));
    }
    return breed;
}

static bool read_types(RnMinds *minds, const RnGraph *graph, RondaError *error) {
    minds->breeds = rn_new(&minds->field.arena, const RnBreed *, graph->symbol_count);
    if (!minds->breeds)
        return rn_fail_memory(error);
    minds->breeds[0] = add_breed(minds, (RnLadder){{NULL, NULL, graph->defaults}}, error);
    bool read = minds->breeds[0];
    RN_EACH (type, graph->level, RN_KIND_ENEMY_TYPE) {
        const RnBreed **breed = &minds->breeds[rn_symbol(type, RN_ID)];
        if (read && !*breed)
            read = (*breed = add_breed(minds, (RnLadder){{NULL, type, graph->defaults}}, error));
    }
    return read;
}

static bool cast_enemy(RondaWorld *world, int32_t i, Factions *factions, RondaError *error) {
    RnMinds *minds = &world->minds;
    RnIdentity *identity = &minds->identities[i];
    RnLadder ladder = rn_graph_ladder(&world->graph, world->graph.nodes[identity->spawn].element);
    identity->breed = minds->breeds[rn_symbol(ladder.rungs[RN_RUNG_TYPE], RN_ID)];
    if (i && identity[-1].spawn == identity->spawn)
        identity->breed = identity[-1].breed;
    else if (states_settings(ladder.rungs[RN_RUNG_SPAWN]))
        identity->breed = add_breed(minds, ladder, error);
    int32_t faction;
    if (!identity->breed || !join_faction(factions, &ladder, &faction, error))
        return false;
    identity->threats =
        rn_tuned(identity->breed->profiles, RN_TARGETING) ? minds->threat_rows++ : RN_NONE;
    if (world->riding.movers)
        world->riding.movers[i] = &identity->breed->mover;
    minds->field.nearby.factions[i] = (uint8_t)faction;
    return give_name(world, identity->id, i, error);
}

/* A squad's node is named too, as the stem of the names to come. */
static bool cast_defence(RondaWorld *world, Factions *factions, RondaError *error) {
    RnMinds *minds = &world->minds;
    int32_t body = minds->field.first_structure;
    RN_EACH (structure, minds->field.level, RN_KIND_STRUCTURE)
        if (!give_name(world, rn_string(structure, RN_ID), body++, error))
            return false;
    if (!rn_waves_build(&world->waves, minds))
        return rn_fail_memory(error);
    for (RnWave *wave = world->waves.items; wave < world->waves.items + world->waves.count; wave++)
        for (RnSquad *squad = wave->squads; squad < wave->squads + wave->squad_count; squad++)
            if (!join_faction(factions, &squad->breed->ladder, &squad->faction, error) ||
                !give_name(world, rn_string(squad->element, RN_FROM), RN_NONE, error))
                return false;
    return true;
}

static bool ally_factions(RnMinds *minds, const Factions *factions) {
    RnField *field = &minds->field;
    int32_t count = field->faction_count = factions->count;
    field->allied = rn_new(&field->arena, bool, count *count);
    minds->has_rivals = rn_new(&field->arena, bool, count);
    if (!rn_nearby_reserve(field))
        return false;
    RN_EACH (alliance, field->level, RN_KIND_ALLIANCE) {
        int32_t a = find_faction(factions, rn_string(alliance, RN_ALLY));
        int32_t b = find_faction(factions, rn_string(alliance, RN_OTHER_ALLY));
        if (a < count && b < count)
            field->allied[a * count + b] = field->allied[b * count + a] = true;
    }
    for (int32_t a = 0; a < count; a++)
        for (int32_t b = 0; b < count; b++)
            minds->has_rivals[a] |= factions->manned[b] && rn_factions_hostile(field, a, b);
    for (int32_t a = 0; a < count; a++)
        minds->anyone_has_rivals |= factions->manned[a] && minds->has_rivals[a];
    return true;
}

static bool reserve_pools(RondaWorld *world, RnMinds *minds) {
    RnField *field = &minds->field;
    RnArena *arena = &field->arena;
    int32_t seats = world->seat_count;
    int32_t pooled = seats - world->placed_count;
    for (int32_t i = 0; pooled && i < world->graph.node_count; i++) {
        const RnNode *node = &world->graph.nodes[i];
        size_t size = strlen(rn_string(node->element, RN_ID)) + sizeof "#2147483647";
        if ((node->spawn || node->origin) && size > minds->pooled_id_size)
            minds->pooled_id_size = size;
    }
    minds->pooled_ids = rn_new(arena, char, 2 * (size_t)pooled * minds->pooled_id_size);
    minds->generations = rn_new(arena, uint32_t, pooled);
    minds->spawned = rn_new(arena, int32_t, pooled ? world->graph.node_count : 0);
    bool any_threat = false;
    for (int32_t i = 0; pooled && i < world->graph.symbol_count; i++)
        any_threat |= minds->breeds[i] && rn_tuned(minds->breeds[i]->profiles, RN_TARGETING);
    minds->threat_rows += any_threat ? pooled : 0; /* The last rows are the pool's. */

    int64_t armed = rn_level_first(field->level, RN_KIND_WEAPON) ? seats : 0;
    field->pool_size = (int32_t)rn_min(SMALLEST_POOL + MISSILES_EACH * (double)armed, LARGEST_POOL);
    field->crowd.workers = world->workers;
    field->hazard_grid = rn_grid_new(arena, field->pool_size);
    field->unsorted_hazards = rn_new_unset(arena, RnGridItem, field->pool_size);
    for (int32_t i = world->placed_count; i < seats; i++)
        minds->identities[i].threats = RN_NONE;
    return rn_crowd_reserve(&field->crowd, arena, seats) && rn_sleep_reserve(minds) &&
           rn_threat_reserve(minds, 0) &&
           rn_reserve(&arena->allocator, &field->missiles, field->pool_size) &&
           rn_reserve(&arena->allocator, &field->hazards, field->pool_size) &&
           rn_reserve(&arena->allocator, &field->wounds, 2 * seats + SMALLEST_POOL) &&
           rn_reserve(&arena->allocator, &world->events.list, 4 * seats + SMALLEST_POOL);
}

bool rn_world_cast(RondaWorld *world, RondaError *error) {
    RnMinds *minds = &world->minds;
    RnField *field = &minds->field;
    minds->minds = rn_new_unset(&field->arena, RnMind, world->seat_count);
    field->nearby.factions = rn_new(&field->arena, uint8_t, world->seat_count);
    if (rn_has_relief(&world->graph))
        world->riding.movers = rn_new(&field->arena, const RnMover *, world->seat_count);
    field->first_player = field->first_structure = world->seat_count;
    RN_EACH (structure, field->level, RN_KIND_STRUCTURE)
        field->first_player++;
    if (field->arena.failed ||
        !rn_reserve(&field->arena.allocator, &field->bodies, field->first_player + 1))
        return rn_fail_memory(error);
    field->bodies.count = field->first_player;
    memset(field->bodies.items, 0, (size_t)world->seat_count * sizeof(RnBody));
    if (!read_types(minds, &world->graph, error))
        return false;

    Factions factions = {.names = {[RN_PLAYERS_FACTION] = "players"}, .count = 1};
    for (int32_t i = 0; i < world->placed_count; i++)
        if (!cast_enemy(world, i, &factions, error))
            return false;
    if (!cast_defence(world, &factions, error))
        return false;
    return (ally_factions(minds, &factions) && reserve_pools(world, minds)) ||
           rn_fail_memory(error);
}
