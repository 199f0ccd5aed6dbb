/* The nearest place where a body can stand: on a mesh, and outside some outlines. */
#pragma once

#include "nav/mesh.h"
#include "nav/outline.h"

typedef struct RnFooting {
    RnPlace place;   /* On the lattice. */
    int32_t polygon; /* RN_NONE where there is no footing. */
} RnFooting;

/* How far a body is moved to find footing: enough for one whose centre is in a room's corner. */
static inline double rn_footing_reach(double radius) {
    return 2 * radius + 1;
}

RnFooting rn_nearest_footing(const RnMesh *mesh, const RnOutline *outlines, int32_t outline_count,
                             RnPlace place, double reach);
