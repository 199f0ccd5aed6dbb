/* The lattice that makes navigation exact.
 *
 * Every point is a multiple of a step, which is a power of two, and no two points are more than
 * 2^26 steps apart along an axis. The cross product of two differences then fits a double with no
 * rounding, so "which side?" always has the true answer and no test needs a tolerance.
 *
 * "Left" is the side where that product is positive, which on the screen is the right. */
#pragma once

#include "geometry/segment.h"

enum {
    RN_LATTICE_SPAN = 1 << 26, /* In steps. */
    RN_LATTICE_SLACK = 3,      /* The steps by which shapes grow further, to outweigh rounding. */
};

static inline RondaVector rn_snap(RondaVector point, double step) {
    return (RondaVector){floor(point.x / step + 0.5) * step, floor(point.y / step + 0.5) * step};
}

/* Positive if the point is left of the line from a to b, and 0 if it is on it. */
static inline double rn_side(RondaVector a, RondaVector b, RondaVector point) {
    return rn_cross(rn_subtract(b, a), rn_subtract(point, a));
}

/* Whether b lies on the straight path from a to c, and at neither end. */
static inline bool rn_is_between(RondaVector a, RondaVector b, RondaVector c) {
    return rn_side(a, b, c) == 0 && rn_dot(rn_subtract(b, a), rn_subtract(c, b)) > 0;
}

/* The unit vector to the left of the line from one point to another. */
static inline RondaVector rn_left_of(RondaVector from, RondaVector to) {
    return rn_scale((RondaVector){from.y - to.y, to.x - from.x}, 1 / rn_distance(from, to));
}

/* The most binary places at which a box fits the lattice with a little to spare. That is up to 16
 * in usual units, and as fine in those of another scale. */
static inline int rn_lattice_precision(RnBox box, double scale) {
    double size = rn_max(box.most.x - box.least.x, box.most.y - box.least.y);
    int precision = 16 - ilogb(scale);
    while (precision > 0 && size * (1 << precision) > RN_LATTICE_SPAN - 1024)
        precision--;
    return precision;
}
