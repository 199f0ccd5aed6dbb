/* A site cut into square cells for a proof, with what every flood of those cells shares.
 *
 * A passage is open unless the body fits nowhere in it, even by cutting its corners between two
 * ticks. Thin walls may prove nothing for a radius under a thousandth of the level's width. */
#include "analysis/board.h"

#include "analysis/gloom.h"
#include "analysis/skyline.h"

enum {
    LONGEST_STEP = 16,  /* Ticks. Guards are looked at once a step. */
    FENCE_COST = 200,   /* Of finding crossings, in spreads. */
    DRAWING_COST = 400, /* Of one guard's view, in words. */
    ARC_PIECES = 16,
};

typedef struct Fence {
    bool *shut;
    Crossings crossings;
} Fence;

typedef struct Gloom {
    RnSymbol layer;
    DoorSet open;
    double *light;
} Gloom;

/* In a side view it may jump from the top of the level, and fall to the bottom; or go up steps. */
static double greatest_speed(const Site *site) {
    double drop = site->bounds.most.y - site->bounds.least.y + site->walker.mover.jump_height;
    double fall = sqrt(2 * site->scene->gravity * drop) + site->speed;
    double climb = (site->radius / 2 + 2 * site->walker.stride) * RONDA_TICKS_PER_SECOND;
    return site->scene->side ? rn_length((RondaVector){site->speed, rn_max(fall, climb)})
                             : site->speed;
}

/* A cell is a whole number of strides, or the reverse, so that a flood gains the least speed. */
static void lay_cells(Board *board, double cell) {
    const Site *site = board->site;
    board->speed = greatest_speed(site);
    double stride = board->speed / RONDA_TICKS_PER_SECOND;
    board->step_ticks = (int32_t)rn_clamp(floor(cell / stride), 1, PERIOD_LIMIT);
    board->step_cells = (int32_t)rn_clamp(ceil(stride / cell), 1, NEVER);
    if (board->step_ticks < LONGEST_STEP)
        cell = stride * board->step_ticks / board->step_cells;
    cell *= 1 + 1e-6;
    RondaVector before = rn_subtract(site->start.position, site->bounds.least);
    RondaVector after = rn_subtract(site->bounds.most, site->start.position);
    int32_t left = (int32_t)round(before.x / cell);
    int32_t above = (int32_t)round(before.y / cell);
    board->lattice = board->plan = (Lattice){site->start.position,
                                             left,
                                             above,
                                             left + 1 + (int32_t)round(after.x / cell),
                                             above + 1 + (int32_t)round(after.y / cell),
                                             cell};
    board->lattice.rows *= site->layer_count;
}

static int32_t first_word(const Board *board, RnSymbol layer) {
    return site_layer_index(board->site, layer) * lattice_words(&board->plan);
}

/* Takes over a zone of the plan, and adds it to another on some layer. */
static void add_on_layer(const Board *board, Zone *zone, Zone part, RnSymbol layer) {
    for (int32_t i = 0; i < part.count; i++)
        array_push(zone,
                   (ZoneWord){first_word(board, layer) + part.items[i].index, part.items[i].bits});
    g_free(part.items);
}

void board_add_line(const Board *board, Zone *zone, RnPlace from, RondaVector to, double reach) {
    Zone part = {0};
    zone_add_line(&part, &board->plan, (RnSegment){from.position, to}, reach);
    add_on_layer(board, zone, part, from.layer);
}

static void add_point(const Board *board, Zone *zone, RnPlace place, double reach) {
    board_add_line(board, zone, place, place.position, reach);
}

/* Within a lane of a side view it is a jump. */
static Shortcut gap_shortcut(const Board *board, const Gap *gap, double slack) {
    const Site *site = board->site;
    double reach = rn_max(site->radius, site->walker.stride) + gap->leeway + slack;
    RnPassage passage = {RN_STRAIGHT};
    if (site->scene->side && gap->from.layer == gap->to.layer)
        passage = rn_side_jump(site->scene, gap->from, gap->to,
                               rn_side_usual_peak(&site->walker.mover, gap->from, gap->to));
    Shortcut across = {0};
    add_point(board, &across.entry, gap->from, reach);
    add_point(board, &across.exit, gap->to, reach);
    int pieces = passage.arch > 0 ? ARC_PIECES : 1;
    for (int i = 0; i < pieces; i++)
        board_add_line(board, &across.exit,
                       rn_passage_place(passage, gap->from, gap->to, (double)i / pieces),
                       rn_passage_place(passage, gap->from, gap->to, (i + 1.0) / pieces).position,
                       reach + passage.arch / pieces);
    return across;
}

