/* Walking a straight line among models, a sample at a time. */
#include "move/floor_walk.h"

#include "base/angle.h"
#include "scene/floor.h"

enum {
    MOST_SAMPLES = 1 << 14,
};

static int32_t count_samples(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    double spacing = rn_max(mover->radius / 4, scene->scale / 2);
    return (int32_t)rn_clamp(ceil(rn_distance(from.position, to.position) / spacing), 1,
                             MOST_SAMPLES);
}

/* Water that is drawn with no height covers every floor inside it. */
static bool is_flooded(const RnScene *scene, RnPlace place, double height) {
    const RnWalls *areas = &scene->areas;
    RnBoxSearch search = rn_search_box(&areas->wall_tree, (RnBox){place.position, place.position});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (areas->walls[i].stops & RN_WATER && !rn_value(areas->walls[i].element, RN_Z) &&
            rn_wall_holds(areas, i, place.position))
            return rn_floor_between(scene, place.position, place.z - height / 4,
                                    place.z + height / 4, &place.z);
    return false;
}

bool rn_is_out_of_depth(const RnScene *scene, RnPlace place, double height) {
    double surface;
    if (scene->features & RN_WATER && is_flooded(scene, place, height))
        return true;
    return (scene->models->materials & RN_WET || scene->features & RN_WATER) &&
           rn_water_above(scene, rn_point(place.position, place.z + height / 2), &surface);
}

const RnWall *rn_wall_around(const RnScene *scene, const RnMover *mover, RnPlace place) {
    const RnWalls *walls = &scene->walls;
    RnSlice body = {place.layer, place.z + rn_min(mover->step_height, mover->height / 2),
                    place.z + mover->height};
    RnBoxSearch search = rn_search_box(&walls->wall_tree, (RnBox){place.position, place.position});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &walls->walls[i];
        if (wall->closed && wall->stops & RN_STOPS_FEET &&
            rn_slice_meets(body, wall->bottom, wall->top) &&
            rn_wall_holds(walls, i, place.position))
            return wall;
    }
    return NULL;
}

RondaElement *rn_firm_thing_on(const RnScene *scene, RondaPoint from, RondaPoint to) {
    RnTriangleHit hit = rn_triangles_cast(scene->models, RN_FIRM, from, to);
    RondaElement *first = hit.triangle == RN_NONE ? NULL : rn_model_of(scene, hit.triangle);
    RnSegment line = {rn_on_plan(from), rn_on_plan(to)};
    RnBoxSearch search = rn_search_segment(&scene->walls.edge_tree, line, 0);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &scene->walls.walls[scene->walls.edges[i].wall];
        double share;
        if (!(wall->stops & RN_STOPS_FEET) ||
            !rn_segments_meet(line, scene->walls.edges[i].segment, &share))
            continue;
        double z = from.z + (to.z - from.z) * share;
        if (share < hit.share && z >= wall->bottom && z <= wall->top) {
            first = wall->element;
            hit.share = share;
        }
    }
    return first;
}

/* Just over what it can step on, and just under the top of its head; and all between, where it
 * comes to stand. */
static RondaElement *in_the_way(const RnScene *scene, const RnMover *mover, RnPlace from,
                                RnPlace to) {
    double knee = rn_max(from.z, to.z) +
                  rn_clamp(1.01 * mover->step_height, mover->height / 16, 0.9 * mover->height);
    double head = rn_max(knee, rn_min(from.z, to.z) + 0.95 * mover->height);
    const RondaPoint lines[][2] = {{rn_point(from.position, knee), rn_point(to.position, knee)},
                                   {rn_point(from.position, head), rn_point(to.position, head)},
                                   {rn_point(to.position, knee), rn_point(to.position, head)}};
    RondaElement *found = NULL;
    for (int i = 0; i < RN_COUNT(lines) && !found; i++)
        found = rn_firm_thing_on(scene, lines[i][0], lines[i][1]);
    return found;
}

/* It strides over a crack or a steep patch that is narrower than itself, or lower than a step. */
RnWalk rn_walk_line(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    int32_t samples = count_samples(scene, mover, from, to);
    double spacing = rn_distance(from.position, to.position) / samples;
    RondaVector steepest = rn_direction(mover->max_slope);
    double reach = rn_max(1.001 * mover->step_height, 1.001 * spacing * steepest.y / steepest.x) +
                   mover->radius / 16;
    RnPlace here = from;
    RnPlace firm = from; /* Where it last had a floor that it could stand on. */
    for (int32_t i = 1; i <= samples; i++) {
        RnPlace next = {i < samples ? rn_mix(from.position, to.position, (double)i / samples)
                                    : to.position,
                        from.layer};
        double cosine;
        bool floored = rn_floor_and_slope(scene, next.position, here.z - reach, here.z + reach,
                                          &next.z, &cosine);
        next.z = floored ? next.z : here.z;
        RondaElement *element = in_the_way(scene, mover, here, next);
        if (element)
            return (RnWalk){RN_WALK_BLOCKED, next.position, element};
        if (!floored && rn_distance(firm.position, next.position) > rn_max(mover->radius, spacing))
            return (RnWalk){RN_WALK_DROP, firm.position};
        if (floored && cosine >= steepest.x - 1e-3)
            firm = next;
        else if (fabs(next.z - firm.z) > reach)
            return (RnWalk){RN_WALK_STEEP, next.position};
        if (!mover->swims && rn_is_out_of_depth(scene, next, mover->height))
            return (RnWalk){RN_WALK_WET, next.position};
        here = next;
    }
    if (fabs(here.z - to.z) <= reach)
        return (RnWalk){RN_WALK_CLEAR};
    RondaElement *slab = rn_firm_thing_on(scene, rn_point(to.position, here.z + reach),
                                          rn_point(to.position, to.z + reach));
    return (RnWalk){slab ? RN_WALK_BLOCKED : RN_WALK_DROP, to.position, slab};
}

