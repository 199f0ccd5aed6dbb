/* A look through the bodies that a game asks about. It writes nothing, not even to sort a grid. */
#pragma once

#include "world/world.h"

/* A body or an obstacle: an upright cylinder. */
typedef struct RnCylinder {
    RondaNeighbour body;
    double radius;
    double height;
} RnCylinder;

/* Those of a mask that may reach into a box. */
typedef struct RnBodySweep {
    const RondaWorld *world;
    uint32_t mask;
    RnSymbol layer;
    RnBox box;
    void (*meet)(void *context, const RnCylinder *cylinder);
    void *context;
} RnBodySweep;

void rn_sweep_bodies(const RnBodySweep *sweep);

/* ray.c */

/* The first thing of a mask on a line; on the plan, heights do not count. */
RondaHit rn_world_cast(const RondaWorld *world, RnPlace from, RnPlace to, uint32_t mask,
                       bool on_plan);

/* What a point of the plan stands for: among models, the waist of a player on the ground there. */
RnPlace rn_plan_place(const RondaWorld *world, const char *layer, RondaVector point);
