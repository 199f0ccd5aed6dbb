/* What a map holds and what became of it, for the designer to see and to change. */
#pragma once

#include "import/map.h"

/* Fills in the import's holdings, once all has its role. */
void inventory_take(Map *map);
