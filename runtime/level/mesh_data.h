/* The numbers in which an export stores a navmesh or its geometry. */
#pragma once

#include "level/level.h"

/* What is left of one element's data. */
typedef struct RnMeshData {
    const RondaElement *element;
    const char *text;
    RondaError *error;
} RnMeshData;

RnMeshData rn_mesh_data(const RondaElement *element, RondaError *error);

/* Adds the next number to a running sum. False, with the error set, if there is none. */
bool rn_mesh_take(RnMeshData *data, double *sum);

/* The same for a point: x and y, and in space z. It must be in range once multiplied by `step`. */
bool rn_mesh_take_point(RnMeshData *data, bool in_space, double step, RondaPoint *sum);

/* Of all that a <navmesh> or <geometry> and its children state, but for the checksum itself. */
uint32_t rn_mesh_checksum(const RondaElement *element);

/* Sets RONDA_ERROR_DAMAGED_NAVMESH at an element's line, and returns false. */
bool rn_fail_damaged(RondaError *error, const RondaElement *element, const char *cause);

/* geometry.c: gives a level the triangles of its <geometry>, trusting none of it. If that fails,
 * the error has its code and line, and awaits rn_error_locate. */
bool rn_level_read_geometry(RondaLevel *level, RondaError *error);
