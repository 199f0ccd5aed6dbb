/* Searching an airspace, from cell to cell. Each is entered at one spot, the most promising that is
 * found, and a way keeps its height until it must change it.
 *
 * A* runs from both ends, or one flood serves all who want the same goal. */
#include "nav/airspace.h"

/* Over 1, A* looks at far fewer cells, for a way that may be that much longer. */
static const double haste = 1.2;

void rn_air_search_free(RnAirSearch *search, const RondaAllocator *allocator) {
    void *blocks[] = {search->visits.items, search->entries.items, search->slots.items,
                      search->by_cell.items, search->weighed.items};
    for (int i = 0; i < RN_COUNT(blocks); i++)
        rn_free(allocator, blocks[i]);
}

static double spots_apart(const RnAirspace *space, RnAirSpot a, RnAirSpot b) {
    return rn_length3((RondaPoint){((double)b.x - a.x) * space->spacing,
                                   ((double)b.y - a.y) * space->spacing, b.z - a.z});
}

/* Takes a tile into a search. Its weight counts once, whether or not it was known before. */
static bool weigh(RnAirspace *space, RnAirSearch *search, int32_t tile) {
    space->failed |= !rn_reserve(&space->allocator, &search->weighed, space->tiles.count) ||
                     !rn_reserve(&space->allocator, &search->by_cell, space->cells.count);
    if (space->failed)
        return false;
    while (search->weighed.count < space->tiles.count)
        search->weighed.items[search->weighed.count++] = false;
    while (search->by_cell.count < space->cells.count)
        search->by_cell.items[search->by_cell.count++] = 0;
    search->weight += search->weighed.items[tile] ? 0 : space->tiles.items[tile].weight;
    search->weighed.items[tile] = true;
    return true;
}

static int32_t visit_of(const RnAirSearch *search, int32_t cell) {
    int32_t visit = cell < search->by_cell.count ? search->by_cell.items[cell] : 0;
    return visit < search->visits.count && search->visits.items[visit].spot.cell == cell ? visit
                                                                                         : RN_NONE;
}

static bool is_settled(const RnAirSearch *search, int32_t cell) {
    int32_t visit = visit_of(search, cell);
    return visit != RN_NONE && search->heap.slots[visit] == RN_NONE;
}

/* Visits are numbered as they are found, so ties do not depend on which tiles were known. */
static void offer(RnAirspace *space, RnAirSearch *search, RnAirVisit visit) {
    double key = visit.cost + search->haste * spots_apart(space, visit.spot, search->aim);
    int32_t index = visit_of(search, visit.spot.cell);
    if (index == RN_NONE) {
        index = search->visits.count;
        space->failed |= !rn_reserve(&space->allocator, &search->visits, index + 1) ||
                         !rn_reserve(&space->allocator, &search->entries, index + 1) ||
                         !rn_reserve(&space->allocator, &search->slots, index + 1);
        search->heap.entries = search->entries.items;
        search->heap.slots = search->slots.items;
        if (space->failed)
            return;
        search->by_cell.items[visit.spot.cell] = search->visits.count++;
        search->heap.slots[index] = RN_NONE;
    } else if (key >= search->heap.entries[search->heap.slots[index]].key) {
        return;
    }
    search->visits.items[index] = visit;
    rn_heap_offer(&search->heap, index, key);
}

static void begin(RnAirspace *space, RnAirSearch *search, RnAirSpot start, RnAirSpot aim,
                  double hurry) {
    search->visits.count = search->heap.count = search->weighed.count = 0;
    search->weight = 0;
    search->aim = aim;
    search->haste = hurry;
    if (weigh(space, search, space->cells.items[start.cell].tile))
        offer(space, search, (RnAirVisit){start, RN_NONE});
}

/* Offers each cell that a step from one column of a visit's cell leads into. */
static void step_out(RnAirspace *space, RnAirSearch *search, int32_t index, const int32_t *own,
                     const int32_t *beyond, RnAirVisit next) {
    RnAirVisit visit = search->visits.items[index];
    const RnAirSpan *span = &space->spans.items[own[0]];
    while (span->cell != visit.spot.cell)
        span++;
    for (int32_t i = beyond[0]; i < beyond[1] && space->spans.items[i].low <= span->high; i++) {
        RnAirSpan other = space->spans.items[i];
        if (other.high < span->low || is_settled(search, other.cell))
            continue;
        next.spot.cell = other.cell;
        next.spot.z =
            rn_clamp(visit.spot.z, rn_max(span->low, other.low), rn_min(span->high, other.high));
        next.cost = visit.cost + spots_apart(space, visit.spot, next.spot);
        offer(space, search, next);
    }
}

