/* A grid while it is laid: adding spots, finding those near a place, and adding moves. */
#include "analysis/draft.h"

GridDraft draft_new(Grid *grid, const Site *site, Job *job) {
    GridDraft draft = {grid, site, job, .last_loose = g_new(int32_t, grid->cell_count)};
    for (int32_t cell = 0; cell < grid->cell_count; cell++)
        draft.last_loose[cell] = RN_NONE;
    return draft;
}

static void pad_trails(GridDraft *draft) {
    while (draft->trails.count < draft->moves.count)
        array_push(&draft->trails, NULL);
}

void draft_finish(GridDraft *draft) {
    Grid *grid = draft->grid;
    while (draft->first_move.count <= draft->places.count)
        draft_begin_moves(draft);
    if (draft->trails.count)
        pad_trails(draft);
    for (int32_t i = 0; i < draft->moves.count; i++)
        grid->longest_move = MAX(grid->longest_move, draft->moves.items[i].ticks);
    grid->spot_count = draft->places.count;
    grid->upright_count = grid->upright_count ? grid->upright_count : grid->spot_count;
    grid->places = draft->places.items;
    grid->first_move = draft->first_move.items;
    grid->moves = draft->moves.items;
    grid->trails = draft->trails.items;
    g_free(draft->last_loose);
    g_free(draft->one_before.items);
}

static bool spend(GridDraft *draft, double bytes) {
    draft->bytes += bytes;
    if (draft->bytes > ANALYSIS_MEMORY)
        job_refuse_cell(draft->job, draft->grid->lattice.cell, 2 * draft->bytes);
    return draft->bytes <= ANALYSIS_MEMORY;
}

bool draft_add_tier(GridDraft *draft, RnSymbol layer, double z) {
    Grid *grid = draft->grid;
    if (!spend(draft, (double)grid->cell_count * BYTES_PER_SPOT))
        return false;
    array_reserve(&draft->places, draft->places.count + grid->cell_count);
    for (int32_t row = 0; row < grid->lattice.rows; row++)
        for (int32_t column = 0; column < grid->lattice.columns; column++)
            draft->places.items[draft->places.count++] =
                (RnPlace){lattice_centre(&grid->lattice, column, row), layer, z};
    grid->tier_count++;
    grid->first_loose = draft->places.count;
    return true;
}

/* The bounds may reach up to a cell past the last centre. */
static int32_t cell_near(const Lattice *lattice, RondaVector point) {
    CellRange range = lattice_range(lattice, rn_box_of(point, point));
    return MIN(range.first_row, lattice->rows - 1) * lattice->columns +
           MIN(range.first_column, lattice->columns - 1);
}

int32_t draft_add_loose(GridDraft *draft, RnPlace place) {
    if (!rn_box_holds(draft->site->bounds, place.position) || !spend(draft, BYTES_PER_SPOT))
        return RN_NONE;
    int32_t *last = &draft->last_loose[cell_near(&draft->grid->lattice, place.position)];
    array_push(&draft->one_before, *last);
    *last = draft->places.count;
    array_push(&draft->places, place);
    return *last;
}

int32_t draft_add_fleeting(GridDraft *draft, RnPlace place) {
    array_push(&draft->one_before, RN_NONE);
    array_push(&draft->places, place);
    return draft->places.count - 1;
}

LooseSearch draft_search(const GridDraft *draft, RnPlace place, double reach) {
    const Lattice *lattice = &draft->grid->lattice;
    RnBox box = rn_box_around(place.position, reach);
    int32_t first = cell_near(lattice, box.least);
    int32_t last = cell_near(lattice, box.most);
    CellRange range = {first % lattice->columns, last % lattice->columns + 1,
                       first / lattice->columns, last / lattice->columns + 1};
    return (LooseSearch){draft, place, reach, range, range.first_column, range.first_row, RN_NONE};
}

int32_t draft_next_loose(LooseSearch *search) {
    const GridDraft *draft = search->draft;
    while (search->spot != RN_NONE || search->row < search->range.end_row) {
        int32_t spot = search->spot;
        if (spot == RN_NONE) {
            search->spot =
                draft->last_loose[search->row * draft->grid->lattice.columns + search->column];
            if (++search->column == search->range.end_column) {
                search->column = search->range.first_column;
                search->row++;
            }
            continue;
        }
        search->spot = draft->one_before.items[spot - draft->grid->first_loose];
        const RnPlace *place = &draft->places.items[spot];
        if (place->layer == search->place.layer &&
            rn_distance(place->position, search->place.position) <= search->reach)
            return spot;
    }
    return RN_NONE;
}

int32_t draft_nearest_loose(const GridDraft *draft, RnPlace place, double reach) {
    LooseSearch search = draft_search(draft, place, reach);
    int32_t nearest = RN_NONE;
    for (int32_t spot; (spot = draft_next_loose(&search)) != RN_NONE;) {
        double distance = rn_places_apart(draft->places.items[spot], place);
        if (distance <= reach) {
            reach = distance;
            nearest = spot;
        }
    }
    return nearest;
}

/* Where an upright spot's leads is known only once all are there. */
void draft_add_stance_change(GridDraft *draft) {
    int32_t upright_count = draft->grid->upright_count;
    int32_t spot = draft->first_move.count - 1;
    if (site_rewards_crouching(draft->site))
        array_push(&draft->moves, (GridMove){upright_count ? spot - upright_count : RN_NONE, 1});
}

bool draft_add_crouched(GridDraft *draft) {
    int32_t count = draft->places.count;
    if (!site_rewards_crouching(draft->site) || job_stopped(draft->job) ||
        !spend(draft, (double)count * BYTES_PER_SPOT))
        return false;
    draft->grid->upright_count = count;
    array_reserve(&draft->places, 2 * count);
    memcpy(draft->places.items + count, draft->places.items, (size_t)count * sizeof(RnPlace));
    draft->places.count += count;
    for (int32_t i = 0, spot = 0; i < draft->moves.count; i++) {
        while (spot + 1 < count && draft->first_move.items[spot + 1] <= i)
            spot++;
        if (draft->moves.items[i].to == RN_NONE)
            draft->moves.items[i].to = spot + count;
    }
    return true;
}

void draft_add_trail(GridDraft *draft, int32_t to, const RondaPoint *points, int32_t ticks) {
    size_t size = (size_t)(ticks + 1) * sizeof *points;
    if (!spend(draft, (double)size))
        return;
    WalkTrail *trail = g_malloc(sizeof *trail + size);
    memcpy(trail->points, points, size);
    trail->box = rn_box_around(rn_on_plan(points[0]), 0);
    trail->stride = 0;
    for (const RondaPoint *point = points + 1; point <= points + ticks; point++) {
        trail->box = rn_box_with(trail->box, rn_on_plan(*point));
        trail->stride =
            rn_max(trail->stride, rn_distance(rn_on_plan(point[-1]), rn_on_plan(*point)));
    }
    pad_trails(draft);
    array_push(&draft->trails, trail);
    array_push(&draft->moves, (GridMove){to, ticks});
}
