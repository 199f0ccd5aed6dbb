/* A site cut into square cells for a proof, with what every flood of those cells shares. */
#include "analysis/board.h"

enum {
    LONGEST_STEP = 16,  /* Ticks. Guards are looked at once a step. */
    FENCE_COST = 200,   /* Of finding crossings, in spreads. */
    DRAWING_COST = 400, /* Of one guard's view, in words. */
};

typedef struct Fence {
    bool *shut;
    Crossings crossings;
} Fence;

/* A cell is a whole number of strides, or the reverse, so that a flood gains the least speed. */
static void lay_cells(Board *board, double cell) {
    const Site *site = board->site;
    double stride = site->speed / RONDA_TICKS_PER_SECOND;
    board->step_ticks = (int32_t)rn_clamp(floor(cell / stride), 1, PERIOD_LIMIT);
    board->step_cells = (int32_t)rn_clamp(ceil(stride / cell), 1, NEVER);
    if (board->step_ticks < LONGEST_STEP)
        cell = stride * board->step_ticks / board->step_cells;
    cell *= 1 + 1e-6;
    RondaVector before = rn_subtract(site->start, site->bounds.least);
    RondaVector after = rn_subtract(site->bounds.most, site->start);
    int32_t left = (int32_t)round(before.x / cell);
    int32_t above = (int32_t)round(before.y / cell);
    board->lattice = (Lattice){site->start,
                               left,
                               above,
                               left + 1 + (int32_t)round(after.x / cell),
                               above + 1 + (int32_t)round(after.y / cell),
                               cell};
}

static void add_point(const Board *board, Zone *zone, RondaVector point, double reach) {
    zone_add_line(zone, &board->lattice, (RnSegment){point, point}, reach);
}

/* All gap links to and from other layers count as one, since those layers are not looked at. */
static void add_gaps(Board *board, double slack) {
    const Site *site = board->site;
    double reach = site->radius + slack; /* An end that is too near a wall moves clear of it. */
    Shortcut elsewhere = {0};
    for (const Gap *gap = site->gaps; gap < site->gaps + site->gap_count; gap++) {
        if (gap->starts_here && gap->ends_here) {
            Shortcut across = {0};
            add_point(board, &across.entry, gap->line.from, reach);
            zone_add_line(&across.exit, &board->lattice, gap->line, reach);
            array_push(&board->shortcuts, across);
        } else if (gap->starts_here) {
            add_point(board, &elsewhere.entry, gap->line.from, reach);
        } else {
            add_point(board, &elsewhere.exit, gap->line.to, reach);
        }
    }
    array_push(&board->shortcuts, elsewhere);
}

/* Bounds that the level does not state hold no player in. */
static void add_outskirts(Board *board, double slack) {
    RnBox box = board->site->bounds;
    const RondaVector corners[] = {
        box.least, {box.most.x, box.least.y}, box.most, {box.least.x, box.most.y}};
    Shortcut round = {0};
    for (int i = 0; i < RN_COUNT(corners); i++) {
        RnSegment side = {corners[i], corners[(i + 1) % RN_COUNT(corners)]};
        zone_add_line(&round.entry, &board->lattice, side, slack);
        zone_add_line(&round.exit, &board->lattice, side, slack);
    }
    array_push(&board->shortcuts, round);
}

static void lay_zones(Board *board) {
    const Site *site = board->site;
    double slack = board->lattice.cell * (1 + G_SQRT2 / 2); /* From a cell's centre. */
    add_point(board, &board->start, site->start, board->lattice.cell / 2);
    board->goals = g_new0(Zone, site->goal_count + 1);
    for (int32_t i = 0; i < site->goal_count; i++)
        add_point(board, &board->goals[i], site->goals[i].position, site->goals[i].radius + slack);
    board->triggers = g_new0(Zone, site->trigger_count + 1);
    for (int32_t i = 0; i < site->trigger_count; i++) {
        const Trigger *trigger = &site->triggers[i];
        if (trigger->area != RN_NONE)
            zone_add_shape(&board->triggers[i], &board->lattice, &site->scene->areas, trigger->area,
                           slack);
        else
            add_point(board, &board->triggers[i], rn_position(trigger->element),
                      rn_number(trigger->element, RN_GOAL_RADIUS) + slack);
    }
    add_gaps(board, slack);
    if (!rn_value(site->level->root, RN_BOUNDS))
        add_outskirts(board, slack);
}

Board *board_new(const Guards *guards, double cell, Job *job) {
    Board *board = g_new(Board, 1);
    *board = (Board){.site = guards->site, .guards = guards, .job = job};
    lay_cells(board, cell);
    lay_zones(board);
    board->stares = g_new0(uint64_t *, guards->count + 1);
    board->footprint = footprint_new(board->site, &board->lattice);
    for (int i = 0; i < RN_COUNT(board->spare); i++)
        board->spare[i] = bits_new(&board->lattice);
    return board;
}

