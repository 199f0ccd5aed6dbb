/* Proving that no player gets through among models.
 *
 * Whatever its stance, a body has a ball just under its top, which holds its head. The flood lets
 * that ball fly wherever it fits, as high as any chain of jumps could take it, so it misses no
 * climb, jump or drop. It knows nothing of time: the only guards that count are those who never
 * move, and notice at once. */
#pragma once

#include "analysis/proof.h"

bool prove_closed_among_models(const Survey *survey, Barriers barriers);
