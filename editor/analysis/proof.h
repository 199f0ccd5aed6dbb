/* Proving that no route exists on the grid, however long the intruder waits.
 *
 * All patrols together may take years to repeat. But more guards only close more, so it is enough
 * that a few of them close the way alone, and a few repeat soon enough to search their whole cycle.
 * The ones to try are those that watch the frontier of what the intruder reached. */
#pragma once

#include "analysis/search.h"

/* Takes the outcome of a search that found no route, and the spots that it reached. On success,
 * marks in `barring` the guards that the proof needs, which are none if walls do it alone. */
bool prove_closed(Survey *survey, const Outcome *outcome, const bool *reached, bool *barring);