/* Bounds that the level does not state hold no player in. */
static Shortcut outskirts(const Board *board, RnSymbol layer, double slack) {
    RnBox box = board->site->bounds;
    const RondaVector corners[] = {
        box.least, {box.most.x, box.least.y}, box.most, {box.least.x, box.most.y}};
    Shortcut round = {0};
    for (int i = 0; i < RN_COUNT(corners); i++) {
        RnPlace from = {corners[i], layer};
        board_add_line(board, &round.entry, from, corners[(i + 1) % RN_COUNT(corners)], slack);
        board_add_line(board, &round.exit, from, corners[(i + 1) % RN_COUNT(corners)], slack);
    }
    return round;
}

void board_add_area(const Board *board, Zone *zone, int32_t area, double reach) {
    const RnWalls *areas = &board->site->scene->areas;
    Zone part = {0};
    zone_add_shape(&part, &board->plan, areas, area, reach);
    add_on_layer(board, zone, part, areas->walls[area].layer);
}

/* Round poses so close together that a little more than the noise's reach holds all between. */
static void add_earshot(const Board *board, Zone *zone, const Guard *guard, double slack) {
    const Site *site = board->site;
    double thrown =
        rn_number(site->intruder, RN_THROW_RANGE) + rn_number(site->intruder, RN_THROW_NOISE);
    double reach = rn_max(guard->earshot, site->throws && guard->hears ? thrown : 0);
    const Pose *last = NULL;
    for (const Pose *pose = guard->poses.items;
         reach > 0 && pose < guard->poses.items + guard->poses.count; pose++)
        if (pose->present && (!last || last->layer != pose->layer ||
                              rn_distance(last->position, pose->position) > reach / 8))
            add_point(board, zone, pose_place(last = pose),
                      reach + reach / 8 * (guard->stride > 0) + slack);
}

static void lay_zones(Board *board) {
    const Site *site = board->site;
    double slack = board->lattice.cell * (1 + G_SQRT2 / 2); /* From a cell's centre. */
    add_point(board, &board->start, site->start, board->lattice.cell / 2);
    board->goals = g_new0(Zone, site->goal_count + 1);
    for (int32_t i = 0; i < site->goal_count; i++)
        add_point(board, &board->goals[i], site->goals[i].place, site->goals[i].radius + slack);
    board->triggers = g_new0(Zone, site->trigger_count + 1);
    for (int32_t i = 0; i < site->trigger_count; i++) {
        const Goal *key = site->triggers[i].goal;
        if (key)
            add_point(board, &board->triggers[i], key->place, key->radius + slack);
        else
            board_add_area(board, &board->triggers[i], site->triggers[i].area, slack);
    }
    board->earshots = g_new0(Zone, board->guards->count + 1);
    for (int32_t i = 0; i < board->guards->hostile_count; i++)
        add_earshot(board, &board->earshots[i], &board->guards->guards[i], slack);
    for (int32_t i = 0; i < site->gap_count; i++)
        array_push(&board->shortcuts, gap_shortcut(board, &site->gaps[i], slack));
    for (int32_t i = 0; !site->scene->bounded && i < site->layer_count; i++)
        array_push(&board->shortcuts, outskirts(board, site->layers[i], slack));
}

static void find_skyline(Board *board) {
    g_autofree bool *shut = g_new0(bool, board->site->scene->doors.wall_count + 1);
    Crossings crossings = crossings_new(board->site, &board->lattice, shut);
    board->skyline = skyline_new(board, &crossings);
    crossings_clear(&crossings);
}

