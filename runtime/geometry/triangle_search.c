/* Finding triangles: those on a segment, and those in a volume. Boxes are tested in single
 * precision, with room to spare, and triangles in double. */
#include "geometry/triangle_node.h"

/* The part of a segment that lies within the tree's bounds, as boxes are measured. */
typedef struct BoxRay {
    float start[3];
    float inverse[3];
    int backward[3];
    double enters; /* The shares of the segment at which that part begins and ends. */
    double leaves;
} BoxRay;

static bool aim(BoxRay *ray, const RnTriangles *triangles, RnPoint from, RnPoint to) {
    RnPoint start = rn_subtract3(from, triangles->bounds.least);
    RnPoint size = rn_subtract3(triangles->bounds.most, triangles->bounds.least);
    double margin = (size.x + size.y + size.z) * 0x1p-16;
    const double starts[] = {start.x, start.y, start.z};
    const double sizes[] = {size.x, size.y, size.z};
    const double steps[] = {to.x - from.x, to.y - from.y, to.z - from.z};
    ray->enters = 0;
    ray->leaves = 1;
    for (int axis = 0; axis < 3; axis++) {
        double low = -margin - starts[axis];
        double high = sizes[axis] + margin - starts[axis];
        if (low > rn_max(0, steps[axis]) || high < rn_min(0, steps[axis]))
            return false;
        if (low > rn_min(0, steps[axis]) || high < rn_max(0, steps[axis])) {
            ray->enters = rn_max(ray->enters, (steps[axis] > 0 ? low : high) / steps[axis]);
            ray->leaves = rn_min(ray->leaves, (steps[axis] > 0 ? high : low) / steps[axis]);
        }
    }
    if (!(ray->enters < ray->leaves))
        return false;
    for (int axis = 0; axis < 3; axis++) {
        double step = steps[axis] * (ray->leaves - ray->enters);
        ray->start[axis] = (float)(starts[axis] + steps[axis] * ray->enters);
        ray->inverse[axis] = fabs(step) > 1e-20 ? 1 / (float)step : 1e20f;
        ray->backward[axis] = ray->inverse[axis] < 0;
    }
    return true;
}

/* Puts on the stack each branch that the ray meets before `reach`, and returns its new height. */
static inline int push_branches(const RnTriangleNode *node, const BoxRay *ray, float reach,
                                int32_t *stack, int waiting) {
    float near[RN_BRANCHES] = {0};
    float far[RN_BRANCHES] = {reach, reach, reach, reach};
    for (int axis = 0; axis < 3; axis++) {
        const float *first = node->sides[ray->backward[axis]][axis];
        const float *last = node->sides[!ray->backward[axis]][axis];
        for (int i = 0; i < RN_BRANCHES; i++) {
            float enters = (first[i] - ray->start[axis]) * ray->inverse[axis];
            float leaves = (last[i] - ray->start[axis]) * ray->inverse[axis];
            near[i] = near[i] > enters ? near[i] : enters;
            far[i] = far[i] < leaves ? far[i] : leaves;
        }
    }
    for (int i = 0; i < RN_BRANCHES; i++) {
        stack[waiting] = node->branches[i];
        waiting += near[i] <= far[i];
    }
    return waiting;
}

/* The line passes each edge on one side or the other. Two triangles that share an edge work out the
 * same number for it, with opposite signs, so one of them has the line. */
static inline bool meets(const RnTriangles *triangles, int32_t triangle, RnPoint from, RnPoint step,
                         double *share) {
    RnPoint a = rn_subtract3(rn_corner(triangles, triangle, 0), from);
    RnPoint b = rn_subtract3(rn_corner(triangles, triangle, 1), from);
    RnPoint c = rn_subtract3(rn_corner(triangles, triangle, 2), from);
    double u = rn_dot3(step, rn_cross3(b, c));
    double v = rn_dot3(step, rn_cross3(c, a));
    double w = rn_dot3(step, rn_cross3(a, b));
    if (rn_min(rn_min(u, v), w) < 0 && rn_max(rn_max(u, v), w) > 0)
        return false;
    RnPoint normal = rn_triangle_normal(triangles, triangle);
    double closing = rn_dot3(step, normal);
    *share = closing != 0 ? rn_dot3(a, normal) / closing + 0.0 : -1;
    return *share >= 0 && *share <= 1;
}

static inline RnTriangleHit cast(const RnTriangles *triangles, unsigned materials, RnPoint from,
                                 RnPoint to, bool any) {
    RnTriangleHit hit = {RN_NONE, INFINITY};
    BoxRay ray;
    if (!(triangles->materials & materials) || !aim(&ray, triangles, from, to))
        return hit;
    RnPoint step = rn_subtract3(to, from);
    float reach = 1;
    int32_t stack[RN_TRIANGLE_STACK];
    stack[0] = 0;
    for (int waiting = 1; waiting;) {
        int32_t branch = stack[--waiting];
        if (branch >= 0) {
            waiting = push_branches(&triangles->nodes[branch], &ray, reach, stack, waiting);
            continue;
        }
        for (int32_t i = rn_leaf_first(branch); i < rn_leaf_end(branch); i++) {
            int32_t triangle = triangles->order[i];
            double share;
            if (!(materials >> triangles->items[triangle].material & 1) ||
                !meets(triangles, triangle, from, step, &share) || share > hit.share ||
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

bool rn_triangles_block(const RnTriangles *triangles, unsigned materials, RnPoint from,
                        RnPoint to) {
    return cast(triangles, materials, from, to, true).triangle != RN_NONE;
}

RnTriangleHit rn_triangles_cast(const RnTriangles *triangles, unsigned materials, RnPoint from,
                                RnPoint to) {
    return cast(triangles, materials, from, to, false);
}

static void set_corner(float corner[3], const RnTriangles *triangles, RnPoint point) {
    RnPoint offset = rn_subtract3(point, triangles->bounds.least);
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
    int32_t meets_volume[RN_BRANCHES] = {1, 1, 1, 1};
    for (int axis = 0; axis < 3; axis++)
        for (int i = 0; i < RN_BRANCHES; i++)
            meets_volume[i] &= (node->sides[0][axis][i] <= search->most[axis]) &
                               (node->sides[1][axis][i] >= search->least[axis]);
    int waiting = search->waiting;
    for (int i = 0; i < RN_BRANCHES; i++) {
        search->stack[waiting] = node->branches[i];
        waiting += meets_volume[i];
    }
    search->waiting = waiting;
}

int32_t rn_next_triangle(RnTriangleSearch *search) {
    const RnTriangles *triangles = search->triangles;
    for (;;) {
        while (search->next < search->end) {
            int32_t triangle = triangles->order[search->next++];
            if (search->materials >> triangles->items[triangle].material & 1)
                return triangle;
        }
        if (!search->waiting)
            return RN_NONE;
        int32_t branch = search->stack[--search->waiting];
        if (branch >= 0) {
            open_node(search, &triangles->nodes[branch]);
        } else {
            search->next = rn_leaf_first(branch);
            search->end = rn_leaf_end(branch);
        }
    }
}

bool rn_triangle_height(const RnTriangles *triangles, int32_t triangle, RondaVector point,
                        double *z, bool *faces_up) {
    RnPoint a = rn_corner(triangles, triangle, 0);
    RnPoint b = rn_corner(triangles, triangle, 1);
    RnPoint c = rn_corner(triangles, triangle, 2);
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
