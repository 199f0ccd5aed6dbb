/* Handing a frame to GTK in slats. One whose pixels are the same as in the frame before keeps its
 * render node, by which GTK knows not to draw it or send it to the screen again. */
#include "ui/canvas/private.h"

enum {
    SLAT_HEIGHT = 64, /* So low that what cairo copies of one stays in the processor's cache. */
    OVERLAP = 2,      /* Or at a fractional scale, seams would show. */
};

void slats_clear(Slats *slats) {
    g_clear_pointer(&slats->shown, cairo_surface_destroy);
    g_clear_pointer(&slats->nodes, g_ptr_array_unref);
}

/* GTK 4.8 takes half a frame to read a texture back for its software renderer, whereas cairo's
 * recording takes over the pixels of an image that is destroyed, and copies nothing. */
static GskRenderNode *slat_new(cairo_surface_t *frame, int top, int rows, int density) {
    int width = cairo_image_surface_get_width(frame);
    size_t stride = cairo_image_surface_get_stride(frame);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, rows * density);
    memcpy(cairo_image_surface_get_data(image),
           cairo_image_surface_get_data(frame) + stride * top * density, stride * rows * density);
    cairo_surface_mark_dirty(image);
    cairo_surface_set_device_scale(image, density, density);
    GskRenderNode *node =
        gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, top, (float)width / density, rows));
    cairo_t *cairo = gsk_cairo_node_get_draw_context(node);
    cairo_set_source_surface(cairo, image, 0, top);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(image);
    return node;
}

static bool rows_equal(cairo_surface_t *a, cairo_surface_t *b, int top, int rows) {
    size_t stride = cairo_image_surface_get_stride(a);
    return !memcmp(cairo_image_surface_get_data(a) + stride * top,
                   cairo_image_surface_get_data(b) + stride * top, stride * rows);
}

void slats_show(Slats *slats, GtkSnapshot *snapshot, cairo_surface_t *frame, int density) {
    Slats old = *slats;
    int height = cairo_image_surface_get_height(frame) / density;
    bool comparable =
        old.shown && old.density == density &&
        cairo_image_surface_get_width(old.shown) == cairo_image_surface_get_width(frame) &&
        cairo_image_surface_get_height(old.shown) == height * density;
    *slats = (Slats){frame, density,
                     g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref)};
    for (int top = 0; top < height; top += SLAT_HEIGHT) {
        int rows = MIN(SLAT_HEIGHT + OVERLAP, height - top);
        GskRenderNode *node =
            comparable && rows_equal(old.shown, frame, top * density, rows * density)
                ? gsk_render_node_ref(old.nodes->pdata[slats->nodes->len])
                : slat_new(frame, top, rows, density);
        g_ptr_array_add(slats->nodes, node);
        gtk_snapshot_append_node(snapshot, node);
    }
    slats_clear(&old);
}
