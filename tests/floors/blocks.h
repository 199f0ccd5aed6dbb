/* Levels in metres whose model is a few blocks, and slow, obvious questions about those. */
#pragma once

#include "mind/play.h"

/* A box whose top may rise along x, from `most.z - rise` at its least x. */
typedef struct Block {
    RondaPoint least;
    RondaPoint most;
    double rise;
} Block;

typedef struct Blocks {
    Block blocks[256];
    int count;
} Blocks;

void blocks_add(Blocks *building, Block block);

/* Steps of 0.2 or less, that rise toward the least x to the top of the box. */
void blocks_add_stairs(Blocks *building, RondaPoint least, RondaPoint most);

/* A yard of 30 by 20. Over x from 0 to 12 there is a floor at 3, with stairs from x = 18 along y
 * from 2 to 5. A pillar stands on 23,9 to 25,11. */
Blocks *house_new(void);

/* The body is a human's who does not jump, unless `defaults` adds to that. Nothing is baked. */
RondaLevel *blocks_level(const Blocks *building, const char *defaults, const char *body);

/* The highest top at a point that is at most `z`; minus infinity for none. */
double blocks_floor(const Blocks *building, RondaVector point, double z);

/* Whether a point is strictly inside a block. */
bool blocks_holds(const Blocks *building, RondaPoint point);

RondaPoint play_feet(const Play *play, int32_t enemy);

/* Steps through a tick, and requires all the while that nobody is in a block or too fast, and that
 * those who are in no jump stand on a floor. */
void play_watched(Play *play, const Blocks *building, int64_t tick);
