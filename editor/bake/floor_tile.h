/* Finding the floors of one tile of a grid. */
#pragma once

#include "bake/floor_grid.h"

/* Tiles are counted row by row. */
void grid_fill_tile(FloorGrid *grid, int32_t index);
