/* Trying one timing: measuring its margin, and keeping it if it is the best so far. */
#pragma once

#include "tune/dials.h"
#include "tune/rehearsal.h"

enum {
    ROUGH_TIMINGS = 200, /* How many are tried, not counting those for taking turns back. */
    IN_STEP_TIMINGS = 160,
    EXACT_TIMINGS = 80,
    LEAST_GAIN = 4,     /* Ticks of margin. */
    PRIME_SUSPECTS = 3, /* Routes. */
};

/* A timing, and what came of it. */
typedef struct Attempt {
    Timing timing;
    int32_t margin;
    double remaining; /* How far from the end a search for a little more of it sticks. */
} Attempt;

typedef struct Tuner {
    Rehearsal *rehearsal;
    const Dials *dials;
    int32_t target;
    int32_t leeway;
    bool roughly;
    bool is_near; /* Rough searches have got to their own target. */
    bool in_step; /* Only timings in which the suspects share a lap are wanted. */
    Timing in_hand;
    int32_t spent;
    int32_t limit;
    Attempt best;
    RN_ARRAY(int32_t) suspects; /* The first dial of each route, the likeliest first. */
    double *ratings;
} Tuner;

static const Timing untouched = {0};

bool tuner_is_spent(const Tuner *tuner);

/* Turns the dials of the rehearsal's level, and counts that as a timing spent. */
void tuner_take_up(Tuner *tuner, const Timing *timing);

/* Whether its margin is within the leeway. */
bool tuner_accepts(const Tuner *tuner, const Attempt *attempt);

/* Of two that will do, the smaller change; otherwise the nearer margin. */
bool tuner_prefers(const Tuner *tuner, const Attempt *a, const Attempt *b);

/* A search of the timing in hand, for notably more than some margin. It has no route. */
Outcome tuner_look_past(const Tuner *tuner, int32_t margin);

/* Whether a search that fails costs so much that a margin is best found from below. */
bool tuner_is_dear(const Tuner *tuner);

Attempt tuner_measure(Tuner *tuner, const Timing *timing, int32_t guess);

bool tuner_has_at_least(Tuner *tuner, const Timing *timing, int32_t margin);

/* Keeps a timing, or one on the way to it, if that is the best so far. A turn that is no larger
 * than what the margin lacks is seldom more than is needed. */
void tuner_consider(Tuner *tuner, const Attempt *from, const Timing *timing);

bool tuner_has_gained(const Tuner *tuner, const Attempt *from);
