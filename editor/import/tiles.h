/* What the cells of a drawn map are: by the designer's choice, by their words, and by who stands on
 * them or in them. */
#pragma once

#include "import/map.h"

/* Gives their roles to the cells that are no markers, once the patrols are known. */
void tiles_find_roles(Map *map, int wall_object_count);

/* The cells that are walls so far. */
int64_t tiles_count_walls(const Map *map);
