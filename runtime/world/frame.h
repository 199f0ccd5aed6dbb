/* A game's frames, which need not be as long as ticks. None of this is state: no tick reads it. */
#pragma once

#include "base/memory.h"

#include <ronda/world.h>

typedef struct RnPoses {
    RondaVector *positions;
    double *facings;
    double *heights;
} RnPoses;

typedef struct RnFrame {
    RnArena arena;
    double owed;        /* The share of the next tick that has passed. */
    int32_t ticks;      /* That the last frame ran. */
    bool is_latest;     /* No plain step has come since. */
    int32_t room;       /* For enemies. */
    int32_t last_count; /* Of the enemies before the last tick; 0 unless a frame ran that. */
    RondaEnemy *last_handles;
    RnPoses last;
    RnPoses blended;
    RN_ARRAY(char) names; /* Those of its events, one after another. */
} RnFrame;
