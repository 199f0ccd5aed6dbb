/* Bringing a new import into a level that has been worked on since the last.
 *
 * It is a three-way merge: a record under <source> says how a thing was imported, the level says
 * what the designer made of it, and the fresh import says what the map has now. The designer wins.
 */
#pragma once

#include "import/draft.h"

/* Note the routes, and the walls, doors and areas, of a level that has just been imported. */
void refresh_remember_routes(Draft *draft);
void refresh_remember_shapes(RondaLevel *level);

/* Changes `level` to have what is new in `fresh`, whose shapes are not yet remembered. */
void refresh_merge(Map *map, RondaLevel *level, RondaLevel *fresh, bool with_patrols);
