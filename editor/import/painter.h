/* Painting a map's art, as its own editor shows it. */
#pragma once

#include "import/map.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* An image's pixels, with alpha; or NULL. */
GdkPixbuf *painter_decode(const MapImage *image);
bool painter_has_part(GdkPixbuf *pixbuf, cairo_rectangle_t part);

/* What the art on a floor covers; empty if there is none. */
RnBox painter_measure(const Map *map, const char *floor);

/* A picture of the box, at `scale` units to the pixel. Destroy it with cairo_surface_destroy. */
cairo_surface_t *painter_paint(Map *map, const char *floor, RnBox box, double scale);
