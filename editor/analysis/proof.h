/* Proving that no player gets through unnoticed, by any way and however long it waits.
 *
 * All patrols together may take years to repeat. But more guards only close more, so it is enough
 * that a few of them close the way alone, and a few repeat soon enough to flood their whole cycle.
 * The ones to try are those that watch the frontier of what the search reached. */
#pragma once

#include "analysis/search.h"

/* What a proof rests on, besides the walls. */
typedef struct Barriers {
    bool *guards; /* A flag for each guard. */
    bool *doors;  /* And for each door that would let a player by if it were open. */
} Barriers;

/* Takes the outcome of a search that found no route, and the spots that it reached. */
bool prove_closed(Survey *survey, const Outcome *outcome, const bool *reached, Barriers barriers);
