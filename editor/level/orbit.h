/* The direction from which a level is seen. There is no perspective: a point of the level falls on
 * a sheet that faces the eye, and a sheet is panned and zoomed as the plan is. */
#pragma once

#include "geometry/point.h"

#include <glib.h>

#define LEAST_TILT 1.0 /* Degrees from straight down. */
#define MOST_TILT 85.0
#define USUAL_TILT 50.0
#define USUAL_TURN 30.0

/* All zeros for the plan, which is its own sheet. */
typedef struct Orbit {
    double turn; /* Degrees by which the level is turned, clockwise on the screen. */
    double tilt;
    RondaPoint right; /* These three are of length 1. */
    RondaPoint down;
    RondaPoint eye;
} Orbit;

static inline Orbit orbit_new(double turn, double tilt) {
    turn = fmod(turn, 360);
    tilt = rn_clamp(tilt, LEAST_TILT, MOST_TILT);
    RondaVector near = {sin(turn * G_PI / 180), cos(turn * G_PI / 180)};
    double lean = sin(tilt * G_PI / 180);
    double rise = cos(tilt * G_PI / 180);
    return (Orbit){turn, tilt, .right = {near.y, -near.x, 0},
                   .down = rn_point(rn_scale(near, rise), -lean),
                   .eye = rn_point(rn_scale(near, lean), rise)};
}

static inline bool is_tilted(const Orbit *orbit) {
    return orbit->tilt != 0;
}

static inline RondaPoint toward_eye(const Orbit *orbit) {
    return is_tilted(orbit) ? orbit->eye : (RondaPoint){0, 0, 1};
}

static inline RondaVector to_sheet(const Orbit *orbit, RondaPoint point) {
    if (!is_tilted(orbit))
        return rn_on_plan(point);
    return (RondaVector){rn_dot3(point, orbit->right), rn_dot3(point, orbit->down)};
}

/* The point at some height that falls on a spot of the sheet. */
static inline RondaPoint from_sheet(const Orbit *orbit, RondaVector spot, double z) {
    if (!is_tilted(orbit))
        return rn_point(spot, z);
    RondaPoint point = rn_add3(rn_scale3(orbit->right, spot.x), rn_scale3(orbit->down, spot.y));
    return rn_add3(point, rn_scale3(orbit->eye, (z - point.z) / orbit->eye.z));
}

/* A way on the screen, turned as the level is. */
static inline RondaVector way_on_plan(const Orbit *orbit, RondaVector way) {
    RondaVector right = is_tilted(orbit) ? rn_on_plan(orbit->right) : (RondaVector){1, 0};
    return rn_add(rn_scale(right, way.x), rn_scale((RondaVector){-right.y, right.x}, way.y));
}

static inline RondaVector box_corner(RnBox box, int corner) {
    return (RondaVector){corner & 1 ? box.most.x : box.least.x,
                         corner & 2 ? box.most.y : box.least.y};
}

/* What a level box at some height covers of the sheet. */
static inline RnBox box_to_sheet(const Orbit *orbit, RnBox box, double z) {
    RnBox covered = RN_EMPTY_BOX;
    for (int i = 0; i < 4 && !rn_box_is_empty(box); i++)
        covered = rn_box_with(covered, to_sheet(orbit, rn_point(box_corner(box, i), z)));
    return covered;
}

/* The part of the plan from which things between two heights may fall in a box of the sheet. */
static inline RnBox box_from_sheet(const Orbit *orbit, RnBox box, double low, double high) {
    RnBox part = RN_EMPTY_BOX;
    for (int i = 0; i < 8; i++)
        part = rn_box_with(part,
                           rn_on_plan(from_sheet(orbit, box_corner(box, i), i < 4 ? low : high)));
    return part;
}
