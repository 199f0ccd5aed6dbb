/* Choosing where to throw something from, when, and to where, so as to draw a guard away. */
#pragma once

#include "analysis/search.h"

/* Routes that go on from `so_far`, which may be NULL, and end with a throw; the likeliest first.
 * `reached` has the spots that a search from there got to. */
GPtrArray *throws_propose(Lookout *lookout, const GArray *so_far, const bool *reached);
