/* Whom an enemy has in view, and which of them it goes for. */
#pragma once

#include "mind/mind.h"

enum {
    RN_PATIENCE_TICKS = 30, /* With a target in view and no way to it. */
};

/* It closes to this share of its reach, so that a target's first step does not leave it. */
#define RN_CLOSING 0.85

/* Another must beat its target by this factor, in threat or nearness, so that it does not flip. */
#define RN_TARGET_MARGIN 1.1

typedef struct RnPick {
    int32_t body; /* RN_NONE for nobody. */
    RondaChoice choice;
    bool in_view;
} RnPick;

/* sight.c */

/* As wary as it is now. Which way it looks is left for the caller, who may not need it. */
RnEye rn_eye_of(const RnAgent *agent);

/* How far off it would have a body in view, in the light that is on that body now. */
double rn_view_range(const RnAgent *agent, int32_t body);

/* The furthest that an enemy can have a body of some radius in view. */
double rn_sensing_range(const RnAgent *agent, double other_radius);

/* The player that its next step on the rails would run into, or RN_NONE. */
int32_t rn_player_in_the_way(const RnAgent *agent);

/* Whether the two bodies meet, with nothing solid between their centres. A patrol stops a step
 * short of a player, which counts. */
bool rn_touches(const RnAgent *agent, int32_t body);

/* Touching; or, unless it is hidden, within the aggro radius or in the cone with a clear line and
 * enough light. A structure is in view within the siege range with a clear line. */
bool rn_in_view(const RnAgent *agent, int32_t body);

/* Alive and in view, and neither past the leash nor known to be out of reach. */
bool rn_is_valid_target(const RnAgent *agent, int32_t body);

bool rn_past_leash(const RnAgent *agent, int32_t body);

/* The nearest place to another that is within its leash. */
RnPlace rn_within_leash(const RnAgent *agent, RnPlace place);

/* Whether it has lately given up on someone, or knows that it has no way to them. */
bool rn_is_ignored(const RnAgent *agent, int32_t body);

/* The nearest hostile that is fair game: among the players, other enemies, or structures. */
int32_t rn_nearest_player(const RnAgent *agent);
int32_t rn_nearest_rival(const RnAgent *agent);
int32_t rn_nearest_structure(const RnAgent *agent);

/* targets.c */

/* Where its feet would be at a spot of the plan, in a fight with someone at a place. A flyer leaves
 * its altitude for as long as that is too far above or below to strike from, and a swimmer its bed.
 */
RnPlace rn_feet_at(const RnAgent *agent, RnPlace spot, RnPlace target);

/* Whether its raised weapon reaches someone from here, or from somewhere that it can walk to. */
bool rn_can_get_at(const RnAgent *agent, int32_t body);

/* Whether a straight walk toward someone would give it a clear shot, and from where. */
bool rn_find_firing_spot(const RnAgent *agent, int32_t body, RnPlace *spot);

/* Drops what the fight holds of a player, other than as its target or grudge. */
void rn_forget_player(const RnAgent *agent, int32_t player);

/* By the list or by threat. Out of a fight, only someone in view is picked. */
RnPick rn_pick_target(const RnAgent *agent);

/* Takes up a pick, with an event if the target is another, and notes what is seen of it. */
void rn_set_target(const RnAgent *agent, RnPick pick);
