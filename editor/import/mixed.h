/* A layer that holds both floor and walls, and says nothing of either. */
#pragma once

#include "import/footing.h"

/* Makes walls of some of the tiles in the largest layer in which two sorts can be told apart.
 * `whole` is the survey of all layers. */
void mixed_find_walls(Map *map, const Footings *whole);
