/* The tick of the minds: what the world calls. */
#pragma once

#include "mind/mind.h"

/* Gives an enemy the calm mind and the whole body that it starts with. Its seat is set already. */
void rn_mind_begin(RnMinds *minds, int32_t enemy, const RnBreed *breed);

/* The tick on which an idle enemy's patrol begins of itself; RN_NONE if it waits for a signal. */
int64_t rn_mind_start_tick(const RnMind *mind);

void rn_mind_take_turn(RnMinds *minds, int32_t enemy);

/* feelings.c */

/* Lets each mind answer the wounds that have been dealt since the last call. */
void rn_minds_feel(RnMinds *minds);

/* Gives those within the radius a place to search: all, or the allies of the one who calls. */
void rn_minds_alarm(RnMinds *minds, RnPlace centre, double radius, RnPlace place, int32_t caller);

/* Starts a sidestep for those who dodge the missiles coming at them. */
void rn_minds_flinch(RnMinds *minds);
