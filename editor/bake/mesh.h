/* Baking one <navmesh> element. */
#pragma once

#include "base/runtime.h"

/* How far a corner usually may stand out. It spares tiny bodies corners that nobody could see. */
#define FINE_TOLERANCE 0.005

/* A detached element with the polygons of every layer that has a wall to stop feet, or else NULL
 * and an error. Corners stand out from the true arc by about 2 % of the radius or by `tolerance`,
 * which is in usual units. */
RondaElement *bake_mesh(RondaLevel *level, double radius, double tolerance,
                        GCancellable *cancellable, GError **error);
