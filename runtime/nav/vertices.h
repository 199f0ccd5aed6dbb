/* Finding a mesh's vertices. */
#pragma once

#include "mesh/mesh.h"

/* Finds the corners of an indexed mesh, and joins it up by its jumps and the level's gaps. Only a
 * level that has gaps or models needs its scene. False when out of memory. */
bool rn_mesh_add_vertices(RnMesh *mesh, RnArena *arena, const RondaLevel *level,
                          const RnScene *scene);
