/* Keeping the search off dangerous ground. It does not count the intruder's health, so where its
 * route proves deadly it is run again on a grid that has no move over any. */
#pragma once

#include "analysis/route.h"

bool site_has_hazards(const Site *site);
bool route_meets_hazard(const Site *site, const GArray *route);

/* For a grid that has not been searched yet. */
void grid_shun_hazards(Grid *grid, const Site *site);
