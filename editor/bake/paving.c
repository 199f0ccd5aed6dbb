/* Covering the floors of a grid with rectangles that are nearly flat, and cutting each into
 * triangles at every corner that it or a neighbour has on its sides.
 *
 * Side k of a cell or a rectangle runs in direction k, from corner k. */
#include "bake/paving.h"

enum {
    LONGEST = 64,   /* Cells along a rectangle's side. */
    PAVED = 1 << 4, /* Among a floor's marks, after a bit for each corner that is a point. */
};

static const int x_of_direction[] = {1, 0, -1, 0};
static const int y_of_direction[] = {0, 1, 0, -1};

typedef struct FloorCell {
    int32_t x;
    int32_t y;
    int32_t floor; /* RN_NONE for none. */
} FloorCell;

typedef struct Flagstone {
    FloorCell first;
    int size[2];
} Flagstone;

typedef struct Paver {
    Triangles *triangles;
    const FloorGrid *grid;
    uint8_t *marks;      /* By floor. */
    GHashTable *corners; /* From four times a floor, plus a corner, to a point. */
    RN_ARRAY(Flagstone) stones;
} Paver;

/* The slopes of the lines from a start that pass near every height since. */
typedef struct SlopeRange {
    double least;
    double most;
} SlopeRange;

static int32_t height_of(const Paver *paver, FloorCell cell) {
    return paver->grid->heights.items[cell.floor];
}

/* Where a step is over half the body's height, two floors may be in reach. Each of a pair must
 * then be the other's nearest. */
static FloorCell next_cell(const Paver *paver, FloorCell cell, int direction) {
    const FloorGrid *grid = paver->grid;
    int reach = grid->step + 1; /* Two tiles may round one height differently. */
    FloorCell next = {cell.x + x_of_direction[direction % 4],
                      cell.y + y_of_direction[direction % 4]};
    next.floor = grid_nearest(grid, next.x, next.y, height_of(paver, cell), reach);
    if (next.floor != RN_NONE && 2 * reach >= BODY_RISES - 1 &&
        grid_nearest(grid, cell.x, cell.y, height_of(paver, next), reach) != cell.floor)
        next.floor = RN_NONE;
    return next;
}

static bool is_bare(const Paver *paver, FloorCell cell) {
    return cell.floor != RN_NONE && !(paver->marks[cell.floor] & PAVED);
}

static bool narrow(SlopeRange *range, const Paver *paver, double rise, int run) {
    double slack = paver->grid->tolerance / 4;
    if (rise - slack > range->least * run)
        range->least = (rise - slack) / run;
    if (rise + slack < range->most * run)
        range->most = (rise + slack) / run;
    return range->least <= range->most;
}

/* Moves a row of cells one further down, if they are all bare there and still in one plane. */
static bool advance_row(const Paver *paver, FloorCell *row, const int32_t *first_heights,
                        const Flagstone *stone, SlopeRange *slopes) {
    for (int i = 0; i < stone->size[0]; i++) {
        row[i] = next_cell(paver, row[i], 1);
        if (!is_bare(paver, row[i]) ||
            (i && next_cell(paver, row[i - 1], 0).floor != row[i].floor) ||
            !narrow(slopes, paver, height_of(paver, row[i]) - first_heights[i], stone->size[1]))
            return false;
    }
    return true;
}

static Flagstone lay_stone(Paver *paver, FloorCell first) {
    FloorCell row[LONGEST] = {first};
    int32_t heights[LONGEST] = {height_of(paver, first)};
    Flagstone stone = {first, {1, 0}};
    SlopeRange slopes = {-INFINITY, INFINITY};
    for (int i = 1; i < LONGEST; stone.size[0] = ++i) {
        row[i] = next_cell(paver, row[i - 1], 0);
        if (!is_bare(paver, row[i]))
            break;
        heights[i] = height_of(paver, row[i]);
        if (!narrow(&slopes, paver, heights[i] - heights[0], i))
            break;
    }
    slopes = (SlopeRange){-INFINITY, INFINITY};
    do {
        for (int i = 0; i < stone.size[0]; i++)
            paver->marks[row[i].floor] |= PAVED;
    } while (++stone.size[1] < LONGEST && advance_row(paver, row, heights, &stone, &slopes));
    return stone;
}

static bool is_point(const Paver *paver, FloorCell cell, int corner) {
    return paver->marks[cell.floor] & 1 << corner;
}

static gpointer corner_key(FloorCell cell, int corner) {
    return GUINT_TO_POINTER(4U * cell.floor + corner);
}

/* The cells that are joined round a corner share one point, at the mean of their heights. */
static void add_point(Paver *paver, FloorCell start, int start_corner) {
    Triangles *triangles = paver->triangles;
    double sum = 0;
    int count = 0;
    for (int turn = 1; turn <= 3; turn += 2) {
        FloorCell cell = start;
        int corner = start_corner;
        do {
            if (!is_point(paver, cell, corner)) {
                paver->marks[cell.floor] |= 1 << corner;
                g_hash_table_insert(paver->corners, corner_key(cell, corner),
                                    GINT_TO_POINTER(triangles->points.count));
                sum += height_of(paver, cell);
                count++;
            }
            cell = next_cell(paver, cell, corner + (turn == 1 ? 2 : 3));
            corner = (corner + turn) % 4;
        } while (cell.floor != RN_NONE && !is_point(paver, cell, corner));
    }
    array_push(&triangles->points, (RondaVector){start.x + (start_corner == 1 || start_corner == 2),
                                                 start.y + (start_corner >= 2)});
    array_push(&triangles->heights, sum / count);
}

