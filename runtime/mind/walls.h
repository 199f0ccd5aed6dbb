/* Walls that the game takes away and puts back. */
#pragma once

#include "mind/mind.h"

/* Call before the first is taken away. False when out of memory. */
bool rn_walls_reserve(RnField *field);

/* The index of a wall, or RN_NONE. */
int32_t rn_find_wall(const RnField *field, RnSymbol id);

static inline bool rn_wall_is_away(const RnField *field, int32_t wall) {
    return !field->scene->walls.walls[wall].stops &&
           field->riding->rails.graph->scene->walls.walls[wall].stops;
}

/* Changes only the wall, as a snapshot has it. */
void rn_mark_wall(RnField *field, int32_t index, bool away);

/* In play: those who are off the rails then plan anew, fall, or are moved out of it. */
void rn_set_wall(RnMinds *minds, int32_t wall, bool away);

/* Puts them all back, before the enemies are. */
void rn_restore_walls(RnMinds *minds);
