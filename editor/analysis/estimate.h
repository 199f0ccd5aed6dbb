/* The ticks from each spot to the journey's end with no guards, which no route can beat. They count
 * the errands for the first few locked doors, and take all others as open. */
#pragma once

#include "analysis/quest.h"

typedef struct Estimates Estimates;

/* NULL if the job stops. Free with g_free. */
Estimates *estimates_new(const Site *site, const Grid *grid, Job *job);

/* For each spot; NEVER where walls bar the way. */
const int32_t *estimates_for(const Estimates *estimates, const Quest *quest);
