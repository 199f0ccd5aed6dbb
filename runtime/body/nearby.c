/* Who is near a point: bodies sorted into a grid for each faction. */
#include "body/nearby.h"

#include <string.h>

bool rn_nearby_reserve(RnNearby *nearby, RnArena *arena, int32_t bodies, int32_t factions) {
    *nearby = (RnNearby){.grids = rn_new(arena, RnFactionGrid, factions),
                         .grid_count = factions,
                         .starts = rn_new(arena, int32_t, 3 * (size_t)bodies + 4 * factions + 2),
                         .neighbours = rn_new(arena, RnNeighbour, bodies),
                         .unsorted = rn_new(arena, RnNeighbour, bodies)};
    return !arena->failed;
}

static int32_t line_of(double offset, double cell_size, int32_t count) {
    return (int32_t)rn_clamp(offset / cell_size, 0, count - 1);
}

static int32_t cell_of(const RnNearby *nearby, const RnNeighbour *neighbour) {
    const RnFactionGrid *grid = &nearby->grids[neighbour->faction];
    RondaVector offset = rn_subtract(neighbour->position, grid->box.least);
    return grid->first_cell + line_of(offset.y, grid->cell_size, grid->rows) * grid->columns +
           line_of(offset.x, grid->cell_size, grid->columns);
}

/* About one body to a cell, and never more than three cells for each. Returns all the cells. */
static int32_t size_grids(RnNearby *nearby, int32_t count) {
    for (int32_t i = 0; i < nearby->grid_count; i++)
        nearby->grids[i] = (RnFactionGrid){.box = RN_EMPTY_BOX};
    for (int32_t i = 0; i < count; i++) {
        RnFactionGrid *grid = &nearby->grids[nearby->unsorted[i].faction];
        grid->box = rn_box_with(grid->box, nearby->unsorted[i].position);
        grid->count++;
    }
    int32_t cells = 0;
    for (RnFactionGrid *grid = nearby->grids; grid < nearby->grids + nearby->grid_count; grid++) {
        if (!grid->count)
            continue;
        RondaVector size = rn_subtract(grid->box.most, grid->box.least);
        grid->cell_size = rn_max(rn_max(sqrt(size.x * size.y / grid->count), 1e-3),
                                 rn_max(size.x, size.y) / grid->count);
        grid->columns = (int32_t)(size.x / grid->cell_size) + 1;
        grid->rows = (int32_t)(size.y / grid->cell_size) + 1;
        grid->first_cell = cells;
        cells += grid->columns * grid->rows;
    }
    return cells;
}

void rn_nearby_sort(RnNearby *nearby, int32_t count) {
    int32_t cells = size_grids(nearby, count);
    int32_t *starts = memset(nearby->starts, 0, ((size_t)cells + 2) * sizeof *starts);
    for (int32_t i = 0; i < count; i++)
        starts[cell_of(nearby, &nearby->unsorted[i]) + 2]++;
    for (int32_t cell = 2; cell < cells + 2; cell++)
        starts[cell] += starts[cell - 1];
    for (int32_t i = 0; i < count; i++)
        nearby->neighbours[starts[cell_of(nearby, &nearby->unsorted[i]) + 1]++] =
            nearby->unsorted[i];
    nearby->sorted = true;
}

RnNearbySearch rn_nearby_search(const RnNearby *nearby, int32_t faction, RnBox box) {
    return (RnNearbySearch){.nearby = nearby,
                            .box = box,
                            .faction = faction == RN_NONE ? RN_NONE : faction - 1,
                            .last_faction = faction == RN_NONE ? nearby->grid_count - 1 : faction};
}

static bool enter_next_grid(RnNearbySearch *search) {
    while (search->faction < search->last_faction) {
        const RnFactionGrid *grid = &search->nearby->grids[++search->faction];
        if (!rn_boxes_meet(grid->box, search->box))
            continue;
        RondaVector least = rn_subtract(search->box.least, grid->box.least);
        RondaVector most = rn_subtract(search->box.most, grid->box.least);
        search->column = line_of(least.x, grid->cell_size, grid->columns);
        search->last_column = line_of(most.x, grid->cell_size, grid->columns);
        search->row = line_of(least.y, grid->cell_size, grid->rows);
        search->last_row = line_of(most.y, grid->cell_size, grid->rows);
        return true;
    }
    return false;
}

/* The cells of a row lie together, so each row is one run of neighbours. */
const RnNeighbour *rn_nearby_next(RnNearbySearch *search) {
    const RnNearby *nearby = search->nearby;
    while (search->next == search->end) {
        if (search->row < search->last_row)
            search->row++;
        else if (!enter_next_grid(search))
            return NULL;
        const RnFactionGrid *grid = &nearby->grids[search->faction];
        const int32_t *row = nearby->starts + grid->first_cell + search->row * grid->columns;
        search->next = row[search->column];
        search->end = row[search->last_column + 1];
    }
    return &nearby->neighbours[search->next++];
}
