/* When each guard sees each spot, worked out for one period of its own and on every processor. */
#pragma once

#include "analysis/grid.h"
#include "analysis/guards.h"

/* Which doors guards see through. */
typedef struct Doorways {
    DoorSet open;
    bool swing; /* And those that guards are holding open. */
} Doorways;

static inline DoorSet doorways_at(Doorways doorways, const Guards *guards, int32_t tick) {
    return doorways.open | (doorways.swing && guards->swung ? guards->swung[tick] : 0);
}

/* A spot is in view from the poses of the ticks `from` to `to`, both included. */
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
} Sweep;

/* One for each guard, or NULL if the job stops. */
Sweep *sweeps_new(const Guards *guards, const Grid *grid, Doorways doorways, Job *job);
void sweeps_free(Sweep *sweeps, int32_t count);
