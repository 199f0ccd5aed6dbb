/* A site's gap links, and the layers that they join to the intruder's. */
#pragma once

#include "analysis/site.h"

/* Fills in its gaps and its layers. */
void gaps_survey(Site *site);

/* Among models, once the walker has its doors open. */
void gaps_add_jumps(Site *site);
