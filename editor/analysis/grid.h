/* The spots that the intruder may be on, and the moves between them: one graph for every kind of
 * level.
 *
 * Most spots are the centres of square cells, laid so that the start is one of them. A tier has one
 * for each cell. There is a tier for each layer, and among models for each of the floors that lie
 * over one another. Loose spots follow those: for small goals, narrow passages and the ends of gap
 * links, and in a side view for all the places where it can stand. Where crouching may help, every
 * spot then comes once more, crouched. */
#pragma once

#include "analysis/lattice.h"
#include "analysis/walk.h"

enum {
    MOVE_REACH = 3, /* No straight move is as long as this many cells. */
};

typedef struct GridMove {
    int32_t to;
    int32_t ticks; /* Rounded up, so that it keeps to the intruder's speed. */
} GridMove;

typedef struct Grid {
    Lattice lattice;
    int32_t cell_count; /* In one tier. */
    int32_t tier_count;
    int32_t first_loose;
    int32_t upright_count;
    int32_t spot_count;
    int32_t start;

    /* For each spot. */
    RnPlace *places;     /* Where a tier of models has no floor, `z` is infinite. */
    bool *eventful;      /* A move from here may meet a goal, a trigger or a door that moves. */
    bool *fleeting;      /* It is passed in the middle of a jump, with no waiting. May be NULL. */
    int32_t *first_move; /* And one past the last. */

    GridMove *moves;            /* Clear of walls, and of doors that never open. */
    bool *eventful_moves;       /* For each, whether it is one of those that may. */
    struct Exposure *exposures; /* For each, once a search has asked. NULL if all are alike. */
    WalkTrail **trails; /* For each move, or NULL. With none at all, each move has its reverse. */
    int32_t longest_move;
} Grid;

/* A `cell` of 0 takes a size that suits the level. */
bool grid_build(Grid *grid, const Site *site, double cell, Job *job);

/* A cell of at most half the lattice's, or 0 if that is too costly to try unasked. */
double grid_finer_cell(const Site *site, const Lattice *lattice);

void grid_clear(Grid *grid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Grid, grid_clear)

/* For each spot, whether it is one move past those that are `reached`. Free with g_free. */
bool *frontier_new(const Grid *grid, const bool *reached);

static inline Figure grid_figure(const Grid *grid, int32_t spot) {
    return (Figure){grid->places[spot], spot >= grid->upright_count};
}

static inline const WalkTrail *grid_trail(const Grid *grid, const GridMove *move) {
    return grid->trails ? grid->trails[move - grid->moves] : NULL;
}

/* `move` is one of the grid's own, from that spot. */
static inline GridWalk grid_walk(const Grid *grid, int32_t from, const GridMove *move) {
    return (GridWalk){grid_figure(grid, from), grid_figure(grid, move->to), move->ticks,
                      grid_trail(grid, move)};
}
