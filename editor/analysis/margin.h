/* A route's margin: how late a player may run, from any moment on, and still go unseen. */
#pragma once

#include "analysis/search.h"

enum {
    MARGIN_LIMIT = 10 * RONDA_TICKS_PER_SECOND,
};

typedef struct Margin {
    int32_t ticks; /* At most MARGIN_LIMIT; RN_NONE if it is not known. */
    int32_t tick;  /* The tightest moment, and where the route is then. */
    RondaVector place;
    int32_t guard; /* Who would see a player that was later still. */
} Margin;

static inline bool margin_has_place(const Margin *margin) {
    return margin->ticks != RN_NONE && margin->ticks < MARGIN_LIMIT;
}

/* Of what follows a route's beginning, which may be NULL; and of its part from one waypoint until
 * the next, measured up to `most`. The guards must be recorded for MARGIN_LIMIT ticks past the
 * route's end. */
Margin margin_after(const GArray *route, const GArray *beginning, const Guards *guards);
Margin margin_of_step(const GArray *route, guint index, const Guards *guards, int32_t most);

static inline Margin margin_of(const GArray *route, const Guards *guards) {
    return margin_after(route, NULL, guards);
}

/* Whether a route that was found among other timings has a margin with these guards. `roughly` asks
 * only about its spots, as a rough search does. */
bool route_keeps_margin(const GArray *route, const Guards *guards, int32_t margin, bool roughly);

/* The first route found may skim the guards for no gain. This looks for one that arrives as early
 * with more to spare, puts it in the other's place, and returns its margin. */
Margin margin_widen(GArray **route, Lookout *lookout, Query query);

/* The quickest way on from a route, which may be NULL, to any of the marked spots; with its margin
 * widened so. NULL if there is none. */
GArray *search_errand(Lookout *lookout, const GArray *after, const bool *ends);
