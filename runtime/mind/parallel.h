/* Turns that threads can take side by side.
 *
 * An enemy that is simply after a player reads nothing that another enemy's turn writes. In a large
 * crowd those think and move first, in parts that do not depend on the number of threads. Their
 * events and their attacks then follow in order, with the turns of all others. One that is still
 * far from its target coasts between thoughts. */
#pragma once

#include "mind/mind.h"

/* False when out of memory. */
bool rn_parallel_reserve(RnMinds *minds);

/* Leaves in `minds->turns` how far it has got with each enemy. */
void rn_take_parallel_turns(RnMinds *minds);
