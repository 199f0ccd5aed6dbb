/* Where one body can stand among models: a grid on the plan, with the heights of the floors in each
 * cell. In its coordinates, x and y count cells and z counts rises. */
#pragma once

#include "bake/shapes.h"
#include "move/mover.h"

enum {
    GRID_EXTENT_LIMIT = 20000,  /* Across the floors, along any axis, in radii of the body. */
    GRID_AREA_LIMIT = 50000000, /* Of all floors, in squares of its radius. */
    GRID_TILE = 128,            /* Cells along a tile's side. */
    BODY_RISES = 128,           /* In the body's height. */
};

typedef struct FloorGrid {
    const RnScene *scene;
    RnMover body;
    double least_cosine; /* Of a floor's slope. */
    int precision;       /* Of the lattice, whose step the cell and the origin are multiples of. */
    RondaPoint origin;
    double cell;
    double rise;
    int radius;       /* In cells. */
    int step;         /* In rises, as is */
    double tolerance; /* how far a polygon may be from the floor. */

    int32_t across; /* Tiles. */
    int32_t down;
    int32_t **tiles; /* Row by row; NULL for one with no floor. For each cell and one more, where
                        its floors start in `heights`. */
    Indices heights;
} FloorGrid;

/* Chooses the cells of a grid that has no floors yet. False, with an error, past a limit. */
bool floor_grid_init(FloorGrid *grid, const RnScene *scene, const RnMover *body, GError **error);

void floor_grid_clear(FloorGrid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FloorGrid, floor_grid_clear)

static inline RondaPoint grid_to_level(const FloorGrid *grid, RondaPoint point) {
    return rn_add3(grid->origin,
                   (RondaPoint){point.x * grid->cell, point.y * grid->cell, point.z * grid->rise});
}

/* Where a cell's floors start in `heights`, and after it where they end; or NULL. */
static inline const int32_t *grid_floors(const FloorGrid *grid, unsigned x, unsigned y) {
    if (x / GRID_TILE >= (unsigned)grid->across || y / GRID_TILE >= (unsigned)grid->down)
        return NULL;
    const int32_t *tile = grid->tiles[y / GRID_TILE * grid->across + x / GRID_TILE];
    return tile ? &tile[y % GRID_TILE * GRID_TILE + x % GRID_TILE] : NULL;
}

/* The floor of a cell that is nearest to a height, if within `reach` of it; or RN_NONE. */
static inline int32_t grid_nearest(const FloorGrid *grid, int32_t x, int32_t y, double z,
                                   double reach) {
    const int32_t *floors = grid_floors(grid, x, y);
    int32_t nearest = RN_NONE;
    for (int32_t i = floors ? floors[0] : 0; floors && i < floors[1]; i++)
        if (fabs(grid->heights.items[i] - z) <= reach) {
            reach = fabs(grid->heights.items[i] - z);
            nearest = i;
        }
    return nearest;
}

/* Whether a triangle of the scene, by its normal, is one that the body can stand on. */
static inline bool grid_takes_slope(const FloorGrid *grid, RondaPoint normal) {
    return normal.z > 0 && normal.z >= grid->least_cosine * rn_length3(normal);
}

/* The heights of an area of ground, or of the top of a closed wall. They are infinite for any other
 * shape. */
RnVolume shape_floor(const RnScene *scene, const RnWall *shape);

/* Whether a line, or the inside of a triangle, keeps within the tolerance of the floor. */
bool grid_fits_line(const FloorGrid *grid, RondaPoint from, RondaPoint to);
bool grid_fits_triangle(const FloorGrid *grid, RondaPoint a, RondaPoint b, RondaPoint c);
