/* Walking off the rails: planning the shortest way to a goal, and following it. */
#pragma once

#include "body/field.h"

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
    bool leaping; /* It is part of the way across a gap, and must go on. */
    RnWaypoint corners[RN_WALK_CORNERS];
} RnWalk;

/* Whether it has got as far as it can. */
static inline bool rn_walk_is_over(const RnWalk *walk) {
    return walk->progress >= RN_ARRIVED;
}

/* Moves a body at most `stride` toward a goal. It arrives at the nearest place where it has room;
 * or, if `exactly`, squeezes on to the goal itself. */
RnProgress rn_walk(RnField *field, RnWalk *walk, RnBody *body, RnPlace goal, double stride,
                   bool exactly);

/* Whether some way leads to a goal, and its length if so; else infinity. */
double rn_walk_length(RnField *field, const RnBody *body, RnPlace goal);

/* Whether the body has room to walk straight to a point. */
bool rn_walk_is_straight(RnField *field, const RnBody *body, RondaVector to);

/* Whether walking toward a goal would bring it within a distance, with a clear line. */
bool rn_walk_gets_within(RnField *field, const RnBody *body, RnPlace goal, double distance);
