/* Finding triangles: those on a segment, and those in a volume. Boxes are tested in single
 * precision, with room to spare, and triangles in double. */
#include "geometry/triangle_ray.h"

#include <stddef.h>

/* A segment, and a view along it: a shear that leaves its longest axis out. */
typedef struct Sightline {
    RondaPoint from;
    RondaPoint step;
    size_t axes[3]; /* The offsets in a point of the two that remain, and of the longest. */
    double start[3];
    double along[3];
} Sightline;

static inline double coordinate(const RondaPoint *point, size_t axis) {
    return *(const double *)((const char *)point + axis);
}

static inline Sightline sightline_of(RondaPoint from, RondaPoint to) {
    static const size_t axes[] = {offsetof(RondaPoint, y), offsetof(RondaPoint, z),
                                  offsetof(RondaPoint, x), offsetof(RondaPoint, y),
                                  offsetof(RondaPoint, z)};
    Sightline line = {from, rn_subtract3(to, from)};
    int longest = fabs(line.step.y) > fabs(line.step.x);
    longest = fabs(line.step.z) > rn_max(fabs(line.step.x), fabs(line.step.y)) ? 2 : longest;
    for (int i = 0; i < 3; i++) {
        line.axes[i] = axes[longest + i];
        line.start[i] = coordinate(&from, line.axes[i]);
        line.along[i] = coordinate(&line.step, line.axes[i]);
    }
    return line;
}

/* Where a point appears in that view, in which the line is the origin. Nothing is divided, so that
 * whole numbers stay exact. */
static inline RondaVector seen_along(const Sightline *line, const RondaPoint *point) {
    double x = coordinate(point, line->axes[0]) - line->start[0];
    double y = coordinate(point, line->axes[1]) - line->start[1];
    double depth = coordinate(point, line->axes[2]) - line->start[2];
    return (RondaVector){x * line->along[2] - depth * line->along[0],
                         y * line->along[2] - depth * line->along[1]};
}

/* A corner appears at the same spot for every triangle that has it, and rounding can take an edge's
 * side to 0 but not past it. So no line slips between two. */
static inline bool is_in_line(const RnTriangles *triangles, int32_t triangle,
                              const Sightline *line) {
    const int32_t *corners = triangles->items[triangle].corners;
    RondaVector a = seen_along(line, &triangles->vertices[corners[0]]);
    RondaVector b = seen_along(line, &triangles->vertices[corners[1]]);
    RondaVector c = seen_along(line, &triangles->vertices[corners[2]]);
    double u = rn_cross(b, c);
    double v = rn_cross(c, a);
    double w = rn_cross(a, b);
    return (rn_min(rn_min(u, v), w) < 0) != (rn_max(rn_max(u, v), w) > 0);
}

/* For a line that lies in the triangle's plane, the share is mere rounding. It counts only within
 * the triangle's own box, where any tree would have found it. */
static bool crosses_plane(const RnTriangles *triangles, int32_t triangle, const Sightline *line,
                          double *share) {
    RondaPoint a = rn_corner(triangles, triangle, 0);
    RondaPoint normal = rn_triangle_normal(triangles, triangle);
    double closing = rn_dot3(line->step, normal);
    *share = closing != 0 ? rn_dot3(rn_subtract3(a, line->from), normal) / closing + 0.0 : -1;
    if (!(*share >= 0 && *share <= 1))
        return false;
    RondaPoint size = rn_subtract3(triangles->bounds.most, triangles->bounds.least);
    RnVolume box = rn_volume_grow(rn_triangle_volume(triangles, triangle),
                                  (size.x + size.y + size.z) * 0x1p-23);
    RondaPoint point = rn_add3(line->from, rn_scale3(line->step, *share));
    return rn_volumes_meet(box, (RnVolume){point, point});
}

