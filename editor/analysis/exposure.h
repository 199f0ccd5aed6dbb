/* Bounds on how far off the intruder is seen and heard, and for how long a guard surely misses it.
 * They decide nothing, and only spare asking a guard about every tick. */
#pragma once

#include "analysis/guards.h"
#include "analysis/walk.h"

/* The most that it has anywhere on some stretch, whichever lamps are lit and doors open. */
typedef struct Exposure {
    float light;
    float noise; /* The radius of a footstep. */
    bool known;
} Exposure;

Exposure exposure_of_walk(const Site *site, const GridWalk *walk);
Exposure exposure_of_figure(const Site *site, Figure figure);

/* For how many ticks a wall surely keeps the two apart. `screen` remembers the edge that last
 * did, which is tried first; start it at NULL. */
int32_t guard_screened_ticks(const Guard *guard, const Site *site, const Pose *pose, RnPlace place,
                             double stride, Exposure exposure, const RnEdge **screen);

/* For how many ticks, this pose's own included, the guard surely cannot catch one who moves by at
 * most `stride` a tick. Most of the time that is many. */
static inline int32_t guard_blind_ticks(const Guard *guard, const Site *site, const Pose *pose,
                                        RnPlace place, double stride, Exposure exposure,
                                        const RnEdge **screen) {
    double near =
        rn_max(rn_max(guard->aggro_radius, guard->touch), rn_min(guard->earshot, exposure.noise));
    double reach = rn_max(guard->range * exposure.light, near);
    RondaVector offset = rn_subtract(place.position, pose->position);
    double distance = rn_length(offset);
    double closing = guard->stride + stride + 1e-9;
    double ticks = (distance - reach) / closing;
    double off_cone = distance * (guard->cosine - 1e-9) - rn_dot(offset, pose->direction);
    if (off_cone > 0) {
        double drift = closing * (1 + fabs(guard->cosine));
        double steady = rn_min(off_cone / drift, pose->steady + 1);
        double turning = rn_min(off_cone / (drift + distance * pose->turn), TURN_TICKS);
        ticks = rn_max(ticks, rn_min(rn_max(steady, turning), (distance - near) / closing));
    }
    if (ticks <= 0)
        return guard_screened_ticks(guard, site, pose, place, stride, exposure, screen);
    return (int32_t)rn_min(ticks + 1 - 1e-6, PERIOD_LIMIT);
}
