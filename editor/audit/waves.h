/* Finding the waves whose attackers cannot get at any structure. */
#pragma once

#include "base/runtime.h"

bool audit_waves_applies(const RondaLevel *level);

/* Plays each squad alone, with no player and every door open, so that whatever the enemies can do
 * counts: flying, jumping, shooting across a pit. */
void audit_waves(RnReport *report, GCancellable *cancellable);
