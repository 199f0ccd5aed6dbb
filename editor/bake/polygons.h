/* Merging open triangles into convex polygons. */
#pragma once

#include "bake/triangles.h"

typedef struct Polygons {
    Points vertices; /* In the order of their first use. */
    Indices corners; /* For each polygon, a count and then that many vertices. */
} Polygons;

/* Fills in empty polygons. */
void merge_triangles(Polygons *polygons, const Triangles *triangles);

void polygons_clear(Polygons *polygons);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Polygons, polygons_clear)
