/* A player that tries to get through a real world by trial and error, and owes nothing to the
 * analysis. It walks as a game would move it, takes gap links, and has the game open its doors. */
#pragma once

#include "base/runtime.h"

/* Whether it reaches the goal "end" unnoticed within so many ticks of trying. The level is baked.
 */
bool attacker_wins(const RondaLevel *level, int seed, int32_t effort);
