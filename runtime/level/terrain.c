/* A level's terrain: which way gravity pulls, and the ground, water and ladders among its walls. */
#include "level/terrain.h"

#include "base/angle.h"

bool rn_is_side_view(const RondaLevel *level) {
    return strcmp(rn_string(level->root, RN_VIEW), "side") == 0;
}

bool rn_is_flat(const RondaLevel *level) {
    RN_EACH (area, level, RN_KIND_AREA)
        if (rn_shape_stops(area))
            return false;
    RN_EACH (wall, level, RN_KIND_WALL)
        if (rn_value(wall, RN_WALL_HEIGHT) || rn_shape_stops(wall) & RN_ROOF)
            return false;
    return !rn_is_side_view(level);
}

static RnSlope slope_of(const RnWall *area) {
    RondaVector uphill = rn_direction(rn_number(area->element, RN_UPHILL));
    double foot = INFINITY;
    double head = -INFINITY;
    for (int32_t i = 0; i < area->point_count; i++) {
        foot = rn_min(foot, rn_dot(area->points[i], uphill));
        head = rn_max(head, rn_dot(area->points[i], uphill));
    }
    bool ramp = area->stops & RN_GROUND && head - foot > 1e-6;
    double grade = ramp ? rn_number(area->element, RN_RISE) / (head - foot) : 0;
    return (RnSlope){rn_number(area->element, RN_Z) - grade * foot, rn_scale(uphill, grade)};
}

bool rn_terrain_survey(RnTerrain *terrain, RnArena *arena, const RondaLevel *level) {
    double lane_ticks = rn_number(level->root, RN_LANE_TIME) * RONDA_TICKS_PER_SECOND;
    terrain->lane_ticks = (int32_t)rn_max(1, floor(lane_ticks + 0.5));
    terrain->gravity = rn_number(level->root, RN_GRAVITY);
    terrain->side = rn_is_side_view(level);
    terrain->lowest_top = INFINITY;
    for (int32_t i = 0; i < terrain->walls.wall_count; i++) {
        const RnWall *wall = &terrain->walls.walls[i];
        terrain->features |= wall->stops;
        if (wall->stops & RN_STOPS_FEET)
            terrain->lowest_top = rn_min(terrain->lowest_top, wall->top);
    }
    terrain->slopes = rn_new(arena, RnSlope, terrain->areas.wall_count);
    for (int32_t i = 0; terrain->slopes && i < terrain->areas.wall_count; i++) {
        terrain->features |= terrain->areas.walls[i].stops;
        terrain->slopes[i] = slope_of(&terrain->areas.walls[i]);
    }
    return !arena->failed;
}

const RnWall *rn_terrain_at(const RnTerrain *terrain, RnBarrier kind, RnSpot spot) {
    if (!(terrain->features & kind))
        return NULL;
    int32_t area = rn_walls_at(&terrain->areas, (RnWallFilter){spot.layer, kind}, spot.position);
    return area == RN_NONE ? NULL : &terrain->areas.walls[area];
}

double rn_ground_height(const RnTerrain *terrain, RnSpot spot) {
    const RnWalls *areas = &terrain->areas;
    RnWallFilter filter = {spot.layer, RN_GROUND | RN_WATER};
    if (terrain->side || !(terrain->features & filter.stops))
        return 0;
    double highest = -INFINITY;
    RnBoxSearch search = rn_search_box(&areas->wall_tree, (RnBox){spot.position, spot.position});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnSlope *slope = &terrain->slopes[i];
        if (rn_wall_counts(&areas->walls[i], filter) && rn_wall_holds(areas, i, spot.position))
            highest = rn_max(highest, slope->base + rn_dot(slope->gain, spot.position));
    }
    return isinf(highest) ? 0 : highest;
}

double rn_water_depth(const RnTerrain *terrain, RnSpot spot) {
    const RnWall *water = rn_terrain_at(terrain, RN_WATER, spot);
    if (!water)
        return 0;
    return rn_walls_nearest(&terrain->areas, (RnWallFilter){spot.layer, RN_WATER},
                            (RnSegment){spot.position, spot.position},
                            rn_number(water->element, RN_DEPTH))
        .distance;
}
