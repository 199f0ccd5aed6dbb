/* Taking a rectangle out of a line of points, or out of a polygon. */
#pragma once

#include "base/runtime.h"
#include "geometry/vector.h"

/* A rectangle at any angle: a box, in a frame whose x runs from one post toward another. */
typedef struct Cutout {
    RondaVector posts[2];
    RnBox box;
    bool spares_crossers; /* An open line keeps the edges that run more nearly along y. */
} Cutout;

/* What is left of a shape, as arrays of RondaVector that are closed if it was, and perhaps none.
 * NULL if the cutout takes nothing from it. */
GPtrArray *shape_without(const RondaVector *points, int32_t count, bool closed,
                         const Cutout *cutout);
