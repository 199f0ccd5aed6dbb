/* Whether a level can be sneaked through, by which route, and how well each spot is watched.
 *
 * The answer is plain data that needs no level, so it can be made on one thread and shown on
 * another. Times are ticks. */
#pragma once

#include "analysis/safest.h"

enum {
    USUAL_SEEDS = 8,
    SEEDS_LIMIT = 1000,
};

typedef struct AnalysisOptions {
    double cell;    /* For these two, 0 takes what the level states, or else what suits it. */
    double seconds; /* At most ANALYSIS_SECONDS_LIMIT. */
    uint64_t seed;
    GCancellable *cancellable; /* May be NULL. */
    int *progress;             /* If not NULL, rises to 100. Read it with g_atomic_int_get. */
    bool safest;               /* Whether to look for the safest route as well as the quickest. */
    SweepCache *cache;         /* May be NULL. */
    int32_t seeds;             /* Where patrols vary, how many to count over, from `seed` on. */
} AnalysisOptions;

typedef enum Answer {
    ANSWER_NOT_ASKED, /* The level lacks an intruder or a goal. */
    ANSWER_ROUTE,
    ANSWER_CLOSED,  /* Proven: no player gets through unnoticed, at any time. */
    ANSWER_UNKNOWN, /* None was found, and nothing was proven. */
} Answer;

/* Why there is no route. */
typedef enum Cause {
    CAUSE_NONE,
    CAUSE_NO_INTRUDER,
    CAUSE_NO_GOAL,
    CAUSE_ONLY_KEYS,
    CAUSE_START_OUTSIDE,
    CAUSE_START_IN_WALL,
    CAUSE_START_CRAMPED,
    CAUSE_START_SEEN,
    CAUSE_WALLS,
    CAUSE_GUARDS,
    CAUSE_TIME,
    CAUSE_SIGNALS,
    CAUSE_WAVES,
    CAUSE_UPSET, /* A route failed in a real world, for no cause that is known. */
    CAUSE_UNTRIED,
    CAUSE_OTHER_LAYER,
    CAUSE_HEIGHTS,
    CAUSE_MODELS,
} Cause;

/* Kinds of way that the search leaves out. */
typedef enum Untried {
    UNTRIED_SIGNALS,   /* Sending one that changes guards' timetables. */
    UNTRIED_FOLLOWING, /* One that is off its patrol. */
    UNTRIED_STAIRS,
    UNTRIED_NOISES,
    UNTRIED_GLIMPSES,
    UNTRIED_CLIMBING,
    UNTRIED_JUMPS,
    UNTRIED_GAME,
    UNTRIED_OUTSIDE,
    UNTRIED_OFF_GRID, /* These two are listed only with ANSWER_UNKNOWN. */
    UNTRIED_LATER,
    UNTRIED_COUNT,
} Untried;

typedef struct GuardShare {
    char *id;
    double sees;  /* The share of the floor that it ever sees. */
    double alone; /* The share that nobody else does. */
    bool is_door; /* One that guards open, and that shuts behind them. */
    bool bars;    /* It is one of those that close the way, or see the start. */
} GuardShare;

enum {
    SEEN_BY_NOBODY = -1,
    SEEN_BY_SEVERAL = -2,
};

typedef struct Coverage {
    double share;       /* Of the floor, ever seen. */
    int32_t tier_count; /* One for each layer, the start's first; or for each floor over another. */
    const char **layers; /* For each tier, as a waypoint has it. */
    /* For each cell, tier after tier. */
    RnPlace *places;
    bool *floor;       /* The intruder or an enemy can get there. */
    float *heat;       /* The share of the time searched that it is unsafe. */
    int32_t *watchers; /* The only guard that ever sees it, or a SEEN_BY. */
    Watch watch;
} Coverage;

typedef struct SeedTally {
    int32_t tried; /* 0 unless patrols vary, and more seeds than one were asked for. */
    int32_t open;
    int32_t closed; /* For the others, the answer is unknown. */
} SeedTally;

typedef struct Analysis {
    Lattice lattice;
    RnBox bounds;
    double radius;         /* The intruder's. */
    int32_t horizon;       /* The last tick searched. */
    int32_t first_horizon; /* The same, of the first try. */
    uint64_t seed;
    bool seed_matters;
    SeedTally seeds;
    Coverage coverage;
    GuardShare *guards; /* Enemies on the players' side and doors follow, up to `enemy_count`. */
    int32_t guard_count;
    int32_t enemy_count;

    Answer answer;
    Cause cause;
    char *wall;              /* With CAUSE_START_IN_WALL, its id if it has one. */
    int32_t unguarded_ticks; /* The time with no guards; RN_NONE if there is no way even then. */
    GStrv doors;             /* The ids of those that bar the way that is sought; or NULL. */
    bool untried[UNTRIED_COUNT];

    GArray *route; /* Of Waypoint, with ANSWER_ROUTE. */
    Margin margin;
    bool glimpsed; /* The route passes through a guard's view, too briefly to be noticed. */
    bool disturbs; /* It takes guards off their timetables, and reckons with what they then do. */
    Safest safest; /* Has no route unless it was asked for and the quickest has a margin. */

    bool *reached; /* Without a route, the cells that the intruder gets to; or NULL. */
    RondaVector closest;
} Analysis;

/* Takes unfinished levels too. Fails if a model is missing, if cancelled, or past a limit that the
 * error names. */
Analysis *analysis_new(const RondaLevel *level, const AnalysisOptions *options, GError **error);
void analysis_free(Analysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Analysis, analysis_free)

/* Whether the level has a kind of way that might beat any route found: a low wall, say. */
bool analysis_skips_ways(const Analysis *analysis);

/* A cell's safe windows, with their number in `count`. The last may run past the horizon. */
const Window *analysis_windows(const Analysis *analysis, int32_t cell, int32_t *count);

/* The first of its longest windows, cut off at the horizon. It has no ticks if it is never safe. */
Window analysis_longest_window(const Analysis *analysis, int32_t cell);
