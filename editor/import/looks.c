/* How a tile's picture looks from afar. */
#include "import/looks.h"

#include "import/painter.h"

enum {
    PIXEL_LIMIT = 32 << 20, /* Of all the images that are decoded. */
    SAMPLES = 8,            /* Along each side. */
};

struct TileLooks {
    GHashTable *pixbufs; /* By MapImage. */
    double pixel_count;
};

TileLooks *looks_new(void) {
    TileLooks *looks = g_new0(TileLooks, 1);
    looks->pixbufs = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    return looks;
}

void looks_free(TileLooks *looks) {
    g_hash_table_unref(looks->pixbufs);
    g_free(looks);
}

static GdkPixbuf *pixbuf_of(TileLooks *looks, const MapImage *image) {
    GdkPixbuf *pixbuf = g_hash_table_lookup(looks->pixbufs, image);
    if (pixbuf || (looks->pixel_count += (double)image->width * image->height) > PIXEL_LIMIT)
        return pixbuf;
    pixbuf = painter_decode(image);
    if (pixbuf)
        g_hash_table_insert(looks->pixbufs, (gpointer)image, pixbuf);
    return pixbuf;
}

TileLook looks_of(TileLooks *looks, const MapTile *tile) {
    tile = tile->shown_as ? tile->shown_as : tile;
    GdkPixbuf *pixbuf = tile->image ? pixbuf_of(looks, tile->image) : NULL;
    if (!pixbuf || !painter_has_part(pixbuf, tile->part) || tile->part.width < 1 ||
        tile->part.height < 1)
        return (TileLook){0};
    TileLook look = {true};
    for (int row = 0; row < SAMPLES; row++)
        for (int column = 0; column < SAMPLES; column++) {
            size_t x = (size_t)(tile->part.x + floor(tile->part.width * (column + 0.5) / SAMPLES));
            size_t y = (size_t)(tile->part.y + floor(tile->part.height * (row + 0.5) / SAMPLES));
            const guchar *pixel =
                gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf) + x * 4;
            for (int i = 0; i < 4; i++)
                look.channels[i] +=
                    pixel[3] / 255.0 * (i < 3 ? pixel[i] / 255.0 : 1) / (SAMPLES * SAMPLES);
        }
    return look;
}

double looks_difference(TileLook a, TileLook b) {
    double sum = 0;
    for (int i = 0; i < 4; i++)
        sum += fabs(a.channels[i] - b.channels[i]);
    return a.is_known && b.is_known ? sum : INFINITY;
}
