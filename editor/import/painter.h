/* Painting a map's art, as its own editor shows it. */
#pragma once

#include "import/map.h"

/* What the art on a floor covers; empty if there is none. */
RnBox painter_measure(const Map *map, const char *floor);

/* A picture of the box, at `scale` units to the pixel. Destroy it with cairo_surface_destroy. */
cairo_surface_t *painter_paint(Map *map, const char *floor, RnBox box, double scale);
