/* Which radii a level's meshes are baked for. */
#pragma once

#include "base/runtime.h"
#include "mesh/mesh.h"

typedef struct Radii {
    double values[RN_MESH_LIMIT]; /* Rising. */
    int count;
} Radii;

/* Every radius that an enemy has. Where that is too many, those that are alike share the largest
 * among them, and "alike" is widened just until they fit. The meshes that are left over go to the
 * types that only a game spawns. */
Radii choose_radii(const RondaLevel *level);
