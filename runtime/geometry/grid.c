/* Points that move, sorted into square cells. */
#include "geometry/grid.h"

#include <string.h>

enum {
    FEWEST_CELLS = 256,
    FEW_ITEMS = 8, /* Looking at each of so few is quicker than finding cells. */
};

static uint32_t cells_for(int32_t count) {
    uint32_t cells = FEWEST_CELLS;
    while (cells < 2 * (uint32_t)count)
        cells *= 2;
    return cells;
}

int32_t rn_grid_starts(int32_t count) {
    return (int32_t)cells_for(count) + 2;
}

RnGrid rn_grid_new(RnArena *arena, int32_t room) {
    return (RnGrid){rn_new_unset(arena, RnGridItem, room),
                    rn_new_unset(arena, int32_t, rn_grid_starts(room))};
}

static RnBox box_of(const RnGridItem *items, int32_t count) {
    RnBox box = RN_EMPTY_BOX;
    for (int32_t i = 0; i < count; i++)
        box = rn_box_with(box, items[i].position);
    return box;
}

double rn_grid_fit(const RnGridItem *items, int32_t count, double largest) {
    if (!count)
        return 1;
    RnBox box = box_of(items, count);
    RondaVector size = rn_subtract(box.most, box.least);
    double fit = rn_max(sqrt(size.x * size.y / count), rn_max(size.x, size.y) / count);
    return rn_max(rn_min(fit, largest), 1e-3);
}

static uint32_t cell_of(const RnGrid *grid, RondaVector point) {
    return rn_grid_cell(grid, rn_grid_line(grid, point.x), rn_grid_line(grid, point.y));
}

void rn_grid_sort(RnGrid *grid, const RnGridItem *items, int32_t count, double cell_size) {
    grid->count = count;
    grid->box = box_of(items, count);
    grid->cells_per_unit = 1 / cell_size;
    grid->cell_count = cells_for(count);
    grid->columns = (uint32_t)sqrt(grid->cell_count);
    int32_t *starts = memset(grid->starts, 0, (grid->cell_count + 2) * sizeof *starts);
    for (int32_t i = 0; i < count; i++)
        starts[cell_of(grid, items[i].position) + 2]++;
    int32_t before = 0;
    for (uint32_t cell = 2; cell < grid->cell_count + 2; cell++)
        starts[cell] = before += starts[cell];
    for (int32_t i = 0; i < count; i++)
        grid->items[starts[cell_of(grid, items[i].position) + 1]++] = items[i];
}

RnGridSearch rn_grid_search(const RnGrid *grid, RnBox box) {
    RnGridSearch search = {grid, box};
    if (!grid->count || !rn_boxes_meet(grid->box, box))
        return search;
    box = rn_box_overlap(box, grid->box);
    RondaVector span = rn_scale(rn_subtract(box.most, box.least), grid->cells_per_unit);
    bool laps_itself = (span.y + 1) * grid->columns + span.x + 2 > grid->cell_count ||
                       (span.y > 0 && span.x + 2 > grid->columns);
    if (grid->count <= FEW_ITEMS || laps_itself) {
        search.next = grid->items;
        search.end = grid->items + grid->count;
        return search;
    }
    uint32_t column = rn_grid_line(grid, box.least.x);
    uint32_t row = rn_grid_line(grid, box.least.y);
    search.cell = rn_grid_cell(grid, column, row);
    search.width = rn_grid_line(grid, box.most.x) - column + 1;
    search.rows = rn_grid_line(grid, box.most.y) - row + 1;
    return search;
}

/* The cells of a row lie together, so a row is one run of items, or two where it wraps. */
void rn_grid_next_run(RnGridSearch *search) {
    const RnGrid *grid = search->grid;
    uint32_t first = 0;
    uint32_t end = search->wrapped;
    search->wrapped = 0;
    if (!end) {
        first = search->cell;
        end = first + search->width;
        search->wrapped = end > grid->cell_count ? end - grid->cell_count : 0;
        end -= search->wrapped;
        search->cell = (first + grid->columns) & (grid->cell_count - 1);
        search->rows--;
    }
    search->next = grid->items + grid->starts[first];
    search->end = grid->items + grid->starts[end];
}
