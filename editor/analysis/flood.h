/* Following every cell that any player could be in, unnoticed, for all time.
 *
 * Where the search tries some ways and may miss others, a flood settles every doubt in the player's
 * favour. A cell is lost only when all of it is noticed, a side is closed only where the body fits
 * nowhere, and a door that anyone may open lets the player through and hides it too. So a flood
 * that gets to the end proves nothing, but one that never does proves that no player can. */
#pragma once

#include "analysis/board.h"

/* The period that a guard and others share; 0 if there is none within the limit. */
int32_t join_period(int32_t period, const Guard *guard);

/* Whether the way is surely closed with only the guards marked in `team` on duty, and with the
 * doors marked in `ajar` passable. False too when the board's budget runs out. */
bool flood_is_closed(Board *board, const bool *team, const bool *ajar);
