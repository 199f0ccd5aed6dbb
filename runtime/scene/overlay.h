/* An overlay: what changes over a scene during play. A world has one, and so may anyone else who
 * asks what is in the way with the doors standing thus. */
#pragma once

#include "scene/obstacles.h"
#include "scene/scene.h"

typedef struct RnNav RnNav;

typedef struct RnOverlay {
    const RnScene *scene;
    bool *open; /* For each door; NULL for all shut. */
    RnObstacles obstacles;
    const RnNav
        *nav; /* Among models, those on foot keep to its meshes. Otherwise it may be NULL. */
} RnOverlay;

static inline RnWallFilter rn_shut_doors(const RnOverlay *overlay, RnSymbol layer, unsigned stops) {
    return (RnWallFilter){layer, stops, overlay->open};
}

/* Whether a wall or a shut door stops feet or eyes along a line, and where it first does. */
bool rn_blocks(const RnOverlay *overlay, unsigned stops, RnPlace from, RondaVector to);
RnWallHit rn_cast(const RnOverlay *overlay, unsigned stops, RnPlace from, RondaVector to);

/* Whether a wall or a locked door parts two points, so that no enemy could step between them. */
static inline bool rn_parts(const RnOverlay *overlay, RnPlace from, RondaVector to) {
    RnSegment line = {from.position, to};
    return rn_walls_block(&overlay->scene->walls, (RnWallFilter){from.layer, RN_STOPS_FEET},
                          line) ||
           rn_obstacle_on(&overlay->obstacles, rn_whole_layer(from.layer), line, 0);
}
