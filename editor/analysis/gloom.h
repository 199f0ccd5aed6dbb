/* The least light that any player has anywhere in a cell, for a proof. */
#pragma once

#include "analysis/footprint.h"

/* For each cell of the footprint's lattice and layer, a light or HIDDEN. Only the doors in `open`
 * let light through, and the lamps in it are out. Free with g_free. */
double *least_light_new(Footprint *footprint, DoorSet open);
