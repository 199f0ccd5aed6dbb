/* Painting a map's art, as its own editor shows it. */
#include "import/painter.h"

#include "base/i18n.h"
#include "import/grid.h"

enum {
    CACHE_PIXEL_LIMIT = 128 << 20, /* Past this, images are let go and decoded again if needed. */
    CELLS_BETWEEN_CHECKS = 4096,
};

/* A grey that shows on a light canvas and on a dark one. */

typedef struct BackdropPainter {
    Map *map;
    cairo_t *cairo;
    cairo_matrix_t view;
    double scale;
    uint32_t tint;
    GHashTable *pixbufs;  /* By MapImage; NULL for one that cannot be decoded. */
    GHashTable *patterns; /* By MapTile, in the current tint and already reduced to the scale. */
    double cached_pixels;
} BackdropPainter;

static bool has_art(const MapTile *tile) {
    return (tile->image || tile->colour) && tile->part.width >= 1 && tile->part.height >= 1;
}

RnBox painter_measure(const Map *map, const char *floor) {
    RnBox box = RN_EMPTY_BOX;
    MAP_EACH (MapLayer *, each, map->layers) {
        const MapLayer *layer = *each;
        if (layer->opacity <= 0 || !g_str_equal(layer->floor, floor))
            continue;
        MAP_EACH (MapCell, cell, layer->cells) {
            const MapTile *tile = map->tiles.items[cell->tile];
            cairo_matrix_t matrix = grid_tile_matrix(&layer->grid, tile, *cell);
            if (has_art(tile))
                box = rn_box_union(box, box_of_tile(tile, &matrix));
        }
        MAP_EACH (MapStamp, stamp, layer->stamps)
            if (has_art(stamp->tile) && stamp->opacity > 0)
                box = rn_box_union(box, stamp->repeats_x || stamp->repeats_y
                                            ? map->extent
                                            : box_of_tile(stamp->tile, &stamp->matrix));
    }
    return box;
}

GdkPixbuf *painter_decode(const MapImage *image) {
    g_autoptr(GdkPixbuf) decoded = gdk_pixbuf_new_from_file(image->path, NULL);
    int32_t clear = image->clear_colour;
    return decoded ? gdk_pixbuf_add_alpha(decoded, clear != RN_NONE, clear >> 16, clear >> 8, clear)
                   : NULL;
}

bool painter_has_part(GdkPixbuf *pixbuf, cairo_rectangle_t part) {
    return part.x >= 0 && part.y >= 0 &&
           floor(part.x + part.width) <= gdk_pixbuf_get_width(pixbuf) &&
           floor(part.y + part.height) <= gdk_pixbuf_get_height(pixbuf);
}

static GdkPixbuf *pixbuf_of(BackdropPainter *painter, const MapImage *image) {
    gpointer known;
    if (g_hash_table_lookup_extended(painter->pixbufs, image, NULL, &known))
        return known;
    GdkPixbuf *pixbuf = painter_decode(image);
    if (!pixbuf)
        map_warn(painter->map, image->path, 0, _("this is not an image that can be read"));
    painter->cached_pixels += (double)image->width * image->height;
    g_hash_table_insert(painter->pixbufs, (gpointer)image, pixbuf);
    return pixbuf;
}

static uint32_t premultiply(const guchar *rgba, uint32_t tint) {
    uint32_t pixel = (uint32_t)rgba[3] << 24;
    for (int i = 0, shift = 16; i < 3; i++, shift -= 8)
        pixel |= (rgba[i] * rgba[3] * (tint >> shift & 0xFF) + 255 * 255 / 2) / (255 * 255)
                 << shift;
    return pixel;
}

/* NULL for a tile that is not wholly in its image. */
static cairo_surface_t *cut_out(BackdropPainter *painter, const MapTile *tile) {
    GdkPixbuf *pixbuf = pixbuf_of(painter, tile->image);
    cairo_rectangle_t part = tile->part;
    if (!pixbuf)
        return NULL;
    if (!painter_has_part(pixbuf, part)) {
        map_warn(painter->map, tile->image->path, 0, _("some tiles lie outside the image"));
        return NULL;
    }
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)part.width, (int)part.height);
    guchar *rows = cairo_image_surface_get_data(surface);
    for (size_t y = 0; rows && y < (size_t)part.height; y++) {
        const guchar *from = gdk_pixbuf_read_pixels(pixbuf) + 4 * (size_t)part.x +
                             ((size_t)part.y + y) * gdk_pixbuf_get_rowstride(pixbuf);
        uint32_t *to = (uint32_t *)(rows + y * cairo_image_surface_get_stride(surface));
        for (size_t x = 0; x < (size_t)part.width; x++)
            to[x] = premultiply(from + 4 * x, painter->tint);
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

/* Reducing each tile once, well, lets every use of it be a plain copy. */
static cairo_pattern_t *reduce(BackdropPainter *painter, cairo_surface_t *surface) {
    double width = cairo_image_surface_get_width(surface);
    double height = cairo_image_surface_get_height(surface);
    RondaVector size = {ceil(width / painter->scale), ceil(height / painter->scale)};
    cairo_surface_t *small =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.x, (int)size.y);
    cairo_t *cairo = cairo_create(small);
    cairo_matrix_t matrix;
    cairo_matrix_init_scale(&matrix, size.x / width, size.y / height);
    cairo_set_matrix(cairo, &matrix);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(small);
    cairo_surface_destroy(small);
    cairo_pattern_set_matrix(pattern, &matrix);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    painter->cached_pixels += size.x * size.y;
    return pattern;
}

