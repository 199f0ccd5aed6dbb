/* The levels that the tests of path links try. */
#pragma once

#include "support/test.h"

#define BLOCK "<wall points='100,-50 200,-50 200,30 100,30' closed='true'/>"
#define WALLS(walls) "<walls>" walls "</walls>"

/* The enemy "a" goes from 0,0 to "b" at 300,0 and back. */
#define SHUTTLE(a, b)                                                                              \
    "<defaults link='path'/><nodes><node id='a' x='0' y='0' next='b' spawn='true' " a "/>"         \
    "<node id='b' x='300' y='0' next='a' " b "/></nodes>"

/* Walls of all shapes, water and gaps on two layers, and loops of path links among them. Nodes and
 * the ends of gaps have room if `roomy`. With `varied`, enemies differ in all that moves a clock.
 */
RondaLevel *random_level(GRand *dice, bool roomy, bool varied);
RondaVector random_point(GRand *dice);

/* A copy with its bends and navmeshes, written and read again. */
RondaLevel *exported(const RondaLevel *level);

/* How near a line comes to a wall or to water, found by trying every edge. */
double clearance_of(const RondaLevel *level, RnSymbol layer, RnSegment line);

void require_same_paths(const RnGraph *a, const RnGraph *b);
