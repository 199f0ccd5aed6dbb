/* Roaming: getting about off the navmesh, by flying, climbing, swimming and jumping. It stands in
 * for walking, and keeps the corners of its way where a walk does. */
#pragma once

#include "body/trail.h"
#include "body/walk.h"

/* A jump, a fall, a hop or a change of lane. It is under way while the walk is `leaping`. */
typedef struct RnLeap {
    RnPlace from;
    RnPlace to;
    RnPassage passage;
    int32_t elapsed;
    int64_t stepped; /* The last tick that it moved on. */
} RnLeap;

/* What an enemy has beside its body and its walk, in a level where heights matter. */
typedef struct RnRoam {
    RnMover mover;      /* From its profile. */
    bool roams;         /* Likewise. */
    bool placed;        /* It has been given its height since it came into the world. */
    bool surfacing;     /* It is going up for air, or getting its breath back. */
    int32_t breath;     /* Ticks of air used. */
    int32_t hop;        /* Ticks into a hop, seen from the top. */
    double afloat;      /* How far it has risen from the water's bed, seen from the top. */
    double home_height; /* That of its rails, where it left them. */
    double heights[RN_WALK_CORNERS];
    RnPassage passages[RN_WALK_CORNERS];
    RnLeap leap;
} RnRoam;

static inline RnRoam *rn_roam_of(const RnField *field, const RnBody *body) {
    return &field->roams[body->handle.index];
}

static inline bool rn_roams(const RnField *field, const RnBody *body) {
    return field->roams && rn_roam_of(field, body)->roams;
}

static inline RnPlace rn_spot_of(const RnBody *body) {
    return (RnPlace){body->place.position, body->place.layer, body->z};
}

/* As the functions of walk.h, for a body that roams. */
RnProgress rn_roam(RnField *field, RnWalk *walk, RnBody *body, const RnErrand *errand);
void rn_roam_stand(RnField *field, RnWalk *walk, RnBody *body, const RnProfile *profile);
double rn_roam_length(RnField *field, const RnBody *body, RnPlace goal);
bool rn_roam_is_straight(const RnField *field, const RnBody *body, RondaVector to);
bool rn_roam_gets_within(RnField *field, const RnBody *body, RnPlace goal, double distance);

/* leap.c */

/* Begins a leap. Unless it is along the walk's plan, that is forgotten. */
void rn_leap_begin(RnField *field, RnWalk *walk, RnBody *body, RnLeap leap, bool planned);

/* Moves it on, unless that has been done in this tick. True on landing. */
bool rn_leap_on(RnField *field, RnWalk *walk, RnBody *body);

/* In a side view, begins a fall if nothing holds the body. */
bool rn_leap_fall(RnField *field, RnWalk *walk, RnBody *body);

/* Tells the game of a body that is on another lane than before. */
void rn_note_lane(RnField *field, const RnBody *body, RnSymbol before);
