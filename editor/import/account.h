/* The end of an import's report: what became of each thing in the map. */
#pragma once

#include "import/map.h"

/* Gives each role a line, with the selectors of all that took it. `standing` is the set of enemies
 * that got no route. */
void account_write(Map *map, GHashTable *standing);
