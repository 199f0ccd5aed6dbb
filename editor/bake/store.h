/* Writing polygons into a <navmesh> element, as mesh/stored.h reads them. */
#pragma once

#include "bake/polygons.h"

/* Adds one layer's. `vertex_count` is how many the mesh has so far. */
void store_polygons(RondaLevel *level, RondaElement *mesh, const Polygons *polygons, RnSymbol layer,
                    int32_t vertex_count);
