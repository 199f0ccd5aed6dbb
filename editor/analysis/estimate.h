/* The ticks from each spot to the journey's end with no guards and every door open, which no
 * route can beat. */
#pragma once

#include "analysis/grid.h"

/* A row of spots for each leg, then one of zeros; NEVER where walls bar the way. NULL if the job
 * stops. Free with g_free. */
int32_t *estimates_new(const Site *site, const Grid *grid, Job *job);
