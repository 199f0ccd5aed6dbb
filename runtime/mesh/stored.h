/* Reading a <navmesh> element, and trusting none of it. */
#pragma once

#include "level/mesh_data.h"
#include "mesh/mesh.h"

/* Fills in an empty mesh's radius, body, step, jumps and polygons, with their neighbours. Their
 * layers are symbols of the element's own level. Free the mesh even if this fails. */
bool rn_mesh_read(RnMesh *mesh, const RondaElement *element, const RondaAllocator *allocator,
                  RondaError *error);
