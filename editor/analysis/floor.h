/* The floor that coverage is a share of: the cells that the intruder or an enemy can get to. */
#pragma once

#include "analysis/grid.h"

/* A flag for each spot of the tiers. Free with g_free. */
bool *floor_new(const Site *site, const Grid *grid);
