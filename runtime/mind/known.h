/* The players that an enemy has seen or felt in a fight, as a bit for each. The first word lies in
 * its mind, so a game of up to 64 players never looks further. */
#pragma once

#include "mind/mind.h"

/* Makes room for the bits of this many players. False when out of memory. */
bool rn_known_reserve(RnMinds *minds, int32_t players);

/* How many words the players that there are take up. */
static inline int32_t rn_known_words(const RnField *field) {
    return (field->bodies.count - field->first_player + 63) / 64;
}

static inline uint64_t *rn_known_word(const RnAgent *agent, int32_t word) {
    const RnMinds *all = agent->all;
    return word ? &all->known_rows[(size_t)agent->index * (size_t)all->known_width + (size_t)word -
                                   1]
                : &agent->fight->known_players;
}

static inline bool rn_knows_of(const RnAgent *agent, int32_t player) {
    uint32_t bit = (uint32_t)(player - agent->field->first_player);
    return *rn_known_word(agent, (int32_t)(bit / 64)) >> bit % 64 & 1;
}

bool rn_knows_of_anyone(const RnAgent *agent);

/* A body that is no player is passed over. */
void rn_set_known(const RnAgent *agent, int32_t body, bool known);

/* All but the first word, which goes with the rest of the fight. */
void rn_known_clear(RnMinds *minds, int32_t enemy);
