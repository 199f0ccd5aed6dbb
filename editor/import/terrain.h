/* Whether a map is seen from the side, and its ladders and water. */
#pragma once

#include "import/draft.h"

/* The walls are there already. `view` is that of a level being refreshed, or NULL. */
void terrain_take(Draft *draft, const char *view);
