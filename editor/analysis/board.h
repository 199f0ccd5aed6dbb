/* A site cut into square cells for a proof, with what every flood of those cells shares. */
#pragma once

#include "analysis/crossings.h"
#include "analysis/footprint.h"

/* A way that the search does not take: whoever gets to its entry may turn up anywhere in its exit,
 * at any later time. */
typedef struct Shortcut {
    Zone entry;
    Zone exit;
} Shortcut;

typedef struct Board {
    const Site *site;
    const Guards *guards;
    Job *job;
    Lattice plan;    /* Its cells cover the bounds, and the start is the anchor. */
    Lattice lattice; /* The rows of that, once for each of the site's layers. */
    double speed;    /* The intruder's greatest, falling included. */
    /* In `step_ticks` ticks, the intruder goes no further than `step_cells` sides of a cell. */
    int32_t step_ticks;
    int32_t step_cells;
    double budget; /* Words of bits that may yet be worked through. */

    /* Zones hold every cell from which one side's walk may get there. */
    Zone start;
    Zone *goals; /* As the site lists these two. */
    Zone *triggers;
    Zone *earshots; /* For each guard: whence a noise may take it off its timetable. */
    RN_ARRAY(Shortcut) shortcuts;

    uint64_t *skyline; /* In a side view, the cells that are not too high to get to. */
    RN_ARRAY(struct Fence *) fences;
    RN_ARRAY(struct Gloom) glooms;
    uint64_t **stares; /* For each guard, once it is asked for. */
    Footprint footprint;
    uint64_t *spare[2];
} Board;

/* With cells of about this size or smaller. */
Board *board_new(const Guards *guards, double cell, Job *job);
void board_free(Board *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Board, board_free)

/* Add the cells whose centres are within `reach` of a line on its start's layer, or of an area. */
void board_add_line(const Board *board, Zone *zone, RnPlace from, RondaVector to, double reach);
void board_add_area(const Board *board, Zone *zone, int32_t area, double reach);

/* `shut` has a flag for each door. Lives as long as the board. */
const Crossings *board_crossings(Board *board, const bool *shut);

/* Spreads cells by one side's walk, at a cost to the budget. */
void board_spread(Board *board, const Crossings *crossings, uint64_t *cells);

/* Adds to `cells` those in which a player cannot stand unnoticed by the guard `index` in this pose,
 * while the doors in `open` are surely open. */
void board_add_noticed(Board *board, int32_t index, const Pose *pose, DoorSet open,
                       uint64_t *cells);
