/* Thinning out the triangles that pave a grid's floors. */
#pragma once

#include "bake/floor_grid.h"
#include "bake/triangles.h"

/* Removes every point that neither the outline nor the heights need. Triangles that go are no
 * longer open. False if it is cancelled. */
bool thin_triangles(Triangles *triangles, const FloorGrid *grid, GCancellable *cancellable);
