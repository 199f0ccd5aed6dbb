/* Flying among models. A flyer is an upright capsule, never lower than it is wide, with its
 * underside at its z. Triangles of every material stop it, and so do areas of ground and water.
 * Drawn walls stop it as they do without models: see passage.h. */
#pragma once

#include "geometry/capsule.h"
#include "move/mover.h"
#include "scene/overlay.h"

enum {
    RN_STOPS_WINGS = RN_FIRM | RN_WET,
    RN_AIR_DIRECTIONS = 26,
};

static inline RnAxis rn_axis_of(const RnMover *mover, RnPlace place) {
    return (RnAxis){rn_point(place.position, place.z + mover->radius),
                    rn_max(0, mover->height - 2 * mover->radius)};
}

static inline double rn_flyer_height(const RnMover *mover) {
    return rn_max(mover->height, 2 * mover->radius);
}

static inline RondaPoint rn_flyer_middle(const RnMover *mover, RnPlace place) {
    return rn_point(place.position, place.z + rn_flyer_height(mover) / 2);
}

static inline RnPlace rn_place_plus(RnPlace place, RondaPoint step) {
    return (RnPlace){rn_add(place.position, rn_on_plan(step)), place.layer, place.z + step.z};
}

/* Toward a side, an edge or a corner of a cube, with the level ones first. It is of length 1. */
static inline RondaPoint rn_air_direction(int index) {
    static const double ways[] = {0, 1, -1};
    RondaPoint way = {ways[(index + 1) % 3], ways[(index + 1) / 3 % 3], ways[(index + 1) / 9]};
    return rn_scale3(way, 1 / rn_length3(way));
}

/* A plane that a flyer must keep to one side of. */
typedef struct RnAirContact {
    RondaPoint out;     /* Toward that side, and of length 1. */
    double spare;       /* How far from it the flyer is; negative if beyond. */
    int32_t triangle;   /* What it stands for: a triangle, or else RN_NONE, */
    const RnWall *area; /* an area, or else NULL. */
} RnAirContact;

/* Whether a line takes its axis nearer to a triangle or an area than `room`, or than it is already;
 * or its middle through one; or brings it onto an obstacle from above or below. `contact` is for
 * the one that it starts nearest to, and may be NULL. */
bool rn_meets_in_air(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace to,
                     double room, RnAirContact *contact);

/* Whether its axis is nearer to a triangle or an area than `room`. `contact` is as above. */
bool rn_overlaps_in_air(const RnScene *scene, const RnMover *mover, RnPlace place, double room,
                        RnAirContact *contact);

/* The height of an area of ground or water, at a point. */
static inline double rn_sheet_height(const RnScene *scene, const RnWall *area, RondaVector point) {
    return scene->slopes[area->index].base + rn_dot(scene->slopes[area->index].gain, point);
}

/* How far below that its sides reach. */
static inline double rn_sheet_depth(const RnWall *area) {
    return area->stops & RN_WATER ? rn_number(area->element, RN_DEPTH) : 0;
}

/* perch.c */

/* The height that it keeps at a place in the open: its altitude over what is under it, and less
 * under a ceiling. With nothing under it, that is the place's own. */
double rn_cruising_height(const RnScene *scene, const RnMover *mover, RnPlace place);

/* The same for a place that may be on or in the ground, and with room for its body if a little
 * higher or lower gives that. It is at least `lift` above the place, as far as a ceiling lets it.
 */
double rn_perch_height(const RnScene *scene, const RnMover *mover, RnPlace place, double lift);

/* The height of what a dead one falls onto. With nothing there, it stops level with the lowest
 * point of the models. */
double rn_air_landing(const RnScene *scene, const RnMover *mover, RnPlace place);

/* As rn_make_room, in any direction. */
bool rn_make_room_in_air(const RnOverlay *overlay, const RnMover *mover, RnPlace *place,
                         double reach);

/* For one that a game puts somewhere: out of the ground, and off what it would brush against. */
void rn_place_in_air(const RnOverlay *overlay, const RnMover *mover, RnPlace *place);
