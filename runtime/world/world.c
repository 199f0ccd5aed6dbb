/* A world's life: making it, and running or seeking its ticks. */
#include "world/world.h"

#include "base/error.h"
#include "mind/relief.h"

/* Puts the world as it is after a tick, or before the first for -1, if never disturbed. */
static void jump(RondaWorld *world, int64_t tick) {
    if (world->play)
        rn_tweaks_undo(&world->play->tweaks, &world->play->minds);
    world->tick = tick;
    world->disturbed = false;
    world->view.count = world->riding.count = world->placed_count;
    memset(world->states, RONDA_STATE_PATROL, (size_t)world->placed_count);
    rn_riding_jump(&world->riding, tick < 0 ? 0 : tick);
    if (world->play)
        rn_play_jump(world, tick);
    world->events.list.count = 0;
}

static bool populate(RondaWorld *world, RondaError *error) {
    if (rn_level_first(world->level, RN_KIND_INCLUDE) && !world->level->shared)
        return rn_fail(error, RONDA_ERROR_NOT_EXPORTED);
    world->layers = rn_level_layers(world->level, &world->arena);
    if (!world->layers || !rn_graph_build(&world->graph, &world->arena, world->level) ||
        !rn_rails_build(&world->riding.rails, &world->arena, &world->graph))
        return rn_fail_memory(error);
    bool mindful = rn_has_relief(&world->graph);
    if (!rn_world_add_enemies(world, &mindful, error))
        return false;
    RN_EACH (door, world->level, RN_KIND_DOOR)
        world->restless |= rn_flag(door, RN_LOCKED) && !rn_flag(door, RN_OPEN);
    RN_EACH (area, world->level, RN_KIND_AREA)
        world->restless |= rn_number(area, RN_HAZARD) > 0;
    world->restless |= rn_level_first(world->level, RN_KIND_WAVE) ||
                       rn_level_first(world->level, RN_KIND_STRUCTURE);

    jump(world, -1);
    if (!world->restless && !mindful && !rn_level_first(world->level, RN_KIND_DOOR))
        return true;
    if (!rn_play_begin(world, error))
        return false;
    jump(world, -1);
    return true;
}

RondaWorld *rn_world_new(const RondaLevel *level, const RnNav *nav,
                         const RondaWorldOptions *options, RondaError *error) {
    RondaWorldOptions known = {.size = sizeof known};
    rn_copy_sized(&known, options);
    RnArena arena = {.allocator = level ? level->arena.allocator : (RondaAllocator){0}};
    RondaWorld *world = level ? rn_new(&arena, RondaWorld, 1) : NULL;
    if (!world) {
        rn_fail(error, level ? RONDA_ERROR_OUT_OF_MEMORY : RONDA_ERROR_BAD_ARGUMENT, "level");
        return NULL;
    }
    *world = (RondaWorld){.arena = arena,
                          .level = level,
                          .nav = nav,
                          .seed = known.seed,
                          .workers = known.workers,
                          .events = {.allocator = arena.allocator}};
    if (populate(world, error))
        return world;
    ronda_world_free(world);
    return NULL;
}

RondaWorld *ronda_world_new(const RondaLevel *level, const RondaWorldOptions *options,
                            RondaError *error) {
    return rn_world_new(level, NULL, options, error);
}

void ronda_world_free(RondaWorld *world) {
    if (!world)
        return;
    rn_play_free(world->play);
    rn_free(&world->arena.allocator, world->riding.timetable.entries.items);
    rn_free(&world->arena.allocator, world->events.list.items);
    rn_free(&world->arena.allocator, world->spare.bytes);
    rn_arena_free(&world->arena);
}

void ronda_world_step(RondaWorld *world) {
    world->events.list.count = 0;
    world->tick++;
    if (world->play)
        rn_play_take_turns(world);
    rn_riding_step(&world->riding, world->tick, &world->events);
    if (world->play)
        rn_play_settle(world);
    world->view.count = world->riding.count;
}

bool ronda_world_seek(RondaWorld *world, int64_t tick) {
    if (tick < 0 || tick > RONDA_LAST_TICK)
        return false;
    if (!world->restless)
        jump(world, tick - 1);
    else if (world->disturbed || world->tick >= tick)
        jump(world, -1);
    while (world->tick < tick)
        ronda_world_step(world);
    return true;
}

bool ronda_world_seeks_at_once(const RondaWorld *world) {
    return !world->restless;
}

int64_t ronda_world_tick(const RondaWorld *world) {
    return world->tick;
}

const RondaEnemies *ronda_world_enemies(const RondaWorld *world) {
    return &world->view;
}

const RondaEvent *ronda_world_events(const RondaWorld *world, int32_t *count) {
    *count = world->events.list.count;
    return world->events.list.items;
}
