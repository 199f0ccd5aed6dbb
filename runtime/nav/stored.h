/* Reading a <navmesh> element, and trusting none of it. */
#pragma once

#include "nav/mesh.h"

/* Of all that the element and its children state, but for the checksum itself. */
uint32_t rn_mesh_checksum(const RondaElement *element);

/* Fills in an empty mesh's radius, step and polygons, with their neighbours. Their layers are
 * symbols of the element's own level. Free the mesh even if this fails. */
bool rn_mesh_read(RnMesh *mesh, const RondaElement *element, const RondaAllocator *allocator,
                  RondaError *error);

/* Sets RONDA_ERROR_DAMAGED_NAVMESH at an element's line, and returns false. */
bool rn_fail_damaged(RondaError *error, const RondaElement *element, const char *cause);
