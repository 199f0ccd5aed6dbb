/* Cutting lines where they cross, with every cut on the lattice. */
#pragma once

#include "bake/shapes.h"

/* Part of a line, between two points of a drawing. */
typedef struct DrawnSegment {
    int32_t from;
    int32_t to;
    int32_t cover;
} DrawnSegment;

/* Strokes that may coincide, but never cross or pass through a point. */
typedef struct Drawing {
    Points points; /* All different, and mostly near the one before. */
    RN_ARRAY(DrawnSegment) strokes;
    RnBox box;
} Drawing;

/* Fills in an empty drawing, moving no line by as much as a step. False if it is cancelled, or if
 * lines and crossings together number more than `limit`. */
bool snap_lines(Drawing *drawing, const Lines *lines, int64_t limit, GCancellable *cancellable);

void drawing_clear(Drawing *drawing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drawing, drawing_clear)