static void add_corners(Paver *paver, const Flagstone *stone) {
    FloorCell cell = stone->first;
    for (int side = 0; side < 4; side++) {
        if (!is_point(paver, cell, side))
            add_point(paver, cell, side);
        for (int i = 1; side < 3 && i < stone->size[side % 2]; i++)
            cell = next_cell(paver, cell, side);
    }
}

static void pave_tile(Paver *paver, int32_t left, int32_t top) {
    const int32_t *starts = grid_floors(paver->grid, left, top);
    for (int32_t i = 0; starts && i < GRID_TILE * GRID_TILE; i++)
        for (int32_t floor = starts[i]; floor < starts[i + 1]; floor++) {
            if (paver->marks[floor] & PAVED)
                continue;
            Flagstone stone =
                lay_stone(paver, (FloorCell){left + i % GRID_TILE, top + i / GRID_TILE, floor});
            add_corners(paver, &stone);
            array_push(&paver->stones, stone);
        }
}

static void add_triangle(Triangles *triangles, int32_t a, int32_t b, int32_t c) {
    array_push(&triangles->edges, (Edge){a, RN_NONE});
    array_push(&triangles->edges, (Edge){b, RN_NONE});
    array_push(&triangles->edges, (Edge){c, RN_NONE});
}

static double progress_of(const Triangles *triangles, int32_t point) {
    return triangles->points.items[point].x + triangles->points.items[point].y;
}

/* Goes from the first corner to the opposite one, both ways round at once. */
static void cut_stone(Paver *paver, const Flagstone *stone) {
    int32_t ring[4 * LONGEST] = {0};
    int count = 0;
    int opposite = 0;
    FloorCell cell = stone->first;
    for (int side = 0; side < 4; side++) {
        opposite = side == 2 ? count : opposite;
        for (int i = 0; i < stone->size[side % 2]; i++) {
            cell = i ? next_cell(paver, cell, side) : cell;
            if (is_point(paver, cell, side))
                ring[count++] =
                    GPOINTER_TO_INT(g_hash_table_lookup(paver->corners, corner_key(cell, side)));
        }
    }
    Triangles *triangles = paver->triangles;
    int forth = 1;
    int back = count - 1;
    add_triangle(triangles, ring[back], ring[0], ring[forth]);
    while (back - forth > 2) {
        bool goes_forth = back - 1 == opposite ||
                          (forth + 1 < opposite && progress_of(triangles, ring[forth + 1]) <
                                                       progress_of(triangles, ring[back - 1]));
        add_triangle(triangles, ring[back], ring[forth], ring[goes_forth ? forth + 1 : back - 1]);
        forth += goes_forth;
        back -= !goes_forth;
    }
    add_triangle(triangles, ring[back], ring[forth], ring[opposite]);
}

static void find_twins(Triangles *triangles) {
    Edge *edges = triangles->edges.items;
    g_autofree int32_t *earlier = g_new(int32_t, triangles->edges.count); /* From its point. */
    triangles->leaving = g_new(int32_t, triangles->points.count);
    for (int32_t i = 0; i < triangles->points.count; i++)
        triangles->leaving[i] = RN_NONE;
    for (int32_t i = 0; i < triangles->edges.count; i++) {
        int32_t twin = triangles->leaving[edges[edge_after(i)].from];
        while (twin != RN_NONE && edges[edge_after(twin)].from != edges[i].from)
            twin = earlier[twin];
        if (twin != RN_NONE && edges[twin].twin == RN_NONE)
            join_edges(triangles, i, twin);
        earlier[i] = triangles->leaving[edges[i].from];
        triangles->leaving[edges[i].from] = i;
    }
}

bool pave_floors(Triangles *triangles, const FloorGrid *grid, int32_t limit,
                 GCancellable *cancellable) {
    g_autofree uint8_t *marks = g_new0(uint8_t, grid->heights.count);
    g_autoptr(GHashTable) corners = g_hash_table_new(NULL, NULL);
    Paver paver = {triangles, grid, marks, corners};
    bool going = true;
    for (int32_t i = 0; going && i < grid->across * grid->down; i++) {
        pave_tile(&paver, i % grid->across * GRID_TILE, i / grid->across * GRID_TILE);
        going = triangles->points.count <= limit && !g_cancellable_is_cancelled(cancellable);
    }
    for (int32_t i = 0; going && i < paver.stones.count; i++)
        cut_stone(&paver, &paver.stones.items[i]);
    g_free(paver.stones.items);
    find_twins(triangles);
    triangles->open = g_new(bool, triangles->edges.count / 3);
    for (int32_t i = 0; i < triangles->edges.count / 3; i++)
        triangles->open[i] = true;
    return going;
}
