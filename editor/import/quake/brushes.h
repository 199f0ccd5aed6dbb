/* Brushes, the convex solids of a Quake-family map, and their cross-section as a picture. */
#pragma once

#include "import/map.h"

enum {
    BRUSH_PLANE_LIMIT = 1024,
};

typedef struct Vector3 {
    double x;
    double y;
    double z;
} Vector3;

/* Inside is where the dot product with the normal is at most the distance. */
typedef struct Plane {
    Vector3 normal;
    double distance;
} Plane;

typedef struct Brushes {
    RN_ARRAY(Plane) planes; /* In the map's own axes. */
    RN_ARRAY(int32_t) ends; /* Where each brush's planes end, and the next one's begin. */
} Brushes;

static inline double dot3(Vector3 a, Vector3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* What the brushes from one on cover at the middle of their height, and the heights that they span.
 */
RnBox brushes_footprint(const Brushes *brushes, int32_t first, double heights[2]);

/* Adds layers that show each part of the map cut at the height of the patrol nearest to it. */
void brushes_cut(Map *map, const Brushes *brushes);
