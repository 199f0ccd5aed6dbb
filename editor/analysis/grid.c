/* The spots that the intruder may be on, and the moves between them. */
#include "analysis/grid.h"

#include "analysis/exposure.h"
#include "analysis/ledges.h"
#include "analysis/quest.h"
#include "analysis/walks.h"

enum {
    USUAL_CELLS = 128 * 128,
    MOST_USUAL_CELLS = 512 * 512,
    MOST_FINER_CELLS = 1280 * 1280,
};

/* How far the intruder goes in that time. */
static double stride(const Site *site, double ticks) {
    return ticks * site->speed / RONDA_TICKS_PER_SECOND;
}

/* No coarser than the intruder's body if that is affordable, and a whole number of ticks across. */
static double usual_cell(const Site *site) {
    RondaVector size = rn_subtract(site->bounds.most, site->bounds.least);
    double side = rn_max(sqrt(size.x * size.y),
                         rn_max(rn_max(size.x, size.y) / 16, 0.128 * site->scene->scale));
    double cell = rn_clamp(site->radius, side / sqrt(MOST_USUAL_CELLS), side / sqrt(USUAL_CELLS));
    double ticks = round(cell * RONDA_TICKS_PER_SECOND / site->speed);
    if (ticks >= 1)
        return stride(site, ticks);
    /* A move takes a tick at least, so cells much shorter than a stride hold the intruder back. */
    return site->intruder ? rn_clamp(site->radius, cell, stride(site, 1)) : cell;
}

double grid_finer_cell(const Site *site, const Lattice *lattice) {
    double ticks = floor(lattice->cell / 2 / stride(site, 1) + 1e-9);
    double cell = ticks >= 1 ? stride(site, ticks) : lattice->cell / 2;
    double growth = lattice->cell / cell;
    return growth * growth * lattice->columns * lattice->rows <= MOST_FINER_CELLS ? cell : 0;
}

static bool lay_lattice(Grid *grid, const Site *site, double cell, Job *job) {
    RnBox bounds = site->bounds;
    bool anchored = site->intruder && rn_box_holds(bounds, site->start.position);
    RondaVector corner = rn_add(bounds.least, (RondaVector){cell / 2, cell / 2});
    RondaVector anchor =
        anchored ? site->start.position
                 : (RondaVector){rn_min(corner.x, bounds.most.x), rn_min(corner.y, bounds.most.y)};
    double left = floor((anchor.x - bounds.least.x) / cell);
    double above = floor((anchor.y - bounds.least.y) / cell);
    double columns = left + 1 + floor((bounds.most.x - anchor.x) / cell);
    double rows = above + 1 + floor((bounds.most.y - anchor.y) / cell);
    double bytes = columns * rows * BYTES_PER_SPOT;
    if (bytes > ANALYSIS_MEMORY)
        return job_refuse_cell(job, cell, bytes);
    grid->lattice =
        (Lattice){anchor, (int32_t)left, (int32_t)above, (int32_t)columns, (int32_t)rows, cell};
    grid->cell_count = (int32_t)(columns * rows);
    grid->start = anchored ? (int32_t)(above * columns + left) : RN_NONE;
    return true;
}

static void mark_events(Grid *grid, const Site *site) {
    const Lattice *lattice = &grid->lattice;
    double move = MOVE_REACH * lattice->cell;
    bool *marks = grid->eventful = g_new0(bool, grid->spot_count);
    for (const Goal *goal = site->goals; goal < site->goals + site->goal_count; goal++)
        lattice_mark(lattice, marks, rn_box_around(goal->place.position, goal->radius + move));
    for (int32_t i = 0; i < site->trigger_count; i++)
        lattice_mark(lattice, marks, rn_box_grow(site->triggers[i].box, move));
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
        lattice_mark(lattice, marks,
                     rn_box_grow(site->scene->doors.walls[i].box, site->radius + move));
    for (int32_t i = grid->cell_count; i < grid->spot_count; i++)
        marks[i] = i >= grid->upright_count ? marks[i - grid->upright_count]
                                            : i >= grid->first_loose || marks[i - grid->cell_count];
}

static bool may_meet_event(const Site *site, const GridWalk *walk) {
    for (int32_t i = 0; i < site->goal_count; i++)
        if (goal_holds(site, &site->goals[i], walk->to))
            return true;
    RnBox body = rn_box_grow(walk_box(walk), site->radius + site_clearance(site));
    RnBoxSearch search = rn_search_box(&site->scene->doors.edge_tree, body);
    return rn_search_next(&search) != RN_NONE || walk_nears_trigger(site, walk);
}

static void mark_eventful_moves(Grid *grid, const Site *site) {
    grid->eventful_moves = g_new0(bool, grid->first_move[grid->spot_count] + 1);
    for (int32_t spot = 0; spot < grid->spot_count; spot++) {
        for (int32_t i = grid->first_move[spot];
             grid->eventful[spot] && i < grid->first_move[spot + 1]; i++) {
            GridWalk walk = grid_walk(grid, spot, &grid->moves[i]);
            grid->eventful_moves[i] = may_meet_event(site, &walk);
        }
    }
}

bool grid_build(Grid *grid, const Site *site, double cell, Job *job) {
    *grid = (Grid){0};
    if (!lay_lattice(grid, site, cell > 0 ? cell : usual_cell(site), job))
        return false;
    GridDraft draft = draft_new(grid, site, job);
    if (site->scene->side)
        ledges_lay(&draft);
    else
        walks_lay(&draft);
    draft_finish(&draft);
    if (job_stopped(job))
        return false;
    mark_events(grid, site);
    mark_eventful_moves(grid, site);
    if (site->scene->dark || site->loudest_step > 0)
        grid->exposures = g_new0(Exposure, grid->first_move[grid->spot_count] + 1);
    return true;
}

void grid_clear(Grid *grid) {
    for (int32_t i = 0; grid->trails && i < grid->first_move[grid->spot_count]; i++)
        g_free(grid->trails[i]);
    g_free(grid->trails);
    g_free(grid->places);
    g_free(grid->eventful);
    g_free(grid->eventful_moves);
    g_free(grid->exposures);
    g_free(grid->fleeting);
    g_free(grid->first_move);
    g_free(grid->moves);
}

bool *frontier_new(const Grid *grid, const bool *reached) {
    bool *frontier = g_new0(bool, grid->spot_count);
    for (int32_t spot = 0; spot < grid->spot_count; spot++)
        for (int32_t i = grid->first_move[spot]; reached[spot] && i < grid->first_move[spot + 1];
             i++)
            frontier[grid->moves[i].to] = !reached[grid->moves[i].to];
    return frontier;
}
