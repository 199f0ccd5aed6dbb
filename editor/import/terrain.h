/* Whether a map is seen from the side, and if so its ladders and water. */
#pragma once

#include "import/draft.h"

void terrain_take(Draft *draft);
