/* Groups that surround a target: each takes its place in a ring, and then all close in at once. */
#pragma once

#include "mind/acts.h"

/* The world's one coordinator. Every few ticks it hands out places, and ends the plans that are
 * done or can no longer be. */
void rn_surround_coordinate(RnMinds *minds);

/* Whether a chaser has a place to take first. If so, the intent is for that. */
bool rn_surround_act(const RnAgent *agent, RnIntent *intent);
