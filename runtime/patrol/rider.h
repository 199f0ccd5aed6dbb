/* A rider: one enemy's progress along the rails, which depends on its clock alone.
 * Its time is a run of intervals, each a wait at a node or a walk along a link. */
#pragma once

#include "patrol/timetable.h"

/* How an enemy rides: all that stays the same from interval to interval. */
typedef struct RnPacing {
    double speed;
    double turn;   /* Degrees a tick; 0 for at once. */
    double look;   /* Degrees to each side while it waits. */
    uint64_t dice; /* The seed and the enemy's identity. */
    int32_t look_ticks;
    int32_t start; /* The node that it has just reached at clock 0. */
    int32_t entry; /* That node's entry in the timetable. */
} RnPacing;

typedef struct RnRider {
    int64_t began;    /* The clock at the start of this interval. */
    int64_t duration; /* 0 for a wait that never ends. */
    double came;      /* The heading of the last walk that had a length. */
    double facing;    /* What it turns to in this interval. */
    double turned;    /* What it turns from. */
    int32_t node;     /* The one that it waits at, or walks from. */
    int32_t leg;      /* RN_NONE while it waits. */
    bool arrived;     /* This interval began by reaching the node. */
} RnRider;

/* Goes on to the next interval, which begins when this one ends. */
void rn_rider_advance(RnRider *rider, const RnPacing *pacing, const RnRails *rails);

/* One that has just reached a node, at clock 0. */
RnRider rn_rider_from(int32_t node, const RnPacing *pacing, const RnRails *rails);

/* The rider whose interval holds this moment. A route that varies is walked leg by leg. */
RnRider rn_rider_at(int64_t clock, const RnPacing *pacing, const RnRails *rails,
                    const RnTimetable *timetable);

/* Where it is and looks, at a clock within its interval. */
RondaVector rn_rider_position(const RnRider *rider, const RnRails *rails, int64_t clock);
double rn_rider_facing(const RnRider *rider, const RnPacing *pacing, int64_t clock);

/* Whether the facing can change within an interval. */
static inline bool rn_pacing_swivels(const RnPacing *pacing) {
    return pacing->turn > 0 || pacing->look > 0;
}
