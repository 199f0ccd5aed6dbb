/* Walking off the rails: planning the shortest way to a goal, and following it. */
#pragma once

#include "body/clearing.h"
#include "body/steer.h"

enum {
    RN_WALK_CORNERS = 12, /* A longer way is planned again from the last of these. */
};

typedef enum RnProgress {
    RN_UNPLANNED,
    RN_WALKING,
    RN_ARRIVED,
    RN_NO_WAY,
    RN_HALTED, /* Its next step would be into danger. It tries again on each tick. */
} RnProgress;

/* All zeros is one with no plan. */
typedef struct RnWalk {
    RnPlace goal;
    int64_t planned; /* The tick. */
    int32_t revision;
    uint8_t progress;
    uint8_t count;
    uint8_t next;
    bool partial;
    bool leaping;        /* It is part of the way across a gap, and must go on. */
    bool astray;         /* Steering has taken it off the planned line. */
    RondaVector start;   /* Where it was planned from. */
    double rest;         /* The length of the way beyond the next corner. */
    int32_t polygon;     /* A guess at the one that it stands on. */
    RnClearing clearing; /* About where it stands. These two save time, and change no result. */
    RnWaypoint corners[RN_WALK_CORNERS];
} RnWalk;

/* What a body is asked to do with one tick. */
typedef struct RnErrand {
    const RnProfile *profile;
    RnPlace goal;
    double stride; /* The most that it moves. */
    bool exactly;  /* It squeezes on to the goal itself, past the nearest place with room. */
    bool pursues;  /* A place in the queue for the goal does not count as being there. */
} RnErrand;

/* Whether it has got as far as it can. */
static inline bool rn_walk_is_over(const RnWalk *walk) {
    return walk->progress >= RN_ARRIVED;
}

/* Plans a way to the goal if it needs to, and takes a steered step along it. */
RnProgress rn_walk(RnField *field, RnWalk *walk, RnBody *body, const RnErrand *errand);

/* Whether some way leads to a goal, and its length if so; else infinity. */
double rn_walk_length(RnField *field, const RnBody *body, RnPlace goal);

/* Whether the body has room to walk straight to a point. */
bool rn_walk_is_straight(RnField *field, const RnBody *body, RondaVector to);

/* Whether walking toward a goal would bring it within a distance, with a clear line. */
bool rn_walk_gets_within(RnField *field, const RnBody *body, RnPlace goal, double distance);

/* stride.c */

/* One steered step toward the plan's next corner. False where something now hides that corner. */
bool rn_stride(RnField *field, RnWalk *walk, RnBody *body, const RnErrand *errand);

/* Whether it is so near a point that it must pass through that it takes no notice of others. */
bool rn_stride_is_precise(const RnWalk *walk, const RnBody *body, const RnErrand *errand);

/* A tick of going nowhere, in which it slows to a stop and makes room for others. */
void rn_stand(RnField *field, RnWalk *walk, RnBody *body, const RnProfile *profile);

/* The nudge from the navmesh's edge, as rn_steer takes it. */
RondaVector rn_edge_nudge(const RnField *field, RnWalk *walk, const RnBody *body);
