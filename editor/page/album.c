/* The pictures that a page carries. */
#include "page/album.h"

#include <math.h>
#include <string.h>

GPtrArray *album_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length) {
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t take(void *cursor, unsigned char *data, unsigned length) {
    const unsigned char **next = cursor;
    memcpy(data, *next, length);
    *next += length;
    return CAIRO_STATUS_SUCCESS;
}

static int longer_side(cairo_surface_t *image) {
    return MAX(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
}

static GBytes *png_new(cairo_surface_t *image, int side) {
    double share = MIN((double)side / longer_side(image), 1);
    double width = cairo_image_surface_get_width(image);
    double height = cairo_image_surface_get_height(image);
    int columns = MAX((int)round(width * share), 1);
    int rows = MAX((int)round(height * share), 1);
    cairo_surface_t *copy =
        cairo_image_surface_create(cairo_image_surface_get_format(image), columns, rows);
    cairo_t *cairo = cairo_create(copy);
    cairo_scale(cairo, columns / width, rows / height);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    GByteArray *png = g_byte_array_new();
    cairo_surface_write_to_png_stream(copy, append, png);
    cairo_surface_destroy(copy);
    return g_byte_array_free_to_bytes(png);
}

int album_add(GPtrArray *album, cairo_surface_t *image) {
    g_ptr_array_add(album, png_new(image, ALBUM_MOST_SIDE));
    return (int)album->len - 1;
}

void album_fit(GPtrArray *album, gsize most_bytes) {
    for (;;) {
        gsize total = 0;
        gpointer *largest = album->pdata;
        for (guint i = 0; i < album->len; i++) {
            total += g_bytes_get_size(album->pdata[i]);
            if (g_bytes_get_size(album->pdata[i]) > g_bytes_get_size(*largest))
                largest = &album->pdata[i];
        }
        if (total <= most_bytes)
            return;
        const unsigned char *next = g_bytes_get_data(*largest, NULL);
        cairo_surface_t *image = cairo_image_surface_create_from_png_stream(take, (void *)&next);
        int side = longer_side(image);
        double share = CLAMP(sqrt((double)most_bytes / (double)total), 0.25, 0.75);
        g_bytes_unref(*largest);
        *largest = png_new(image, (int)(side * share));
        cairo_surface_destroy(image);
        if (side <= 1)
            return;
    }
}
