/* Cutting a solid into simple polygons without holes. */
#pragma once

#include "bake/solids.h"

/* Adds a loop for each piece. A hole is cut open by a line down through its middle, unless it is no
 * wider than rounding. Each loop starts at its least point and has the solid on its right, so that
 * one shape is always the same points. Fails as the functions of bake/solids.h do. */
bool find_pieces(Loops *pieces, const Lines *solid, GCancellable *cancellable);
