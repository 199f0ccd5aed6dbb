/* Levels to find ways in, for the tests of navigation and of baking. */
#include "nav/scenes.h"

#include "support/test.h"

Scene scene_of(RondaLevel *level, double radius) {
    g_autoptr(GError) error = NULL;
    require(bake_level_for(level, RN_DISC(radius), NULL, &error), "%s", error->message);
    RondaError fault;
    RnNav *nav = rn_nav_new(level, level, NULL, &fault);
    require(nav, "%s", fault.message);
    RnArena arena = {0};
    RnOverlay *overlay = rn_new(&arena, RnOverlay, 1);
    overlay->scene = rn_scene_new(&arena, level);
    overlay->obstacles.scale = overlay->scene->scale;
    return (Scene){level, nav, rn_pathfinder_new(nav, overlay), radius, overlay, arena};
}

void scene_set_obstacles(const Scene *scene, const RnObstacle *obstacles, int count) {
    RnObstacles *known = &scene->overlay->obstacles;
    ck_assert(rn_pathfinder_reserve(scene->finder, count) &&
              rn_obstacles_resize(known, &scene->arena.allocator, count));
    for (int i = 0; i < count; i++)
        known->items[i] = obstacles[i];
    rn_obstacles_index(known);
}

Scene scene_with(const char *body, double radius) {
    RondaLevel *level = test_level(body);
    RnValue bounds;
    rn_points_value(level, RN_BOUNDS, (RondaVector[]){{0, 0}, {100, 100}}, 2, &bounds);
    rn_set(level, level->root, bounds);
    return scene_of(level, radius);
}

void scene_clear(Scene *scene) {
    rn_pathfinder_free(scene->finder);
    rn_nav_free(scene->nav);
    if (scene->overlay)
        rn_arena_free(&scene->overlay->obstacles.arena);
    rn_arena_free(&scene->arena);
    ronda_level_free(scene->level);
}

RnPath scene_way(const Scene *scene, double x1, double y1, double x2, double y2) {
    return rn_find_path(scene->finder, RN_DISC(scene->radius), (RnPlace){{x1, y1}},
                        (RnPlace){{x2, y2}});
}

static RondaVector on_grid(RondaVector point, double grid) {
    return grid ? (RondaVector){round(point.x / grid) * grid, round(point.y / grid) * grid} : point;
}

RondaVector random_point(GRand *dice, double grid) {
    double x = g_rand_double_range(dice, 0, 100);
    return on_grid((RondaVector){x, g_rand_double_range(dice, 0, 100)}, grid);
}

void append_random_walls(GString *text, GRand *dice, int count, double grid, const char *more) {
    for (int i = 0; i < count; i++) {
        RondaVector middle = random_point(dice, 0);
        double size = g_rand_int_range(dice, 0, 8) * 0.09;
        g_string_append_printf(text, "<wall %s closed='%d' points='", more, g_rand_boolean(dice));
        for (int left = g_rand_int_range(dice, 2, 6); left > 0; left--) {
            RondaVector offset = rn_subtract(random_point(dice, 0), (RondaVector){50, 50});
            RondaVector point = on_grid(rn_add(middle, rn_scale(offset, size)), grid);
            g_string_append_printf(text, "%.17g,%.17g ", point.x, point.y);
        }
        g_string_append(text, "'/>");
    }
}
