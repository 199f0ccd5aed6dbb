/* The exhaustive search of space and time for the earliest way through.
 *
 * Whoever reaches a spot early in a safe window can wait there for the rest of it, so a state is a
 * quest, a spot and a window, with the earliest tick that it is reached. A* goes through those.
 * Each move is then tried against the guards on every tick of its way. */
#pragma once

#include "analysis/lookout.h"
#include "analysis/route.h"

/* A hasty search makes straight for the end. It mostly comes upon some route far sooner than the
 * earliest can be found, and soon gives up if it does not. */
typedef enum Haste {
    HASTE_NONE,
    HASTE_FIRST, /* Then all is searched, so that no route is missed. */
    HASTE_ONLY,
} Haste;

/* Where it does not, no search is hasty. A plain level with no errands is soon searched whole; and
 * haste may come to a spot again, earlier, which would leave a wait in the middle of a jump. */
static inline bool survey_gains_by_haste(const Survey *survey) {
    return !survey->grid->fleeting && (survey_is_costly(survey) || survey->site->trigger_count);
}

typedef struct Query {
    int32_t horizon;  /* The last tick to arrive on. With the slack, under the lookout's ticks. */
    int32_t slack;    /* Every spot must stay safe this long after the intruder leaves it. */
    bool may_disturb; /* Whether to send signals that guards answer, as if they did not. */
    bool route_only;  /* Passes over what cannot arrive in time. Only `route` means anything. */
    bool *reached;    /* If not NULL, gets a mark for each spot that is. */
    bool rough;       /* Guards are asked only about spots, so no route is missed, but the one that
                       * is found may be seen between two. */
    Haste haste;
    bool hopeful;        /* A rough search is known to find a route. */
    const bool *strict;  /* A move is tried on time and late by the whole slack. From the spots that
                          * are marked here, if any, it is tried at every delay between. */
    const GArray *after; /* If not NULL, the beginning of the route. */
    const bool *ends;    /* If not NULL, it ends on any spot that is marked here, and on no goal. */
    const Window *tube;  /* If not NULL, the ticks on which each spot may be arrived at. */
} Query;

typedef struct Outcome {
    GArray *route;    /* NULL if there is none. The caller owns it. */
    bool survived;    /* Some way lasted unseen until about the horizon. */
    bool held_back;   /* A move was left out, since it would send a signal that guards answer. */
    int32_t closest;  /* The spot reached that is nearest to the end, or RN_NONE. */
    double remaining; /* How far that is from the end, to compare with other outcomes. */
} Outcome;

Outcome search_route(Lookout *lookout, const Query *query);

/* For a query that keeps within a move and a few seconds of a route, and so costs little. Free with
 * g_free. */
Window *tube_new(const Grid *grid, const GArray *route);
