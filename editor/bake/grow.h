/* The lines around loops that have grown toward the open. */
#pragma once

#include "bake/shapes.h"

/* Adds lines that cover all that the loops did, and all within `growth` of them. Corners are cut
 * from a polygon around the true arc, and stand out from it by about 2 %, or by `tolerance` if that
 * is more. The lines cross freely: a place is open where their cover comes to none. */
void grow_loops(Lines *lines, const Loops *loops, double growth, double tolerance);
