/* Sites: the few places on the plan at which a way off the navmesh may need to turn, take off or
 * land. They lie close enough along every wall and floor that each need only know its neighbours.
 */
#pragma once

#include "move/mover.h"

typedef RN_ARRAY(RnPlace) RnPlaces;

/* Adds them all, with no heights, and some more than once. False when out of memory. */
bool rn_gather_sites(RnPlaces *sites, const RondaAllocator *allocator, const RnScene *scene,
                     const RnMover *mover);
