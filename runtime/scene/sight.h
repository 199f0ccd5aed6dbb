/* The one test of sight, for play and for the analysis. */
#pragma once

#include "scene/overlay.h"

typedef struct RnEye {
    RnPlace place;
    RondaVector forward; /* Of length 1. */
    double range;
    double cosine; /* Of half the cone. */
    double aggro;  /* Within this, neither the facing nor the walls count. 0 is none. */
} RnEye;

/* `offset` is from the eye. Both limits are inclusive, with a hair to spare so that rounding never
 * excludes the very edge. */
static inline bool rn_in_cone(RondaVector offset, RondaVector forward, double range,
                              double cosine) {
    double distance = rn_length(offset);
    return distance <= range && rn_dot(offset, forward) >= distance * (cosine - 1e-12);
}

static inline bool rn_sees(const RnOverlay *overlay, const RnEye *eye, RnPlace place) {
    RondaVector offset = rn_subtract(place.position, eye->place.position);
    if (place.layer != eye->place.layer)
        return false;
    return (eye->aggro > 0 && rn_length(offset) <= eye->aggro) ||
           (rn_in_cone(offset, eye->forward, eye->range, eye->cosine) &&
            !rn_blocks(overlay, RN_STOPS_EYES, eye->place, place.position));
}

/* Whether two bodies meet, with nothing solid between their centres. `reach` is both radii. */
static inline bool rn_bodies_touch(const RnOverlay *overlay, RnPlace a, RnPlace b, double reach) {
    return a.layer == b.layer && rn_distance(a.position, b.position) <= reach &&
           !rn_blocks(overlay, RN_STOPS_FEET, a, b.position);
}
