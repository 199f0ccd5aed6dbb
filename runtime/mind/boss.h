/* Bosses: phases at shares of their health, minions, and the enrage timer. */
#pragma once

#include "mind/mind.h"

/* Begins each phase whose share its health has fallen to. */
void rn_boss_watch_health(const RnAgent *agent);

void rn_boss_watch_clock(const RnAgent *agent);

/* When it stands down or dies. */
void rn_boss_dismiss_minions(const RnAgent *agent);
