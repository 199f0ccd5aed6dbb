/* Whom an enemy has in view, and which of them it goes for. */
#pragma once

#include "mind/mind.h"

typedef struct RnPick {
    int32_t body; /* RN_NONE for nobody. */
    RondaChoice choice;
    bool in_view;
} RnPick;

/* sight.c */

/* Within the aggro radius, or in the cone with a clear line. */
bool rn_in_view(const RnSelf *self, int32_t body);

/* Alive and in view, and neither past the leash nor known to be out of reach. */
bool rn_is_fair_game(const RnSelf *self, int32_t body);

bool rn_past_leash(const RnSelf *self, int32_t body);

/* The nearest hostile that is fair game: among the players, or among other enemies. */
int32_t rn_nearest_player(const RnSelf *self);
int32_t rn_nearest_rival(const RnSelf *self);

/* targets.c */

/* By the list or by threat. Out of a fight, only someone in view is picked. */
RnPick rn_pick_target(const RnSelf *self);

/* Takes up a pick, with an event if the target is another, and notes what is seen of it. */
void rn_set_target(const RnSelf *self, RnPick pick);
