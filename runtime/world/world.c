/* Making a world, making it anew from an edited level, and freeing it. */
#include "world/world.h"

#include "base/error.h"
#include "mind/orders.h"
#include "mind/pool.h"
#include "mind/sleep.h"
#include "mind/turn.h"
#include "world/patch.h"

enum {
    GENERATION_BITS = 20, /* For a seat's occupants between two reloads. */
};

/* Whether anything can take an enemy off its timetable with no input. */
static bool is_restless(const RondaWorld *world) {
    const RnMinds *minds = &world->minds;
    const RnField *field = &minds->field;
    bool restless = minds->anyone_has_rivals || field->has_hazard_areas || world->waves.count ||
                    field->first_player > field->first_structure;
    for (int32_t i = 0; i < field->scene->doors.wall_count; i++)
        restless |= (field->doors[i].locked && !field->doors[i].open) ||
                    rn_number(field->scene->doors.walls[i].element, RN_DOOR_LINGER) > 0;
    for (int32_t i = 0; i < world->placed_count && !restless; i++)
        restless = rn_is_self_driven(minds, i);
    return restless;
}

static bool add_minds(RondaWorld *world, const RnNav *nav, RondaError *error) {
    RnMinds *minds = &world->minds;
    minds->field.level = world->level;
    minds->field.scene = world->graph.scene;
    minds->field.events = &world->events;
    minds->field.riding = minds->riding = &world->riding;
    minds->field.states = minds->states = world->states;
    minds->identities = world->identities;
    minds->first_pooled = world->placed_count;
    minds->world = world;
    RN_EACH (goal, world->level, RN_KIND_GOAL)
        world->goal_count++;
    for (int32_t i = 0; i < world->graph.node_count; i++)
        world->origin_count += world->graph.nodes[i].origin;
    world->goals_reached = rn_new(&world->arena, bool, world->goal_count);
    return rn_field_lay(&minds->field, nav, error) && rn_world_set_up(world, error) &&
           ((rn_orders_build(minds) && world->goals_reached) || rn_fail_memory(error)) &&
           rn_trees_build(minds, error);
}

static bool populate(RondaWorld *world, const RnNav *nav, const RnGraph *known, RondaError *error) {
    if ((rn_level_first(world->level, RN_KIND_INCLUDE) && !world->level->shared) ||
        (rn_level_first(world->level, RN_KIND_MODEL) && !world->level->triangles))
        return rn_fail(error, RONDA_ERROR_NOT_EXPORTED);
    world->layers = rn_level_layers(world->level, &world->arena);
    if (!world->layers || !rn_graph_build(&world->graph, &world->arena, world->level) ||
        !rn_graph_find_paths(&world->graph, &world->arena, known) ||
        !rn_rails_build(&world->riding.rails, &world->arena, &world->graph))
        return rn_fail_memory(error);
    if (!rn_world_add_enemies(world, error) || !add_minds(world, nav, error))
        return false;
    for (int32_t i = 0; i < world->placed_count; i++)
        rn_enemy_reset(&world->minds, i);
    rn_world_jump(world, -1);
    rn_count_rivals(&world->minds);
    world->restless = is_restless(world);
    return !world->restless || rn_world_prepare_planners(world) || rn_fail_memory(error);
}

static RondaWorld empty_world(const RondaLevel *level, RondaAllocator allocator,
                              RondaWorldOptions options) {
    return (RondaWorld){.arena.allocator = allocator,
                        .level = level,
                        .seed = options.seed,
                        .workers = options.workers,
                        .events.allocator = allocator,
                        .minds.field.arena.allocator = allocator,
                        .directory.allocator = allocator,
                        .changes.arena.allocator = allocator};
}

RondaWorld *rn_world_new(const RondaLevel *level, const RnNav *nav, const RnGraph *graph,
                         const RondaWorldOptions *options, RondaError *error) {
    RondaWorldOptions known = {.size = sizeof known};
    rn_copy_sized(&known, options);
    RondaWorld *world = level ? rn_reallocate(&level->arena.allocator, NULL, sizeof *world) : NULL;
    if (!world) {
        rn_fail(error, level ? RONDA_ERROR_OUT_OF_MEMORY : RONDA_ERROR_BAD_ARGUMENT, "level");
        return NULL;
    }
    *world = empty_world(level, level->arena.allocator, known);
    if (populate(world, nav, graph, error))
        return world;
    ronda_world_free(world);
    return NULL;
}

