/* What a search asks about guards: when a spot is safe, and whether a walk goes unseen.
 * Since the intruder's keys change what guards see, answers are worked out as they are needed. */
#pragma once

#include "analysis/estimate.h"
#include "analysis/sweep_cache.h"
#include "analysis/watch.h"

/* All that the searches of one level share. Start with `views` at zeros. */
typedef struct Survey {
    const Site *site;
    const Grid *grid;
    const Guards *guards;
    const Estimates *estimates;
    bool open_unguarded; /* There is a route if there are no guards. */
    Job *job;
    SweepCache *cache; /* May be NULL. */
    Glances *glances;  /* The same; see sweeps_new. */
    RN_ARRAY(struct View) views;
} Survey;

/* Whether shadows, heights or footsteps make its moves slow to try. */
static inline bool survey_is_costly(const Survey *survey) {
    return !survey->site->flat || survey->grid->exposures;
}

/* One for each guard. NULL if the job stops. */
const Sweep *survey_sweeps(Survey *survey, DoorSet open);
void survey_clear(Survey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Survey, survey_clear)

typedef RN_ARRAY(const Guard *) GuardList;

/* The guards, over some time. */
typedef struct Lookout {
    Survey *survey;
    int32_t ticks;
    RN_ARRAY(struct Shift *) shifts;
    struct Recall *recall;
    GuardList *nearby; /* For each block of cells, who may see a move from it. */
} Lookout;

Lookout lookout_new(Survey *survey, int32_t ticks);
void lookout_clear(Lookout *lookout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lookout, lookout_clear)

/* While these doors are open. Lives as long as the lookout; NULL if the job stops. */
const Watch *lookout_watch(Lookout *lookout, DoorSet open);

/* 0 unless a move's last step is heard; then how long to put it off. Windows know nothing of
 * hearing, so this spares trying every tick, and may pass over a fifth of a second. */
int32_t lookout_hush(const Lookout *lookout, int32_t from, const GridMove *move, int32_t departure,
                     DoorSet open);

/* The last of some departures on which a move is seen or heard, or RN_NONE. */
int32_t lookout_last_seen(const Lookout *lookout, int32_t from, const GridMove *move,
                          Window departures, DoorSet open);

/* Whether the intruder is seen between two spots, on any tick of a move. */
bool lookout_sees_move(const Lookout *lookout, int32_t from, const GridMove *move,
                       int32_t departure, DoorSet open);