void board_free(Board *board) {
    for (int32_t i = 0; i < board->site->goal_count; i++)
        g_free(board->goals[i].items);
    for (int32_t i = 0; i < board->site->trigger_count; i++)
        g_free(board->triggers[i].items);
    for (int32_t i = 0; i < board->shortcuts.count; i++) {
        g_free(board->shortcuts.items[i].entry.items);
        g_free(board->shortcuts.items[i].exit.items);
    }
    for (int32_t i = 0; i < board->fences.count; i++) {
        crossings_clear(&board->fences.items[i]->crossings);
        g_free(board->fences.items[i]->shut);
        g_free(board->fences.items[i]);
    }
    for (int32_t i = 0; i < board->guards->count; i++)
        bits_free(&board->lattice, board->stares[i]);
    for (int i = 0; i < RN_COUNT(board->spare); i++)
        bits_free(&board->lattice, board->spare[i]);
    footprint_clear(&board->footprint);
    g_free(board->start.items);
    g_free(board->goals);
    g_free(board->triggers);
    g_free(board->shortcuts.items);
    g_free(board->fences.items);
    g_free(board->stares);
    g_free(board);
}

const Crossings *board_crossings(Board *board, const bool *shut) {
    size_t size = (size_t)board->site->scene->doors.wall_count;
    for (int32_t i = 0; i < board->fences.count; i++)
        if (!size || memcmp(board->fences.items[i]->shut, shut, size) == 0)
            return &board->fences.items[i]->crossings;
    Fence *fence = g_new(Fence, 1);
    *fence = (Fence){g_memdup2(shut, size), crossings_new(board->site, &board->lattice, shut)};
    array_push(&board->fences, fence);
    board->budget -= (double)FENCE_COST * lattice_words(&board->lattice);
    return &fence->crossings;
}

void board_spread(Board *board, const Crossings *crossings, uint64_t *cells) {
    crossings_spread(crossings, cells, board->spare);
    board->budget -= lattice_words(&board->lattice);
}

static void add_in_view(Board *board, const Guard *guard, const Pose *pose, DoorSet open,
                        uint64_t *cells) {
    Sense sight = {rn_min(guard->range, guard->notice_limit), guard->half_angle, RN_STOPS_EYES};
    Sense aggro = {rn_min(guard->aggro_radius, guard->notice_limit), 180};
    footprint_add_whole(&board->footprint, guard, sight, pose, open, cells);
    footprint_add_whole(&board->footprint, guard, aggro, pose, open, cells);
}

/* For a slow guard that never moves: the cells so deep in its view that whoever is there has been
 * in view for all of its time to notice. */
static uint64_t *stare_new(Board *board, const Guard *guard) {
    const Site *site = board->site;
    int32_t words = lattice_words(&board->lattice);
    uint64_t *cells = bits_new(&board->lattice);
    add_in_view(board, guard, guard_pose(guard, 0), site->open_at_first & ~site->may_shut, cells);
    for (int32_t i = 0; i < words; i++)
        cells[i] = ~cells[i];
    zone_set(&board->start, cells, NULL);
    for (int32_t i = 0; i < board->shortcuts.count; i++)
        zone_set(&board->shortcuts.items[i].exit, cells, NULL);

    g_autofree bool *shut = g_new0(bool, site->scene->doors.wall_count + 1);
    const Crossings *crossings = board_crossings(board, shut);
    double distance = (guard->notice_ticks + 1) * site->speed / RONDA_TICKS_PER_SECOND;
    double sides = ceil(distance / board->lattice.cell);
    int64_t walked = 0;
    for (; (double)walked < sides && board->budget > 0; walked++)
        board_spread(board, crossings, cells);
    for (int32_t i = 0; i < words; i++)
        cells[i] = (double)walked < sides ? 0 : ~cells[i];
    return cells;
}

void board_add_noticed(Board *board, int32_t index, const Pose *pose, DoorSet open,
                       uint64_t *cells) {
    const Guard *guard = &board->guards->guards[index];
    double above = rn_max(guard->height, board->site->height); /* At most, of two that touch. */
    double leash = board->guards->has_heights ? guard->notice_limit - above : guard->notice_limit;
    Sense touch = {rn_min(guard->touch, leash), 180, RN_STOPS_FEET};
    footprint_add_whole(&board->footprint, guard, touch, pose, open, cells);
    board->budget -= DRAWING_COST;
    if (!guard_is_slow(guard)) {
        add_in_view(board, guard, pose, open, cells);
    } else if (guard->period == 1 && guard->lead == 0) {
        if (!board->stares[index])
            board->stares[index] = stare_new(board, guard);
        for (int32_t i = 0; i < lattice_words(&board->lattice); i++)
            cells[i] |= board->stares[index][i];
        board->budget -= lattice_words(&board->lattice);
    }
}
