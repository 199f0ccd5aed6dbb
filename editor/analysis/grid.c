/* The spots that the intruder may stand on, and the straight moves between them. */
#include "analysis/grid.h"

#include "analysis/passages.h"

enum {
    USUAL_CELLS = 128 * 128,
    MOST_USUAL_CELLS = 512 * 512,
    MOST_FINER_CELLS = 1280 * 1280,
    BYTES_PER_CELL = 320,
    MOVE_REACH = 3, /* No move is as long as this many cells. */
};

/* A king's moves and a knight's, which keep a path within 3% of the straight line. */
static const int8_t steps[][2] = {{1, 0},   {0, 1},   {-1, 0}, {0, -1}, {1, 1},  {-1, 1},
                                  {-1, -1}, {1, -1},  {2, 1},  {1, 2},  {-1, 2}, {-2, 1},
                                  {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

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
    bool anchored = site->intruder && rn_box_holds(bounds, site->start);
    RondaVector corner = rn_add(bounds.least, (RondaVector){cell / 2, cell / 2});
    RondaVector anchor =
        anchored ? site->start
                 : (RondaVector){rn_min(corner.x, bounds.most.x), rn_min(corner.y, bounds.most.y)};
    double left = floor((anchor.x - bounds.least.x) / cell);
    double above = floor((anchor.y - bounds.least.y) / cell);
    double columns = left + 1 + floor((bounds.most.x - anchor.x) / cell);
    double rows = above + 1 + floor((bounds.most.y - anchor.y) / cell);
    double bytes = columns * rows * BYTES_PER_CELL;
    if (bytes > ANALYSIS_MEMORY)
        return job_refuse_cell(job, cell, bytes);
    grid->lattice =
        (Lattice){anchor, (int32_t)left, (int32_t)above, (int32_t)columns, (int32_t)rows, cell};
    grid->cell_count = (int32_t)(columns * rows);
    grid->start = anchored ? (int32_t)(above * columns + left) : RN_NONE;
    return true;
}

static int32_t nearest_whole(double place, int32_t least, int32_t most) {
    return (int32_t)rn_clamp(floor(place + 0.5), least, most);
}

CellRange lattice_range(const Lattice *lattice, RnBox box) {
    RondaVector least = lattice_place(lattice, box.least);
    RondaVector most = lattice_place(lattice, box.most);
    return (CellRange){
        nearest_whole(least.x, 0, lattice->columns), nearest_whole(most.x + 1, 0, lattice->columns),
        nearest_whole(least.y, 0, lattice->rows), nearest_whole(most.y + 1, 0, lattice->rows)};
}

int32_t lattice_cell(const Lattice *lattice, RondaVector point) {
    CellRange range = lattice_range(lattice, rn_box_of(point, point));
    bool inside = range.first_column < range.end_column && range.first_row < range.end_row;
    return inside ? range.first_row * lattice->columns + range.first_column : RN_NONE;
}

/* The goal's centre, pushed out from the walls that it is too near to stand on. */
static RondaVector standing_place(const Site *site, const Goal *goal) {
    RondaVector place = goal->position;
    for (int tries = 0; tries < 4; tries++) {
        RnWallHit hit =
            rn_walls_nearest(&site->scene->walls, (RnWallFilter){site->layer, RN_STOPS_FEET},
                             (RnSegment){place, place}, site->radius);
        if (hit.wall == RN_NONE || hit.distance == 0)
            break;
        place = rn_mix(hit.point, place, site->radius * (1 + 1e-9) / hit.distance);
    }
    return place;
}

static void place_spots(Grid *grid, const Site *site) {
    const Lattice *lattice = &grid->lattice;
    grid->positions = g_new0(RondaVector, grid->cell_count + site->goal_count + PASSAGE_SPOT_LIMIT);
    for (int32_t row = 0; row < lattice->rows; row++)
        for (int32_t column = 0; column < lattice->columns; column++)
            grid->positions[grid->spot_count++] = lattice_centre(lattice, column, row);
    for (const Goal *goal = site->goals; goal < site->goals + site->goal_count; goal++) {
        RondaVector place = standing_place(site, goal);
        bool small = goal->radius < lattice->cell + site->radius;
        if (small && goal_holds(goal, place) && rn_box_holds(site->bounds, place))
            grid->positions[grid->spot_count++] = place;
    }
    if (site->intruder)
        grid->spot_count += passages_place(site, lattice->cell, grid->positions + grid->spot_count);
    grid->floor = g_new(bool, grid->spot_count);
    RnWallFilter filter = {site->layer, RN_STOPS_FEET};
    for (int32_t i = 0; i < grid->spot_count; i++)
        grid->floor[i] = rn_walls_at(&site->scene->walls, filter, grid->positions[i]) == RN_NONE;
}

/* Marks every cell from which a move may come within `reach` of the box. */
static void mark_near(const Grid *grid, bool *marks, RnBox box, double reach) {
    const Lattice *lattice = &grid->lattice;
    CellRange range = lattice_range(lattice, rn_box_grow(box, reach + MOVE_REACH * lattice->cell));
    for (int32_t row = range.first_row; row < range.end_row; row++)
        memset(marks + row * lattice->columns + range.first_column, true,
               (size_t)(range.end_column - range.first_column));
}

static void mark_events(Grid *grid, const Site *site) {
    grid->eventful = g_new0(bool, grid->spot_count);
    for (const Goal *goal = site->goals; goal < site->goals + site->goal_count; goal++)
        mark_near(grid, grid->eventful, rn_box_of(goal->position, goal->position), goal->radius);
    for (int32_t i = 0; i < site->trigger_count; i++)
        mark_near(grid, grid->eventful, site->triggers[i].box, 0);
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
        mark_near(grid, grid->eventful, site->scene->doors.walls[i].box, site->radius);
    for (int32_t i = grid->cell_count; i < grid->spot_count; i++) {
        grid->eventful[i] = true;
        mark_near(grid, grid->eventful, rn_box_of(grid->positions[i], grid->positions[i]), 0);
    }
}

typedef struct Linking {
    Grid *grid;
    const Site *site;
    double *room; /* How far a body can go from each spot and surely meet nothing; or negative. */
    RN_ARRAY(GridMove) moves;
} Linking;

static double room_at(const Grid *grid, const Site *site, int32_t spot) {
    RnSegment point = {grid->positions[spot], grid->positions[spot]};
    RnWallFilter filter = {site->layer, RN_STOPS_FEET};
    double reach = site->radius + MOVE_REACH * grid->lattice.cell;
    if (!grid->floor[spot])
        return -1;
    double gap = rn_walls_nearest(&site->scene->walls, filter, point, reach).distance;
    if (site->has_structures && site_structure_near(site, point, reach))
        gap = rn_min(gap, site->radius);
    if (site->scene->doors.wall_count && gap >= site->radius)
        return rn_max(0, rn_walls_nearest(&site->scene->doors, filter, point, gap).distance -
                             site->radius);
    return gap - site->radius;
}

static void try_move(Linking *linking, int32_t from, int32_t to, double length) {
    Grid *grid = linking->grid;
    const double *room = linking->room;
    if (room[to] < 0)
        return;
    RnSegment line = {grid->positions[MIN(from, to)], grid->positions[MAX(from, to)]};
    if (room[from] + room[to] <= length + 1e-5 * linking->site->scene->scale &&
        site_obstacle(linking->site, line, ~(DoorSet)0))
        return;
    double exact = length * RONDA_TICKS_PER_SECOND / linking->site->speed;
    double ticks = rn_clamp(ceil(exact * (1 - 1e-12)), 1, ANALYSIS_SECONDS_LIMIT * 61);
    GridMove move = {to, (int32_t)ticks};
    grid->longest_move = MAX(grid->longest_move, move.ticks);
    array_push(&linking->moves, move);
}

/* For a spot that is no cell's centre. */
static void try_short_move(Linking *linking, int32_t from, int32_t to) {
    const Grid *grid = linking->grid;
    RondaVector offset = rn_subtract(grid->positions[to], grid->positions[from]);
    if (from != to && rn_dot(offset, offset) <= 4 * grid->lattice.cell * grid->lattice.cell)
        try_move(linking, from, to, rn_length(offset));
}

static void link_spot(Linking *linking, int32_t spot) {
    const Grid *grid = linking->grid;
    const Lattice *lattice = &grid->lattice;
    bool is_cell = spot < grid->cell_count;
    for (int i = 0; is_cell && i < RN_COUNT(steps); i++) {
        int32_t column = spot % lattice->columns + steps[i][0];
        int32_t row = spot / lattice->columns + steps[i][1];
        if (column >= 0 && column < lattice->columns && row >= 0 && row < lattice->rows)
            try_move(linking, spot, row * lattice->columns + column,
                     lattice->cell * rn_length((RondaVector){steps[i][0], steps[i][1]}));
    }
    if (!grid->eventful[spot])
        return;
    for (int32_t to = grid->cell_count; to < grid->spot_count; to++)
        try_short_move(linking, spot, to);
    if (is_cell)
        return;
    RnBox box = rn_box_of(grid->positions[spot], grid->positions[spot]);
    CellRange range = lattice_range(lattice, rn_box_grow(box, 2 * lattice->cell));
    for (int32_t row = range.first_row; row < range.end_row; row++)
        for (int32_t column = range.first_column; column < range.end_column; column++)
            try_short_move(linking, spot, row * lattice->columns + column);
}

static void link_spots(Grid *grid, const Site *site, Job *job) {
    g_autofree double *room = g_new0(double, grid->spot_count);
    for (int32_t i = 0; i < grid->spot_count; i++)
        room[i] = room_at(grid, site, i);
    Linking linking = {grid, site, room};
    array_reserve(&linking.moves, (grid->cell_count + 2 * site->goal_count) * 16);
    grid->first_move = g_new0(int32_t, grid->spot_count + 1);
    for (int32_t i = 0; i < grid->spot_count && (i % 4096 || !job_stopped(job)); i++) {
        if (room[i] >= 0)
            link_spot(&linking, i);
        grid->first_move[i + 1] = linking.moves.count;
    }
    grid->moves = linking.moves.items;
}

bool grid_build(Grid *grid, const Site *site, double cell, Job *job) {
    *grid = (Grid){0};
    if (!lay_lattice(grid, site, cell > 0 ? cell : usual_cell(site), job))
        return false;
    place_spots(grid, site);
    mark_events(grid, site);
    if (site->intruder)
        link_spots(grid, site, job);
    return !job_stopped(job);
}

void grid_clear(Grid *grid) {
    g_free(grid->positions);
    g_free(grid->floor);
    g_free(grid->eventful);
    g_free(grid->first_move);
    g_free(grid->moves);
}
