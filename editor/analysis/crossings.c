/* Which sides of a lattice's square cells the intruder's centre may be able to cross. */
#include "analysis/crossings.h"

enum {
    MOST_HALVINGS = 6, /* Of a side, in looking for walls that cover it between them. */
};

typedef struct Fencing {
    const Site *site;
    RnWalls doors;
    double radius;
    Crossings *crossings;
    RnSymbol layer;
    int32_t first_row; /* Of that layer. */
} Fencing;

/* Some edge that is nearer to a point than `reach`, or NULL. */
static const RnSegment *edge_near(const Fencing *fencing, RondaVector point, double reach) {
    const RnWalls *barriers[] = {&fencing->site->tall_walls, &fencing->doors};
    RnWallFilter filter = {fencing->layer, RN_STOPS_FEET};
    const RnSegment *nearest = NULL;
    for (int i = 0; i < RN_COUNT(barriers); i++) {
        RnWallHit hit = rn_walls_nearest(barriers[i], filter, (RnSegment){point, point}, reach);
        if (hit.wall != RN_NONE) {
            nearest = &barriers[i]->edges[hit.edge].segment;
            reach = hit.distance;
        }
    }
    return nearest;
}

static bool is_within(RnSegment edge, RondaVector point, double radius) {
    return rn_distance(rn_segment_nearest(edge, point), point) < radius;
}

/* What is near one edge is convex, so it holds a line if it holds both ends. */
static bool is_covered(const Fencing *fencing, RondaVector from, RondaVector to, int halvings) {
    RondaVector middle = rn_mix(from, to, 0.5);
    const RnSegment *edge = edge_near(fencing, middle, fencing->radius);
    if (!edge)
        return false;
    if (is_within(*edge, from, fencing->radius) && is_within(*edge, to, fencing->radius))
        return true;
    return halvings && is_covered(fencing, from, middle, halvings - 1) &&
           is_covered(fencing, middle, to, halvings - 1);
}

static RondaVector corner_of(const Fencing *fencing, RondaVector centre, double right,
                             double down) {
    double half = fencing->crossings->lattice->cell / 2;
    RnBox bounds = fencing->site->bounds;
    return (RondaVector){rn_clamp(centre.x + right * half, bounds.least.x, bounds.most.x),
                         rn_clamp(centre.y + down * half, bounds.least.y, bounds.most.y)};
}

static void fence_cell(const Fencing *fencing, int32_t column, int32_t row) {
    const Crossings *crossings = fencing->crossings;
    RondaVector centre = lattice_centre(crossings->lattice, column, row);
    RondaVector corner = corner_of(fencing, centre, 1, 1);
    int32_t word = (fencing->first_row + row) * lattice_stride(crossings->lattice) + column / 64;
    uint64_t bit = UINT64_C(1) << column % 64;
    if (is_covered(fencing, corner_of(fencing, centre, 1, -1), corner, MOST_HALVINGS))
        crossings->east[word] &= ~bit;
    if (is_covered(fencing, corner_of(fencing, centre, -1, 1), corner, MOST_HALVINGS))
        crossings->south[word] &= ~bit;
}

/* Halves a block of cells until it is clear of all walls, or is one cell. */
static void fence_block(const Fencing *fencing, CellRange block) {
    const Lattice *lattice = fencing->crossings->lattice;
    RondaVector first = lattice_centre(lattice, block.first_column, block.first_row);
    RondaVector last = lattice_centre(lattice, block.end_column - 1, block.end_row - 1);
    int32_t columns = block.end_column - block.first_column;
    int32_t rows = block.end_row - block.first_row;
    if (columns * rows == 1) {
        fence_cell(fencing, block.first_column, block.first_row);
        return;
    }
    double reach = rn_distance(first, last) / 2 + lattice->cell + fencing->radius;
    if (!edge_near(fencing, rn_mix(first, last, 0.5), reach))
        return;
    CellRange other = block;
    if (columns > rows)
        block.end_column = other.first_column = block.first_column + columns / 2;
    else
        block.end_row = other.first_row = block.first_row + rows / 2;
    fence_block(fencing, block);
    fence_block(fencing, other);
}

/* A word of bits as seen from the next column, and from the one before. */
static inline uint64_t from_east(const uint64_t *bits) {
    return bits[0] >> 1 | bits[1] << 63;
}

