/* Setting a world up: each enemy's archetype and faction, and room for every mind and body. */
#include "base/error.h"
#include "base/number.h"
#include "body/harm.h"
#include "mind/parallel.h"
#include "mind/sleep.h"
#include "mind/threat.h"
#include "patrol/pose.h"
#include "world/world.h"

enum {
    SMALLEST_POOL = 256,
    MISSILES_EACH = 16,
    AMPLE_EVENTS = 1 << 20, /* To keep room for. More would only tie up a huge level's memory. */
};

typedef struct Factions {
    const char *names[RN_FACTION_LIMIT];
    bool *manned; /* By enemies. */
    int32_t count;
} Factions;

static int32_t find_faction(const Factions *factions, const char *name) {
    int32_t i = 0;
    while (i < factions->count && strcmp(factions->names[i], name) != 0)
        i++;
    return i;
}

static bool join_faction(Factions *factions, const RnInheritance *inheritance, int32_t *faction,
                         RondaError *error) {
    const char *name = rn_string(rn_setting_source(inheritance, RN_FACTION), RN_FACTION);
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

static const RnArchetype *add_archetype(RnMinds *minds, RnInheritance inheritance,
                                        RondaError *error) {
    const RnArchetype *archetype =
        rn_archetype_new(&minds->field.arena, minds->field.level, inheritance, error);
    RnNearby *nearby = &minds->field.nearby;
    for (int32_t i = 0; archetype && i < archetype->phase_count * archetype->weapon_count; i++) {
        minds->anyone_dodges |= rn_profile_value(&archetype->profiles[i], RN_DODGE) > 0;
        minds->anyone_surrounds |=
            rn_profile_value(&archetype->profiles[i], RN_SURROUND_RADIUS) > 0;
        nearby->widest =
            rn_max(nearby->widest, rn_profile_value(&archetype->profiles[i], RN_RADIUS));
    }
    return archetype;
}

static bool read_types(RnMinds *minds, const RnGraph *graph, RondaError *error) {
    minds->archetypes = rn_new(&minds->field.arena, const RnArchetype *, graph->symbol_count);
    if (!minds->archetypes)
        return rn_fail_memory(error);
    minds->archetypes[0] = add_archetype(minds, rn_type_inheritance(graph, NULL), error);
    bool read = minds->archetypes[0];
    RN_EACH (type, graph->level, RN_KIND_ENEMY_TYPE) {
        const RnArchetype **archetype = &minds->archetypes[rn_symbol(type, RN_ID)];
        if (read && !*archetype)
            read = (*archetype = add_archetype(minds, rn_type_inheritance(graph, type), error));
    }
    return read;
}

static bool set_up_enemy(RondaWorld *world, int32_t i, Factions *factions, RondaError *error) {
    RnMinds *minds = &world->minds;
    RnIdentity *identity = &minds->identities[i];
    RnInheritance inheritance =
        rn_graph_inheritance(&world->graph, world->graph.nodes[identity->spawn].element);
    identity->archetype = minds->archetypes[rn_symbol(inheritance.sources[RN_SOURCE_TYPE], RN_ID)];
    if (i && identity[-1].spawn == identity->spawn)
        identity->archetype = identity[-1].archetype;
    else if (states_settings(inheritance.sources[RN_SOURCE_SPAWN]))
        identity->archetype = add_archetype(minds, inheritance, error);
    int32_t faction;
    if (!identity->archetype || !join_faction(factions, &inheritance, &faction, error))
        return false;
    identity->threats = rn_profile_value(identity->archetype->profiles, RN_TARGETING)
                            ? minds->threat_rows++
                            : RN_NONE;
    if (world->riding.movers)
        world->riding.movers[i] = &identity->archetype->mover;
    minds->field.nearby.factions[i] = (uint8_t)faction;
    return give_name(world, identity->id, i, error);
}

/* A squad's node is named too, as the stem of the names to come. */
static bool set_up_defence(RondaWorld *world, Factions *factions, RondaError *error) {
    RnMinds *minds = &world->minds;
    int32_t body = minds->field.first_structure;
    RN_EACH (structure, minds->field.level, RN_KIND_STRUCTURE)
        if (!give_name(world, rn_string(structure, RN_ID), body++, error))
            return false;
    if (!rn_waves_build(&world->waves, minds))
        return rn_fail_memory(error);
    for (RnWave *wave = world->waves.items; wave < world->waves.items + world->waves.count; wave++)
        for (RnSquad *squad = wave->squads; squad < wave->squads + wave->squad_count; squad++)
            if (!join_faction(factions, &squad->archetype->inheritance, &squad->faction, error) ||
                !give_name(world, rn_string(squad->element, RN_FROM), RN_NONE, error))
                return false;
    return true;
}

static void know_faction(Factions *factions, const char *name) {
    if (name && factions->count < RN_FACTION_LIMIT &&
        find_faction(factions, name) == factions->count)
        factions->names[factions->count++] = name;
}

/* Those that only the game's own enemies and players may join. */
static void know_other_factions(Factions *factions, const RnMinds *minds) {
    const RnGraph *graph = minds->riding->rails.graph;
    know_faction(factions, rn_string(graph->defaults, RN_FACTION));
    RN_EACH (type, graph->level, RN_KIND_ENEMY_TYPE)
        know_faction(factions, rn_faction_of(minds->archetypes[rn_symbol(type, RN_ID)]));
    RN_EACH (alliance, graph->level, RN_KIND_ALLIANCE) {
        know_faction(factions, rn_string(alliance, RN_ALLY));
        know_faction(factions, rn_string(alliance, RN_OTHER_ALLY));
    }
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
    return true;
}

static bool reserve_pools(RondaWorld *world, RnMinds *minds) {
    RnField *field = &minds->field;
    RnArena *arena = &field->arena;
    int32_t seats = world->seat_count;
    int32_t pooled = seats - world->placed_count;
    bool has_arrivals = world->level_seats > world->placed_count;
    minds->pooled_id_size = RN_GAME_ID_LIMIT + sizeof "#2147483647";
    for (int32_t i = 0; has_arrivals && i < world->graph.node_count; i++) {
        const RnNode *node = &world->graph.nodes[i];
        size_t size = strlen(rn_string(node->element, RN_ID)) + sizeof "#2147483647";
        if ((node->spawn || node->origin) && size > minds->pooled_id_size)
            minds->pooled_id_size = size;
    }
    minds->pooled_ids = rn_new_unset(arena, char, 2 * (size_t)pooled * minds->pooled_id_size);
    minds->generations = rn_new(arena, uint32_t, pooled);
    minds->spawned = rn_new(arena, int32_t, has_arrivals ? world->graph.node_count : 0);
    bool any_threat = false;
    for (int32_t i = 0; pooled && i < world->graph.symbol_count; i++)
        any_threat |=
            minds->archetypes[i] && rn_profile_value(minds->archetypes[i]->profiles, RN_TARGETING);
    minds->threat_rows += any_threat ? pooled : 0; /* The last rows are the pool's. */

    int64_t armed = rn_level_first(field->level, RN_KIND_WEAPON)
                        ? world->level_seats + (seats - world->level_seats) / 8
                        : 0;
    /* So many seldom fly at once, so that a step seldom has to allocate. */
    int32_t projectiles =
        (int32_t)rn_min(SMALLEST_POOL + MISSILES_EACH * (double)armed, RN_PROJECTILE_LIMIT);
    field->crowd.workers = world->workers;
    minds->noticers = rn_bitset_new(arena, seats);
    minds->unfound = rn_bitset_new(arena, seats);
    for (int32_t i = world->placed_count; i < seats; i++)
        minds->identities[i].threats = RN_NONE;
    return rn_crowd_reserve(&field->crowd, arena, seats) && rn_sleep_reserve(minds) &&
           rn_parallel_reserve(minds) && rn_threat_reserve(minds, 0) &&
           rn_reserve(&arena->allocator, &field->missiles, projectiles) &&
           rn_hazards_reserve(field, projectiles) &&
           rn_reserve(&arena->allocator, &field->wounds, 2 * world->level_seats + SMALLEST_POOL) &&
           rn_reserve(&arena->allocator, &world->events.list,
                      (int32_t)rn_min(4.0 * world->level_seats + SMALLEST_POOL, AMPLE_EVENTS));
}

bool rn_world_set_up(RondaWorld *world, RondaError *error) {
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

    Factions factions = {
        .names = {[RN_PLAYERS_FACTION] = "players"}, .manned = minds->manned, .count = 1};
    for (int32_t i = 0; i < world->placed_count; i++)
        if (!set_up_enemy(world, i, &factions, error))
            return false;
    if (!set_up_defence(world, &factions, error))
        return false;
    know_other_factions(&factions, minds);
    memcpy(world->faction_names, factions.names, sizeof factions.names);
    return (ally_factions(minds, &factions) && reserve_pools(world, minds)) ||
           rn_fail_memory(error);
}

bool rn_world_prepare_planners(RondaWorld *world) {
    RnField *field = &world->minds.field;
    int32_t types = world->level_seats > world->placed_count ? world->graph.symbol_count : 0;
    for (int32_t i = 0; !world->prepared && !field->scene->flat && i < world->placed_count + types;
         i++) {
        const RnArchetype *archetype = i < world->placed_count
                                           ? world->identities[i].archetype
                                           : world->minds.archetypes[i - world->placed_count];
        if (archetype && !field->scene->models &&
            rn_needs_roadmap(&archetype->mover, field->scene) &&
            field->planning.roadmaps_made < RN_ROADMAP_LIMIT &&
            !rn_roadmap_for(&field->planning, &archetype->mover))
            return false;
    }
    return world->prepared = true;
}
