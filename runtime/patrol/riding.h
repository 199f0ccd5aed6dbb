/* Every enemy on the rails, moved a tick at a time.
 *
 * A tick has two passes. The first finds the few riders whose interval ends, and gives each its
 * next. The second works out every position from flat arrays, with no branch in it. */
#pragma once

#include "patrol/events.h"
#include "patrol/rider.h"

typedef struct RnSeat {
    RnRider rider;
    int64_t offset; /* Its clock less the world's tick; while parked, its clock. */
    bool parked;    /* Its enemy is off the rails, or idle. */
    bool stalled;   /* Its clock was held in the last tick. */
    RnPacing pacing;
    int64_t head_start; /* The offset that it starts with. */
} RnSeat;

typedef struct RnRiding {
    RnRails rails;
    RnTimetable timetable;
    int32_t count;
    RnSeat *seats;
    RondaEnemy *handles;
    const RnMover **movers; /* For each seat, in a level with relief; else NULL. */

    /* Each seat's interval, in world ticks. A wait has no span. */
    RondaVector *origins;
    RondaVector *spans;
    double *starts;
    double *durations;
    uint8_t *alarms; /* The low byte of the tick that it ends on. */

    double longest_step; /* No interval moves anyone further in a tick, along either axis. */
    double widest_bend;  /* No pose has been further than this from its interval's straight line. */

    int32_t *swivellers; /* The seats whose facing changes within an interval. */
    int32_t swiveller_count;

    int64_t tick; /* The one that these six are for. */
    RondaVector *positions;
    double *facings;
    RnSymbol *layers;
    double *heights;
    RondaVector *velocities; /* These two are written only when they may have changed. */
    uint8_t *gaits;
} RnRiding;

/* Makes room for the seats, which the caller then fills in and counts. False when out of memory. */
bool rn_riding_reserve(RnRiding *riding, RnArena *arena, int32_t count);

/* Puts everyone where they are at this tick if never disturbed, or one seat at any clock. */
void rn_riding_jump(RnRiding *riding, int64_t tick);
void rn_riding_seat(RnRiding *riding, int32_t i, int64_t clock, int64_t tick);

/* Places everyone from seats that a snapshot has set; the parked stay where it has put them. */
void rn_riding_resume(RnRiding *riding);

/* Moves everyone on to this tick, from the one before. At tick 0 they only announce themselves. */
void rn_riding_step(RnRiding *riding, int64_t tick, RnEvents *events);

/* Puts an enemy's setting into a pacing. False for one that is no part of it. */
bool rn_pacing_set(RnPacing *pacing, RnAttribute setting, double value);

/* Gives a seat another pacing between ticks. A walk goes on from as far as it has got. */
void rn_riding_repace(RnRiding *riding, int32_t i, RnPacing pacing);

/* Tells of the interval that a seat has just begun. */
void rn_riding_announce(const RnRiding *riding, int32_t i, RnEvents *events);

static inline RnPlace rn_riding_place(const RnRiding *riding, int32_t i) {
    return (RnPlace){riding->positions[i], riding->layers[i], riding->heights[i]};
}

/* Tells the game of an enemy that has come onto a lane of a side view. */
void rn_riding_tell_lane(const RnRiding *riding, int32_t i, RnPlace place, RnEvents *events);

/* Works out `longest_step` afresh. It only grows otherwise. */
void rn_riding_measure_steps(RnRiding *riding);

/* Stops a seat's clock where it stands. */
void rn_riding_park(RnRiding *riding, int32_t i);

/* Says where a parked seat's enemy is. `positions` has it from the next step on. */
void rn_riding_show(RnRiding *riding, int32_t i, RnPlace place, double facing);

/* The last three are for a tick that is under way, before its step. */

/* Starts a parked seat's clock again, to go on from the next tick. With `events`, an interval that
 * is just beginning is announced. */
void rn_riding_board(RnRiding *riding, int32_t i, int64_t tick, RnEvents *events);

/* Holds a seat's clock for this tick. */
void rn_riding_stall(RnRiding *riding, int32_t i, int64_t tick);

/* Lets it run again, if it was held in the last. */
void rn_riding_release(RnRiding *riding, int32_t i);
