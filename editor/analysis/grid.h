/* The spots that the intruder may stand on, and the straight moves between them.
 *
 * Most spots are the centres of square cells, laid so that the start is one of them. A goal too
 * small to be sure of holding one gets a spot of its own, and a narrow passage gets a row of
 * them. Those are numbered after the cells. */
#pragma once

#include "analysis/site.h"

typedef struct Lattice {
    RondaVector anchor; /* The centre of the cell at `anchor_column` and `anchor_row`. */
    int32_t anchor_column;
    int32_t anchor_row;
    int32_t columns;
    int32_t rows;
    double cell;
} Lattice;

typedef struct GridMove {
    int32_t to;
    int32_t ticks; /* Rounded up, so that it keeps to the intruder's speed. */
} GridMove;

typedef struct Grid {
    Lattice lattice;
    int32_t cell_count;
    int32_t spot_count;
    int32_t start;
    RondaVector *positions;
    bool *floor;         /* Not in or on a wall. */
    bool *eventful;      /* A move from here may meet a goal, a trigger or a door that moves. */
    int32_t *first_move; /* For each spot, and one past the last. */
    GridMove *moves;     /* Clear of walls, and of doors that never open. Each has its reverse. */
    int32_t longest_move;
} Grid;

/* A `cell` of 0 takes a size that suits the level. */
bool grid_build(Grid *grid, const Site *site, double cell, Job *job);

/* A cell of at most half the lattice's, or 0 if that is too costly to try unasked. */
double grid_finer_cell(const Site *site, const Lattice *lattice);

void grid_clear(Grid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grid, grid_clear)

static inline RondaVector lattice_centre(const Lattice *lattice, int32_t column, int32_t row) {
    return (RondaVector){lattice->anchor.x + (column - lattice->anchor_column) * lattice->cell,
                         lattice->anchor.y + (row - lattice->anchor_row) * lattice->cell};
}

/* A point as a column and a row, which are whole at a cell's centre. */
static inline RondaVector lattice_place(const Lattice *lattice, RondaVector point) {
    return (RondaVector){(point.x - lattice->anchor.x) / lattice->cell + lattice->anchor_column,
                         (point.y - lattice->anchor.y) / lattice->cell + lattice->anchor_row};
}

/* A rectangle of cells. The ends are just past it. */
typedef struct CellRange {
    int32_t first_column;
    int32_t end_column;
    int32_t first_row;
    int32_t end_row;
} CellRange;

/* The cells that a box overlaps. */
CellRange lattice_range(const Lattice *lattice, RnBox box);

/* The cell that a point is in, or RN_NONE. */
int32_t lattice_cell(const Lattice *lattice, RondaVector point);
