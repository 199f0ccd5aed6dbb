/* Which bodies a level's meshes are baked for. */
#pragma once

#include "base/runtime.h"
#include "mesh/mesh.h"
#include "move/mover.h"

typedef struct MeshBodies {
    RnMover items[RN_MESH_LIMIT]; /* Those that ask least of a mover come first. */
    int count;
} MeshBodies;

/* A mover with only what bears on its mesh in a level. Without models that is its radius. */
RnMover mesh_body(const RondaLevel *level, RnMover mover);

/* Every body that an enemy has. Where that is too many, those that are alike share the weakest
 * among them, and "alike" is widened just until they fit. The meshes that are left over go to the
 * types that only a game spawns, and among models to the player. */
MeshBodies choose_bodies(const RondaLevel *level);
