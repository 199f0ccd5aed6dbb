/* A referee, who holds every enemy to the rules of movement on every tick, by trying every edge. */
#pragma once

#include "mind/play.h"

enum {
    MOST_REFEREED = 24,
    MOST_DISCS = 4,
    KEPT_REVERSALS = 7, /* So many within a second is a vibration. */
};

typedef struct Disc {
    RondaVector centre;
    double radius;
} Disc;

typedef struct Refereed {
    RondaVector position;
    double z;
    RondaVector step; /* The last that had a length. */
    int64_t moved;    /* The tick of that. */
    int64_t reversals[KEPT_REVERSALS];
    bool airborne;
    bool lunging;
} Refereed;

/* Start from {play}. */
typedef struct Referee {
    Play *play;
    Disc discs[MOST_DISCS];
    Refereed enemies[MOST_REFEREED];
} Referee;

/* Tells the world of an obstacle, and holds enemies to it. */
void referee_set_disc(Referee *referee, int index, Disc disc);

/* Steps through a tick. */
void referee_until(Referee *referee, int64_t tick);

/* Fails unless all have stood still for so many ticks. */
void referee_expect_rest(const Referee *referee, int ticks);

/* Steps until all the living are on their rails, and fails if that takes more than so many ticks.
 */
void referee_see_home(Referee *referee, int ticks);