static void leave_by_side(RnAirspace *space, RnAirSearch *search, int32_t index, int axis,
                          int8_t way) {
    RnAirCell cell = space->cells.items[search->visits.items[index].spot.cell];
    const RnAirTile *tile = &space->tiles.items[cell.tile];
    int32_t at[] = {tile->x + cell.first[0], tile->y + cell.first[1]};
    at[axis] += way > 0 ? cell.last[axis] - cell.first[axis] : 0;
    RnAirVisit next = {.before = index};
    next.step[axis] = way;
    int32_t neighbour = rn_air_tile(space, at[0] + next.step[0], at[1] + next.step[1]);
    if (!weigh(space, search, neighbour))
        return;
    for (int i = cell.first[!axis]; i <= cell.last[!axis]; i++, at[!axis]++) {
        next.spot = (RnAirSpot){at[0] + next.step[0], at[1] + next.step[1]};
        step_out(space, search, index,
                 rn_column_spans(&space->tiles.items[cell.tile], at[0], at[1]),
                 rn_column_spans(&space->tiles.items[neighbour], next.spot.x, next.spot.y), next);
    }
}

static void advance(RnAirspace *space, RnAirSearch *search) {
    int32_t index = rn_heap_pop(&search->heap);
    for (int side = 0; side < 4; side++)
        leave_by_side(space, search, index, side / 2, side % 2 ? 1 : -1);
}

static void add_point(RnAirspace *space, int32_t x, int32_t y, double z) {
    RnPlace place = rn_air_place(space, x, y, z);
    if (!space->way.count || !rn_same_place(space->way.items[space->way.count - 1].place, place))
        space->failed |= !rn_push(&space->allocator, &space->way, rn_straight_to(place));
}

/* By way of the heights that all of the cell's columns have. */
static void cross_cell(RnAirspace *space, RnAirSpot from, RnAirSpot to) {
    RnAirCell cell = space->cells.items[from.cell];
    add_point(space, from.x, from.y, from.z);
    add_point(space, from.x, from.y, rn_clamp(from.z, cell.low, cell.high));
    add_point(space, to.x, to.y, rn_clamp(to.z, cell.low, cell.high));
    add_point(space, to.x, to.y, to.z);
}

/* From a spot that a search has settled, back to one in the cell that it started from. */
static RnAirOutcome trace(RnAirspace *space, const RnAirSearch *search, RnAirSpot from,
                          RnAirSpot to) {
    space->way.count = 0;
    const RnAirVisit *visit = &search->visits.items[visit_of(search, from.cell)];
    while (visit->before != RN_NONE) {
        cross_cell(space, from, visit->spot);
        from = (RnAirSpot){visit->spot.x - visit->step[0], visit->spot.y - visit->step[1],
                           visit->spot.z};
        visit = &search->visits.items[visit->before];
        from.cell = visit->spot.cell;
    }
    cross_cell(space, from, to);
    return space->failed ? RN_AIR_TOO_HARD : RN_AIR_FOUND;
}

static void turn_round(RnAirspace *space) {
    for (int32_t i = 0, k = space->way.count - 1; i < k; i++, k--) {
        RnWaypoint point = space->way.items[i];
        space->way.items[i] = space->way.items[k];
        space->way.items[k] = point;
    }
}

RnAirOutcome rn_air_search(RnAirspace *space, RnAirSpot from, RnAirSpot to, int64_t limit) {
    RnAirSearch *searches = space->searches;
    const RnAirSpot ends[] = {to, from};
    for (int i = 0; i < 2; i++)
        begin(space, &searches[i], ends[i], ends[!i], haste);
    for (int i = 0; !space->failed && searches[0].weight + searches[1].weight <= limit; i = !i) {
        if (!searches[i].heap.count)
            return RN_AIR_NO_WAY;
        advance(space, &searches[i]);
        if (space->failed || !is_settled(&searches[i], ends[!i].cell))
            continue;
        RnAirOutcome outcome = trace(space, &searches[i], ends[!i], ends[i]);
        if (i)
            turn_round(space);
        return outcome;
    }
    return RN_AIR_TOO_HARD;
}

RnAirSpot rn_cell_anchor(const RnAirspace *space, int32_t cell) {
    RnAirCell own = space->cells.items[cell];
    const RnAirTile *tile = &space->tiles.items[own.tile];
    return (RnAirSpot){
        tile->x + (own.first[0] + own.last[0]) / 2, tile->y + (own.first[1] + own.last[1]) / 2,
        rn_clamp(space->overlay->scene->models->bounds.least.z, own.low, own.high), cell};
}

/* A flood settles the same cells in the same order, however often it is stopped and taken on. */
RnAirOutcome rn_air_shared_search(RnAirspace *space, int slot, RnAirSpot from, RnAirSpot to) {
    RnAirSearch *flood = &space->floods[slot];
    if (!flood->visits.count || flood->visits.items[0].spot.cell != to.cell)
        begin(space, flood, rn_cell_anchor(space, to.cell), to, 0);
    while (!space->failed && !is_settled(flood, from.cell)) {
        if (!flood->heap.count)
            return RN_AIR_NO_WAY;
        if (flood->weight > RN_SHARED_AIR_EFFORT)
            return RN_AIR_TOO_HARD;
        advance(space, flood);
    }
    return space->failed ? RN_AIR_TOO_HARD : trace(space, flood, from, to);
}
