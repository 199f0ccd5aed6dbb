/* What the stages of a bake hand to each other. Coordinates count steps of the lattice, so they are
 * whole numbers, and the tests of mesh/lattice.h are exact on them. */
#pragma once

#include "base/array.h"
#include "mesh/lattice.h"

/* Sorts an RN_ARRAY, which may be empty. */
#define sort(array, compare)                                                                       \
    ((array)->items ? qsort((array)->items, (array)->count, sizeof *(array)->items, compare)       \
                    : (void)0)

typedef RN_ARRAY(int32_t) Indices;
typedef RN_ARRAY(RondaVector) Points;
typedef RN_ARRAY(double) PointHeights;

typedef struct Line {
    RnSegment segment;
    int32_t cover; /* How many more shapes cover its right than its left. */
} Line;

typedef RN_ARRAY(Line) Lines;

/* Closed paths with the open on their left. One may double back on itself, or be a single point. */
typedef struct Loops {
    Points points;
    Indices ends; /* Of each loop's points. */
} Loops;

static inline void lines_clear(Lines *lines) {
    g_free(lines->items);
}

static inline void loops_clear(Loops *loops) {
    g_free(loops->points.items);
    g_free(loops->ends.items);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lines, lines_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loops, loops_clear)

static inline int compare_numbers(double a, double b) {
    return (a > b) - (a < b);
}

static inline int compare_points(RondaVector a, RondaVector b) {
    return a.x != b.x ? compare_numbers(a.x, b.x) : compare_numbers(a.y, b.y);
}

/* Adds the sides of a polygon. */
static inline void add_ring(Lines *lines, const RondaVector *points, int32_t count, int32_t cover) {
    for (int32_t i = 0; i < count; i++)
        array_push(lines, (Line){{points[i], points[(i + 1) % count]}, cover});
}
