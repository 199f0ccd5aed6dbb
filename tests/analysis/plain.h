/* The analysis done the slow and obvious way: a ray for each spot, guard and tick, and a queue of
 * spots and ticks. It shares the grid and the rules of stages, and knows nothing of periods,
 * footprints or windows. It takes no doors that guards swing. */
#pragma once

#include "analysis/grid.h"

typedef struct Plain {
    int32_t ticks; /* Of the earliest route; RN_NONE if none ends by the horizon. */
    int32_t spot_count;
    bool *unsafe; /* A row of spots for each tick up to the horizon, with the doors as at first. */
} Plain;

/* `on_duty` has a flag for each enemy, or is NULL for all. */
Plain plain_analyse(const RondaLevel *level, double cell, int32_t horizon, uint64_t seed,
                    const bool *on_duty);

/* The ticks of the earliest route on which a player may be late by up to `slack`, or RN_NONE. */
int32_t plain_earliest(const RondaLevel *level, double cell, int32_t horizon, uint64_t seed,
                       int32_t slack);
void plain_clear(Plain *plain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plain, plain_clear)
