/* The nodes for a drawn map's enemies, waypoints and routes. */
#pragma once

#include "import/draft.h"

void patrols_take(Draft *draft);
