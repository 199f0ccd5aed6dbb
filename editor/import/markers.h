/* Cells that are painted to stand for an enemy, a start or a goal. */
#pragma once

#include "import/map.h"

/* Adds an object for each. */
void markers_find(Map *map);
