/* The planner for flyers among models. */
#pragma once

#include "nav/airspace.h"

extern const RnPlanner rn_air_planner;

typedef struct RnFlightQuery {
    const RnMover *mover;
    RnPlace from;
    RnPlace to;
    int64_t limit;       /* See rn_air_search. */
    int32_t most_points; /* The rest make the path partial. */
    bool shares;         /* It counts among the planning's destinations. */
    bool tight;          /* See rn_airspace_new. */

    RnAirOutcome outcome; /* These two are set by the answer. */
    int64_t effort;
} RnFlightQuery;

/* A short path between the places nearest to two that have room. */
RnPath rn_find_flight(RnPlanning *planning, RnFlightQuery *query);

/* Flying straight, or pushed, a body can get through a gap too narrow for its planner. This finds
 * the way back, on which it may brush against the sides of that gap. */
RnPath rn_find_tight_flight(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to);
