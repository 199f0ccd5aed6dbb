/* The tick of the minds: what the world calls. */
#pragma once

#include "mind/mind.h"

/* Gives an enemy the whole body that it starts with, and drops its mind. Its seat is set already.
 */
void rn_enemy_reset(RnMinds *minds, int32_t enemy);

/* Room for a copy of an enemy. */
typedef struct RnEnemyCopy {
    RnMind mind;
    RnBody body;
} RnEnemyCopy;

/* As rn_agent, for a look that changes nothing: one that is asleep is seen through a copy. */
RnAgent rn_peek(const RnMinds *minds, int32_t enemy, RnEnemyCopy *copy);

/* The tick on which an idle enemy's patrol begins of itself; RN_NONE if it waits for a signal. */
int64_t rn_start_tick(const RnProfile *profile);

/* A mind is too large a stride for the processor to see coming. */
void rn_prefetch_mind(const RnMinds *minds, int32_t enemy);

/* All of a turn but the use of its weapon. Returns whether it means to attack. */
bool rn_think_and_move(const RnAgent *agent);

/* What is left of an enemy's turn in this tick. */
void rn_mind_take_turn(RnMinds *minds, int32_t enemy);

/* stimuli.c */

/* Lets each mind answer the wounds that have been dealt since the last call. */
void rn_minds_react(RnMinds *minds);

/* Gives it a place to search on its next turn. */
void rn_suspect(const RnAgent *agent, RnPlace place, RondaReason reason);

/* Does that for those who hear something within a radius. Its source is an enemy for a call, which
 * no wall muffles, a player for a footstep, and RN_NONE for any other noise. */
void rn_minds_alarm(RnMinds *minds, RnPlace centre, double radius, RnPlace place, int32_t source);

/* Starts a sidestep for those who dodge the missiles coming at them. */
void rn_minds_flinch(RnMinds *minds);
