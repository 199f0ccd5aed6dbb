/* The states, and every rule that leads from one to another. */
#pragma once

#include "mind/targets.h"

void rn_change_state(const RnAgent *agent, RondaState state, RondaReason reason);

/* Parks its seat, if that is not done, and remembers the place as home. */
void rn_leave_rails(const RnAgent *agent);

/* Makes its home the place where its parked seat is. */
void rn_take_home_from_rails(const RnAgent *agent);

/* Every standing down passes through here. */
void rn_stand_down(const RnAgent *agent, RondaReason reason);

/* Wakes it against someone, to chase or to flee. */
void rn_engage(const RnAgent *agent, RnPick pick, RondaReason reason);

/* Clears all that a fight left, without a change of state. */
void rn_forget_fight(const RnAgent *agent);

/* Senses, and changes state at most once. */
void rn_judge(const RnAgent *agent);

/* Raises the best weapon for its target, if it has a choice. */
void rn_choose_weapon(const RnAgent *agent);

/* For when its tree has just been asked: one that held its fire, and does no longer, attacks at
 * once. Other changes of state follow the tree on the next tick. */
void rn_follow_tree(const RnAgent *agent);
