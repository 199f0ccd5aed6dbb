/* Upright capsules against triangles.
 *
 * A moving one advances by as much as its distance from the triangle allows, until it is too near
 * or draws away. */
#include "geometry/capsule.h"

enum {
    MOST_ADVANCES = 48,
};

static void corners_of(const RnTriangles *triangles, int32_t triangle, RondaPoint origin,
                       RondaPoint corners[4]) {
    for (int i = 0; i < 3; i++)
        corners[i] = rn_subtract3(rn_corner(triangles, triangle, i), origin);
    corners[3] = corners[0];
}

/* From an edge to the axis that rises from the origin. The edge's point is the nearest on the plan,
 * unless that is beyond an end of the axis: then it is the nearest to that end. */
static RondaPoint offset_from_edge(RondaPoint start, RondaPoint end, double length) {
    RondaPoint along = rn_subtract3(end, start);
    double flat = along.x * along.x + along.y * along.y;
    double toward = -(start.x * along.x + start.y * along.y);
    double share = flat > 0 ? rn_clamp(toward / flat, 0, 1) : 0;
    double z = start.z + along.z * share;
    if ((z < 0 || z > length) && along.z != 0)
        share = rn_clamp((toward + (rn_clamp(z, 0, length) - start.z) * along.z) /
                             (flat + along.z * along.z),
                         0, 1);
    RondaPoint point = rn_add3(start, rn_scale3(along, share));
    return (RondaPoint){-point.x, -point.y, rn_clamp(point.z, 0, length) - point.z};
}

/* Whether a point is straight before or behind a triangle. */
static bool faces(const RondaPoint corners[4], RondaPoint normal, RondaPoint point) {
    for (int i = 0; i < 3; i++)
        if (rn_dot3(normal, rn_cross3(rn_subtract3(corners[i + 1], corners[i]),
                                      rn_subtract3(point, corners[i]))) < 0)
            return false;
    return true;
}

RondaPoint rn_axis_offset(const RnTriangles *triangles, int32_t triangle, RnAxis axis) {
    RondaPoint corners[4];
    corners_of(triangles, triangle, axis.foot, corners);
    RondaPoint normal = rn_triangle_normal(triangles, triangle);
    double square = rn_dot3(normal, normal);
    double below = -rn_dot3(normal, corners[0]);
    double above = below + normal.z * axis.length;
    bool pierces = (below < 0) != (above < 0);
    double z = pierces ? -below / normal.z : fabs(above) < fabs(below) ? axis.length : 0;
    if (square > 0 && faces(corners, normal, (RondaPoint){0, 0, z}))
        return rn_scale3(normal, pierces ? 0 : (z > 0 ? above : below) / square);
    RondaPoint nearest = {INFINITY};
    for (int i = 0; i < 3; i++) {
        RondaPoint offset = offset_from_edge(corners[i], corners[i + 1], axis.length);
        nearest = rn_dot3(offset, offset) < rn_dot3(nearest, nearest) ? offset : nearest;
    }
    return nearest;
}

/* The distance is convex along the step, so it never falls faster than it does now. The axis
 * advances to where it would be too near at that rate, until it is or until it draws away. */
bool rn_axis_grazes(const RnTriangles *triangles, int32_t triangle, RnAxis axis, RondaPoint step,
                    double room, double rounding, RondaPoint *offset) {
    RondaPoint gap = *offset = rn_axis_offset(triangles, triangle, axis);
    double distance = rn_length3(gap);
    double least = rn_min(room, distance) - rounding;
    double share = 0;
    for (int i = 0; least > rounding && i < MOST_ADVANCES; i++) {
        if (distance < least)
            return true;
        double closing = -rn_dot3(gap, step) / distance;
        if (closing * (1 - share) <= distance - least)
            return false;
        share = rn_min(1, share + (distance - least + rounding / 2) / closing);
        gap = rn_axis_offset(triangles, triangle,
                             (RnAxis){rn_add3(axis.foot, rn_scale3(step, share)), axis.length});
        distance = rn_length3(gap);
    }
    return least > rounding;
}

