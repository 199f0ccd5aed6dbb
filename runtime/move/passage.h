/* Passages: how a mover gets from one spot to another in one go, if it can. Validation, the canvas,
 * the rails and an enemy that chases all ask here, so that they agree. */
#pragma once

#include "move/mover.h"
#include "move/surroundings.h"
#include "scene/obstacles.h"

typedef enum RnPassageKind {
    RN_IMPASSABLE,
    RN_STRAIGHT, /* Walked, climbed, swum or flown, at the mover's own speed. */
    RN_JUMP,
    RN_LANE_CHANGE,
    RN_SPATIAL_JUMP, /* Among models, where its arch is along z. */
} RnPassageKind;

typedef struct RnPassage {
    RnPassageKind kind;
    int32_t ticks; /* Of a jump or a change of lane, which no speed changes; else 0. */
    double arch;   /* How far above the straight line the middle of a jump is. */
} RnPassage;

/* What is in the way of a straight line: a wall or water. */
typedef struct RnObstruction {
    const RnWall *shape; /* NULL for nothing. */
    RondaVector point;
    const RnEdge *edge; /* NULL for its top or its underside. */
} RnObstruction;

/* Where a mover would be on a node at a spot, and how it would take a link between two such. */
RnPlace rn_footing_at(const RnScene *scene, const RnMover *mover, RnPlace spot);
RnPassage rn_link_passage(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to);

/* Among models: the jump or drop from one floor to another. It rises over the higher by a step, or
 * by more if it is long, and gravity sets its time. */
RnPassage rn_jump_between(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to);

/* passage_top.c: seen from the top, where a body is `z` above the plan.
 * The first two serve a side view too, in which no wall has a top to get over. */

/* The first that a line comes nearer than `room`, or than it is already. `known` may be NULL. */
RnObstruction rn_first_obstruction(const RnScene *scene, const RnMover *mover, RnPlace from,
                                   RnPlace to, double room, const RnSurroundings *known);

/* Whether a body at some height is beside a wall, and not over or under it. */
static inline bool rn_is_level_with(const RnWall *wall, const RnMover *mover, double z) {
    return z <= wall->top && z > wall->bottom - mover->height;
}

/* What leaves it no room to be at a spot, or NULL. */
const RnWall *rn_overlapping_wall(const RnScene *scene, const RnMover *mover, RnPlace spot,
                                  double room);

/* The height of what it would stand on: the ground, a water's bed, or a wall that it can scale. */
double rn_top_surface(const RnScene *scene, const RnMover *mover, RnPlace spot);

/* Gives a place of a plan the height that rn_as_planned leaves out. */
static inline RnPlace rn_as_walked(const RnMover *mover, const RnScene *scene, RnPlace place) {
    if (!scene->models && !scene->side && mover->moves != RN_FLIES)
        place.z = rn_top_surface(scene, mover, place);
    return place;
}

/* The height that a flyer makes for at a place: its altitude, over a wall and under a roof. */
double rn_top_perch(const RnScene *scene, const RnMover *mover, RnPlace spot);

/* The height of a hop from a surface, as far as a roof lets it. */
double rn_top_hop(const RnScene *scene, const RnMover *mover, RnPlace surface, double share);

/* The height of what a body would fall onto from a spot: the ground, a wall or a roof. */
double rn_top_landing(const RnScene *scene, RnPlace spot);

/* The heights at which a flyer just gets over a wall, and just under a roof. */
static inline double rn_height_over(const RnWall *wall, const RnMover *mover) {
    return wall->top + mover->radius / 2;
}

static inline double rn_height_under(const RnWall *roof, const RnMover *mover) {
    return roof->bottom - (mover->height + mover->radius / 2);
}

/* passage_side.c: seen from the side, where a body stands with its centre one radius up */

/* Whether a floor, a ladder or water keeps it from falling. */
bool rn_side_holds(const RnScene *scene, const RnMover *mover, RnPlace spot);

/* Whether a ladder or water does: its middle or its feet are in one that it can use. */
bool rn_side_bears(const RnScene *scene, const RnMover *mover, RnPlace spot);

/* Stands it on the highest floor, of at most 45°, from a step above its feet to `depth` below them.
 * False, with the spot unchanged, if there is none. */
bool rn_side_footing(const RnScene *scene, const RnMover *mover, RnPlace *spot, double depth,
                     bool solid_only);

/* The room that it needs from walls: less than its radius, so that it can stand on a slope. */
static inline double rn_side_room(const RnMover *mover) {
    return 0.65 * mover->radius;
}

/* Lets it fall until something holds it. False, with the spot unchanged, if nothing would. */
bool rn_side_settle(const RnScene *scene, const RnMover *mover, RnPlace *spot);

/* Straight if it can be, and otherwise by the lowest jump that clears the walls. */
RnPassage rn_side_passage(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to);
bool rn_side_is_straight(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to);

/* The lowest jump that clears the walls, and these obstacles unless that is NULL. */
RnPassage rn_side_find_jump(const RnScene *scene, const RnObstacles *obstacles,
                            const RnMover *mover, RnPlace from, RnPlace to);

/* The first obstacle that a passage, in either view, runs into; or NULL. */
const RnObstacle *rn_passage_obstacle(const RnObstacles *obstacles, RnPassage passage, RnPlace from,
                                      RnPlace to, double room);

/* The jump that peaks this far above its start, which must be at least as high as its end. */
RnPassage rn_side_jump(const RnScene *scene, RnPlace from, RnPlace to, double peak);

/* The peak that looks natural for a jump, where nothing is in the way. */
double rn_side_usual_peak(const RnMover *mover, RnPlace from, RnPlace to);

/* How high it can hop all along a straight passage: 0 under a low ceiling, or off the floor. */
double rn_side_hop_height(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to);

/* Where a body is, a share of the way through a passage. */
static inline RondaVector rn_passage_point(RnPassage passage, RondaVector from, RondaVector to,
                                           double share) {
    RondaVector point = rn_mix(from, to, share);
    point.y -= passage.kind == RN_SPATIAL_JUMP ? 0 : rn_arc_height(passage.arch, share);
    return point;
}

static inline RnPlace rn_passage_place(RnPassage passage, RnPlace from, RnPlace to, double share) {
    RnPlace place = rn_places_mix(from, to, share);
    place.position = rn_passage_point(passage, from.position, to.position, share);
    place.z += passage.kind == RN_SPATIAL_JUMP ? rn_arc_height(passage.arch, share) : 0;
    return place;
}
