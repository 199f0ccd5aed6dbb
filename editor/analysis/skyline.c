/* How high any player can get in a side view, for a proof.
 *
 * The flood keeps under the arcs of the best jumps. */
#include "analysis/skyline.h"

/* On the board's lattice, whose rows go through every layer. */
typedef struct BoardCell {
    int32_t column;
    int32_t row;
} BoardCell;

typedef struct Rising {
    const Board *board;
    const Crossings *crossings;
    uint64_t *footing;
    uint64_t *met;
    uint64_t *under;
    /* For each column of each layer: the first row that is under the skyline, and the first that
     * has been jumped from. */
    int32_t *tops;
    int32_t *jumped;
    RN_ARRAY(BoardCell) queue;
    RN_ARRAY(BoardCell) too_high;
} Rising;

static bool has(const Rising *rising, const uint64_t *bits, BoardCell cell) {
    int32_t word = cell.row * lattice_stride(&rising->board->lattice) + cell.column / 64;
    return bits[word] >> cell.column % 64 & 1;
}

static void put(const Rising *rising, uint64_t *bits, BoardCell cell) {
    int32_t word = cell.row * lattice_stride(&rising->board->lattice) + cell.column / 64;
    bits[word] |= UINT64_C(1) << cell.column % 64;
}

/* Whoever stands on a line or is wedged against it has its middle near this one, a little higher.
 */
static void add_floor(const Board *board, Zone *zone, RnSymbol layer, RnSegment line) {
    double radius = board->site->walker.mover.radius;
    if (line.from.x == line.to.x)
        line.from.y = line.to.y = rn_min(line.from.y, line.to.y);
    board_add_line(board, zone, (RnPlace){{line.from.x, line.from.y - radius / 2}, layer},
                   (RondaVector){line.to.x, line.to.y - radius / 2},
                   1.125 * radius + board->plan.cell / G_SQRT2);
}

static void add_floors(const Board *board, Zone *zone, const RnWalls *walls) {
    for (const RnEdge *edge = walls->edges; edge < walls->edges + walls->edge_count; edge++) {
        const RnWall *wall = &walls->walls[edge->wall];
        if (wall->stops & (RN_STOPS_FEET | RN_PLATFORM) && site_has_layer(board->site, wall->layer))
            add_floor(board, zone, wall->layer, edge->segment);
    }
}

static void add_terrain(const Board *board, Zone *zone) {
    const Site *site = board->site;
    for (int32_t i = 0; i < site->scene->areas.wall_count; i++) {
        const RnWall *area = &site->scene->areas.walls[i];
        if (!(area->stops & (RN_LADDER | RN_WATER)) || !site_has_layer(site, area->layer))
            continue;
        board_add_area(board, zone, i, site->walker.mover.radius + board->plan.cell);
        if (area->stops & RN_LADDER)
            add_floor(board, zone, area->layer,
                      (RnSegment){area->box.least, {area->box.most.x, area->box.least.y}});
    }
}

/* A player may jump off a guard's head. */
static void add_heads(const Board *board, Zone *zone, const Guard *guard) {
    double cell = board->plan.cell;
    const Pose *last = NULL;
    for (const Pose *pose = guard->poses.items; pose < guard->poses.items + guard->poses.count;
         pose++)
        if (pose->present && (!last || last->layer != pose->layer ||
                              rn_distance(last->position, pose->position) > cell))
            board_add_line(board, zone, pose_place(last = pose), pose->position,
                           guard->touch + 2 * cell);
}

/* Where a guard's way is not known for all time, there may be footing anywhere. */
static uint64_t *footing_new(const Board *board) {
    const Site *site = board->site;
    Zone zone = {0};
    add_floors(board, &zone, &site->scene->walls);
    add_floors(board, &zone, &site->scene->doors);
    add_terrain(board, &zone);
    bool anywhere = rn_level_first(site->level, RN_KIND_WAVE);
    for (const Guard *guard = board->guards->guards;
         guard < board->guards->guards + board->guards->count; guard++) {
        anywhere |= site->roaming || !guard->period;
        if (!guard->door)
            add_heads(board, &zone, guard);
    }
    uint64_t *footing = bits_new(&board->lattice);
    zone_set(&zone, footing, NULL);
    if (anywhere)
        memset(footing, 0xFF, (size_t)lattice_words(&board->lattice) * sizeof *footing);
    g_free(zone.items);
    return footing;
}

/* The rows that a jump has gained at most, from anywhere in one cell to anywhere in a column so
 * many further on. A step up takes no jump. */
