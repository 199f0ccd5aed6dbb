/* What painters draw with: a few shapes, in the picture's pixels. On an image they are written
 * straight into it; for SVG and PDF they are cairo's paths and real text. */
#pragma once

#include "draw/lettering.h"

typedef struct Pen {
    cairo_t *cairo; /* Clipped and scaled to match, for what the shapes below cannot do. */
    RnBox area;     /* Only this is being painted: pass over what lies outside. */
    int density;    /* The image's own pixels for each of the picture's. */
    Lettering *lettering;
    Raster raster; /* Has no pixels for SVG and PDF. */

    /* Unless 0, only halos of this colour are painted: a little wider than each line, ring, dot and
     * arrowhead, and a plate for each text. The same shapes, painted over them, read on any art. */
    Colour halo;
} Pen;

/* For a part of an opaque image, in its own pixels; and for a whole surface of any other sort. */
Pen pen_for_image(cairo_surface_t *image, Area part, int density, Lettering *lettering);
Pen pen_for_paths(cairo_surface_t *surface, RnBox area, Lettering *lettering);
void pen_finish(Pen *pen);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pen, pen_finish)

/* Adds to cairo's path what of a box is being painted, on whole pixels. */
void pen_trace_box(Pen *pen, RnBox box);

/* Fills cairo's path, by the non-zero rule. */
void pen_fill_path(Pen *pen, Colour colour);

/* With sharp edges, on whole pixels. */
void pen_box(Pen *pen, RnBox box, Colour colour);

/* All within `radius` of a box; and only a band of some width along the edge of that. */
void pen_plate(Pen *pen, RnBox core, double radius, Colour colour);
void pen_border(Pen *pen, RnBox core, double radius, double width, Colour colour);

void pen_disc(Pen *pen, RondaVector middle, double radius, Colour colour);

static inline void pen_ring(Pen *pen, RondaVector middle, double radius, double width,
                            Colour colour) {
    pen_border(pen, (RnBox){middle, middle}, radius, width, colour);
}

/* Part of a ring: clockwise from an angle, both in degrees. */
void pen_arc(Pen *pen, RondaVector middle, double radius, double width, double start, double sweep,
             Colour colour);

void pen_line(Pen *pen, RondaVector from, RondaVector to, double width, Colour colour);
void pen_dashes(Pen *pen, RondaVector from, RondaVector to, double width, Colour colour);
void pen_polygon(Pen *pen, const RondaVector *points, int count, Colour colour);

/* `way` has a length of 1. */
void pen_arrowhead(Pen *pen, RondaVector tip, RondaVector way, double size, Colour colour);
void pen_diamond(Pen *pen, RondaVector middle, double radius, Colour colour);

RondaVector pen_measure(Pen *pen, Font font, const char *text);
void pen_text(Pen *pen, RondaVector corner, Font font, const char *text, Colour colour);

/* A step of some length at an angle in degrees. */
static inline RondaVector toward(double degrees, double length) {
    return (RondaVector){cos(degrees * G_PI / 180) * length, sin(degrees * G_PI / 180) * length};
}

/* To the right of a way, as seen on the screen. */
static inline RondaVector right_of(RondaVector way) {
    return (RondaVector){-way.y, way.x};
}
