/* The ground, in any level: standing on it, and what it hides. */
#pragma once

#include "scene/scene.h"

/* The place of a body of some height that a game says is at `said`. One that is below the ground,
 * or inside a wall that has a top, stands on that. Without models, so does one with no height. */
RnPlace rn_above_ground(const RnScene *scene, RnPlace said, double height);

/* A line from a place on the ground starts here, so that the ground itself does not stop it. */
static inline RnPlace rn_off_the_ground(const RnScene *scene, RnPlace place) {
    return rn_place_raised(place, scene->scale / 4);
}

typedef struct RnGroundHit {
    double share;       /* Of the line; infinity if it meets no ground. */
    RondaPoint normal;  /* Of any length, to either side. */
    const RnWall *area; /* NULL for the plain ground that lies round the areas. */
} RnGroundHit;

/* Where a line first goes into the ground, seen from the top. Water has none. Among models, each
 * area of ground is a floor with nothing under it, and there is no plain ground. */
RnGroundHit rn_ground_cast(const RnScene *scene, RnPlace from, RnPlace to);
