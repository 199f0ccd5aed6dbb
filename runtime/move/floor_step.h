/* Those on foot among models keep to their navmesh, which has their radius to spare already. Their
 * steps are level, and the floor sets their height afterward. */
#pragma once

#include "mesh/mesh.h"
#include "move/mover.h"

/* The mesh that a body walks on: the first that asks no more of it than it can do. */
const RnMesh *rn_nav_mesh(const RnNav *nav, const RnMover *mover);

bool rn_is_on_mesh(const RnOverlay *overlay, const RnMover *mover, RnPlace place);

/* Whether a straight line stays on the mesh, and ends on the floor that `to` is on. */
bool rn_mesh_leads_straight(const RnOverlay *overlay, const RnMover *mover, RnPlace from,
                            RnPlace to);

/* Cuts a step back along the edge of the mesh, if it would leave that, and tells whether it would.
 * A body that is off the mesh, as rails may have led it, takes a step whole or not at all. */
bool rn_turn_at_edge(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace *to);
