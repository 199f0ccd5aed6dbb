/* Writing a <navmesh> or a <geometry>, as mesh/stored.h and level/mesh_data.h read them. */
#pragma once

#include "bake/polygons.h"

/* Adds <vertices> or <jumps> that hold points whose coordinates are whole. No part ends in the
 * middle of a `group` of them: 1 for vertices, and 2 for the ends of jumps. */
void store_points(RondaLevel *level, RondaElement *mesh, RnKind kind, const RondaPoint *points,
                  int32_t count, bool in_space, int group);

/* Adds one layer's. `vertex_count` is how many the mesh has so far. */
void store_polygons(RondaLevel *level, RondaElement *mesh, const Polygons *polygons, RnSymbol layer,
                    int32_t vertex_count);

/* Replaces the level's <geometry> with one that holds its triangles, if it has any. The meshes
 * that were baked on them are then written with the level too. */
void store_geometry(RondaLevel *level);
