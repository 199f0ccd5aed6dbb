/* A fixed set of boxes, packed into a tree that finds those near a box or along a segment.
 * Unlike a grid, it stays quick when a level is dense in one corner and empty elsewhere. Given the
 * shapes in the boxes, it stays quick among long slanting ones and among many layers too. */
#pragma once

#include "base/memory.h"
#include "geometry/segment.h"

enum {
    RN_TREE_ROW_BITS = 3,
    RN_TREE_FAN_OUT = 1 << RN_TREE_ROW_BITS,
    RN_TREE_DEPTH = 12,
};

/* What lies between two parallel lines: the points whose dot product with `normal` is in range. */
typedef struct RnSlab {
    RondaVector normal;
    double least;
    double most;
} RnSlab;

typedef struct RnBoxTree {
    RnBox *rows[RN_TREE_DEPTH]; /* Row 0 has the items; each box above covers eight below. */
    RnSlab
        *slabs[RN_TREE_DEPTH]; /* One for each box, or NULL where boxes alone are tight enough. */
    int32_t *items;            /* The caller's index of each box in row 0. */
    int32_t *layers;           /* Of each box in row 0, rising; NULL if they are all the same. */
    int32_t count;
    int top;
} RnBoxTree;

/* An item that lies within the hull of one point or more. */
typedef struct RnTreeShape {
    const RondaVector *points;
    int32_t count;
    int32_t layer;
} RnTreeShape;

typedef struct RnBoxSearch {
    const RnBoxTree *tree;
    RnBox box;
    RnSegment segment;
    double margin; /* 0 in a search of a box. */
    int row;
    int32_t position;
    int32_t first; /* The part of row 0 that is searched. */
    int32_t end;
} RnBoxSearch;

static inline RnTreeShape rn_segment_shape(const RnSegment *segment, int32_t layer) {
    return (RnTreeShape){(const RondaVector *)segment, 2, layer};
}

/* False when out of memory. Neither the boxes nor the shapes are needed afterward. */
bool rn_box_tree_build(RnBoxTree *tree, RnArena *arena, const RnBox *boxes, int32_t count);
bool rn_shape_tree_build(RnBoxTree *tree, RnArena *arena, const RnTreeShape *shapes, int32_t count);

/* Start a search for the items that may meet a box, or come within a margin of a segment. */
RnBoxSearch rn_search_box(const RnBoxTree *tree, RnBox box);
RnBoxSearch rn_search_segment(const RnBoxTree *tree, RnSegment segment, double margin);

/* Lets a search that has yet to begin pass over other layers. In a tree of one layer it changes
 * nothing, so test the layer of what is found. */
void rn_search_layer(RnBoxSearch *search, int32_t layer);

/* The index of the next item found, each once; RN_NONE at the end. */
int32_t rn_search_next(RnBoxSearch *search);
