/* Layers of shapes that say nothing of themselves. */
#pragma once

#include "import/map.h"

/* Takes those that look like walls, unless the map has its walls elsewhere. Returns the new count
 * of objects that are walls. */
int unnamed_find_walls(Map *map, int wall_count);

/* Makes one line of each layer of collision that has nothing but points. */
void unnamed_join_points(Map *map);
