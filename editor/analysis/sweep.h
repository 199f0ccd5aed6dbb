/* When each guard sees each spot, worked out for one period of its own and on every processor. */
#pragma once

#include "analysis/glances.h"
#include "analysis/grid.h"

/* A spot is seen or touched from the poses of the ticks `from` to `to`, both included. */
typedef struct Sighting {
    int32_t spot;
    int32_t from;
    int32_t to;
} Sighting;

/* One guard's. Those from `lead` on come again every `period` ticks, unless that is 0. */
typedef struct Sweep {
    RN_ARRAY(Sighting) sightings;
    int32_t lead;
    int32_t period;
    RN_ARRAY(int32_t) seen; /* The upright spots of tiers that it ever sees, each once. */
} Sweep;

typedef struct SweepCache SweepCache;

/* Guards see through the doors in `open`, and those that they hold open. One for each guard, or
 * NULL if the job stops. `cache` may be NULL, and so may `glances`, which has one for each guard.
 * With those, the sweeps are not kept in the cache, and their `seen` lacks spots. */
Sweep *sweeps_new(const Guards *guards, const Grid *grid, DoorSet open, SweepCache *cache,
                  Glances *glances, Job *job);
void sweeps_free(Sweep *sweeps, int32_t count);
