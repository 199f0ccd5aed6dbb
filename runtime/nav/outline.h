/* An obstacle as one body meets it: grown by its radius, into a convex polygon on the lattice. */
#pragma once

#include "mesh/lattice.h"
#include "nav/nav.h"

enum {
    RN_DISC_SIDES = 16, /* A polygon with this many, around a disc, is at most 2 % too wide. */
    RN_OUTLINE_POINTS = RN_DISC_SIDES + 2,
};

typedef struct RnOutline {
    RnBox box;
    const RnObstacle *obstacle;
    int32_t count;
    RondaVector points[RN_OUTLINE_POINTS]; /* With the inside on the left. */
} RnOutline;

/* How far an outline may lie outside its obstacle's box. */
double rn_outline_margin(const RnObstacle *obstacle, double radius, double step);

void rn_outline_build(RnOutline *outline, const RnObstacle *obstacle, double radius, double step);

/* Whether a line, which may have no length, goes inside. It may touch. */
bool rn_outline_blocks(const RnOutline *outline, RnSegment line);

/* The same for any of several outlines, among some heights. */
bool rn_outlines_block(const RnOutline *outlines, int32_t count, RnSlice slice, RnSegment line);
