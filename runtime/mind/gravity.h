/* Where gravity, the ground and the water put each enemy that is awake, once all have moved. */
#pragma once

#include "mind/acts.h"

/* Lets those off the rails fall, and gives them their heights. */
void rn_apply_gravity(const RnAgent *agent);

/* air.c */

/* Whether it can run out of air in this level. */
static inline bool rn_may_need_air(const RnScene *scene, const RnMover *mover) {
    return scene->features & RN_WATER && !scene->models && mover->swims && mover->air &&
           mover->moves != RN_FLIES;
}

/* One tick of holding its breath or getting it back, and of rising or diving. */
void rn_breathe(const RnAgent *agent);

/* The claim of the need for air. */
bool rn_claim_air(const RnAgent *agent, RnIntent *intent);
