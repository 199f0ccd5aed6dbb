/* Levels with many enemies, and measures of how they stand. */
#pragma once

#include "mind/play.h"

/* Everyone knows where the player is, and cannot hurt it. */
#define CHASERS(settings) "<defaults aggro-radius='9000' damage='0' " settings "/>"

enum {
    MAZE_CELLS = 5, /* Along each side. */
    MAZE_CELL = 160,
};

/* A maze with a few loops, of thin walls with doorways of every width. `count` enemies are
 * scattered in it, and one more, the last, is walled in outside. Free with g_free. */
char *maze_level(guint32 seed, int count, const char *defaults);

/* The distance from an enemy to the nearest other, by looking at all. */
double nearest_neighbour(const Play *play, int32_t enemy);

/* The least of those. */
double closest_pair(const Play *play);

/* Steps on, and counts the times that someone turns back on a step of over a tenth of a unit. */
int count_shivers(Play *play, int ticks);
