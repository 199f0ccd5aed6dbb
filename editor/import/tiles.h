/* What the cells of a drawn map are: by the designer's choice, by their words, and by who stands on
 * them or in them. */
#pragma once

#include "import/map.h"

/* Adds an object for each cell that is painted to stand for an enemy, a start or a goal. */
void tiles_find_markers(Map *map);

/* Gives all other cells their roles, once the patrols are known. */
void tiles_find_roles(Map *map, int wall_object_count);

/* Traces the cells of a role on each floor. The points last only for the call. */
typedef void (*PatchTaker)(MapShape outline, const MapLayer *layer, void *context);
void tiles_trace(Map *map, ImportRole role, PatchTaker take, void *context);
