/* Finding the jumps and drops that a body can make from the edges of its mesh. */
#pragma once

#include "base/runtime.h"
#include "mesh/mesh.h"
#include "move/mover.h"

/* An array of RondaPoint, two for each jump; or NULL if it is cancelled. The mesh must be indexed.
 */
GArray *find_jumps(const RnMesh *mesh, const RnScene *scene, const RnMover *body,
                   GCancellable *cancellable);
