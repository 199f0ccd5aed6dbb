/* An overlay: what changes over a scene during play. A world has one, and so may anyone else who
 * asks what is in the way with the doors standing thus. */
#pragma once

#include "scene/scene.h"

typedef struct RnOverlay {
    const RnScene *scene;
    bool *open; /* For each door. */
} RnOverlay;

static inline RnWallFilter rn_shut_doors(const RnOverlay *overlay, RnSymbol layer, unsigned stops) {
    return (RnWallFilter){layer, stops, overlay->open};
}

/* Whether a wall or a shut door stops feet or eyes along a line, and where it first does. */
bool rn_blocks(const RnOverlay *overlay, unsigned stops, RnPlace from, RondaVector to);
RnWallHit rn_cast(const RnOverlay *overlay, unsigned stops, RnPlace from, RondaVector to);
