/* Seeded random levels with heights, water and doors, in both views, for every way of moving. */
#pragma once

#include "mind/play.h"

enum {
    FIELD_WIDTH = 640,
    FIELD_HEIGHT = 480,
    RANDOM_DOORS = 2, /* "d0" and "d1", both locked. */
};

/* The walls, doors and areas of one, with no enemies. */
GString *random_ground(GRand *dice, bool side);

/* The settings of an enemy that has some way of moving. */
const char *random_mover(GRand *dice, bool side);

/* A place where an enemy with these settings can stand. */
RondaVector random_post(GRand *dice, const char *ground, const char *settings);

/* Ends the level that `ground` begins, and plays it. */
Play *random_play(const char *ground, const char *nodes);
