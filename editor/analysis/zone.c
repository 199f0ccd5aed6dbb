/* Sets of a lattice's cells as bits: whole sheets of them, and zones that list only a few words. */
#include "analysis/zone.h"

static int32_t padding(const Lattice *lattice) {
    return lattice_stride(lattice) + 1;
}

uint64_t *bits_new(const Lattice *lattice) {
    uint64_t *padded = g_new0(uint64_t, lattice_words(lattice) + 2 * padding(lattice));
    return padded + padding(lattice);
}

void bits_free(const Lattice *lattice, uint64_t *bits) {
    g_free(bits ? bits - padding(lattice) : NULL);
}

static void add_cell(Zone *zone, const Lattice *lattice, int32_t column, int32_t row) {
    int32_t index = row * lattice_stride(lattice) + column / 64;
    if (!zone->count || zone->items[zone->count - 1].index != index)
        array_push(zone, (ZoneWord){index, 0});
    zone->items[zone->count - 1].bits |= UINT64_C(1) << column % 64;
}

void zone_add_line(Zone *zone, const Lattice *lattice, RnSegment line, double reach) {
    CellRange range = lattice_range(lattice, rn_box_grow(rn_box_of(line.from, line.to), reach));
    for (int32_t row = range.first_row; row < range.end_row; row++) {
        for (int32_t column = range.first_column; column < range.end_column; column++) {
            RondaVector centre = lattice_centre(lattice, column, row);
            if (rn_distance(rn_segment_nearest(line, centre), centre) <= reach)
                add_cell(zone, lattice, column, row);
        }
    }
}

void zone_add_shape(Zone *zone, const Lattice *lattice, const RnWalls *shapes, int32_t shape,
                    double reach) {
    const RnWall *outline = &shapes->walls[shape];
    CellRange range = lattice_range(lattice, outline->box);
    for (int32_t row = range.first_row; row < range.end_row; row++)
        for (int32_t column = range.first_column; column < range.end_column; column++)
            if (rn_wall_holds(shapes, shape, lattice_centre(lattice, column, row)))
                add_cell(zone, lattice, column, row);
    for (int32_t i = 0; i < outline->point_count; i++) {
        RnSegment side = {outline->points[i], outline->points[(i + 1) % outline->point_count]};
        zone_add_line(zone, lattice, side, reach);
    }
}

bool zone_meets(const Zone *zone, const uint64_t *bits) {
    for (int32_t i = 0; i < zone->count; i++)
        if (bits[zone->items[i].index] & zone->items[i].bits)
            return true;
    return false;
}

bool zone_set(const Zone *zone, uint64_t *bits, const uint64_t *among) {
    bool grew = false;
    for (int32_t i = 0; i < zone->count; i++) {
        ZoneWord word = zone->items[i];
        uint64_t added = among ? word.bits & among[word.index] : word.bits;
        grew |= (added & ~bits[word.index]) != 0;
        bits[word.index] |= added;
    }
    return grew;
}