static inline uint64_t from_west(const uint64_t *bits) {
    return bits[0] << 1 | bits[-1] >> 63;
}

/* A short walk may get round the end of a closed side, by the three others that meet there. */
static void open_detours(Crossings *crossings) {
    const Lattice *lattice = crossings->lattice;
    int32_t stride = lattice_stride(lattice);
    Crossings opened = {lattice, bits_new(lattice), bits_new(lattice)};
    for (int32_t i = 0; i < lattice_words(lattice); i++) {
        const uint64_t *east = crossings->east + i;
        const uint64_t *south = crossings->south + i;
        opened.east[i] = *east | (*south & from_east(south) & east[stride]) |
                         (south[-stride] & from_east(south - stride) & east[-stride]);
        opened.south[i] = *south | (*east & east[stride] & from_east(south)) |
                          (from_west(east) & from_west(east + stride) & from_west(south));
    }
    crossings_clear(crossings);
    *crossings = opened;
}

static uint64_t first_bits(int32_t count) {
    return count >= 64 ? ~UINT64_C(0) : count > 0 ? (UINT64_C(1) << count) - 1 : 0;
}

/* The nearest that the centre may come to a wall. Sliding forgives a hundredth of the radius, and
 * a body that is clear on two ticks cuts a corner between them. */
static double least_clearance(const Site *site) {
    double radius = 0.99 * (site->scene->side ? site_clearance(site) : site->radius);
    double half_step = rn_min(site->speed / RONDA_TICKS_PER_SECOND, radius) / 2;
    return sqrt(radius * radius - half_step * half_step) * (1 - 1e-6);
}

Crossings crossings_new(const Site *site, const Lattice *lattice, const bool *shut) {
    Crossings crossings = {lattice, bits_new(lattice), bits_new(lattice)};
    int32_t stride = lattice_stride(lattice);
    int32_t rows = lattice->rows / site->layer_count;
    for (int32_t i = 0; i < lattice_words(lattice); i++) {
        int32_t columns_left = lattice->columns - i % stride * 64;
        crossings.east[i] = first_bits(columns_left - 1);
        crossings.south[i] = i / stride % rows + 1 < rows ? first_bits(columns_left) : 0;
    }
    Fencing fencing = {site, site_shut_doors(site, shut), least_clearance(site), &crossings};
    for (int32_t i = 0; i < site->layer_count; i++) {
        fencing.layer = site->layers[i];
        fencing.first_row = i * rows;
        fence_block(&fencing, (CellRange){0, lattice->columns, 0, rows});
    }
    g_free(fencing.doors.walls);
    open_detours(&crossings);
    return crossings;
}

void crossings_confine(Crossings *crossings, const uint64_t *cells) {
    int32_t stride = lattice_stride(crossings->lattice);
    for (int32_t i = 0; i < lattice_words(crossings->lattice); i++) {
        crossings->east[i] &= cells[i] & from_east(cells + i);
        crossings->south[i] &= cells[i] & cells[i + stride];
    }
}

void crossings_clear(Crossings *crossings) {
    bits_free(crossings->lattice, crossings->east);
    bits_free(crossings->lattice, crossings->south);
}

static inline uint64_t along_row(const uint64_t *cells, const uint64_t *east) {
    return *cells | (from_west(cells) & from_west(east)) | (from_east(cells) & *east);
}

static inline uint64_t along_column(const uint64_t *cells, const uint64_t *south, int32_t stride) {
    return *cells | (cells[-stride] & south[-stride]) | (cells[stride] & *south);
}

/* Such a walk stays within two rows and two columns. */
void crossings_spread(const Crossings *crossings, uint64_t *cells, uint64_t *const spare[2]) {
    int32_t stride = lattice_stride(crossings->lattice);
    int32_t words = lattice_words(crossings->lattice);
    for (int32_t i = 0; i < words; i++) {
        spare[0][i] = along_row(cells + i, crossings->east + i);
        spare[1][i] = along_column(cells + i, crossings->south + i, stride);
    }
    for (int32_t i = 0; i < words; i++)
        cells[i] = along_column(spare[0] + i, crossings->south + i, stride) |
                   along_row(spare[1] + i, crossings->east + i);
}
