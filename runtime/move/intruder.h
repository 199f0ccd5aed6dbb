/* The one rule by which a played intruder moves, in the editor, the web page and the analysis. */
#pragma once

#include "move/step.h"

#include <ronda/intruder.h>

/* What it can do, and where. */
typedef struct RnIntruder {
    const RnOverlay *overlay;
    RnMover mover;
    double stride; /* Its way in one tick, upright and crouching. */
    double crouch_stride;

    /* Stands in for rn_take_step unless NULL, for one who knows of more that is in the way. */
    RnPlace (*take_step)(const struct RnIntruder *intruder, RnPlace from, RnPlace to, double room);
    const void *context;
} RnIntruder;

/* All that it carries from one tick to the next. See RondaIntruder. */
typedef struct RnIntruderState {
    RnPlace place;
    double fall;
    bool airborne;
    bool lost;
    int32_t crossing;
    RnPlace landing;
} RnIntruderState;

/* A level with no <intruder> has one of the built-in size and speed. */
RnIntruder rn_intruder_of(const RnOverlay *overlay);

/* At the level's start, on the floor there. The level must have an <intruder>. */
RnIntruderState rn_intruder_start(const RnIntruder *intruder);

/* One tick on. */
RnIntruderState rn_intruder_step(const RnIntruder *intruder, RnIntruderState state,
                                 RondaControls controls);

/* A straight move of any length on foot, with no gravity. */
RnPlace rn_intruder_slide(const RnIntruder *intruder, RnPlace from, RondaVector to);

/* Where it takes off for a gap link and lands. False if it cannot take the link that way. */
bool rn_gap_crossing(const RnIntruder *intruder, const RondaElement *gap, bool backward,
                     RnPlace *from, RnPlace *to);
int32_t rn_crossing_ticks(const RnIntruder *intruder, RnPlace from, RnPlace to);

/* Where it would land, by the nearest gap link that starts within reach. False if none does. */
bool rn_find_crossing(const RnIntruder *intruder, RnPlace place, RnPlace *landing);

/* Among models: where it would land, by the nearest of its navmesh's jumps and drops that starts
 * within reach, and that its speed is enough for. False if there is none. */
bool rn_find_jump(const RnIntruder *intruder, RnPlace place, RnPlace *landing);

/* Where a throw toward a place lands. */
RnPlace rn_intruder_throw(const RnIntruder *intruder, RnPlace from, RnPlace toward);

/* intruder_side.c: one tick in a side view, in which it would go by `step` if nothing pulled. */
RnIntruderState rn_intruder_side_step(const RnIntruder *intruder, RnIntruderState state,
                                      RondaVector step, bool jump);

static inline RnPlace rn_intruder_take_step(const RnIntruder *intruder, RnPlace from, RnPlace to,
                                            double room) {
    return intruder->take_step
               ? intruder->take_step(intruder, from, to, room)
               : rn_take_step(intruder->overlay, &intruder->mover, NULL, from, to, room);
}
