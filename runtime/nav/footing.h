/* The nearest place where a body can stand: on a mesh, and outside some outlines. */
#pragma once

#include "mesh/mesh.h"
#include "move/step.h"
#include "nav/outline.h"

typedef struct RnFooting {
    RnPlace place;   /* On the lattice. */
    int32_t polygon; /* RN_NONE where there is no footing. */
} RnFooting;

/* It never lies beyond a wall or a locked door, unless the place is on or in one. */
RnFooting rn_nearest_footing(const RnMesh *mesh, const RnOverlay *overlay,
                             const RnOutline *outlines, int32_t outline_count, RnPlace place,
                             double reach);
