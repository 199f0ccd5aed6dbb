/* Levels to find ways in, for the tests of navigation and of baking. */
#pragma once

#include "bake/bake.h"

/* A level, baked for one radius and loaded. Declare it g_auto(Scene). */
typedef struct Scene {
    RondaLevel *level;
    RnNav *nav;
    RnPathfinder *finder;
    double radius;
    RnOverlay *overlay;
    RnArena arena;
} Scene;

/* Takes over the level. */
Scene scene_of(RondaLevel *level, double radius);

/* From what goes inside a <level> whose bounds are 0,0 100,100. */
Scene scene_with(const char *body, double radius);

void scene_clear(Scene *scene);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, scene_clear)

void scene_set_obstacles(const Scene *scene, const RnObstacle *obstacles, int count);

/* On the base layer. */
RnPath scene_way(const Scene *scene, double x1, double y1, double x2, double y2);

/* A point within those bounds, on a grid unless that is 0. */
RondaVector random_point(GRand *dice, double grid);

/* Appends <wall> elements of every sort: open, closed, crossing themselves and of no length. On a
 * coarse grid they also touch, overlap and repeat. */
void append_random_walls(GString *text, GRand *dice, int count, double grid, const char *more);
