/* A fixed set of boxes, packed into a tree that finds those near a box or along a segment.
 * Unlike a grid, it stays quick when a level is dense in one corner and empty elsewhere. */
#pragma once

#include "base/memory.h"
#include "geometry/segment.h"

enum {
    RN_TREE_FAN_OUT = 8,
    RN_TREE_DEPTH = 12,
};

typedef struct RnBoxTree {
    RnBox *rows[RN_TREE_DEPTH]; /* Row 0 has the items; each box above covers eight below. */
    int32_t counts[RN_TREE_DEPTH];
    int32_t *items; /* The caller's index of each box in row 0. */
    int top;
} RnBoxTree;

typedef struct RnBoxSearch {
    const RnBoxTree *tree;
    RnBox box;
    RnSegment segment;
    double margin;
    int row;
    int32_t position;
} RnBoxSearch;

/* False when out of memory. The boxes are copied. */
bool rn_box_tree_build(RnBoxTree *tree, RnArena *arena, const RnBox *boxes, int32_t count);

/* Start a search for the boxes that meet a box, or that may come within a margin of a segment. */
RnBoxSearch rn_search_box(const RnBoxTree *tree, RnBox box);
RnBoxSearch rn_search_segment(const RnBoxTree *tree, RnSegment segment, double margin);

/* The index of the next box found, each once; RN_NONE at the end. */
int32_t rn_search_next(RnBoxSearch *search);