Board *board_new(const Guards *guards, double cell, Job *job) {
    Board *board = g_new(Board, 1);
    *board = (Board){.site = guards->site, .guards = guards, .job = job};
    lay_cells(board, cell);
    lay_zones(board);
    if (board->site->scene->side)
        find_skyline(board);
    board->stares = g_new0(uint64_t *, guards->count + 1);
    board->footprint = footprint_new(board->site, &board->plan);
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
    for (int32_t i = 0; i < board->guards->count; i++) {
        bits_free(&board->lattice, board->stares[i]);
        g_free(board->earshots[i].items);
    }
    for (int32_t i = 0; i < board->glooms.count; i++)
        g_free(board->glooms.items[i].light);
    for (int i = 0; i < RN_COUNT(board->spare); i++)
        bits_free(&board->lattice, board->spare[i]);
    bits_free(&board->lattice, board->skyline);
    footprint_clear(&board->footprint);
    g_free(board->start.items);
    g_free(board->goals);
    g_free(board->triggers);
    g_free(board->shortcuts.items);
    g_free(board->fences.items);
    g_free(board->earshots);
    g_free(board->glooms.items);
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
    if (board->skyline)
        crossings_confine(&fence->crossings, board->skyline);
    array_push(&board->fences, fence);
    board->budget -= (double)FENCE_COST * lattice_words(&board->lattice);
    return &fence->crossings;
}

void board_spread(Board *board, const Crossings *crossings, uint64_t *cells) {
    crossings_spread(crossings, cells, board->spare);
    board->budget -= lattice_words(&board->lattice);
}

/* On the footprint's layer. NULL where all is in full light. */
static const double *least_light(Board *board, DoorSet open) {
    const Site *site = board->site;
    if (!site->scene->dark && !site->scene->has_hiding)
        return NULL;
    Gloom wanted = {board->footprint.layer,
                    site->scene->lamp_count ? open | (site->outside_opens & site->lamps) : 0};
    for (int32_t i = 0; i < board->glooms.count; i++)
        if (board->glooms.items[i].layer == wanted.layer &&
            board->glooms.items[i].open == wanted.open)
            return board->glooms.items[i].light;
    wanted.light = least_light_new(&board->footprint, wanted.open);
    array_push(&board->glooms, wanted);
    board->budget -= (double)FENCE_COST * lattice_words(&board->plan);
    return wanted.light;
}

static void add_sensed(Board *board, const Guard *guard, Sense sense, const Pose *pose,
                       DoorSet open, uint64_t *cells) {
    board->footprint.layer = pose->layer;
    if (!pose->present || sense.range <= 0)
        return;
    const double *light = sense.stopped_by == RN_STOPS_FEET ? NULL : least_light(board, open);
    footprint_add_whole(&board->footprint, guard, sense, pose, open, light,
                        cells + first_word(board, pose->layer));
}

static void add_in_view(Board *board, const Guard *guard, const Pose *pose, DoorSet open,
                        uint64_t *cells) {
    Sense sight = {rn_min(guard->range, guard->notice_limit), guard->half_angle, RN_STOPS_EYES};
    Sense aggro = {rn_min(guard->aggro_radius, guard->notice_limit), 180};
    add_sensed(board, guard, sight, pose, open, cells);
    add_sensed(board, guard, aggro, pose, open, cells);
}

/* For a slow guard that never moves: the cells so deep in its view that whoever is there has been
 * in view for all of its time to notice. */
static uint64_t *stare_new(Board *board, const Guard *guard) {
    const Site *site = board->site;
    int32_t words = lattice_words(&board->lattice);
    uint64_t *cells = bits_new(&board->lattice);
    DoorSet open = (site->open_at_first & ~site->may_shut) | site->lamps;
    add_in_view(board, guard, guard_pose(guard, 0), open, cells);
    for (int32_t i = 0; i < words; i++)
        cells[i] = ~cells[i];
    zone_set(&board->start, cells, NULL);
    for (int32_t i = 0; i < board->shortcuts.count; i++)
        zone_set(&board->shortcuts.items[i].exit, cells, NULL);

    g_autofree bool *shut = g_new0(bool, site->scene->doors.wall_count + 1);
    const Crossings *crossings = board_crossings(board, shut);
    double distance = (guard->notice_ticks + 1) * board->speed / RONDA_TICKS_PER_SECOND;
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
    add_sensed(board, guard, touch, pose, open, cells);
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
