/* The rasteriser's short cuts for what a large level is made of when zoomed out: dots and
 * hairlines, a hundred thousand to a frame, in whole-number arithmetic. */
#pragma once

#include "draw/raster.h"

#define LARGEST_DOT 12.0 /* Its radius. */

void raster_dot(Raster *raster, RondaVector middle, double radius, Colour colour);

/* At most one pixel wide. False, with nothing drawn, if an end is too far from the image. */
bool raster_hairline(Raster *raster, RondaVector from, RondaVector to, double width, Colour colour);
