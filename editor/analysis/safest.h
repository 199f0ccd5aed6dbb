/* The safest route: of all that end in the time searched, the one with the widest margin.
 * That margin is the level's difficulty. */
#pragma once

#include "analysis/margin.h"

typedef struct Safest {
    GArray *route; /* Of Waypoint; NULL if there is none. */
    Margin margin;
    Margin *steps; /* For each waypoint, the margin from there until the next. */
} Safest;

/* The routes of a level that has a way only with a ploy or a glimpse. */
typedef struct Ruse {
    Safest quickest;
    Safest safest;
} Ruse;

/* Takes a reference to the route, and measures it against these guards. */
Safest safest_measure(GArray *route, const Guards *guards);

/* Lowers its margin, at the tick of another, if that is less. */
void safest_narrow(Safest *safest, Margin margin);

/* Some route that has a query's slack as its margin, or NULL. `strict` is as in a query, and is
 * added to: one that is kept from search to search spares finding the same faults again. */
GArray *route_with_margin(Lookout *lookout, Query query, bool *strict);

/* A search for the same that is several times quicker. Its route may be seen between two spots. */
Outcome search_roughly(Lookout *lookout, Query query);

/* The widest margin, where one of `least` is known to be there; with none known, that is -1. If it
 * is wider, `route` is freed and replaced by one that has it. */
int32_t widest_margin(Lookout *lookout, Query query, int32_t least, GArray **route);

/* Whether a real world lets a route by, both on time and as late as its margin. */
bool route_bears_out(const GArray *route, const Guards *guards, uint64_t seed);

/* Starts from a route that a real world has borne out, and returns only such a one. */
Safest safest_find(Lookout *lookout, GArray *quickest, int32_t horizon, uint64_t seed);
void safest_clear(Safest *safest);
