/* The one test of sight, for play and for the analysis. */
#pragma once

#include "scene/overlay.h"

/* Of a body's height: where its head is, and its eyes unless a setting says. */
#define RN_HEAD_SHARE 0.9

/* Of a player's height: what is left of it in a crouch. */
#define RN_CROUCH_SHARE 0.5

typedef struct RnEye {
    RnPlace place;       /* Of the feet. */
    RondaVector forward; /* Of length 1. */
    double range;
    double cosine; /* Of half the cone. */
    double aggro;  /* Within this, neither the facing nor the walls count. 0 is none. */
    double height; /* Above the feet. */
} RnEye;

static inline double rn_eye_height(double setting, double body_height) {
    return setting > 0 ? setting : RN_HEAD_SHARE * body_height;
}

/* `offset` is from the eye, on the plan. Both limits are inclusive, with a hair to spare so that
 * rounding never excludes the very edge. */
static inline bool rn_in_cone(RondaVector offset, RondaVector forward, double range,
                              double cosine) {
    double distance = rn_length(offset);
    return distance <= range && rn_dot(offset, forward) >= distance * (cosine - 1e-12);
}

/* Whether it sees a body of some height, whose feet are at a place. Range is from feet to feet. */
static inline bool rn_sees(const RnOverlay *overlay, const RnEye *eye, RnPlace place,
                           double height) {
    if (place.layer != eye->place.layer)
        return false;
    double distance = rn_places_apart(eye->place, place);
    return (eye->aggro > 0 && distance <= eye->aggro) ||
           (distance <= eye->range &&
            rn_in_cone(rn_subtract(place.position, eye->place.position), eye->forward, eye->range,
                       eye->cosine) &&
            !rn_blocks(overlay, RN_STOPS_EYES, rn_place_raised(eye->place, eye->height),
                       rn_place_raised(place, RN_HEAD_SHARE * height)));
}

/* Whether two bodies of these heights have some height in common. */
static inline bool rn_are_level(RnPlace a, double a_height, RnPlace b, double b_height) {
    return a.layer == b.layer && rn_slice_meets(rn_slice(a, a, a_height), b.z, b.z + b_height);
}

/* Whether something stops the line between their middles. */
static inline bool rn_bodies_are_parted(const RnOverlay *overlay, unsigned stops, RnPlace a,
                                        double a_height, RnPlace b, double b_height) {
    return rn_blocks(overlay, stops, rn_place_raised(a, a_height / 2),
                     rn_place_raised(b, b_height / 2));
}

/* Whether they meet, with nothing solid between them. `reach` is both radii. */
static inline bool rn_bodies_touch(const RnOverlay *overlay, RnPlace a, double a_height, RnPlace b,
                                   double b_height, double reach) {
    return rn_distance(a.position, b.position) <= reach && rn_are_level(a, a_height, b, b_height) &&
           !rn_bodies_are_parted(overlay, RN_STOPS_FEET, a, a_height, b, b_height);
}