static RN_INLINE RnTriangleHit cast(const RnTriangles *triangles, unsigned materials,
                                    RondaPoint from, RondaPoint to, bool any) {
    RnTriangleHit hit = {RN_NONE, INFINITY};
    RnBoxRay ray;
    if (!(triangles->materials & materials) ||
        !rn_aim_ray(&ray, triangles, from, to, (RondaPoint){0}))
        return hit;
    Sightline line = sightline_of(from, to);
    float reach = 1;
    int32_t stack[RN_TRIANGLE_STACK];
    stack[0] = 0;
    for (int waiting = 1; waiting;) {
        int32_t branch = stack[--waiting];
        if (branch >= 0) {
            waiting = rn_push_branches(&triangles->nodes[branch], &ray, reach, stack, waiting);
            continue;
        }
        for (int32_t i = rn_leaf_first(branch); i < rn_leaf_end(branch); i++) {
            int32_t triangle = triangles->order[i];
            double share;
            if (!(materials >> triangles->items[triangle].material & 1) ||
                !is_in_line(triangles, triangle, &line) ||
                !crosses_plane(triangles, triangle, &line, &share) || share > hit.share ||
                (share == hit.share && triangle > hit.triangle))
                continue;
            hit = (RnTriangleHit){triangle, share};
            if (any)
                return hit;
            reach = (float)((share - ray.enters) / (ray.leaves - ray.enters) + 0x1p-20);
        }
    }
    return hit;
}

bool rn_triangles_block(const RnTriangles *triangles, unsigned materials, RondaPoint from,
                        RondaPoint to) {
    return cast(triangles, materials, from, to, true).triangle != RN_NONE;
}

RnTriangleHit rn_triangles_cast(const RnTriangles *triangles, unsigned materials, RondaPoint from,
                                RondaPoint to) {
    return cast(triangles, materials, from, to, false);
}

static void set_corner(float corner[3], const RnTriangles *triangles, RondaPoint point) {
    RondaPoint offset = rn_subtract3(point, triangles->bounds.least);
    corner[0] = (float)rn_clamp(offset.x, -1e30, 1e30);
    corner[1] = (float)rn_clamp(offset.y, -1e30, 1e30);
    corner[2] = (float)rn_clamp(offset.z, -1e30, 1e30);
}

void rn_search_triangles(RnTriangleSearch *search, const RnTriangles *triangles, unsigned materials,
                         RnVolume volume) {
    search->triangles = triangles;
    search->materials = materials;
    set_corner(search->least, triangles, volume.least);
    set_corner(search->most, triangles, volume.most);
    search->next = search->end = search->stack[0] = 0;
    search->waiting = (triangles->materials & materials) != 0;
}

static void open_node(RnTriangleSearch *search, const RnTriangleNode *node) {
    int32_t meets_volume[RN_BRANCHES];
    RN_KEEP_LOOP
    for (int i = 0; i < RN_BRANCHES; i++) {
        int32_t meets = 1;
        for (int axis = 0; axis < 3; axis++)
            meets &= (node->sides[0][axis][i] <= search->most[axis]) &
                     (node->sides[1][axis][i] >= search->least[axis]);
        meets_volume[i] = meets;
    }
    int waiting = search->waiting;
    for (int i = 0; i < RN_BRANCHES; i++) {
        search->stack[waiting] = node->branches[i];
        waiting += meets_volume[i];
    }
    search->waiting = waiting;
}

int32_t rn_next_triangle(RnTriangleSearch *search) {
    int32_t found;
    for (int32_t node; (node = rn_walk_on(search, &found)) != RN_NONE;)
        open_node(search, &search->triangles->nodes[node]);
    return found;
}

bool rn_triangle_height(const RnTriangles *triangles, int32_t triangle, RondaVector point,
                        double *z, bool *faces_up) {
    RondaPoint a = rn_corner(triangles, triangle, 0);
    RondaPoint b = rn_corner(triangles, triangle, 1);
    RondaPoint c = rn_corner(triangles, triangle, 2);
    RondaVector to_a = rn_subtract(rn_on_plan(a), point);
    RondaVector to_b = rn_subtract(rn_on_plan(b), point);
    RondaVector to_c = rn_subtract(rn_on_plan(c), point);
    double u = rn_cross(to_b, to_c);
    double v = rn_cross(to_c, to_a);
    double w = rn_cross(to_a, to_b);
    if (rn_min(rn_min(u, v), w) < 0 && rn_max(rn_max(u, v), w) > 0)
        return false;
    double area = rn_triangle_normal(triangles, triangle).z;
    if (area == 0)
        return false;
    *z = a.z + (v * (b.z - a.z) + w * (c.z - a.z)) / area;
    *faces_up = area > 0;
    return true;
}
