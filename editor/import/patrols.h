/* The nodes for a drawn map's enemies, waypoints and routes. */
#pragma once

#include "import/draft.h"
#include "import/selector.h"

void patrols_take(Draft *draft, Selectors selectors);
