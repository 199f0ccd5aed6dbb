/* How a door stands to the walls around it: what the rule on doors and its fix both ask. */
#pragma once

#include "check/check.h"

/* One straight stretch of a door, with the ground on either side in which a wall counts as being
 * on it. */
typedef struct RnSill {
    const RnWalls *walls;
    const RondaElement *door;
    RnSegment line;
    RondaVector normal; /* Side 0 lies this way, and side 1 the other. */
    double slack;       /* How far off a wall a door may be drawn, and still be on it. */
    double reach[2];    /* On each side: that, and the depth of a corner that it spans. */
} RnSill;

/* A door's sill is laid under one of its stretches at a time, which must have some length. */
RnSill rn_door_sill(const RnReport *report, const RondaElement *door);
void rn_sill_lay(RnSill *sill, RnSegment line);

/* Whether a wall would have to give way to a door: it stops feet on its layer, at its height. */
bool rn_shape_bars_door(const RondaElement *wall, const RondaElement *door);

/* Of such walls, a closed one that holds a point; or RN_NONE. */
int32_t rn_sill_wall_at(const RnSill *sill, RondaVector point);

/* The first of them that lies from `near` to `far` off a point, straight out to one side. Its
 * distance is from the point. */
RnWallHit rn_sill_cast(const RnSill *sill, RondaVector point, int side, double near, double far);
