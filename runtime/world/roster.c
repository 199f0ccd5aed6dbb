/* Seating a level's enemies on its rails. */
#include "base/error.h"
#include "base/hash.h"
#include "base/number.h"
#include "patrol/waves.h"
#include "world/world.h"

static const char *name_enemy(RnArena *arena, const char *spawn, int32_t ordinal) {
    if (!ordinal)
        return spawn;
    RnNumberText number = rn_number_text(ordinal + 1);
    size_t length = strlen(spawn);
    char *id = rn_new(arena, char, length + (size_t)number.length + 2);
    if (!id)
        return spawn;
    memcpy(id, spawn, length + 1);
    id[length] = '#';
    memcpy(id + length + 1, number.text, (size_t)number.length);
    return id;
}

/* Returns the index after those of the enemies that it seats. */
static int32_t seat_enemies(RondaWorld *world, const RnStart *start, int32_t first) {
    RnRiding *riding = &world->riding;
    const RondaElement *spawn = world->graph.nodes[start->node].element;
    RnInheritance inheritance = rn_graph_inheritance(&world->graph, spawn);
    RnPacing pacing = {.start = start->node, .entry = start->entry};
    static const RnAttribute settings[] = {RN_SPEED, RN_TURN_SPEED, RN_LOOK_ANGLE, RN_LOOK_TIME};
    for (int i = 0; i < RN_COUNT(settings); i++)
        rn_pacing_set(&pacing, settings[i], rn_setting(&inheritance, settings[i]));
    int32_t count = (int32_t)rn_number(spawn, RN_ENEMY_COUNT);
    int64_t phase = rn_wait_ticks(rn_number(spawn, RN_PHASE));
    int64_t lap =
        count > 1 ? rn_timetable_lap(&riding->timetable, &riding->rails, start->entry) : 0;
    for (int32_t i = 0; i < count; i++) {
        const char *id = name_enemy(&world->arena, rn_string(spawn, RN_ID), i);
        world->identities[first + i] =
            (RnIdentity){.id = id, .spawn = start->node, .wave = RN_NONE};
        riding->seats[first + i] = (RnSeat){
            .pacing = pacing, .head_start = phase + lap / count * i + lap % count * i / count};
    }
    return first + count;
}

void rn_world_reseed(RondaWorld *world, uint64_t seed) {
    world->seed = seed;
    for (int32_t i = 0; i < world->placed_count; i++)
        world->riding.seats[i].pacing.dice = rn_hash_text(seed, rn_text(world->identities[i].id));
}

static bool reserve_seats(RondaWorld *world, int32_t placed, int32_t pooled) {
    RnArena *arena = &world->arena;
    world->placed_count = placed;
    world->level_seats = placed + pooled;
    world->seat_count = world->level_seats + (int32_t)rn_number(world->level->root, RN_SPAWN_ROOM);
    world->identities = rn_new(arena, RnIdentity, world->seat_count);
    world->states = rn_new(arena, uint8_t, world->seat_count);
    world->minds.healths = rn_new(arena, double, world->seat_count);
    if (!rn_riding_reserve(&world->riding, arena, world->seat_count) ||
        !rn_reserve(&arena->allocator, &world->events.list, 2 * placed + 1))
        return false;
    for (int32_t i = 0; i < placed; i++)
        world->riding.handles[i] = (RondaEnemy){i, 1};
    world->view = (RondaEnemies){.handles = world->riding.handles,
                                 .positions = world->riding.positions,
                                 .facings = world->riding.facings,
                                 .states = world->states,
                                 .heights = world->riding.heights,
                                 .velocities = world->riding.velocities,
                                 .healths = world->minds.healths,
                                 .gaits = world->riding.gaits};
    return true;
}

/* What one enemy of a type may summon in one fight. */
static int64_t count_minions(const RondaElement *type) {
    int64_t count = 0;
    RN_EACH_CHILD (phase, type, RN_KIND_PHASE)
        RN_EACH_CHILD (group, phase, RN_KIND_MINIONS)
            count += (int64_t)rn_number(group, RN_MINION_COUNT);
    return count;
}

/* The most of the waves' enemies that can be alive at once, minions and all. A wave that waits for
 * the one before to be cleared takes over its seats. */
static bool count_attackers(const RnGraph *graph, int64_t *total, RondaError *error) {
    int64_t shared = 0;
    RN_EACH (wave, graph->level, RN_KIND_WAVE) {
        int64_t seats = rn_wave_size(wave);
        if (seats > RN_WAVE_LIMIT)
            return rn_fail(error, RONDA_ERROR_WORLD_LIMIT, rn_limit_text(RN_WAVE_LIMIT).text,
                           "wave");
        RN_EACH_CHILD (squad, wave, RN_KIND_SQUAD)
            seats += (int64_t)rn_number(squad, RN_SQUAD_COUNT) *
                     count_minions(rn_graph_inheritance(graph, squad).sources[RN_SOURCE_TYPE]);
        shared = rn_cue_is(wave, "cleared") ? shared : 0;
        if (seats > shared) {
            *total += seats - shared;
            shared = seats;
        }
    }
    return true;
}

bool rn_world_add_enemies(RondaWorld *world, RondaError *error) {
    const RnGraph *graph = &world->graph;
    int32_t start_count = 0;
    for (int32_t i = 0; i < graph->route_count; i++)
        start_count += graph->routes[i].spawn_count;
    RnStart *starts = rn_new(&world->arena, RnStart, start_count);
    if (!starts)
        return rn_fail_memory(error);

    int64_t count = 0;
    int64_t pooled = 0;
    for (int32_t i = 0, made = 0; i < graph->node_count; i++) {
        if (!graph->nodes[i].spawn)
            continue;
        RnInheritance inheritance = rn_graph_inheritance(graph, graph->nodes[i].element);
        starts[made++] = (RnStart){.speed = rn_setting(&inheritance, RN_SPEED), .node = i};
        int64_t here = (int64_t)rn_number(graph->nodes[i].element, RN_ENEMY_COUNT);
        count += here;
        pooled +=
            pooled < RN_POOL_LIMIT ? here * count_minions(inheritance.sources[RN_SOURCE_TYPE]) : 0;
    }
    if (count > RN_COUNT_LIMIT)
        return rn_fail(error, RONDA_ERROR_ENEMY_LIMIT, rn_limit_text(RN_COUNT_LIMIT).text);
    if (!count_attackers(graph, &pooled, error) ||
        !rn_timetable_build(&world->riding.timetable, &world->arena.allocator, &world->riding.rails,
                            starts, start_count, error))
        return false;
    if (!reserve_seats(world, (int32_t)count,
                       (int32_t)(pooled < RN_POOL_LIMIT ? pooled : RN_POOL_LIMIT)))
        return rn_fail_memory(error);
    for (int32_t i = 0, seated = 0; i < start_count; i++)
        seated = seat_enemies(world, &starts[i], seated);
    rn_world_reseed(world, world->seed);
    return !world->arena.failed || rn_fail_memory(error);
}
