/* Points that move, sorted into square cells for finding those in a box. The cells are a table that
 * wraps round, so the ground that it covers has no limit and a far stray costs nothing. */
#pragma once

#include "base/memory.h"
#include "geometry/vector.h"

typedef struct RnGridItem {
    RondaVector position;
    int32_t id;
} RnGridItem;

/* Whoever owns one sets `items` and `starts`, with room for the items and for rn_grid_starts. */
typedef struct RnGrid {
    RnGridItem *items; /* By cell. Those of one cell keep their order. */
    int32_t *starts;   /* For each cell, where its items begin. */
    int32_t count;
    RnBox box; /* Of them all. */
    double cells_per_unit;
    uint32_t columns;
    uint32_t cell_count;
} RnGrid;

typedef struct RnGridSearch {
    const RnGrid *grid;
    RnBox box;
    const RnGridItem *next; /* The rest of a run of cells. */
    const RnGridItem *end;
    uint32_t cell;    /* The first of the next row. */
    uint32_t width;   /* Cells. */
    uint32_t rows;    /* Still to come. */
    uint32_t wrapped; /* Cells of this row that lie at the table's start. */
} RnGridSearch;

/* How many `starts` so many items need. */
int32_t rn_grid_starts(int32_t count);

/* Gives a grid room of its own. Failure shows in the arena. */
RnGrid rn_grid_new(RnArena *arena, int32_t room);

void rn_grid_sort(RnGrid *grid, const RnGridItem *items, int32_t count, double cell_size);

/* The size of cell that would hold about one of these items each, but at most `largest`. */
double rn_grid_fit(const RnGridItem *items, int32_t count, double largest);

/* The column or row of a coordinate. The bias makes cutting off the fraction round down. */
static inline uint32_t rn_grid_line(const RnGrid *grid, double coordinate) {
    return (uint32_t)(int64_t)(coordinate * grid->cells_per_unit + 0x1p40);
}

static inline uint32_t rn_grid_cell(const RnGrid *grid, uint32_t column, uint32_t row) {
    return (row * grid->columns + column) & (grid->cell_count - 1);
}

/* Goes through the items in a box, each once. */
RnGridSearch rn_grid_search(const RnGrid *grid, RnBox box);
void rn_grid_next_run(RnGridSearch *search);

static inline const RnGridItem *rn_grid_next(RnGridSearch *search) {
    for (;; rn_grid_next_run(search)) {
        while (search->next != search->end)
            if (rn_box_holds(search->box, search->next++->position))
                return search->next - 1;
        if (!search->rows && !search->wrapped)
            return NULL;
    }
}
