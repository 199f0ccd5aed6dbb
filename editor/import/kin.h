/* Things that take their role from others that are like them. */
#pragma once

#include "import/map.h"

/* What has an enemy's layer and size, and its class or the first word of its name, is one too. */
void kin_find_enemies(Map *map);

/* What has a wall's layer, class and name is one too. Returns how many it found. */
int kin_find_walls(Map *map);
