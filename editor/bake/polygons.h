/* Merging open triangles into convex polygons. */
#pragma once

#include "bake/triangles.h"
#include "geometry/point.h"

typedef struct Polygons {
    Points vertices;      /* In the order of their first use. */
    PointHeights heights; /* If the triangles have them. */
    Indices corners;      /* For each polygon, a count and then that many vertices. */
} Polygons;

/* For triangles with heights: whether a polygon, as the fan from its first point, may stand for
 * them. It is not asked about a level one. */
typedef struct MergeTest {
    bool (*allows)(const RondaPoint *points, int count, const void *data);
    const void *data;
} MergeTest;

/* Fills in empty polygons. */
void merge_triangles(Polygons *polygons, const Triangles *triangles, MergeTest test);

void polygons_clear(Polygons *polygons);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Polygons, polygons_clear)
