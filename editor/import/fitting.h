/* Fitting the patrols to the walls, so that what works in the game works here: bodies that suit the
 * tiles, wings for those in the air, nodes off the surface of walls, and ways round corners. */
#pragma once

#include "import/draft.h"

/* It also names each route for its enemy. */
void fitting_fit(Draft *draft);