static double rows_gained(const Board *board, int32_t columns) {
    const Site *site = board->site;
    const RnMover *mover = &site->walker.mover;
    double gravity = site->scene->gravity;
    double seconds = MAX(columns - 1, 0) * board->plan.cell / site->speed;
    double falling =
        rn_max(0, seconds - sqrt(2 * mover->jump_height / gravity) - 2.0 / RONDA_TICKS_PER_SECOND);
    return ceil((rn_max(mover->jump_height, mover->radius / 2) - gravity * falling * falling / 2) /
                board->plan.cell) +
           1;
}

static void jump_from(Rising *rising, BoardCell cell) {
    const Lattice *plan = &rising->board->plan;
    int32_t layer = cell.row / plan->rows;
    int32_t *jumped = &rising->jumped[layer * plan->columns + cell.column];
    if (cell.row >= *jumped)
        return;
    *jumped = cell.row;
    for (int32_t apart = 0; apart < plan->columns; apart++) {
        double top = rn_max(cell.row - rows_gained(rising->board, apart), layer * plan->rows);
        if (top >= (layer + 1) * plan->rows)
            break;
        for (int32_t column = cell.column - apart; column <= cell.column + apart;
             column += MAX(2 * apart, 1))
            if (column >= 0 && column < plan->columns)
                for (int32_t *row = &rising->tops[layer * plan->columns + column]; *row > top;)
                    put(rising, rising->under, (BoardCell){column, --*row});
    }
}

static void meet(Rising *rising, BoardCell cell) {
    if (has(rising, rising->met, cell))
        return;
    put(rising, rising->met, cell);
    array_push(&rising->queue, cell);
}

/* A player may turn up on any of its cells, and `stands` there too. */
static void meet_zone(Rising *rising, const Zone *zone, bool stands) {
    int32_t stride = lattice_stride(&rising->board->lattice);
    for (const ZoneWord *word = zone->items; word < zone->items + zone->count; word++) {
        for (uint64_t bits = word->bits; bits; bits &= bits - 1) {
            BoardCell cell = {word->index % stride * 64 + __builtin_ctzll(bits),
                              word->index / stride};
            if (stands)
                jump_from(rising, cell);
            meet(rising, cell);
        }
    }
}

static void go_on_from(Rising *rising, BoardCell cell) {
    const Crossings *crossings = rising->crossings;
    BoardCell west = {cell.column - 1, cell.row};
    BoardCell north = {cell.column, cell.row - 1};
    if (has(rising, rising->footing, cell))
        jump_from(rising, cell);
    if (has(rising, crossings->east, cell))
        meet(rising, (BoardCell){cell.column + 1, cell.row});
    if (has(rising, crossings->south, cell))
        meet(rising, (BoardCell){cell.column, cell.row + 1});
    if (cell.column && has(rising, crossings->east, west))
        meet(rising, west);
    if (cell.row && has(rising, crossings->south, north))
        meet(rising, north);
}

/* Returns whether it got anywhere. Cells that are too high wait for the next round. */
static bool rise(Rising *rising) {
    const Board *board = rising->board;
    bool went_on = false;
    for (int32_t i = 0; i < rising->too_high.count; i++)
        array_push(&rising->queue, rising->too_high.items[i]);
    rising->too_high.count = 0;
    for (int32_t i = 0; i < board->shortcuts.count; i++)
        if (zone_meets(&board->shortcuts.items[i].entry, rising->met))
            meet_zone(rising, &board->shortcuts.items[i].exit, i < board->site->gap_count);
    while (rising->queue.count) {
        BoardCell cell = rising->queue.items[--rising->queue.count];
        if (has(rising, rising->under, cell)) {
            go_on_from(rising, cell);
            went_on = true;
        } else {
            array_push(&rising->too_high, cell);
        }
    }
    return went_on;
}

uint64_t *skyline_new(const Board *board, const Crossings *crossings) {
    const Lattice *plan = &board->plan;
    int32_t count = plan->columns * board->site->layer_count;
    g_autofree int32_t *tops = g_new(int32_t, count);
    for (int32_t i = 0; i < count; i++)
        tops[i] = (i / plan->columns + 1) * plan->rows;
    g_autofree int32_t *jumped = g_memdup2(tops, (size_t)count * sizeof *tops);
    Rising rising = {
        board, crossings, footing_new(board), bits_new(&board->lattice), bits_new(&board->lattice),
        tops,  jumped};
    meet_zone(&rising, &board->start, true);
    while (rise(&rising))
        continue;
    bits_free(&board->lattice, rising.footing);
    bits_free(&board->lattice, rising.met);
    g_free(rising.queue.items);
    g_free(rising.too_high.items);
    return rising.under;
}
