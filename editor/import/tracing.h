/* The outlines of solid cells, on any grid, in time that grows as their number. */
#pragma once

#include "import/outlines.h"

/* `middles` holds a RondaVector for each solid cell, of the shape that the grid has. No outline
 * has a hole: a ring of cells around a courtyard comes as two pieces. */
void trace_cells(Map *map, const MapGrid *grid, const GArray *middles, OutlineTaker take,
                 void *context);
