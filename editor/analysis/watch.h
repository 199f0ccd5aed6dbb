/* The watch that some guards keep together: for each spot, the windows in which it is safe.
 *
 * A guard decides from the pose that it had a tick ago and then moves, so a place is unsafe on a
 * tick if it is seen from the pose of that tick or of the one before. */
#pragma once

#include "analysis/sweep.h"

/* Both ticks are in it. */
typedef struct Window {
    int32_t from;
    int32_t to;
} Window;

typedef struct Watch {
    int32_t ticks;
    int32_t *first_window; /* For each spot, and one past the last. */
    Window *windows;       /* In order of time. */
} Watch;

/* A guard with no period must cover `ticks`. */
bool watch_build(Watch *watch, const Grid *grid, const Sweep *sweeps, int32_t count, int32_t ticks,
                 Job *job);
void watch_clear(Watch *watch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Watch, watch_clear)

/* The first window of a spot that lasts until `tick` or longer; past its last if none does. */
static inline int32_t watch_find(const Watch *watch, int32_t spot, int32_t tick) {
    int32_t low = watch->first_window[spot];
    int32_t count = watch->first_window[spot + 1] - low;
    for (; count > 1; count -= count / 2) /* With no branch to guess wrong. */
        low += (watch->windows[low + count / 2 - 1].to < tick) * (count / 2);
    return low + (count && watch->windows[low].to < tick);
}

/* The window that holds a tick, or RN_NONE if the spot is unsafe then. */
static inline int32_t watch_window_at(const Watch *watch, int32_t spot, int32_t tick) {
    int32_t found = watch_find(watch, spot, tick);
    bool holds = found < watch->first_window[spot + 1] && watch->windows[found].from <= tick;
    return holds ? found : RN_NONE;
}
