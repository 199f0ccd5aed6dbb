/* Small seeded levels as plain arrays, for slow and obvious references to work on.
 * Positions lie on a coarse lattice, so that nodes coincide and links touch walls often. */
#pragma once

#include "support/test.h"

enum {
    MOST_NODES = 40,
    MOST_WALLS = 4,
    MOST_POINTS = 5,
    NO_NEXT = -1,
    UNKNOWN_NEXT = -2,
};

typedef struct PlainNode {
    int x, y, next, count, layer;
    double wait, facing, pace, phase, speed, radius; /* A negative facing is none. */
    gboolean spawn;
} PlainNode;

typedef struct PlainWall {
    int x[MOST_POINTS], y[MOST_POINTS], count, layer;
    gboolean closed;
} PlainWall;

typedef struct PlainLevel {
    PlainNode nodes[MOST_NODES];
    PlainWall walls[MOST_WALLS];
    int node_count, wall_count;
} PlainLevel;

PlainLevel plain_level_new(guint32 seed);

/* Node i is "n" and its number; wall i likewise "w". */
RondaLevel *plain_level_read(const PlainLevel *plain);
