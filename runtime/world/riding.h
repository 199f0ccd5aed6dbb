/* Every enemy on the rails, moved a tick at a time.
 *
 * A tick has two passes. The first finds the few riders whose stage ends, and gives each its next.
 * The second works out every position from flat arrays, with no branch in it. */
#pragma once

#include "patrol/rider.h"
#include "world/events.h"

typedef struct RnSeat {
    RnRider rider;
    RnGait gait;
    int64_t offset;     /* Its clock, less the world's tick. */
    int64_t head_start; /* The offset that it starts with. */
} RnSeat;

typedef struct RnRiding {
    RnRails rails;
    RnTimetable timetable;
    int32_t count;
    RnSeat *seats;

    /* Each seat's stage, in world ticks. A wait has no span. */
    RondaVector *origins;
    RondaVector *spans;
    double *starts;
    double *durations;
    uint8_t *alarms; /* The low byte of the tick that it ends on. */

    int32_t *swivellers; /* The seats whose facing changes within a stage. */
    int32_t swiveller_count;

    RondaVector *positions;
    double *facings;
} RnRiding;

/* Makes room for the seats, which the caller then fills in. False when out of memory. */
bool rn_riding_reserve(RnRiding *riding, RnArena *arena, int32_t count);

/* Puts everyone where they are at this tick if never disturbed. */
void rn_riding_seek(RnRiding *riding, int64_t tick, RnEvents *events);

/* Moves everyone on to this tick, from the one before. */
void rn_riding_step(RnRiding *riding, int64_t tick, RnEvents *events);
