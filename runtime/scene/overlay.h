/* An overlay: what changes over a scene during play. A world has one, and so may anyone else who
 * asks what is in the way with the doors standing thus. */
#pragma once

#include "scene/obstacles.h"
#include "scene/scene.h"

typedef struct RnNav RnNav;

typedef struct RnOverlay {
    const RnScene *scene;
    bool *open; /* For each door; NULL for all shut. */
    bool *lit;  /* For each lamp; NULL for as the level starts. */
    RnObstacles obstacles;
    const RnNav
        *nav; /* Among models, those on foot keep to its meshes. Otherwise it may be NULL. */
} RnOverlay;

static inline RnWallFilter rn_shut_doors(const RnOverlay *overlay, RnSymbol layer, unsigned stops) {
    return (RnWallFilter){layer, stops, overlay->open};
}

typedef enum RnSurface {
    RN_NO_SURFACE,
    RN_WALL_SURFACE,
    RN_DOOR_SURFACE,
    RN_GROUND_SURFACE,
    RN_MODEL_SURFACE,
} RnSurface;

typedef struct RnHit {
    RnSurface surface;
    RondaElement *element; /* NULL for the plain ground. */
    double share;          /* Of the line; 1 if it hits nothing. */
    RondaPoint point;
    RondaPoint normal; /* Of length 1, out of the surface on the line's side. */
} RnHit;

/* Whether anything stops feet or eyes along a line in space, and where it first does: a wall or a
 * shut door at its own heights, a roof, the ground or a model. A side view has no heights. */
bool rn_blocks(const RnOverlay *overlay, unsigned stops, RnPlace from, RnPlace to);
RnHit rn_cast(const RnOverlay *overlay, unsigned stops, RnPlace from, RnPlace to);

/* The same for walls and shut doors alone, whatever their heights. */
RnHit rn_cast_on_plan(const RnOverlay *overlay, unsigned stops, RnPlace from, RnPlace to);

/* Whether a wall, a door or a roof stops some of feet and eyes, at its own heights. */
static inline bool rn_stops_in_space(const RnWall *wall, unsigned stops) {
    return wall->stops & RN_ROOF ? stops & RN_STOPS_FEET || rn_flag(wall->element, RN_BLOCKS_SIGHT)
                                 : wall->stops & stops;
}

/* Whether a wall or a locked door parts two points, so that no enemy could step between them. */
static inline bool rn_parts(const RnOverlay *overlay, RnPlace from, RondaVector to) {
    RnSegment line = {from.position, to};
    return rn_walls_block(&overlay->scene->walls, (RnWallFilter){from.layer, RN_STOPS_FEET},
                          line) ||
           rn_obstacle_on(&overlay->obstacles, rn_whole_layer(from.layer), line, 0);
}
