/* The one rule that keeps a body out of walls, locked doors, obstacles, water and the beyond: it
 * never crosses one, and comes no nearer than its radius, or than it is already. */
#pragma once

#include "move/passage.h"
#include "scene/overlay.h"

/* Whether a mover can go from one place to another in a straight line. */
bool rn_is_straight(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace to);

/* Where a step ends, sliding along whatever is in its way. That is `to` itself if nothing is. With
 * a `room` of 0, as on a way that was planned with care, it only crosses nothing, and among models
 * trusts the plan. `known` may be NULL. Gravity plays no part. */
RnPlace rn_take_step(const RnOverlay *overlay, const RnMover *mover, RnSurroundings *known,
                     RnPlace from, RnPlace to, double room);

/* The same for a move of any length, in steps short enough to round corners. */
RnPlace rn_slide(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RondaVector to);

int rn_slide_steps(const RnScene *scene, double length, double room);

/* Away from the walls: 1 long on touching one, and falling to nothing half a radius further off. */
RondaVector rn_wall_nudge(const RnScene *scene, const RnMover *mover, RnSurroundings *known,
                          RnPlace place);

/* footing.c */

/* Where a mover would be over a point: flying at its altitude, or on what it would fall onto. False
 * for one with nothing under it. */
bool rn_come_to_rest(const RnScene *scene, const RnMover *mover, RnPlace *place);

/* Whether it can be at a place, with its whole radius clear. */
bool rn_has_room(const RnOverlay *overlay, const RnMover *mover, RnPlace place);

/* Whether its centre is in a wall or a model. */
bool rn_is_embedded(const RnScene *scene, const RnMover *mover, RnPlace place);

/* Among models: whether one of them, a wall or a locked door is between two bodies of some height.
 */
bool rn_parts_in_space(const RnOverlay *overlay, RnPlace from, RnPlace to, double height);

/* Whether it can go straight between two places, of which either may lack room: past what crowds
 * them it need only cross no wall or door. */
bool rn_can_squeeze(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace to);

/* Moves a place to one nearby that has room, on the same side of every wall. False if it finds none
 * within `reach`. */
bool rn_make_room(const RnOverlay *overlay, const RnMover *mover, RnPlace *place, double reach);

/* Whether a body on foot can get round a disc close by, from any side that is open: whatever leaves
 * it no room to pass is on one side only. */
bool rn_can_be_skirted(const RnOverlay *overlay, const RnObstacle *obstacle, double radius);

/* How far a body is moved to find room: enough for one whose centre is in a room's corner. A mesh
 * of models keeps further off. */
static inline double rn_footing_reach(const RnScene *scene, double radius) {
    return (scene->models ? 4 : 2) * radius + scene->scale;
}
