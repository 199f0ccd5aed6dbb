/* Which sides of a lattice's square cells the intruder's centre may be able to cross.
 *
 * A side is closed only if the body fits nowhere along it, so no passage is ever missed, however
 * narrow. */
#pragma once

#include "analysis/zone.h"

typedef struct Crossings {
    const Lattice *lattice;
    uint64_t *east; /* For each cell, whether it is open to the next in its row. */
    uint64_t *south;
} Crossings;

/* The lattice has the same rows for each of the site's layers. `shut` has a flag for each door. A
 * wall that has a top closes nothing. */
Crossings crossings_new(const Site *site, const Lattice *lattice, const bool *shut);
void crossings_clear(Crossings *crossings);

/* Closes every side of the cells that are not in `cells`, which is from bits_new. */
void crossings_confine(Crossings *crossings, const uint64_t *cells);

/* Adds every cell that a walk as long as a cell's side may end in, from anywhere in those given.
 * All three sheets are from bits_new; the two spare ones are written over. */
void crossings_spread(const Crossings *crossings, uint64_t *cells, uint64_t *const spare[2]);
