/* Where cells and their tiles lie, on square, isometric, staggered and hexagonal grids. */
#pragma once

#include "import/map.h"

enum {
    GRID_CORNER_LIMIT = 8,
};

/* The column or row that a number of cells falls in. */
static inline int32_t grid_whole(double cells) {
    return isnan(cells) ? 0 : (int32_t)rn_clamp(floor(cells), -(1 << 28), 1 << 28);
}

/* The upright box around a cell. */
RnBox grid_cell_box(const MapGrid *grid, int32_t column, int32_t row);

/* A cell's corners in order, from its middle. Returns how many. */
int grid_outline(const MapGrid *grid, RondaVector corners[GRID_CORNER_LIMIT]);

/* Where a step in an object's coordinates leads: they slant on an isometric grid. */
RondaVector grid_project(const MapGrid *grid, RondaVector step);

/* From a tile's pixels to where a cell draws them. */
cairo_matrix_t grid_tile_matrix(const MapGrid *grid, const MapTile *tile, MapCell cell);

static inline RondaVector matrix_apply(const cairo_matrix_t *matrix, RondaVector point) {
    cairo_matrix_transform_point(matrix, &point.x, &point.y);
    return point;
}

/* A matrix that lays a tile over a box, mirrored as the flips say. */
cairo_matrix_t matrix_for_tile(const MapTile *tile, RnBox box, unsigned flips);

/* Where a tile is drawn that is given a box: moved by its offset, and fitted if it keeps its
 * aspect. */
RnBox box_for_tile(const MapTile *tile, RnBox given);

/* The corners of a box, clockwise from the least. */
void box_corners(RnBox box, RondaVector corners[4]);

/* The box around a tile as a matrix places it. */
RnBox box_of_tile(const MapTile *tile, const cairo_matrix_t *matrix);
