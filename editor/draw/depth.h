/* A depth buffer: which triangle of the models is seen at each sample of a picture. */
#pragma once

#include "base/cutaway.h"
#include "draw/raster.h"

/* A triangle that is in view. */
typedef struct SeenFace {
    RondaPoint normal; /* Of length 1. */
    RondaVector gain;  /* What its depth gains from one sample to the next, across and down. */
} SeenFace;

typedef struct DepthSample {
    float depth;   /* How near to the eye, in the level's units. In the plan that is the height. */
    int32_t facet; /* Its index plus 1, or 0 for none; negative if it is seen through water. */
} DepthSample;

/* A spot of the sheet, times `scale`, plus `origin`, is a position among the samples. */
typedef struct DepthBuffer {
    Area area;
    RondaVector origin;
    double scale;
    DepthSample *samples;
    GArray *facets;
} DepthBuffer;

/* Draws the fronts of what is solid below the cut, and the surfaces of liquids. */
DepthBuffer depth_buffer_new(const Cutaway *view, Area area, RondaVector origin, double scale);
void depth_buffer_clear(DepthBuffer *buffer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DepthBuffer, depth_buffer_clear)

static inline DepthSample *depth_sample(const DepthBuffer *buffer, int x, int y) {
    const Area *area = &buffer->area;
    return buffer->samples + (ptrdiff_t)(y - area->top) * (area->right - area->left) + x -
           area->left;
}
