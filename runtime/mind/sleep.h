/* Sleep: an enemy whose turn could only be to go on with its patrol takes no turn. Being awake is
 * always right, so these rules only have to wake everyone in time. */
#pragma once

#include "mind/mind.h"

/* False when out of memory. */
bool rn_sleep_reserve(RnMinds *minds);

/* Works out how far each enemy senses: at first, and after a setting has changed. */
void rn_sleep_measure(RnMinds *minds);

static inline bool rn_is_sense(RnAttribute setting) {
    return setting == RN_SIGHT_RANGE || setting == RN_AGGRO_RADIUS || setting == RN_SIEGE_RANGE ||
           setting == RN_WARY_TIME || setting == RN_WARY_FACTOR;
}

/* Before the turns: wakes those near a player, a structure, a rival, a hazard or a locked door. */
void rn_wake_those_concerned(RnMinds *minds);

/* After the rails have moved: wakes those who may be passing a door. */
void rn_wake_those_at_doors(RnMinds *minds);

/* Before an enemy's turn: wakes the other enemies that it may think of. */
void rn_wake_those_in_mind(const RnAgent *agent);

/* Whether an enemy acts with nothing near it, and so can never sleep. */
bool rn_is_self_driven(const RnMinds *minds, int32_t enemy);

/* Whether its mind and body are just as the level has them, so that neither need be kept. */
bool rn_is_untouched(const RnAgent *agent);

/* At the end of a tick: lets sleep those who can. */
void rn_let_sleep(RnMinds *minds);
