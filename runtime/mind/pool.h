/* The pool: seats for the enemies that come during play, in waves, as minions or from the game. All
 * that they need is reserved with the world, so coming and going never allocates. */
#pragma once

#include "mind/mind.h"

typedef struct RnSpawnRequest {
    const RnArchetype *archetype;
    RnPlace place;
    double facing;
    int32_t faction;
    int32_t node;   /* That it comes from, and is named after; or RN_NONE. */
    int32_t master; /* Of a minion; else RN_NONE. */
    const char *id; /* Of one that the game spawns; else NULL. */
} RnSpawnRequest;

/* Seats one and returns it, or RN_NONE while the pool is full of the living. For several in a row,
 * pass the last one's seat as `after`; else RN_NONE. */
int32_t rn_pool_admit(RnMinds *minds, const RnSpawnRequest *spawn, int32_t after);

/* The first seat from one on that is free and unclaimed, or RN_NONE. */
int32_t rn_free_seat(const RnMinds *minds, int32_t from);

/* Seats one in such a seat, or in one that was claimed for it. */
RnAgent rn_pool_seat(RnMinds *minds, const RnSpawnRequest *spawn, int32_t seat);

/* Works out again, if need be, which factions have other enemies to fight. */
void rn_count_rivals(RnMinds *minds);

/* Takes an enemy out of the world at once. */
void rn_pool_dismiss(const RnAgent *agent);

/* Gives back the seat of one who has lain dead for a while. Placed enemies stay where they fell. */
void rn_pool_fade(const RnAgent *agent);

/* Gives a seat the occupant that a snapshot names. The id must fit. */
void rn_pool_resume(RnMinds *minds, int32_t seat, const RnArchetype *archetype, const char *id);

/* Makes everyone forget a player who has left, before another takes its slot. */
void rn_minds_forget_player(RnMinds *minds, int32_t player);
