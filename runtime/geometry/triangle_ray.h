/* A segment, or a box that moves along one, as the boxes of a tree of triangles are tested against
 * it: in single precision, with room to spare. */
#pragma once

#include "base/haste.h"
#include "geometry/triangle_node.h"

/* The part of the segment that lies within the tree's bounds, as boxes are measured. */
typedef struct RnBoxRay {
    float leading[3]; /* Where the two corners of the moving box start. */
    float trailing[3];
    float inverse[3];
    int backward[3];
    double enters; /* The shares of the segment at which that part begins and ends. */
    double leaves;
} RnBoxRay;

/* `extent` is from the moving box's middle to its corner. False if it misses the bounds. */
static inline bool rn_aim_ray(RnBoxRay *ray, const RnTriangles *triangles, RondaPoint from,
                              RondaPoint to, RondaPoint extent) {
    RondaPoint start = rn_subtract3(from, triangles->bounds.least);
    RondaPoint size = rn_subtract3(triangles->bounds.most, triangles->bounds.least);
    double margin = (size.x + size.y + size.z) * 0x1p-16;
    const double starts[] = {start.x, start.y, start.z};
    const double sizes[] = {size.x, size.y, size.z};
    const double extents[] = {extent.x, extent.y, extent.z};
    const double steps[] = {to.x - from.x, to.y - from.y, to.z - from.z};
    ray->enters = 0;
    ray->leaves = 1;
    for (int axis = 0; axis < 3; axis++) {
        double low = -margin - extents[axis] - starts[axis];
        double high = sizes[axis] + margin + extents[axis] - starts[axis];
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
        double middle = starts[axis] + steps[axis] * ray->enters;
        ray->inverse[axis] = fabs(step) > 1e-20 ? 1 / (float)step : 1e20f;
        ray->backward[axis] = ray->inverse[axis] < 0;
        double ahead = ray->backward[axis] ? -extents[axis] : extents[axis];
        ray->leading[axis] = (float)(middle + ahead);
        ray->trailing[axis] = (float)(middle - ahead);
    }
    return true;
}

static inline float rn_later(float a, float b) {
    return a > b ? a : b;
}

static inline float rn_sooner(float a, float b) {
    return a < b ? a : b;
}

/* Puts on the stack each branch that the ray meets before `reach`, and returns its new height. */
static RN_INLINE int rn_push_branches(const RnTriangleNode *node, const RnBoxRay *ray, float reach,
                                      int32_t *stack, int waiting) {
    int32_t met[RN_BRANCHES];
    RN_KEEP_LOOP
    for (int i = 0; i < RN_BRANCHES; i++) {
        float enters = 0;
        float leaves = reach;
        for (int axis = 0; axis < 3; axis++) {
            float first = node->sides[ray->backward[axis]][axis][i];
            float last = node->sides[!ray->backward[axis]][axis][i];
            enters = rn_later(enters, (first - ray->leading[axis]) * ray->inverse[axis]);
            leaves = rn_sooner(leaves, (last - ray->trailing[axis]) * ray->inverse[axis]);
        }
        met[i] = enters <= leaves;
    }
    for (int i = 0; i < RN_BRANCHES; i++) {
        stack[waiting] = node->branches[i];
        waiting += met[i];
    }
    return waiting;
}
