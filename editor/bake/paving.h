/* Covering the floors of a grid with triangles, exactly. */
#pragma once

#include "bake/floor_grid.h"
#include "bake/triangles.h"

/* Fills in empty triangles, in the grid's coordinates. They have heights and no frame, and all are
 * open. False if that takes more than `limit` points, or is cancelled. */
bool pave_floors(Triangles *triangles, const FloorGrid *grid, int32_t limit,
                 GCancellable *cancellable);
