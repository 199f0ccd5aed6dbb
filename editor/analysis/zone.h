/* Sets of a lattice's cells as bits: whole sheets of them, and zones that list only a few words. */
#pragma once

#include "analysis/grid.h"

/* Rows follow one another, each a whole number of words, as in a footprint. */
static inline int32_t lattice_stride(const Lattice *lattice) {
    return (lattice->columns + 63) / 64;
}

static inline int32_t lattice_words(const Lattice *lattice) {
    return lattice_stride(lattice) * lattice->rows;
}

/* All clear. A row and a word of zeros lie before and after it, so neighbours can be read freely.
 */
uint64_t *bits_new(const Lattice *lattice);
void bits_free(const Lattice *lattice, uint64_t *bits);

typedef struct ZoneWord {
    int32_t index;
    uint64_t bits;
} ZoneWord;

/* All zeros is an empty one. Free its items with g_free. */
typedef RN_ARRAY(ZoneWord) Zone;

/* Add the cells whose centres are within `reach` of a line, or of a closed shape or its inside. */
void zone_add_line(Zone *zone, const Lattice *lattice, RnSegment line, double reach);
void zone_add_shape(Zone *zone, const Lattice *lattice, const RnWalls *shapes, int32_t shape,
                    double reach);

bool zone_meets(const Zone *zone, const uint64_t *bits);

/* Sets the zone's bits: all of them, or those that are also in `among` if that is not NULL.
 * Returns whether any was clear before. */
bool zone_set(const Zone *zone, uint64_t *bits, const uint64_t *among);
