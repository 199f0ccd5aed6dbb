/* Timetables: where a fixed route has got to at any time, without walking it.
 *
 * There is one entry for each node and speed that it is walked at, so enemies of one speed share
 * theirs. Cut at its cycle's last link, a route is a tree whose branches are its lead-ins. Each
 * entry has a skew-binary jump toward the root of that tree, which finds any moment in O(log n). */
#pragma once

#include "patrol/rails.h"

enum {
    RN_TIMETABLE_LIMIT = 32000000,
};

/* A stretch of a route, from arriving at one node to arriving at another. */
typedef struct RnSpan {
    int64_t ticks;     /* Saturates, far past the last tick. */
    int32_t entry;     /* Where it ends. */
    int32_t last_move; /* The last leg in it that has a length, or RN_NONE. */
} RnSpan;

typedef struct RnEntry {
    RnSpan step;
    RnSpan jump;
    int32_t node;
    int32_t depth; /* Steps to the root. */
} RnEntry;

typedef struct RnTimetable {
    RN_ARRAY(RnEntry) entries;
} RnTimetable;

/* A node that enemies start from at some speed. Building fills in `entry`. */
typedef struct RnStart {
    double speed;
    int32_t node;
    int32_t entry;
} RnStart;

/* Routes are taken by their first links and shortest waits. Free the entries with rn_free. */
bool rn_timetable_build(RnTimetable *timetable, const RondaAllocator *allocator,
                        const RnRails *rails, RnStart *starts, int32_t count, RondaError *error);

/* The ticks once round the cycle that an entry leads to; 0 if it leads to a dead end. */
int64_t rn_timetable_lap(const RnTimetable *timetable, const RnRails *rails, int32_t entry);

/* The longest stretch from an entry that takes at most `ticks`. */
RnSpan rn_timetable_reach(const RnTimetable *timetable, int32_t entry, int64_t ticks);
