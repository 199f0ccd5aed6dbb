/* Bounds on how far off the intruder is seen and heard, and for how long a guard surely misses it.
 *
 * Each move has a bound on its light and its noise. That, the guard's rate of turn and the depth of
 * a wall's shadow say how many ticks can be passed over. */
#include "analysis/exposure.h"

#include "scene/light.h"
#include "scene/noise.h"

#include <float.h>

static const double rounding = 1 + 1e-5;

/* How far each end of a line may move and the line still cross an edge. Negative if it does not. */
static double depth_of_crossing(RnSegment line, RnSegment edge) {
    RondaVector along = rn_subtract(line.to, line.from);
    RondaVector across = rn_subtract(edge.to, edge.from);
    double left = rn_cross(along, rn_subtract(edge.from, line.from));
    double right = rn_cross(along, rn_subtract(edge.to, line.from));
    double before = rn_cross(across, rn_subtract(line.from, edge.from));
    double behind = rn_cross(across, rn_subtract(line.to, edge.from));
    if (left * right >= 0 || before * behind >= 0)
        return -1;
    return rn_min(rn_min(fabs(left), fabs(right)) / rn_length(along),
                  rn_min(fabs(before), fabs(behind)) / rn_length(across)) -
           1e-6;
}

/* The next edge found that stops eyes and muffles noise at every height, or NULL. */
static const RnEdge *next_screen(const RnWalls *walls, RnSymbol layer, RnBoxSearch *search) {
    for (int32_t i; (i = rn_search_next(search)) != RN_NONE;) {
        const RnWall *wall = &walls->walls[walls->edges[i].wall];
        if (wall->layer == layer && wall->stops == (RN_STOPS_EYES | RN_STOPS_FEET) &&
            wall->bottom == -INFINITY && wall->top == INFINITY)
            return &walls->edges[i];
    }
    return NULL;
}

/* The depth of the best one, or 0. */
static double find_screen(const RnWalls *walls, RnSymbol layer, RnSegment line,
                          const RnEdge **screen) {
    double deepest = 0;
    RnBoxSearch search = rn_search_segment(&walls->edge_tree, line, 0);
    for (const RnEdge *edge; (edge = next_screen(walls, layer, &search));) {
        double depth = depth_of_crossing(line, edge->segment);
        if (depth > deepest) {
            deepest = depth;
            *screen = edge;
        }
    }
    return deepest;
}

int32_t guard_screened_ticks(const Guard *guard, const Site *site, const Pose *pose, RnPlace place,
                             double stride, Exposure exposure, const RnEdge **screen) {
    RnSegment line = {pose->position, place.position};
    double muffled = rn_min(guard->earshot, exposure.noise * (1 - site->scene->muffling));
    double gap = rn_distance(line.from, line.to) -
                 rn_max(rn_max(guard->aggro_radius, guard->touch), muffled);
    if (gap <= 0 || site->scene->models || site->layer_count > 1)
        return 0;
    double depth = *screen ? depth_of_crossing(line, (*screen)->segment) : 0;
    if (depth <= 0)
        depth = find_screen(&site->scene->walls, place.layer, line, screen);
    double ticks = rn_min(depth / (rn_max(guard->stride, stride) + 1e-9),
                          gap / (guard->stride + stride + 1e-9));
    return (int32_t)rn_min(ticks + 1 - 1e-6, PERIOD_LIMIT);
}

static bool is_in_shadow(const RnWalls *walls, RnPlace lamp, RnSegment stretch) {
    RnSegment first = {lamp.position, stretch.from};
    RnSegment last = {lamp.position, stretch.to};
    RnBoxSearch search = rn_search_segment(&walls->edge_tree, first, 0);
    for (const RnEdge *edge; (edge = next_screen(walls, lamp.layer, &search));)
        if (depth_of_crossing(first, edge->segment) > 0 &&
            depth_of_crossing(last, edge->segment) > 0)
            return true;
    return false;
}

static Exposure exposure_along(const RnScene *scene, RnSegment stretch, double speed,
                               bool crouched) {
    RnBox box = rn_box_grow(rn_box_of(stretch.from, stretch.to), 1e-6);
    double light = scene->dark ? scene->light : 1;
    double loudness = 1;
    RnBoxSearch search = rn_search_box(&scene->areas.wall_tree, box);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        light = fmax(light, scene->covers[i].light);
        loudness = fmax(loudness, scene->covers[i].loudness);
    }
    search = rn_search_box(&scene->lamp_tree, box);
    for (int32_t i; light < 1 && (i = rn_search_next(&search)) != RN_NONE;) {
        const RnLamp *lamp = &scene->lamps[i];
        double share = rn_lamp_falloff(lamp, rn_segment_distance(stretch, lamp->foot.position));
        if (share > 0 && (scene->models || !is_in_shadow(&scene->walls, lamp->foot, stretch)))
            light += share;
    }
    const RnPlace plain_floor = {{INFINITY, INFINITY}};
    double noise = loudness * rn_footstep_radius(scene, plain_floor, 0, speed, crouched);
    return (Exposure){(float)rn_min(light * rounding + 1e-6, 1), (float)(noise * rounding), true};
}

Exposure exposure_of_walk(const Site *site, const GridWalk *walk) {
    if (walk->trail)
        return (Exposure){1, FLT_MAX, true};
    RnSegment stretch = {walk->from.place.position, walk->to.place.position};
    return exposure_along(site->scene, stretch, walk_speed(site, walk, 1),
                          walk->from.crouched && walk->to.crouched);
}

Exposure exposure_of_figure(const Site *site, Figure figure) {
    RnSegment point = {figure.place.position, figure.place.position};
    return exposure_along(site->scene, point, figure.speed, figure.crouched);
}
