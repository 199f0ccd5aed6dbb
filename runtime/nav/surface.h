/* Keeping a body that is pushed about on the mesh. None of this knows of obstacles. */
#pragma once

#include "nav/nav.h"

/* Where a body stands on its mesh. */
typedef struct RnStance {
    const struct RnMesh *mesh;
    RondaVector point; /* On the lattice. */
    int32_t polygon;   /* RN_NONE if it is off the mesh, and then the calls below are not for it. */
} RnStance;

/* `guess` is any number, and best the polygon that it last stood on. */
RnStance rn_stance(const RnNav *nav, double radius, RnPlace place, int32_t guess);

/* Away from the mesh's edge: 1 long on it, and falling to nothing `margin` inside. */
RondaVector rn_stance_nudge(const RnStance *stance, double margin);

/* Takes a step from the stance's exact position, sliding along the edge where it would leave the
 * mesh. Returns where it ends, which is `to` itself if nothing was in the way. */
RondaVector rn_stance_glide(RnStance *stance, RondaVector from, RondaVector to);
