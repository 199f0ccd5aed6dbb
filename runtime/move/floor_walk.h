/* Walking a straight line among models, against the triangles themselves. It needs no navmesh, and
 * heeds only the middle of the body: so it tells whether a link can be walked, and how a body that
 * is off its mesh gets back there. */
#pragma once

#include "move/mover.h"

typedef enum RnWalkFault {
    RN_WALK_CLEAR,
    RN_WALK_BLOCKED, /* By a wall, a step that is too high, or the floor that it should end on. */
    RN_WALK_DROP,
    RN_WALK_STEEP,
    RN_WALK_WET,
} RnWalkFault;

typedef struct RnWalk {
    RnWalkFault fault;
    RondaVector place;     /* Of the fault. */
    RondaElement *element; /* The model or wall that blocks it, or NULL. */
} RnWalk;

RnWalk rn_walk_line(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to);

/* Whether water is too deep at a place for one that does not swim: over half its height. */
bool rn_is_out_of_depth(const RnScene *scene, RnPlace place, double height);

/* A drawn wall that a body is on or in, or NULL. */
const RnWall *rn_wall_around(const RnScene *scene, const RnMover *mover, RnPlace place);

/* The model or wall that a line meets first, or NULL. */
RondaElement *rn_firm_thing_on(const RnScene *scene, RondaPoint from, RondaPoint to);

typedef struct RnFlank {
    RondaElement *model; /* NULL for none. */
    RondaVector point;
    double distance;
} RnFlank;

/* The nearest wall of a model, within `reach` on the plan, that is beside a body as it goes evenly
 * from one place to another. Stairs and kerbs are not. */
RnFlank rn_nearest_flank(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to,
                         double reach);

/* Goes through the places at which a walk's slope changes. Straight lines through them keep to the
 * floor within half a step, so a flight of stairs becomes one slope. */
typedef struct RnKnots {
    const RnScene *scene;
    const RnMover *mover;
    RnPlace from;
    RnPlace to;
    int32_t samples;
    int32_t knot; /* The sample of the last that was given, and its height. */
    double z;
} RnKnots;

RnKnots rn_knots(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to);

/* The ends are left out. */
bool rn_next_knot(RnKnots *knots, RnPlace *knot);
