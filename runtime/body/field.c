/* The field of play: laying it out from a level, and what stands in the way on it. */
#include "body/field.h"

#include "base/error.h"

bool rn_field_count_obstacles(RnField *field, int32_t count) {
    if (!rn_reserve(&field->arena.allocator, &field->obstacles, count))
        return false;
    for (int32_t i = field->obstacles.count; i < count; i++)
        field->obstacles.items[i] = (RnObstacle){0};
    bool known = rn_wayfinder_set_obstacles(field->finder, field->obstacles.items, count);
    if (known)
        field->obstacles.count = count;
    else /* The array may have moved. */
        rn_wayfinder_set_obstacles(field->finder, field->obstacles.items, field->obstacles.count);
    return known;
}

RnBody rn_new_player(const RnField *field) {
    return (RnBody){.radius = field->player_radius,
                    .full_health = RN_PLAYER_HEALTH,
                    .faction = RN_PLAYERS_FACTION};
}

bool rn_field_lay(RnField *field, const RnNav *nav, RondaError *error) {
    RnArena *arena = &field->arena;
    const RondaLevel *level = field->level;
    field->player_radius = rn_number(rn_level_first(level, RN_KIND_INTRUDER), RN_INTRUDER_RADIUS);
    for (int32_t i = 0; i < field->scene->areas.wall_count; i++)
        field->has_hazard_areas |= rn_number(field->scene->areas.walls[i].element, RN_HAZARD) > 0;

    field->doors = rn_new(arena, RnDoor, field->scene->doors.wall_count);
    field->overlay = (RnOverlay){field->scene, rn_new(arena, bool, field->scene->doors.wall_count)};
    if (arena->failed)
        return rn_fail_memory(error);

    if (!nav)
        nav = field->own_nav = rn_nav_new(level, level, &arena->allocator, error);
    if (!nav)
        return false;
    field->nav = nav;
    field->finder = rn_wayfinder_new(nav);
    return (field->finder && rn_field_count_obstacles(field, field->scene->doors.edge_count)) ||
           rn_fail_memory(error);
}

void rn_field_free(RnField *field) {
    const RondaAllocator allocator = field->arena.allocator;
    if (field->finder)
        rn_wayfinder_free(field->finder);
    if (field->own_nav)
        rn_nav_free(field->own_nav);
    rn_free(&allocator, field->bodies.items);
    rn_free(&allocator, field->wounds.items);
    rn_free(&allocator, field->missiles.items);
    rn_free(&allocator, field->hazards.items);
    rn_free(&allocator, field->obstacles.items);
    rn_arena_free(&field->arena);
}
