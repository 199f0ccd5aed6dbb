/* How high any player can get in a side view, for a proof.
 *
 * Whoever is in the air left some footing, and is under the arc of the best jump from there. So
 * each column has a highest cell, which rises as a flood beneath it finds more footing. */
#pragma once

#include "analysis/board.h"

/* The cells that are no higher, as bits_new makes them. `crossings` has no door shut. */
uint64_t *skyline_new(const Board *board, const Crossings *crossings);
