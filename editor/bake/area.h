/* The walkable area of one layer for one radius, as triangles. */
#pragma once

#include "bake/triangles.h"
#include "scene/scene.h"

typedef struct AreaPlan {
    const RnScene *scene;
    RnSymbol layer;
    const RnWall *const *chosen; /* The layer's water and its walls that stop feet; at least one. */
    int32_t chosen_count;
    RnBox bounds;
    double radius;
    double tolerance; /* How far a corner may stand out, where that is more than 2 %. */
    double scale;     /* Steps in a unit. */
    GCancellable *cancellable;
} AreaPlan;

/* Fills in empty triangles, of which the open ones are the area. False if it is cancelled or
 * passes the limit. */
bool find_area(Triangles *triangles, const AreaPlan *plan);