RnGrownTriangle rn_grow_triangle(const RnTriangles *triangles, int32_t triangle, double room) {
    RondaPoint normal = rn_triangle_normal(triangles, triangle);
    double area = rn_length3(normal);
    bool upright = fabs(normal.z) <= 1e-6 * area;
    RondaVector lean = rn_scale(rn_on_plan(normal), upright ? 0 : copysign(room / area, normal.z));
    RnGrownTriangle grown = {.room = room,
                             .gain = rn_scale(rn_on_plan(normal), upright ? 0 : -1 / normal.z),
                             .rise = upright ? 0 : room * area / fabs(normal.z)};
    int turn = normal.z < 0 ? 2 : 1;
    for (int i = 0; i < 3; i++) {
        RondaPoint start = rn_corner(triangles, triangle, i * turn % 3);
        RondaPoint along = rn_subtract3(rn_corner(triangles, triangle, (i + 1) * turn % 3), start);
        double flat = along.x * along.x + along.y * along.y;
        grown.edges[i] = (RnGrownEdge){start,
                                       along,
                                       room * sqrt(flat),
                                       flat > 0 ? 1 / flat : 0,
                                       flat > 0 ? along.z / rn_length3(along) : 0,
                                       rn_cross(rn_on_plan(along), lean)};
    }
    return grown;
}

/* The highest point over a point of the plan that is within the room of an edge; or for a `side` of
 * -1 the lowest, negated. Minus infinity if there is none. */
static double rise_over_edge(const RnGrownEdge *edge, RondaVector point, double across, double room,
                             double side) {
    if (fabs(across) > edge->reach)
        return -INFINITY;
    RondaVector offset = rn_subtract(point, rn_on_plan(edge->start));
    double uphill = side * edge->sine * sqrt(edge->reach * edge->reach - across * across);
    double share =
        rn_clamp((uphill + rn_dot(offset, rn_on_plan(edge->along))) * edge->per_flat, 0, 1);
    offset = rn_subtract(offset, rn_scale(rn_on_plan(edge->along), share));
    double square = room * room - rn_dot(offset, offset);
    return square < 0 ? -INFINITY : side * (edge->start.z + edge->along.z * share) + sqrt(square);
}

/* The same for the whole triangle. `across` is how far inside each edge the point is. */
static double rise_over(const RnGrownTriangle *grown, RondaVector point, const double across[3],
                        double side) {
    const RnGrownEdge *edges = grown->edges;
    bool on_face = grown->rise > 0;
    for (int i = 0; i < 3; i++)
        on_face &= across[i] >= side * edges[i].shift;
    if (on_face)
        return grown->rise +
               side * (edges->start.z +
                       rn_dot(grown->gain, rn_subtract(point, rn_on_plan(edges->start))));
    double rise = -INFINITY;
    for (int i = 0; i < 3; i++)
        rise = rn_max(rise, rise_over_edge(&edges[i], point, across[i], grown->room, side));
    return rise;
}

bool rn_heights_within(const RnGrownTriangle *grown, RondaVector point, double *low, double *high) {
    double across[3];
    for (int i = 0; i < 3; i++) {
        const RnGrownEdge *edge = &grown->edges[i];
        across[i] = rn_cross(rn_on_plan(edge->along), rn_subtract(point, rn_on_plan(edge->start)));
        if (across[i] < -edge->reach && grown->rise > 0)
            return false;
    }
    *high = rise_over(grown, point, across, 1);
    *low = isinf(*high) ? INFINITY : -rise_over(grown, point, across, -1);
    return *low <= *high;
}

void rn_search_sweep(RnSweepSearch *search, const RnTriangles *triangles, unsigned materials,
                     RnAxis axis, RondaPoint step, double radius) {
    RondaPoint middle = rn_add3(axis.foot, (RondaPoint){0, 0, axis.length / 2});
    RondaPoint extent =
        rn_scale3((RondaPoint){radius, radius, radius + axis.length / 2}, 1 + 0x1p-16);
    RnTriangleSearch *walk = &search->walk;
    walk->triangles = triangles;
    walk->materials = materials;
    walk->next = walk->end = walk->stack[0] = 0;
    walk->waiting = triangles->materials & materials &&
                    rn_aim_ray(&search->ray, triangles, middle, rn_add3(middle, step), extent);
}

int32_t rn_next_swept(RnSweepSearch *search) {
    RnTriangleSearch *walk = &search->walk;
    int32_t found;
    for (int32_t node; (node = rn_walk_on(walk, &found)) != RN_NONE;)
        walk->waiting = rn_push_branches(&walk->triangles->nodes[node], &search->ray, 1,
                                         walk->stack, walk->waiting);
    return found;
}
