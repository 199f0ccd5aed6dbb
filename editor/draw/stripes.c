/* Sharing one painter's work among the processor's cores. */
#include "draw/stripes.h"

enum {
    LEAST_STRIPE = 1 << 16, /* Pixels. A smaller one is not worth waking a thread for. */
    MOST_THREADS = 8,
    STRIPES_PER_THREAD = 3, /* Some take far longer than others. */
};

typedef struct Striping {
    const Pen *whole;
    StripePainter paint;
    const void *data;
    int count;
    gint taken;
} Striping;

/* Threads may not share a surface, so each stripe has one of its own over the same pixels. */
static void paint_stripe(const Striping *striping, int number) {
    const Raster *raster = &striping->whole->raster;
    Area part = raster->clip;
    int rows = part.bottom - part.top;
    part.bottom = part.top + rows * (number + 1) / striping->count;
    part.top += rows * number / striping->count;
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (uint8_t *)raster->pixels, CAIRO_FORMAT_RGB24, part.right, part.bottom, 4 * raster->stride);
    g_auto(Pen) pen = pen_for_image(image, part, striping->whole->density, NULL);
    cairo_surface_destroy(image);
    pen.halo = striping->whole->halo;
    striping->paint(striping->data, &pen);
}

static void take_stripes(gpointer data, gpointer unused G_GNUC_UNUSED) {
    Striping *striping = data;
    for (int number; (number = g_atomic_int_add(&striping->taken, 1)) < striping->count;)
        paint_stripe(striping, number);
}

void paint_in_stripes(Pen *pen, StripePainter paint, const void *data) {
    Area clip = pen->raster.clip;
    int64_t worthwhile =
        (int64_t)(clip.right - clip.left) * (clip.bottom - clip.top) / LEAST_STRIPE;
    int threads = worthwhile < 2 ? 1 : (int)MIN(g_get_num_processors(), MOST_THREADS);
    if (threads == 1) {
        paint(data, pen);
        return;
    }
    Striping striping = {pen, paint, data, (int)MIN(worthwhile, threads * STRIPES_PER_THREAD)};
    GThreadPool *pool = g_thread_pool_new(take_stripes, NULL, threads - 1, FALSE, NULL);
    for (int i = 1; i < MIN(threads, striping.count); i++)
        g_thread_pool_push(pool, &striping, NULL);
    take_stripes(&striping, NULL);
    g_thread_pool_free(pool, TRUE, TRUE);
}
