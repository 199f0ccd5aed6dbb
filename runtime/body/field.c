/* The field of play: laying it out from a level, and what stands in the way on it. */
#include "body/field.h"

#include "base/error.h"

bool rn_field_count_obstacles(RnField *field, int32_t count) {
    return rn_pathfinder_reserve(field->planning.finder, count) &&
           rn_obstacles_resize(&field->overlay.obstacles, &field->arena.allocator, count);
}

void rn_field_index_obstacles(RnField *field) {
    if (field->indexed != field->revision)
        rn_obstacles_index(&field->overlay.obstacles);
    field->indexed = field->revision;
}

RnBody rn_new_player(const RnField *field) {
    return (RnBody){.radius = field->player_radius,
                    .full_health = RN_PLAYER_HEALTH,
                    .visibility = 1,
                    .faction = RN_PLAYERS_FACTION,
                    .course.foe = RN_NONE};
}

bool rn_field_lay(RnField *field, const RnNav *nav, RondaError *error) {
    RnArena *arena = &field->arena;
    const RondaLevel *level = field->level;
    field->widest_player = field->player_radius =
        rn_number_in(level, rn_level_first(level, RN_KIND_INTRUDER), RN_INTRUDER_RADIUS);
    field->most_visible = 1;
    field->body_height = rn_number(rn_level_first(level, RN_KIND_DEFAULTS), RN_BODY_HEIGHT);
    for (int32_t i = 0; i < field->scene->areas.wall_count; i++)
        field->has_hazard_areas |= rn_number(field->scene->areas.walls[i].element, RN_HAZARD) > 0;

    field->doors = rn_new(arena, RnDoor, field->scene->doors.wall_count);
    field->overlay = (RnOverlay){field->scene, rn_new(arena, bool, field->scene->doors.wall_count)};
    field->overlay.lit = rn_new(arena, bool, field->scene->lamp_count);
    field->overlay.obstacles.scale = field->crowd.scale = field->scene->scale;
    if (arena->failed)
        return rn_fail_memory(error);

    if (!nav)
        nav = field->own_nav = rn_nav_new(level, level, &arena->allocator, error);
    if (!nav)
        return false;
    field->overlay.nav = nav;
    field->planning = (RnPlanning){arena->allocator, &field->overlay, nav,
                                   rn_pathfinder_new(nav, &field->overlay)};
    return (field->planning.finder &&
            rn_field_count_obstacles(field, field->scene->doors.edge_count)) ||
           rn_fail_memory(error);
}

void rn_field_free(RnField *field) {
    const RondaAllocator allocator = field->arena.allocator;
    rn_planning_free(&field->planning);
    rn_nav_free(field->own_nav);
    rn_free(&allocator, field->bodies.items);
    rn_free(&allocator, field->wounds.items);
    rn_free(&allocator, field->missiles.items);
    rn_free(&allocator, field->hazards.items);
    rn_free(&allocator, field->hazard_items.items);
    rn_free(&allocator, field->hazard_starts.items);
    rn_arena_free(&field->overlay.obstacles.arena);
    rn_arena_free(&field->arena);
}
