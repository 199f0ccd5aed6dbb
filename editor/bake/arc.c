/* Whether a body clears everything on the arc of a jump, a straight piece at a time. */
#include "bake/arc.h"

#include "move/floor_walk.h"
#include "move/passage.h"
#include "scene/floor.h"

enum {
    ROUGH_PIECES = 3,
    PIECES = 12,
};

/* Of the radius. A mesh's own edge, from which it leaps, may be nearer a wall than the whole. */
static const double least_room = 0.9;

/* All that a body passes through on one piece. */
typedef struct BodySweep {
    RnSegment line;
    double radius;
    RnSlice heights;
} BodySweep;

static RnPlace on_arc(RnPlace from, RnPlace to, double arch, double share) {
    RnPlace place = rn_places_mix(from, to, share);
    place.z += rn_arc_height(arch, share);
    return place;
}

bool arc_is_open(const RnScene *scene, const RnMover *body, RnPlace from, RnPlace to) {
    double arch = rn_jump_between(scene, body, from, to).arch;
    RondaPoint before = rn_point(from.position, from.z + body->height / 2);
    for (int i = 1; i <= ROUGH_PIECES; i++) {
        RnPlace place = on_arc(from, to, arch, (double)i / ROUGH_PIECES);
        RondaPoint next = rn_point(place.position, place.z + body->height / 2);
        if (rn_firm_thing_on(scene, before, next))
            return false;
        before = next;
    }
    return true;
}

/* Keeps what of a convex polygon is above a height, or below it for a `sign` of -1. */
static int cut_polygon(const RondaPoint *points, int count, double z, int sign, RondaPoint *kept) {
    int kept_count = 0;
    for (int i = 0; i < count; i++) {
        RondaPoint a = points[i];
        RondaPoint b = points[(i + 1) % count];
        if (sign * (a.z - z) >= 0)
            kept[kept_count++] = a;
        if ((sign * (a.z - z) >= 0) != (sign * (b.z - z) >= 0))
            kept[kept_count++] = rn_mix3(a, b, (z - a.z) / (b.z - a.z));
    }
    return kept_count;
}

static bool is_near(const BodySweep *sweep, RnSegment side) {
    RondaVector nearest;
    return rn_segments_gap(sweep->line, side, &nearest) < sweep->radius;
}

static bool meets_triangle(const BodySweep *sweep, const RnTriangles *models, int32_t triangle) {
    RondaPoint points[8];
    RondaPoint upper[8];
    for (int i = 0; i < 3; i++)
        points[i] = rn_corner(models, triangle, i);
    int count = cut_polygon(points, 3, sweep->heights.low, 1, upper);
    count = cut_polygon(upper, count, sweep->heights.high, -1, points);
    bool holds = false;
    for (int i = 0; i < count; i++) {
        RnSegment side = {rn_on_plan(points[i]), rn_on_plan(points[(i + 1) % count])};
        if (is_near(sweep, side))
            return true;
        holds ^= rn_segment_is_right_of(side, sweep->line.from);
    }
    return holds;
}

static bool meets_anything(const BodySweep *sweep, const RnScene *scene) {
    RnBox box = rn_box_grow(rn_box_of(sweep->line.from, sweep->line.to), sweep->radius);
    RnTriangleSearch triangles;
    rn_search_triangles(&triangles, scene->models, RN_FIRM,
                        (RnVolume){rn_point(box.least, sweep->heights.low),
                                   rn_point(box.most, sweep->heights.high)});
    for (int32_t i; (i = rn_next_triangle(&triangles)) != RN_NONE;)
        if (meets_triangle(sweep, scene->models, i))
            return true;
    RnBoxSearch edges = rn_search_box(&scene->walls.edge_tree, box);
    for (int32_t i; (i = rn_search_next(&edges)) != RN_NONE;) {
        const RnWall *wall = &scene->walls.walls[scene->walls.edges[i].wall];
        if (wall->stops & RN_STOPS_FEET &&
            rn_slice_meets(sweep->heights, wall->bottom, wall->top) &&
            is_near(sweep, scene->walls.edges[i].segment))
            return true;
    }
    return false;
}

/* The rim of the body may brush what is no higher than its shins, as it does on a slope. */
bool arc_has_room(const RnScene *scene, const RnMover *body, RnPlace from, RnPlace to) {
    double arch = rn_jump_between(scene, body, from, to).arch;
    double shins = rn_min(body->radius, body->height / 4);
    RnPlace before = from;
    for (int i = 1; i <= PIECES; i++) {
        RnPlace next = on_arc(from, to, arch, (double)i / PIECES);
        BodySweep sweep = {{before.position, next.position},
                           least_room * body->radius,
                           rn_slice(before, next, body->height)};
        sweep.heights.low += shins;
        RondaPoint soles = rn_point(next.position, next.z + shins / 8);
        double lid;
        if (rn_firm_thing_on(scene, rn_point(before.position, before.z + shins / 8), soles) ||
            meets_anything(&sweep, scene) || rn_wall_around(scene, body, next) ||
            rn_floor_between(scene, next.position, soles.z, sweep.heights.high, &lid))
            return false;
        before = next;
    }
    return true;
}
