/* The pictures that a page carries. Each is written anew from its pixels, so nothing else of its
 * file comes along. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Past either, pictures are made smaller. */
enum {
    ALBUM_MOST_SIDE = 4096,     /* Pixels, of one. */
    ALBUM_MOST_BYTES = 8 << 20, /* Of all, as PNG. */
};

/* Of GBytes, each a PNG. */
GPtrArray *album_new(void);

/* Adds an image, and returns its index. */
int album_add(GPtrArray *album, cairo_surface_t *image);

/* Shrinks the largest, again and again, until all are within so many bytes. */
void album_fit(GPtrArray *album, gsize most_bytes);
