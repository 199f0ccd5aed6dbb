/* The nodes for a drawn map's enemies, waypoints and routes. */
#pragma once

#include "import/draft.h"
#include "import/selector.h"

/* Either selector may be NULL, for the guess. */
void patrols_take(Draft *draft, Selector *routes, Selector *enemies);
