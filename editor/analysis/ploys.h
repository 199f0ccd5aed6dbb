/* Routes that first take guards off their timetables, by a signal that they answer or by a thrown
 * noise.
 *
 * A ploy is the beginning of a route. It is played in a real world, what the guards then do is
 * recorded, and the usual search goes on from its end against that. Only a few are tried. */
#pragma once

#include "analysis/safest.h"

/* Takes the lookout of a search that found no route, and the spots that it reached. The route has
 * been replayed; there may be none. */
Ruse ploys_try(Lookout *lookout, const bool *reached, int32_t horizon, uint64_t seed);
