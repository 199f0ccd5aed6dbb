/* The outlines of solid cells, on any grid, in time that grows as their number.
 *
 * A piece grows from the top down, and takes a cell only if that meets it along one unbroken
 * stretch. So it never closes around a hole, and one walk along its edge is its whole outline. */
#include "import/tracing.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "import/grid.h"

enum {
    STEPS_PER_UNIT = 64, /* Places are compared as whole numbers of these. */
};

typedef struct Place {
    int32_t x;
    int32_t y;
} Place;

typedef struct Cell {
    Place place;
    int32_t piece; /* From 1; 0 until it has one. */
    int32_t given; /* Its index among the middles. */
} Cell;

typedef struct Tracer {
    int side_count;
    RondaVector corners[GRID_CORNER_LIMIT]; /* From the middle. Side i runs from corner i. */
    Place across_side[GRID_CORNER_LIMIT];
    Place across_corner[GRID_CORNER_LIMIT]; /* Matters only where four cells meet. */
    GHashTable *cells;                      /* A set, by place. */
    GSequence *frontier;                    /* Cells to try, topmost first. */
} Tracer;

static Place place_of(RondaVector point) {
    return (Place){(int32_t)lround(point.x * STEPS_PER_UNIT),
                   (int32_t)lround(point.y * STEPS_PER_UNIT)};
}

static guint hash_place(gconstpointer data) {
    const Place *place = data;
    return (guint)rn_hash_word((uint64_t)place->x << 32, (uint32_t)place->y);
}

static int compare_places(gconstpointer first, gconstpointer second, G_GNUC_UNUSED gpointer data) {
    const Place *a = first;
    const Place *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static gboolean are_same_place(gconstpointer a, gconstpointer b) {
    return compare_places(a, b, NULL) == 0;
}

static Cell *cell_beside(const Tracer *tracer, const Cell *cell, Place step) {
    return g_hash_table_lookup(tracer->cells,
                               &(Place){cell->place.x + step.x, cell->place.y + step.y});
}

static bool is_in(const Cell *cell, int32_t piece) {
    return cell && cell->piece == piece;
}

/* For a cell that shares a side with the piece: whether all that it touches is one stretch. */
static bool may_join(const Tracer *tracer, const Cell *cell, int32_t piece) {
    int count = tracer->side_count;
    bool sides[GRID_CORNER_LIMIT];
    for (int i = 0; i < count; i++)
        sides[i] = is_in(cell_beside(tracer, cell, tracer->across_side[i]), piece);
    int stretches = 0;
    for (int i = 0; i < count; i++)
        if (!sides[(i + count - 1) % count])
            stretches +=
                sides[i] ||
                (count == 4 && is_in(cell_beside(tracer, cell, tracer->across_corner[i]), piece));
    return stretches <= 1;
}

static void grow(Map *map, Tracer *tracer, Cell *seed, int32_t piece) {
    g_sequence_append(tracer->frontier, seed);
    while (!g_sequence_is_empty(tracer->frontier) && map_goes_on(map)) {
        GSequenceIter *first = g_sequence_get_begin_iter(tracer->frontier);
        Cell *cell = g_sequence_get(first);
        g_sequence_remove(first);
        if (cell->piece || !may_join(tracer, cell, piece))
            continue;
        cell->piece = piece;
        for (int i = 0; i < tracer->side_count; i++) {
            Cell *next = cell_beside(tracer, cell, tracer->across_side[i]);
            if (is_in(next, 0))
                g_sequence_insert_sorted(tracer->frontier, next, compare_places, NULL);
        }
    }
}

/* Starts on a side of the piece's first cell, and notes a point wherever the edge turns. */
static void walk_round(const Tracer *tracer, const Cell *seed, const GArray *middles,
                       GArray *points) {
    int count = tracer->side_count;
    int first_side = 0;
    while (first_side + 1 < count &&
           is_in(cell_beside(tracer, seed, tracer->across_side[first_side]), seed->piece))
        first_side++;
    const Cell *cell = seed;
    int side = first_side;
    do {
        int last_side = side;
        side = (side + 1) % count;
        for (const Cell *next;
             is_in(next = cell_beside(tracer, cell, tracer->across_side[side]), seed->piece);) {
            cell = next;
            side = (side + count / 2 + 1) % count;
        }
        RondaVector corner =
            rn_add(g_array_index(middles, RondaVector, cell->given), tracer->corners[side]);
        if (side != last_side)
            g_array_append_val(points, corner);
    } while (cell != seed || side != first_side);
}

/* A neighbour's middle is this cell's, mirrored in the side or the corner that they share. */
static bool measure_cell(Tracer *tracer, const MapGrid *grid) {
    int count = tracer->side_count = grid_outline(grid, tracer->corners);
    if ((count != 4 && count != 6) ||
        MAX(grid->cell.x, MAX(grid->cell.y, grid->side)) > RN_COORDINATE_LIMIT)
        return false;
    for (int i = 0; i < count; i++) {
        tracer->across_side[i] =
            place_of(rn_add(tracer->corners[i], tracer->corners[(i + 1) % count]));
        tracer->across_corner[i] = place_of(rn_scale(tracer->corners[i], 2));
    }
    return true;
}

void trace_cells(Map *map, const MapGrid *grid, const GArray *middles, OutlineTaker take,
                 void *context) {
    g_autoptr(GHashTable) by_place = g_hash_table_new(hash_place, are_same_place);
    g_autoptr(GSequence) frontier = g_sequence_new(NULL);
    Tracer tracer = {.cells = by_place, .frontier = frontier};
    if (middles->len && !measure_cell(&tracer, grid))
        map_refuse(map, map->path, 0, _("cells of %g × %g cannot be walls"), grid->cell.x,
                   grid->cell.y);
    if (!middles->len || !map_goes_on(map))
        return;
    g_autofree Cell *cells = g_new(Cell, middles->len);
    for (guint i = 0; i < middles->len; i++)
        cells[i] = (Cell){place_of(g_array_index(middles, RondaVector, i)), 0, (int32_t)i};
    g_qsort_with_data(cells, (int)middles->len, sizeof *cells, compare_places, NULL);
    for (guint i = 0; i < middles->len; i++)
        if (i && are_same_place(&cells[i], &cells[i - 1]))
            cells[i].piece = RN_NONE; /* Solid in two layers. */
        else
            g_hash_table_add(by_place, &cells[i]);

    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    for (guint i = 0; i < middles->len; i++) {
        if (cells[i].piece)
            continue;
        grow(map, &tracer, &cells[i], (int32_t)i + 1);
        if (!map_goes_on(map))
            return;
        walk_round(&tracer, &cells[i], middles, g_array_set_size(points, 0));
        take((MapShape){(RondaVector *)points->data, (int32_t)points->len, true}, context);
    }
}
