/* Smooth shapes written straight into an opaque image, many times faster than cairo's paths.
 *
 * Everything is in the image's own pixels. A pixel's colour never depends on the clip, so a part
 * that is painted again joins the rest without a seam. */
#pragma once

#include "draw/colour.h"
#include "geometry/vector.h"

/* Whole pixels. The right column and the bottom row are outside. */
typedef struct Area {
    int left;
    int top;
    int right;
    int bottom;
} Area;

typedef struct Raster {
    uint32_t *pixels;
    int stride; /* In pixels. */
    Area clip;
    int32_t *cells; /* Room for filling polygons: all zeros between calls. */
    size_t cell_count;
} Raster;

void raster_free(Raster *raster);

/* The pixels of an area that a box touches. */
static inline Area area_under(Area area, RnBox box) {
    return (Area){(int)rn_clamp(box.least.x, area.left, area.right),
                  (int)rn_clamp(box.least.y, area.top, area.bottom),
                  (int)rn_clamp(box.most.x + 1, area.left, area.right),
                  (int)rn_clamp(box.most.y + 1, area.top, area.bottom)};
}

static inline bool area_is_empty(Area area) {
    return area.left >= area.right || area.top >= area.bottom;
}

/* The pixels whose middles are in the box. */
void raster_box(Raster *raster, RnBox box, Colour colour);

/* All that is within `radius` of a box, less what is within `hollow` of it if that is positive:
 * a disc, a ring, or a plate with round corners. */
void raster_round(Raster *raster, RnBox core, double radius, double hollow, Colour colour);

/* With round ends. */
void raster_line(Raster *raster, RondaVector from, RondaVector to, double width, Colour colour);

/* By the even-odd rule. Each point is multiplied by `scale` first. */
void raster_polygon(Raster *raster, const RondaVector *points, int count, double scale,
                    Colour colour);

/* Paints through a mask of one byte a pixel, laid over an area. */
void raster_stamp(Raster *raster, Area place, const uint8_t *mask, int stride, Colour colour);
