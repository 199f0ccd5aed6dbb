/* The cells that one guard sees from one pose, as rows of bits, with no ray cast for most.
 *
 * What it sees is a disc, less what is outside its cone, less the shadow of each wall. Each of
 * those is convex, and so takes one run of bits out of a row. The few cells that lie within a hair
 * of an outline are left to guard_sees, and so are those that heights leave in doubt. So the
 * result is the same as asking that of every cell. */
#pragma once

#include "analysis/grid.h"
#include "analysis/sightlines.h"

enum {
    HIDDEN = -1, /* In place of the light in a hiding place. */
};

typedef struct Footprint {
    const Site *site;
    const Lattice *lattice;
    RnSymbol layer; /* A guard on any other sees nothing. */
    bool crouched;
    const RnPlace *places; /* For each cell. NULL for its centre, on the ground. */
    int32_t stride;        /* Words a row. */
    CellRange range;       /* No bit outside it is set. */
    uint64_t *seen;
    uint64_t *perhaps;  /* While drawing, those and the doubtful ones. */
    double *light;      /* For each cell, where it may be dim; NaN until it is asked for. */
    DoorSet light_open; /* What that holds for. */
    struct Peek *peeks; /* For each cell, among models. */
    uint64_t *floors;   /* And which cells have a floor there. */
    double blur; /* While drawing, how far a cell's square reaches: 0 for its centre alone. */
} Footprint;

/* On the start's layer, and upright. */
Footprint footprint_new(const Site *site, const Lattice *lattice);
void footprint_clear(Footprint *footprint);

/* Replaces what it held with the cells whose centres a guard sees or touches. Those that it sees
 * are also added to `ever_seen`, which has the same layout. */
void footprint_draw(Footprint *footprint, const Guard *guard, const Pose *pose, DoorSet open,
                    uint64_t *ever_seen);

/* Adds to `cells` those of which a sense surely takes in every point, for any player who keeps
 * to the ground, the water and the tops of walls. `light` has the least in each cell, or is NULL.
 */
void footprint_add_whole(Footprint *footprint, const Guard *guard, Sense sense, const Pose *pose,
                         DoorSet open, const double *light, uint64_t *cells);

/* How far from a place the feet of a player on the ground in a cell may be. */
static inline double furthest_in_cell(const Site *site, const Lattice *lattice, int32_t column,
                                      int32_t row, RnPlace place) {
    RondaVector offset = rn_subtract(lattice_centre(lattice, column, row), place.position);
    double half = lattice->cell * (0.5 + 1e-3);
    double above = rn_max(site->highest - place.z, place.z - site->lowest);
    return rn_length3((RondaPoint){fabs(offset.x) + half, fabs(offset.y) + half, above});
}
