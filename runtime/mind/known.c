/* The players that an enemy has seen or felt in a fight. */
#include "mind/known.h"

bool rn_known_reserve(RnMinds *minds, int32_t players) {
    size_t width = players > 0 ? (size_t)(players - 1) / 64 : 0;
    size_t old_width = (size_t)minds->known_width;
    size_t seats = (size_t)minds->field.first_structure;
    if (width <= old_width || !seats)
        return true;
    const RondaAllocator *allocator = &minds->field.arena.allocator;
    uint64_t *rows = rn_reallocate(allocator, NULL, seats * width * sizeof *rows);
    if (!rows)
        return false;
    memset(rows, 0, seats * width * sizeof *rows);
    for (size_t seat = 0; old_width && seat < seats; seat++)
        memcpy(rows + seat * width, minds->known_rows + seat * old_width, old_width * sizeof *rows);
    rn_free(allocator, minds->known_rows);
    minds->known_rows = rows;
    minds->known_width = (int32_t)width;
    return true;
}

bool rn_knows_of_anyone(const RnAgent *agent) {
    for (int32_t word = 0; word <= agent->all->known_width; word++)
        if (*rn_known_word(agent, word))
            return true;
    return false;
}

void rn_set_known(const RnAgent *agent, int32_t body, bool known) {
    int32_t bit = body - agent->field->first_player;
    if (bit >= 0 && rn_knows_of(agent, body) != known)
        *rn_known_word(agent, bit / 64) ^= UINT64_C(1) << bit % 64;
}

void rn_known_clear(RnMinds *minds, int32_t enemy) {
    size_t width = (size_t)minds->known_width;
    if (width)
        memset(minds->known_rows + (size_t)enemy * width, 0, width * sizeof *minds->known_rows);
}
