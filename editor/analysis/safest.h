/* The safest route: of all that end in the time searched, the one with the widest margin.
 * That margin is the level's difficulty. */
#pragma once

#include "analysis/margin.h"

typedef struct Safest {
    GArray *route; /* Of Waypoint; NULL if there is none. */
    Margin margin;
    Margin *steps; /* For each waypoint, the margin from there until the next. */
} Safest;

/* The quickest route that has at least this margin, or NULL. `failure` may be NULL, and otherwise
 * gets the outcome of a search that found none. */
GArray *route_with_margin(Lookout *lookout, int32_t horizon, int32_t margin, Outcome *failure);

/* The widest margin up to `most`, where one of `least` is known to be there. If it is wider than
 * that, `route` is freed and replaced by one that has it. */
int32_t widest_margin(Lookout *lookout, int32_t horizon, int32_t least, int32_t most,
                      GArray **route);

/* Starts from a route that a real world has borne out, and returns only such a one. */
Safest safest_find(Lookout *lookout, GArray *quickest, int32_t horizon, uint64_t seed);
void safest_clear(Safest *safest);
