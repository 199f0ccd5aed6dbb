/* A world's life: putting a level's enemies in it, and running its ticks. */
#include "world/world.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/number.h"
#include "patrol/timing.h"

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
    RnLadder ladder = rn_graph_ladder(&world->graph, spawn);
    RnGait gait = {.speed = start->speed,
                   .turn = rn_setting(&ladder, RN_TURN_SPEED) / RONDA_TICKS_PER_SECOND,
                   .look = rn_setting(&ladder, RN_LOOK_ANGLE) / 2,
                   .look_ticks = (int32_t)rn_wait_ticks(rn_setting(&ladder, RN_LOOK_TIME)),
                   .start = start->node,
                   .entry = start->entry};
    int32_t count = (int32_t)rn_number(spawn, RN_ENEMY_COUNT);
    int64_t phase = rn_wait_ticks(rn_number(spawn, RN_PHASE));
    int64_t lap =
        count > 1 ? rn_timetable_lap(&riding->timetable, &riding->rails, start->entry) : 0;
    for (int32_t i = 0; i < count; i++) {
        const char *id = name_enemy(&world->arena, rn_string(spawn, RN_ID), i);
        gait.dice = rn_hash_text(world->seed, rn_text(id));
        world->enemies[first + i] = (RnEnemy){id, ladder};
        riding->seats[first + i] =
            (RnSeat){.gait = gait, .head_start = phase + lap / count * i + lap % count * i / count};
    }
    return first + count;
}

static bool reserve_enemies(RondaWorld *world, int32_t count) {
    RnArena *arena = &world->arena;
    RondaEnemy *handles = rn_new(arena, RondaEnemy, count);
    world->enemies = rn_new(arena, RnEnemy, count);
    world->states = rn_new(arena, uint8_t, count);
    if (!rn_riding_reserve(&world->riding, arena, count) ||
        !rn_reserve(&arena->allocator, &world->events, 2 * count))
        return false;
    for (int32_t i = 0; i < count; i++)
        handles[i] = rn_enemy_handle(i);
    world->view = (RondaEnemies){.count = count,
                                 .handles = handles,
                                 .positions = world->riding.positions,
                                 .facings = world->riding.facings,
                                 .states = world->states};
    return true;
}

static bool add_enemies(RondaWorld *world, RondaError *error) {
    const RnGraph *graph = &world->graph;
    int32_t start_count = 0;
    for (int32_t i = 0; i < graph->route_count; i++)
        start_count += graph->routes[i].spawn_count;
    RnStart *starts = rn_new(&world->arena, RnStart, start_count);
    if (!starts)
        return rn_fail_memory(error);

    int64_t count = 0;
    for (int32_t i = 0, made = 0; i < graph->node_count; i++) {
        if (!graph->nodes[i].spawn)
            continue;
        RnLadder ladder = rn_graph_ladder(graph, graph->nodes[i].element);
        starts[made++] = (RnStart){.speed = rn_setting(&ladder, RN_SPEED), .node = i};
        count += (int64_t)rn_number(graph->nodes[i].element, RN_ENEMY_COUNT);
    }
    if (count > RN_COUNT_LIMIT)
        return rn_fail(error, RONDA_ERROR_ENEMY_LIMIT, rn_limit_text(RN_COUNT_LIMIT).text);
    if (!rn_timetable_build(&world->riding.timetable, &world->arena.allocator, &world->riding.rails,
                            starts, start_count, error))
        return false;
    if (!reserve_enemies(world, (int32_t)count))
        return rn_fail_memory(error);
    for (int32_t i = 0, seated = 0; i < start_count; i++)
        seated = seat_enemies(world, &starts[i], seated);
    return !world->arena.failed || rn_fail_memory(error);
}

static void rewind_world(RondaWorld *world) {
    ronda_world_seek(world, 0);
    world->tick = -1;
    world->events.count = 0;
}

RondaWorld *ronda_world_new(const RondaLevel *level, const RondaWorldOptions *options,
                            RondaError *error) {
    if (!level) {
        rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "level");
        return NULL;
    }
    RondaWorldOptions known = {.size = sizeof known};
    rn_copy_sized(&known, options);
    RnArena arena = {.allocator = level->arena.allocator};
    RondaWorld *world = rn_new(&arena, RondaWorld, 1);
    if (world)
        *world = (RondaWorld){.arena = arena, .level = level, .seed = known.seed};
    bool laid = world && rn_graph_build(&world->graph, &world->arena, level) &&
                rn_rails_build(&world->riding.rails, &world->arena, &world->graph);
    if (!(laid ? add_enemies(world, error) : rn_fail_memory(error))) {
        ronda_world_free(world);
        return NULL;
    }
    rewind_world(world);
    return world;
}

void ronda_world_free(RondaWorld *world) {
    if (!world)
        return;
    rn_free(&world->arena.allocator, world->riding.timetable.entries.items);
    rn_free(&world->arena.allocator, world->events.items);
    rn_arena_free(&world->arena);
}

void ronda_world_step(RondaWorld *world) {
    world->events.count = 0;
    if (++world->tick == 0)
        rn_riding_seek(&world->riding, 0, &world->events);
    else
        rn_riding_step(&world->riding, world->tick, &world->events);
}

bool ronda_world_seek(RondaWorld *world, int64_t tick) {
    if (tick < 0 || tick > RONDA_LAST_TICK)
        return false;
    world->tick = tick;
    world->events.count = 0;
    memset(world->states, RONDA_STATE_PATROL, (size_t)world->view.count);
    rn_riding_seek(&world->riding, tick, &world->events);
    return true;
}

int64_t ronda_world_tick(const RondaWorld *world) {
    return world->tick;
}

const RondaEnemies *ronda_world_enemies(const RondaWorld *world) {
    return &world->view;
}

const RondaEvent *ronda_world_events(const RondaWorld *world, int32_t *count) {
    *count = world->events.count;
    return world->events.items;
}

uint64_t ronda_world_hash(const RondaWorld *world) {
    uint64_t hash = rn_hash_word(0, (uint64_t)world->tick);
    for (int32_t i = 0; i < world->view.count; i++) {
        const RnSeat *seat = &world->riding.seats[i];
        hash = rn_hash_number(hash, world->view.positions[i].x);
        hash = rn_hash_number(hash, world->view.positions[i].y);
        hash = rn_hash_number(hash, world->view.facings[i]);
        hash = rn_hash_word(hash, world->states[i]);
        hash = rn_hash_word(hash, (uint64_t)(seat->rider.began - seat->offset));
    }
    return hash;
}
