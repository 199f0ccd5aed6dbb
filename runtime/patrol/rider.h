/* A rider: one enemy's progress along the rails, which depends on its clock alone.
 * Its time is a run of intervals, each a wait at a node or a walk along a straight link or a
 * piece of a bent one. */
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
    int32_t piece;    /* Of a bent link; else 0. */
    bool arrived;     /* This interval began by reaching the node. */
} RnRider;

/* A piece of a bent link, in ticks since the link began. Its interval is the whole ticks on it. */
typedef struct RnPieceTimes {
    const RnLinkPoint *start; /* Its end is the next. NULL on a straight link, and in a wait. */
    double enters;
    double leaves;
    int64_t first;      /* Of the stage. */
    int64_t link_ticks; /* In all. */
} RnPieceTimes;

static inline const RnLinkPath *rn_rider_path(const RnRider *rider, const RnRails *rails) {
    return rider->leg == RN_NONE ? NULL : rn_graph_bends(rails->graph, rider->leg);
}

RnPieceTimes rn_rider_piece(const RnRider *rider, const RnPacing *pacing, const RnRails *rails);

/* The share of its piece that lies behind it, so many ticks into the stage. */
static inline double rn_piece_share(const RnPieceTimes *times, int64_t elapsed) {
    double time = times->leaves - times->enters;
    return time > 0 ? ((double)(times->first + elapsed) - times->enters) / time : 0;
}

/* From where an interval begins to where it would be on the tick after its last. */
RnSegment rn_rider_line(const RnRider *rider, const RnPacing *pacing, const RnRails *rails);

static inline RnSymbol rn_rider_layer(const RnRider *rider, const RnRails *rails) {
    const RnLinkPath *path = rn_rider_path(rider, rails);
    return path ? path->points[rider->piece].place.layer : rails->stops[rider->node].layer;
}

/* Lets a walk go on at another speed, from as far as it has got at this clock. */
void rn_rider_change_speed(RnRider *rider, const RnPacing *pacing, double speed,
                           const RnRails *rails, int64_t clock);

/* Goes on to the next interval, which begins when this one ends. */
void rn_rider_advance(RnRider *rider, const RnPacing *pacing, const RnRails *rails);

/* One that has just reached a node, at clock 0. */
RnRider rn_rider_from(int32_t node, const RnPacing *pacing, const RnRails *rails);

/* The rider whose interval holds this moment. A route that varies is walked leg by leg. */
RnRider rn_rider_at(int64_t clock, const RnPacing *pacing, const RnRails *rails,
                    const RnTimetable *timetable);

/* Where it is and looks, at a clock within its interval. */
RondaVector rn_rider_position(const RnRider *rider, const RnPacing *pacing, const RnRails *rails,
                              int64_t clock);
double rn_rider_facing(const RnRider *rider, const RnPacing *pacing, int64_t clock);

/* Whether the facing can change within an interval. */
static inline bool rn_pacing_swivels(const RnPacing *pacing) {
    return pacing->turn > 0 || pacing->look > 0;
}
