/* Bringing a new import's walls and art into a level that has been worked on since the last. */
#pragma once

#include "import/map.h"

/* Notes each wall of a level that has just been imported under its <source>, as it is now. */
void refresh_remember_walls(RondaLevel *level);

/* Changes `level` to have what is new in `fresh`, whose walls are not yet remembered. */
void refresh_merge(Map *map, RondaLevel *level, RondaLevel *fresh);
