/* Square cells laid over the plan. */
#pragma once

#include "base/runtime.h"

typedef struct Lattice {
    RondaVector anchor; /* The centre of the cell at `anchor_column` and `anchor_row`. */
    int32_t anchor_column;
    int32_t anchor_row;
    int32_t columns;
    int32_t rows;
    double cell;
} Lattice;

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

/* Sets the flag of each cell that a box overlaps. */
void lattice_mark(const Lattice *lattice, bool *marks, RnBox box);
