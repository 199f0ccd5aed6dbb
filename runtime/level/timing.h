/* The rule that turns waits and links into whole ticks. Its order of operations is part of the
 * format: every game that reads an export must get these very numbers. */
#pragma once

#include "geometry/vector.h"

static inline int64_t rn_wait_ticks(double seconds) {
    return (int64_t)floor(seconds * RONDA_TICKS_PER_SECOND + 0.5);
}

static inline int64_t rn_walk_ticks(double length, double speed, double pace) {
    return (int64_t)rn_max(1, floor(length * RONDA_TICKS_PER_SECOND / (speed * pace) + 0.5));
}
