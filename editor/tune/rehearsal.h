/* A copy of a level on which one timing after another is tried. The walls, the grid and the guards
 * that a timing leaves alone are worked out once for all of them. */
#pragma once

#include "analysis/analysis.h"

enum {
    NO_WAY = -1, /* In place of a margin: the search finds no route that has one. */
    PROVEN_SHUT = -2,
    WITNESSES = 6,
};

typedef struct Rehearsal {
    RondaLevel
        *level; /* Its waits and head starts may be changed, and then `rehearsal_begin` called. */
    AnalysisOptions options;
    Analysis *before;
    Job *job;
    Site site;
    Grid grid;
    Estimates *estimates;
    RN_ARRAY(Glances) glances; /* For each guard. */
    bool *strict;              /* As in a query. */
    GArray
        *witnesses[WITNESSES]; /* Routes, the latest to serve first. Most timings leave one open. */

    /* Of the timing in hand. */
    Guards guards;
    Survey survey;
    Lookout lookout;
    Analysis *whole; /* Once it is asked for. */
} Rehearsal;

/* NULL if the job stops, as it does for a level that no timing could give a route. */
Rehearsal *rehearsal_new(const RondaLevel *level, const AnalysisOptions *options, Job *job);
void rehearsal_free(Rehearsal *rehearsal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rehearsal, rehearsal_free)

/* Takes up the level as it is now. If the job has stopped, all that follows finds no route. */
void rehearsal_begin(Rehearsal *rehearsal);

/* Whether its way takes a ploy or a glimpse, so that each timing costs a whole analysis. */
static inline bool rehearsal_is_slow(const Rehearsal *rehearsal) {
    return rehearsal->before->glimpsed || rehearsal->before->disturbs;
}

/* Whether some route has at least this margin. `roughly` is quicker, and errs only toward one. */
bool rehearsal_has_margin(Rehearsal *rehearsal, int32_t margin, bool roughly);

/* All that a rough search finds. The caller owns the route. */
Outcome rehearsal_glance(Rehearsal *rehearsal, int32_t margin);

/* The safest route's margin, or NO_WAY. `route` gets that route, and may be NULL. */
int32_t rehearsal_margin(Rehearsal *rehearsal, GArray **route);

/* Whether it is proven that there is no way through. */
bool rehearsal_is_shut(Rehearsal *rehearsal);

/* All that `ronda analyze` would say of the level as it is now. NULL if the job stops. */
Analysis *rehearsal_analyse(Rehearsal *rehearsal);

/* The safest route's margin, NO_WAY or PROVEN_SHUT. A route whose margin is not known has 0. */
int32_t analysis_best_margin(const Analysis *analysis);