/* The part of a convex polygon that is over a height, or under it if `side` is -1. */
static int cut_polygon(const RondaPoint *corners, int count, double height, double side,
                       RondaPoint *part) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        RondaPoint a = corners[i];
        RondaPoint b = corners[(i + 1) % count];
        bool is_in = (a.z - height) * side >= 0;
        if (is_in)
            part[kept++] = a;
        if (is_in != ((b.z - height) * side >= 0))
            part[kept++] = rn_add3(a, rn_scale3(rn_subtract3(b, a), (height - a.z) / (b.z - a.z)));
    }
    return kept;
}

/* The same point, with its height above the feet of one who passes it. */
static RondaPoint over_feet(RondaPoint point, RnPlace from, RnPlace to) {
    RondaVector way = rn_subtract(to.position, from.position);
    double along = rn_dot(rn_subtract(rn_on_plan(point), from.position), way);
    point.z -= from.z + (along == 0 ? 0 : (to.z - from.z) * along / rn_dot(way, way));
    return point;
}

RnFlank rn_nearest_flank(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to,
                         double reach) {
    RondaVector steepest = rn_direction(mover->max_slope);
    double kerb = mover->step_height + rn_max(mover->step_height, reach * steepest.y / steepest.x);
    RnSegment line = {from.position, to.position};
    RnFlank nearest = {.distance = 0.99 * reach}; /* Models lie on a lattice. */
    RnBox box = rn_box_grow(rn_box_of(line.from, line.to), reach);
    RnTriangleSearch search;
    rn_search_triangles(&search, scene->models, RN_FIRM,
                        (RnVolume){rn_point(box.least, rn_min(from.z, to.z)),
                                   rn_point(box.most, rn_max(from.z, to.z) + mover->height)});
    for (int32_t i; (i = rn_next_triangle(&search)) != RN_NONE;) {
        RondaPoint normal = rn_triangle_normal(scene->models, i);
        RondaPoint corners[8];
        RondaPoint upper[4];
        double top = -INFINITY;
        for (int k = 0; k < 3; k++) {
            corners[k] = over_feet(rn_corner(scene->models, i, k), from, to);
            top = rn_max(top, corners[k].z);
        }
        if (top <= kerb || fabs(normal.z) >= (steepest.x - 1e-3) * rn_length3(normal))
            continue;
        int count = cut_polygon(corners, 3, rn_min(kerb, 0.9 * mover->height), 1, upper);
        count = cut_polygon(upper, count, 0.95 * mover->height, -1, corners);
        for (int k = 0; k < count; k++) {
            RnSegment side = {rn_on_plan(corners[k]), rn_on_plan(corners[(k + 1) % count])};
            RondaVector point;
            double gap = rn_segments_gap(line, side, &point);
            if (gap < nearest.distance)
                nearest = (RnFlank){rn_model_of(scene, i), point, gap};
        }
    }
    return nearest;
}

RnKnots rn_knots(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    return (RnKnots){scene, mover, from, to, count_samples(scene, mover, from, to), 0, from.z};
}

/* A line from the last knot serves for as long as its slope is one that passes near every sample
 * before. The next knot is the furthest that it reaches. */
bool rn_next_knot(RnKnots *knots, RnPlace *knot) {
    const RnMover *mover = knots->mover;
    double tolerance = rn_clamp(0.6 * mover->step_height, mover->height / 32, mover->height / 4);
    double least = -INFINITY;
    double most = INFINITY;
    RnPlace sample = {.layer = knots->from.layer, .z = knots->z};
    int32_t furthest = knots->knot;
    for (int32_t i = knots->knot + 1; i <= knots->samples && least <= most; i++) {
        sample.position =
            rn_mix(knots->from.position, knots->to.position, (double)i / knots->samples);
        sample.z =
            i < knots->samples ? rn_floor_underfoot(knots->scene, mover, sample) : knots->to.z;
        double run = i - knots->knot;
        double rise = sample.z - knots->z;
        if (rise / run >= least && rise / run <= most) {
            furthest = i;
            *knot = sample;
        }
        least = rn_max(least, (rise - tolerance) / run);
        most = rn_min(most, (rise + tolerance) / run);
    }
    knots->knot = furthest;
    knots->z = furthest < knots->samples ? knot->z : knots->to.z;
    return furthest < knots->samples;
}
