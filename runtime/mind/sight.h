/* The one test of whether a point lies in a cone of sight. Walls are a separate question. */
#pragma once

#include "geometry/vector.h"

/* `offset` is from the eye, `forward` a unit vector, and `cosine` that of half the cone.
 * Both limits are inclusive, with a hair to spare so that rounding never excludes the very edge. */
static inline bool rn_in_cone(RondaVector offset, RondaVector forward, double range,
                              double cosine) {
    double distance = rn_length(offset);
    return distance <= range && rn_dot(offset, forward) >= distance * (cosine - 1e-12);
}
