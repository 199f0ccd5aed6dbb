/* Setting text with Pango, and keeping its pictures so that a thousand labels fit in a frame. */
#pragma once

#include "draw/raster.h"

#include <cairo.h>
#include <glib.h>

/* Text is always plain, never markup. What is too long for its font's measure is cut short. */
typedef enum Font {
    FONT_NAME,   /* One line, bold. */
    FONT_DETAIL, /* One line. */
    FONT_NOTE,   /* A narrow paragraph. */
    FONT_TITLE,  /* Large and centred. */
    FONT_ADVICE, /* A centred paragraph. */
    FONT_COUNT,
} Font;

typedef struct Lettering Lettering;

/* For an image with `density` of its own pixels to each of the picture's. */
Lettering *lettering_new(int density);
void lettering_free(Lettering *lettering);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lettering, lettering_free)

/* Sizes and the top left `corner` are in the picture's pixels. */
RondaVector lettering_measure(Lettering *lettering, Font font, const char *text);
void lettering_stamp(Lettering *lettering, Raster *raster, RondaVector corner, Font font,
                     const char *text, Colour colour);

/* The same as real text, in cairo's current colour. */
void lettering_show(Lettering *lettering, cairo_t *cairo, RondaVector corner, Font font,
                    const char *text);
