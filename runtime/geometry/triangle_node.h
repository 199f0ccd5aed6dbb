/* The tree of a set of triangles, for those who build it and walk it. */
#pragma once

#include "geometry/triangles.h"

enum {
    RN_LEAF_BITS = 3,
    RN_LEAF_SIZE = 4,
};

/* Its boxes are measured from the least corner of the bounds, and are large enough for any
 * rounding. A branch is a node's index, or a leaf if it is negative. One that is not used has an
 * empty box. */
struct RnTriangleNode {
    float sides[2][3][RN_BRANCHES]; /* Least and most, by axis. */
    int32_t branches[RN_BRANCHES];
};

static inline int32_t rn_leaf(int32_t first, int32_t count) {
    return ~(first << RN_LEAF_BITS | count);
}

static inline int32_t rn_leaf_first(int32_t leaf) {
    return ~leaf >> RN_LEAF_BITS;
}

static inline int32_t rn_leaf_end(int32_t leaf) {
    return rn_leaf_first(leaf) + (~leaf & ((1 << RN_LEAF_BITS) - 1));
}

static inline RnVolume rn_triangle_volume(const RnTriangles *triangles, int32_t triangle) {
    RondaPoint a = rn_corner(triangles, triangle, 0);
    return rn_volume_with(rn_volume_with((RnVolume){a, a}, rn_corner(triangles, triangle, 1)),
                          rn_corner(triangles, triangle, 2));
}

static inline bool rn_volumes_meet(RnVolume a, RnVolume b) {
    return rn_boxes_meet(rn_volume_on_plan(a), rn_volume_on_plan(b)) && a.least.z <= b.most.z &&
           b.least.z <= a.most.z;
}

/* Takes a search on to the next node that it must open. Or else, with RN_NONE, to its next
 * triangle, which is RN_NONE too at the end. */
static inline int32_t rn_walk_on(RnTriangleSearch *search, int32_t *triangle) {
    const RnTriangles *triangles = search->triangles;
    for (;;) {
        while (search->next < search->end) {
            *triangle = triangles->order[search->next++];
            if (search->materials >> triangles->items[*triangle].material & 1)
                return RN_NONE;
        }
        if (!search->waiting)
            return *triangle = RN_NONE;
        int32_t branch = search->stack[--search->waiting];
        if (branch >= 0)
            return branch;
        search->next = rn_leaf_first(branch);
        search->end = rn_leaf_end(branch);
    }
}