RondaWorld *ronda_world_new(const RondaLevel *level, const RondaWorldOptions *options,
                            RondaError *error) {
    return rn_world_new(level, NULL, NULL, options, error);
}

static void free_contents(RondaWorld *world) {
    const RondaAllocator *allocator = &world->arena.allocator;
    rn_directory_free(&world->directory);
    rn_free(allocator, world->obstacle_names.items);
    rn_free(allocator, world->inputs.items);
    rn_free(allocator, world->tweaks.shared.items);
    rn_free(allocator, world->minds.threats);
    rn_free(allocator, world->minds.known_rows);
    rn_free(allocator, world->minds.extensions.items);
    rn_field_free(&world->minds.field);
    rn_free(allocator, world->riding.timetable.entries.items);
    rn_free(allocator, world->events.list.items);
    rn_free(allocator, world->extensions.items);
    rn_free(allocator, world->catalogue.bytes);
    rn_free(allocator, world->spare.bytes);
    rn_changes_free(&world->changes);
    rn_free(allocator, world->frame.names.items);
    rn_arena_free(&world->frame.arena);
    rn_planning_free(&world->game_planning);
    rn_arena_free(&world->arena);
}

void ronda_world_free(RondaWorld *world) {
    if (!world)
        return;
    RondaAllocator allocator = world->arena.allocator;
    free_contents(world);
    rn_free(&allocator, world);
}

/* One that is for a type which has gone is dropped. */
static bool carry_extensions(RondaWorld *world, const RondaWorld *former, RondaError *error) {
    for (int32_t i = 0; i < former->extensions.count; i++) {
        const RondaExtension *extension = &former->extensions.items[i];
        const char *type = extension->enemy_type;
        if (!type || rn_level_find(world->level, RN_KIND_ENEMY_TYPE, type)) {
            if (!ronda_world_extend(world, extension, error))
                return false;
        } else if (!rn_changes_add(&world->changes, RONDA_CHANGE_DROPPED, "extension", type)) {
            return rn_fail_memory(error);
        }
    }
    return true;
}

/* A handle stays good where the same enemy has the same seat. Any other seat goes on to generations
 * that it has never had, so that an old handle names nobody rather than someone else. */
static bool carry_handles(RondaWorld *world, const RondaWorld *former, RondaError *error) {
    world->reloads = former->reloads + 1;
    world->generations = rn_new_unset(&world->arena, uint32_t, world->placed_count);
    if (world->arena.failed)
        return rn_fail_memory(error);
    uint32_t unused = world->reloads << GENERATION_BITS | 1;
    for (int32_t i = 0; i < world->seat_count; i++) {
        RondaEnemy *handle = &world->riding.handles[i];
        bool stays = i < former->riding.count && former->riding.handles[i].generation &&
                     handle->generation &&
                     strcmp(former->identities[i].id, world->identities[i].id) == 0;
        uint32_t generation = stays ? former->riding.handles[i].generation : unused;
        if (i < world->placed_count) {
            world->generations[i] = generation;
        } else { /* Whether it is odd says where the occupant's id is kept. */
            uint32_t *count = &world->minds.generations[i - world->placed_count];
            *count = unused + 1 + *count % 2;
        }
        if (handle->generation)
            world->minds.field.bodies.items[i].handle.generation = handle->generation = generation;
    }
    return true;
}

/* A world's parts point to one another, so the new one is built at the address that it will keep,
 * while the former waits in a copy. */
bool ronda_world_reload(RondaWorld *world, const RondaLevel *level, RondaError *error) {
    if (!level)
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "level");
    RondaAllocator allocator = world->arena.allocator;
    size_t size = ronda_world_save(world, NULL, 0);
    void *snapshot = rn_reallocate(&allocator, NULL, size);
    if (!snapshot)
        return rn_fail_memory(error);
    ronda_world_save(world, snapshot, size);

    RondaWorld former = *world;
    *world = empty_world(level, allocator, (RondaWorldOptions){.workers = former.workers});
    bool reloaded = populate(world, NULL, NULL, error) &&
                    ronda_world_restore(world, snapshot, size, error) &&
                    carry_extensions(world, &former, error) && carry_handles(world, &former, error);
    free_contents(reloaded ? &former : world);
    if (!reloaded)
        *world = former;
    rn_free(&allocator, snapshot);
    return reloaded;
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
