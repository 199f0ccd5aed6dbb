/* Adding polygons together and taking them from each other, on the lattice.
 *
 * A solid is a set of lines, and is wherever their cover is above 0. A function that returns false
 * was cancelled, or met more than LINE_LIMIT sides and crossings. */
#pragma once

#include "bake/triangles.h"

/* Where the polygon crosses itself, what it goes round an odd number of times is inside. */
bool solid_add(Lines *solid, const RondaVector *points, int32_t count, GCancellable *cancellable);

/* `overlap` tells whether there was anything to take away. */
bool solid_subtract(Lines *solid, const Lines *gap, bool *overlap, GCancellable *cancellable);

/* Triangulates a solid, so that it is the open triangles and its outline is the drawn edges. */
bool solid_fill(Triangles *triangles, const Lines *solid, GCancellable *cancellable);
