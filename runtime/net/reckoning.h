/* Dead reckoning: the fewest words that keep a proxy moving like the thing that it stands for.
 *
 * On the rails the end of each interval is known, so one message serves for a whole link or wait.
 * Off them, the last tick's motion is taken to go on, and corrected when it has gone too far wrong.
 */
#pragma once

#include "net/sighting.h"

enum {
    RN_CORRECTION_LIMIT = 3,
};

typedef struct RnTolerance {
    double distance;
    double angle;
} RnTolerance;

/* What is remembered of a thing from the tick before. */
typedef struct RnLastSent {
    RnPose pose;
    double turn;      /* The change of facing in that tick. */
    int64_t offset;   /* Of its seat's clock, which a pause holds back. */
    int64_t interval; /* The clock when the interval that its proxy knows began; or RN_NONE. */
} RnLastSent;

/* For a thing that has just been seen for the first time. */
RnLastSent rn_last_sent_begin(const RnSighting *sighting);

/* For a sighting that comes several ticks after the last: guesses at the tick before it. */
void rn_last_sent_skip(RnLastSent *trail, const RnSighting *sighting, int32_t lapse);

/* Fills in the messages, but for their actor, that bring the motion within tolerance at this tick.
 * Returns their number, and moves the trail on. */
int rn_reckon(RnLastSent *trail, const RnMotion *motion, const RnSighting *sighting,
              RnTolerance tolerance, int64_t tick, int64_t world_tick,
              RnMessage messages[RN_CORRECTION_LIMIT]);
