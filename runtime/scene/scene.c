/* Building a scene, and what is underfoot in it. */
#include "scene/scene.h"

#include "base/angle.h"
#include "scene/areas.h"
#include "scene/cliffs.h"
#include "scene/floor.h"
#include "scene/light.h"

bool rn_is_side_view(const RondaLevel *level) {
    return !level->triangles && strcmp(rn_string(level->root, RN_VIEW), "side") == 0;
}

static RnSlope slope_of(const RnScene *scene, const RnWall *area) {
    RondaVector uphill = rn_direction(rn_number(area->element, RN_UPHILL));
    double foot = INFINITY;
    double head = -INFINITY;
    for (int32_t i = 0; i < area->point_count; i++) {
        foot = rn_min(foot, rn_dot(area->points[i], uphill));
        head = rn_max(head, rn_dot(area->points[i], uphill));
    }
    bool ramp = area->stops & RN_GROUND && head - foot > 1e-6 * scene->scale;
    double grade = ramp ? rn_number(area->element, RN_RISE) / (head - foot) : 0;
    return (RnSlope){rn_number(area->element, RN_Z) - grade * foot, rn_scale(uphill, grade)};
}

static bool survey(RnScene *scene, RnArena *arena, const RondaLevel *level) {
    double lane_ticks = rn_number(level->root, RN_LANE_TIME) * RONDA_TICKS_PER_SECOND;
    scene->lane_ticks = (int32_t)rn_max(1, floor(lane_ticks + 0.5));
    scene->gravity = rn_number(level->root, RN_GRAVITY);
    scene->models = level->triangles;
    scene->side = rn_is_side_view(level);
    scene->flat = !scene->side && !scene->models;
    scene->bounded = rn_value(level->root, RN_BOUNDS);
    scene->bounds = rn_level_bounds(level);
    scene->slopes = rn_new(arena, RnSlope, scene->areas.wall_count);
    for (int32_t i = 0; scene->slopes && i < scene->areas.wall_count; i++) {
        scene->features |= scene->areas.walls[i].stops;
        scene->flat &= !scene->areas.walls[i].stops;
        scene->slopes[i] = slope_of(scene, &scene->areas.walls[i]);
    }
    return !arena->failed;
}

static bool raise_walls(RnScene *scene, RnArena *arena) {
    RnCliffs cliffs = {0};
    bool built = true;
    for (int32_t i = 0; built && i < scene->areas.wall_count; i++)
        if (rn_flag(scene->areas.walls[i].element, RN_CLIFFS))
            built = rn_find_cliffs(scene, &scene->areas.walls[i], arena, &cliffs);
    built = built && rn_shapes_build_with(&scene->walls, arena, scene->level, RN_KIND_WALL,
                                          cliffs.items, cliffs.count);
    rn_free(&arena->allocator, cliffs.items);
    return built;
}

static void survey_walls(RnScene *scene) {
    scene->lowest_top = INFINITY;
    for (int32_t i = 0; i < scene->walls.wall_count; i++) {
        const RnWall *wall = &scene->walls.walls[i];
        scene->features |= wall->stops;
        scene->flat &= isinf(wall->top) && !(wall->stops & RN_ROOF);
        if (wall->stops & RN_STOPS_FEET)
            scene->lowest_top = rn_min(scene->lowest_top, wall->top);
    }
    for (int32_t i = 0; i < scene->doors.wall_count; i++)
        scene->flat &= isinf(scene->doors.walls[i].top);
}

const RnScene *rn_scene_new(RnArena *arena, const RondaLevel *level) {
    RnScene *scene = rn_new(arena, RnScene, 1);
    if (!scene)
        return NULL;
    scene->level = level;
    scene->scale = rn_level_scale(level);
    if (!rn_shapes_build(&scene->doors, arena, level, RN_KIND_DOOR) ||
        !rn_shapes_build(&scene->areas, arena, level, RN_KIND_AREA) ||
        !survey(scene, arena, level) || !raise_walls(scene, arena))
        return NULL;
    survey_walls(scene);
    return rn_survey_covers(scene, arena) && rn_survey_lamps(scene, arena) ? scene : NULL;
}

const RnWall *rn_terrain_at(const RnScene *scene, RnBarrier kind, RnPlace spot) {
    if (!(scene->features & kind))
        return NULL;
    int32_t area = rn_walls_at(&scene->areas, (RnWallFilter){spot.layer, kind}, spot.position);
    return area == RN_NONE ? NULL : &scene->areas.walls[area];
}

RnSlope rn_ground_slope(const RnScene *scene, RnPlace spot) {
    const RnWalls *areas = &scene->areas;
    RnWallFilter filter = {spot.layer, RN_GROUND | RN_WATER};
    RnSlope top = {0};
    double highest = -INFINITY;
    RnBoxSearch search = rn_search_box(&areas->wall_tree, (RnBox){spot.position, spot.position});
    rn_search_layer(&search, spot.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        double height = rn_height_on(scene->slopes[i], spot.position);
        if (height > highest && rn_wall_counts(&areas->walls[i], filter) &&
            rn_wall_holds(areas, i, spot.position)) {
            top = scene->slopes[i];
            highest = height;
        }
    }
    return top;
}

double rn_ground_height(const RnScene *scene, RnPlace spot) {
    if (scene->models)
        return rn_rest_on_floor(scene, &spot, 0) ? spot.z : -INFINITY;
    if (scene->side || !(scene->features & (RN_GROUND | RN_WATER)))
        return 0;
    return rn_height_on(rn_ground_slope(scene, spot), spot.position);
}

double rn_water_depth(const RnScene *scene, RnPlace spot) {
    const RnWall *water = rn_terrain_at(scene, RN_WATER, spot);
    if (!water)
        return 0;
    return rn_walls_nearest(&scene->areas, (RnWallFilter){spot.layer, RN_WATER},
                            (RnSegment){spot.position, spot.position},
                            rn_number(water->element, RN_DEPTH))
        .distance;
}
