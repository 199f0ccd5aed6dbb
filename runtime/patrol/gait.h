/* Gaits and velocities, as a game reads them. Both follow from an enemy's state, so a seek or a
 * restore has only to work them out again. */
#pragma once

#include "patrol/pose.h"

/* Along a seat's interval, in a straight line. */
static inline RondaVector rn_interval_velocity(const RnRiding *riding, int32_t i) {
    return riding->seats[i].stalled
               ? (RondaVector){0}
               : rn_scale(riding->spans[i], RONDA_TICKS_PER_SECOND / riding->durations[i]);
}

static inline RondaGait rn_gait_on_foot(RondaVector velocity) {
    return velocity.x != 0 || velocity.y != 0 ? RONDA_GAIT_WALKING : RONDA_GAIT_STANDING;
}

/* Of a living enemy that is in no jump. */
RondaGait rn_gait_at(const RnScene *scene, const RnMover *mover, RnPlace place,
                     RondaVector velocity);

/* Gives a seat its gait, and tells of a take-off or a landing unless `events` is NULL. */
void rn_show_gait(RnRiding *riding, int32_t i, RondaGait gait, RondaPoint point, RnEvents *events);

/* The same, and its velocity, for one on the rails of a level with relief. */
void rn_show_rail_gait(RnRiding *riding, int32_t i, const RnRailPose *pose, RnEvents *events);

/* In any other level, a gait lasts for as long as an interval or a stall. */
void rn_show_flat_gait(RnRiding *riding, int32_t i, RnEvents *events);