static cairo_pattern_t *pattern_of(BackdropPainter *painter, const MapTile *tile) {
    gpointer pattern = NULL;
    if (g_hash_table_lookup_extended(painter->patterns, tile, NULL, &pattern))
        return pattern;
    if (painter->cached_pixels > CACHE_PIXEL_LIMIT) {
        g_hash_table_remove_all(painter->pixbufs);
        g_hash_table_remove_all(painter->patterns);
        painter->cached_pixels = 0;
    }
    cairo_surface_t *surface = tile->image ? cut_out(painter, tile) : NULL;
    if (surface)
        pattern = reduce(painter, surface);
    else if (!tile->image)
        pattern = cairo_pattern_create_rgb((tile->colour >> 16 & 0xFF) / 255.0,
                                           (tile->colour >> 8 & 0xFF) / 255.0,
                                           (tile->colour & 0xFF) / 255.0);
    cairo_surface_destroy(surface);
    g_hash_table_insert(painter->patterns, (gpointer)tile, pattern);
    return pattern;
}

static void paint_stamp(BackdropPainter *painter, MapStamp stamp, double opacity) {
    cairo_t *cairo = painter->cairo;
    cairo_matrix_multiply(&stamp.matrix, &stamp.matrix, &painter->view);
    cairo_matrix_t inverse = stamp.matrix;
    cairo_pattern_t *pattern = has_art(stamp.tile) ? pattern_of(painter, stamp.tile) : NULL;
    if (!pattern || cairo_matrix_invert(&inverse) != CAIRO_STATUS_SUCCESS)
        return;
    cairo_save(cairo);
    cairo_set_matrix(cairo, &stamp.matrix);
    RnBox seen;
    cairo_clip_extents(cairo, &seen.least.x, &seen.least.y, &seen.most.x, &seen.most.y);
    RnBox box = {{stamp.repeats_x ? seen.least.x : 0, stamp.repeats_y ? seen.least.y : 0},
                 {stamp.repeats_x ? seen.most.x : stamp.tile->part.width,
                  stamp.repeats_y ? seen.most.y : stamp.tile->part.height}};
    cairo_rectangle(cairo, box.least.x, box.least.y, box.most.x - box.least.x,
                    box.most.y - box.least.y);
    cairo_clip(cairo);
    cairo_pattern_set_extend(pattern, stamp.repeats_x || stamp.repeats_y ? CAIRO_EXTEND_REPEAT
                                                                         : CAIRO_EXTEND_PAD);
    cairo_set_source(cairo, pattern);
    cairo_paint_with_alpha(cairo, stamp.opacity * opacity);
    cairo_restore(cairo);
}

static void paint_layer(BackdropPainter *painter, const MapLayer *layer) {
    if (layer->tint != painter->tint)
        g_hash_table_remove_all(painter->patterns);
    painter->tint = layer->tint;
    MAP_EACH (MapCell, cell, layer->cells) {
        if ((cell - layer->cells.items) % CELLS_BETWEEN_CHECKS == 0 && !map_goes_on(painter->map))
            return;
        const MapTile *tile = painter->map->tiles.items[cell->tile];
        paint_stamp(painter, (MapStamp){tile, grid_tile_matrix(&layer->grid, tile, *cell), 1},
                    layer->opacity);
    }
    MAP_EACH (MapStamp, stamp, layer->stamps)
        paint_stamp(painter, *stamp, layer->opacity);
}

static void release_pixbuf(gpointer pixbuf) {
    if (pixbuf)
        g_object_unref(pixbuf);
}

cairo_surface_t *painter_paint(Map *map, const char *floor, RnBox box, double scale) {
    RondaVector size = rn_scale(rn_subtract(box.most, box.least), 1 / scale);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(size.x), (int)ceil(size.y));
    g_autoptr(GHashTable) pixbufs = g_hash_table_new_full(NULL, NULL, NULL, release_pixbuf);
    g_autoptr(GHashTable) patterns =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)cairo_pattern_destroy);
    cairo_matrix_t view = {1 / scale, 0, 0, 1 / scale, -box.least.x / scale, -box.least.y / scale};
    BackdropPainter painter = {map,     cairo_create(surface), view, scale, 0xFFFFFF, pixbufs,
                               patterns};
    cairo_set_antialias(painter.cairo, CAIRO_ANTIALIAS_NONE);
    MAP_EACH (MapLayer *, layer, map->layers)
        if ((*layer)->opacity > 0 && g_str_equal((*layer)->floor, floor) && map_goes_on(map))
            paint_layer(&painter, *layer);
    if (cairo_status(painter.cairo) != CAIRO_STATUS_SUCCESS)
        map_warn(map, map->path, 0, _("some of the art could not be painted: %s"),
                 cairo_status_to_string(cairo_status(painter.cairo)));
    cairo_destroy(painter.cairo);
    return surface;
}
