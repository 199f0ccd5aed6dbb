/* A grid while it is laid: adding spots, finding those near a place, and adding moves. */
#pragma once

#include "analysis/grid.h"

enum {
    BYTES_PER_SPOT = 320, /* With its moves, and what a search keeps of it. */
};

typedef struct GridDraft {
    Grid *grid; /* Its lattice, tiers and `first_loose` are kept up to date. */
    const Site *site;
    Job *job;
    RN_ARRAY(RnPlace) places;
    int32_t *last_loose;          /* For each cell, the last loose spot in it; or RN_NONE. */
    RN_ARRAY(int32_t) one_before; /* For each loose spot, the one before it in its cell. */
    RN_ARRAY(int32_t) first_move; /* For each spot whose moves have begun. */
    RN_ARRAY(GridMove) moves;
    RN_ARRAY(WalkTrail *) trails; /* Up to the last move that has one. */
    double bytes;
} GridDraft;

/* The grid must have its lattice. */
GridDraft draft_new(Grid *grid, const Site *site, Job *job);

/* Hands all that it has to the grid. */
void draft_finish(GridDraft *draft);

/* Tiers come before any loose spot. False if the job stops. */
bool draft_add_tier(GridDraft *draft, RnSymbol layer, double z);

/* Returns the new spot, or RN_NONE for a place outside the bounds. */
int32_t draft_add_loose(GridDraft *draft, RnPlace place);

/* A loose spot that no search for those finds. */
int32_t draft_add_fleeting(GridDraft *draft, RnPlace place);

/* Goes through the loose spots on a place's layer that are within `reach` of it on the plan. */
typedef struct LooseSearch {
    const GridDraft *draft;
    RnPlace place;
    double reach;
    CellRange range;
    int32_t column;
    int32_t row;
    int32_t spot;
} LooseSearch;

LooseSearch draft_search(const GridDraft *draft, RnPlace place, double reach);
int32_t draft_next_loose(LooseSearch *search); /* RN_NONE at the end. */

/* The nearest of those that is as near in height too, or RN_NONE. */
int32_t draft_nearest_loose(const GridDraft *draft, RnPlace place, double reach);

/* Moves are added spot by spot, in order. This goes on to the next spot. */
static inline void draft_begin_moves(GridDraft *draft) {
    array_push(&draft->first_move, draft->moves.count);
}

/* Where crouching may help, the move that crouches on the spot or stands up again. */
void draft_add_stance_change(GridDraft *draft);

/* Once all upright spots have their moves: adds them again, crouched. False if that is no use. */
bool draft_add_crouched(GridDraft *draft);

/* There is one point more than there are ticks. */
void draft_add_trail(GridDraft *draft, int32_t to, const RondaPoint *points, int32_t ticks);
