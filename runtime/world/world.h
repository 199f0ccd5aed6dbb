/* What a world holds. */
#pragma once

#include "world/riding.h"

/* What never changes about an enemy. */
typedef struct RnEnemy {
    const char *id;
    RnLadder ladder;
} RnEnemy;

struct RondaWorld {
    RnArena arena;
    const RondaLevel *level;
    uint64_t seed;
    int64_t tick;
    RnGraph graph;
    RnRiding riding;

    RnEnemy *enemies;
    uint8_t *states;
    RondaEnemies view;
    RnEvents events;
};

/* The enemy that a handle names, or RN_NONE. */
int32_t rn_world_index(const RondaWorld *world, RondaEnemy enemy);
