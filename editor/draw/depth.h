/* A depth buffer: which triangle of the models is seen at each sample of a picture. It holds one
 * band of rows at a time, so that it stays in the processor's cache. */
#pragma once

#include "draw/raster.h"
#include "level/cutaway.h"

/* What is in view of a triangle, as it lies among the samples. */
typedef struct SeenFace {
    RondaPoint normal; /* Of length 1. */
    RondaVector gain;  /* What its depth gains from one sample to the next, across and down. */
    double depth;      /* At the first corner. */
    RondaVector corners[4];
    int corner_count;
    bool is_water;
} SeenFace;

typedef struct DepthSample {
    float depth;   /* How near to the eye, in the level's units. In the plan that is the height. */
    int32_t facet; /* Its face's index, or 0 for none; negative if it is seen through water. */
} DepthSample;

/* A spot of the sheet, times `scale`, plus `origin`, is a position among the samples. */
typedef struct SeenFaces {
    Area area;
    RondaVector origin;
    double scale;
    GArray *faces; /* Of SeenFace, from 1. */
    int band_rows;
    int overlap;     /* Each band goes on for so many rows into the next. */
    GPtrArray *bins; /* For each band, the indices of the faces that reach into it. */
} SeenFaces;

/* The fronts of what is solid below the cut, and the surfaces of liquids. */
SeenFaces seen_faces_new(const Cutaway *view, Area area, RondaVector origin, double scale,
                         int overlap);
void seen_faces_clear(SeenFaces *seen);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SeenFaces, seen_faces_clear)

typedef struct DepthBuffer {
    const SeenFaces *seen;
    int end; /* No row from here on is wanted, but as overlap. */
    Area band;
    float *depths;
    int32_t *facets;
} DepthBuffer;

DepthBuffer depth_buffer_new(const SeenFaces *seen, int end);
void depth_buffer_clear(DepthBuffer *buffer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DepthBuffer, depth_buffer_clear)

/* Makes sure that it holds a row, and the overlap below that. Go through the rows downward. */
void depth_buffer_draw_row(DepthBuffer *buffer, int y);

static inline ptrdiff_t depth_index(const DepthBuffer *buffer, int x, int y) {
    const Area *band = &buffer->band;
    return (ptrdiff_t)(y - band->top) * (band->right - band->left) + x - band->left;
}

static inline DepthSample depth_sample(const DepthBuffer *buffer, ptrdiff_t index) {
    return (DepthSample){buffer->depths[index], buffer->facets[index]};
}
