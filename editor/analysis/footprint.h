/* The cells that one guard sees from one pose, as rows of bits, with no ray cast for most.
 *
 * What it sees is a disc, less what is outside its cone, less the shadow of each wall. Each of
 * those is convex, and so takes one run of bits out of a row. The few cells that lie within a hair
 * of an outline are left to guard_sees, and so are those that heights leave in doubt. So the
 * result is the same as asking that of every cell. */
#pragma once

#include "analysis/grid.h"
#include "analysis/sightlines.h"

typedef struct Footprint {
    const Site *site;
    const Lattice *lattice;
    int32_t stride;  /* Words a row. */
    CellRange range; /* No bit outside it is set. */
    uint64_t *seen;
    uint64_t *perhaps; /* While drawing, those and the doubtful ones. */
    double blur;       /* While drawing, how far a cell's square reaches: 0 for its centre alone. */
} Footprint;

Footprint footprint_new(const Site *site, const Lattice *lattice);
void footprint_clear(Footprint *footprint);

/* Replaces what it held with the cells whose centres a guard sees or touches. Those that it sees
 * are also added to `ever_seen`, which has the same layout. */
void footprint_draw(Footprint *footprint, const Guard *guard, const Pose *pose, DoorSet open,
                    uint64_t *ever_seen);

/* Adds to `cells` those of which a sense surely takes in every point, for any player who keeps
 * to the ground, the water and the tops of walls. */
void footprint_add_whole(Footprint *footprint, const Guard *guard, Sense sense, const Pose *pose,
                         DoorSet open, uint64_t *cells);
