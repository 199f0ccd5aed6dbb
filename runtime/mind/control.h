/* What a game does to one enemy by hand. */
#pragma once

#include "mind/pool.h"

/* Seats one of the game's in the seat that was claimed for it. It guards its place, or with a node
 * goes there and takes that route. */
void rn_spawn_enemy(RnMinds *minds, RnSpawnRequest spawn, int32_t seat, int32_t node);

void rn_remove_enemy(const RnAgent *agent);

/* Puts it somewhere at once, or beside that if it is inside a wall. A flyer keeps its height for a
 * `z` of 0. */
void rn_put_enemy(const RnAgent *agent, RnPlace place);

/* As that, but one that guards a place takes the new one for its own. */
void rn_place_enemy(const RnAgent *agent, RnPlace place);

void rn_push_enemy(const RnAgent *agent, RondaVector offset, int64_t ticks);
