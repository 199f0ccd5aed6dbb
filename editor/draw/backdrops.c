/* The pictures of a level's backdrops, each with copies at a half, a quarter and so on of its
 * size, so that painting one takes time for the pixels on the screen and not for its own. */
#include "draw/backdrops.h"

#include "base/files.h"
#include "base/hash.h"
#include "base/i18n.h"
#include "base/pictures.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

enum {
    MOST_SIDE = 16384, /* Pixels. */
    THUMBNAIL_SIDE = 96,
    SIZE_COUNT = 15, /* Halves that down to one. */
};

typedef struct Picture {
    cairo_surface_t *sizes[SIZE_COUNT]; /* The smaller ones are made when first needed. */
    char *fault;
    uint64_t stamp; /* Of the file as it was read. */
    bool wanted;
} Picture;

struct Backdrops {
    GHashTable *pictures; /* By absolute path. */
};

static void picture_free(gpointer data) {
    Picture *picture = data;
    for (int i = 0; i < SIZE_COUNT; i++)
        cairo_surface_destroy(picture->sizes[i]);
    g_free(picture->fault);
    g_free(picture);
}

Backdrops *backdrops_new(void) {
    Backdrops *backdrops = g_new(Backdrops, 1);
    backdrops->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, picture_free);
    return backdrops;
}

void backdrops_free(Backdrops *backdrops) {
    g_hash_table_unref(backdrops->pictures);
    g_free(backdrops);
}

static cairo_surface_t *surface_of(GdkPixbuf *pixbuf) {
    int width = gdk_pixbuf_get_width(pixbuf);
    int height = gdk_pixbuf_get_height(pixbuf);
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    cairo_surface_t *surface = cairo_image_surface_create(
        channels == 4 ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);
    uint32_t *out = (uint32_t *)cairo_image_surface_get_data(surface);
    for (ptrdiff_t y = 0; out && y < height; y++) {
        const uint8_t *in = gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++, in += channels) {
            uint32_t alpha = channels == 4 ? in[3] : 255;
            *out++ = alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8 |
                     in[2] * alpha / 255;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static Picture *picture_read(const char *path) {
    Picture *picture = g_new0(Picture, 1);
    g_autofree char *name = g_filename_display_name(path);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        picture->fault = g_strdup_printf(_("The backdrop “%s” is missing."), name);
        return picture;
    }
    int width = 0;
    int height = 0;
    if (gdk_pixbuf_get_file_info(path, &width, &height) && MAX(width, height) > MOST_SIDE) {
        picture->fault = g_strdup_printf(
            _("The backdrop “%s” is wider or taller than the limit of 16,384 pixels."), name);
        return picture;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file(path, &error);
    const char *refusal = picture_refusal(path);
    if (pixbuf)
        picture->sizes[0] = surface_of(pixbuf);
    else
        picture->fault = g_strdup_printf(_("The backdrop “%s” cannot be read: %s"), name,
                                         refusal ? refusal
                                         : error ? error->message
                                                 : "");
    return picture;
}

/* Kept under a key that no path has. */
static Picture *picture_refused(Backdrops *backdrops, const char *name, const GError *error) {
    g_autofree char *fault =
        g_strdup_printf(_("The backdrop “%s” cannot be read: %s"), name, error->message);
    Picture *picture = g_hash_table_lookup(backdrops->pictures, fault);
    if (!picture) {
        picture = g_new0(Picture, 1);
        picture->fault = g_strdup(fault);
        g_hash_table_insert(backdrops->pictures, g_steal_pointer(&fault), picture);
    }
    picture->wanted = true;
    return picture;
}

static Picture *picture_of(Backdrops *backdrops, const char *level_path,
                           const RondaElement *backdrop) {
    const char *stored =
        rn_string(backdrop, backdrop->kind == RN_KIND_BACKDROP ? RN_IMAGE : RN_PICTURE);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = path_from_level(level_path, stored ? stored : "", &error);
    if (!path)
        return picture_refused(backdrops, stored, error);
    GStatBuf status = {0};
    g_stat(path, &status);
    uint64_t stamp = rn_hash_word(rn_hash_word(g_str_hash(path), status.st_size), status.st_mtime);
    Picture *picture = g_hash_table_lookup(backdrops->pictures, path);
    if (!picture || picture->stamp != stamp) {
        picture = picture_read(path);
        picture->stamp = stamp;
        g_hash_table_replace(backdrops->pictures, g_steal_pointer(&path), picture);
    }
    picture->wanted = true;
    return picture;
}

static gboolean is_unwanted(G_GNUC_UNUSED gpointer path, gpointer value,
                            G_GNUC_UNUSED gpointer data) {
    Picture *picture = value;
    bool wanted = picture->wanted;
    picture->wanted = false;
    return !wanted;
}

void backdrops_sweep(Backdrops *backdrops) {
    g_hash_table_foreach_remove(backdrops->pictures, is_unwanted, NULL);
}

const char *backdrops_fault(Backdrops *backdrops, const char *level_path,
                            const RondaElement *backdrop) {
    return picture_of(backdrops, level_path, backdrop)->fault;
}

cairo_surface_t *backdrops_image(Backdrops *backdrops, const char *level_path,
                                 const RondaElement *element) {
    return picture_of(backdrops, level_path, element)->sizes[0];
}

static RondaVector size_of(cairo_surface_t *surface) {
    if (!surface)
        return (RondaVector){0};
    return (RondaVector){cairo_image_surface_get_width(surface),
                         cairo_image_surface_get_height(surface)};
}

static RnBox box_of(cairo_surface_t *whole, const RondaElement *backdrop) {
    RondaVector corner = rn_position(backdrop);
    return (RnBox){corner, rn_add(corner, rn_scale(size_of(whole), rn_number(backdrop, RN_SCALE)))};
}

RnBox backdrops_box(Backdrops *backdrops, const char *level_path, const RondaElement *backdrop) {
    return box_of(backdrops ? picture_of(backdrops, level_path, backdrop)->sizes[0] : NULL,
                  backdrop);
}

uint64_t backdrops_digest(Backdrops *backdrops, const char *level_path,
                          const RondaElement *backdrop) {
    uint64_t digest = picture_of(backdrops, level_path, backdrop)->stamp;
    const RnAttribute numbers[] = {RN_X, RN_Y, RN_SCALE, RN_OPACITY};
    for (int i = 0; i < RN_COUNT(numbers); i++)
        digest = rn_hash_number(digest, rn_number(backdrop, numbers[i]));
    return rn_hash_word(digest, rn_symbol(backdrop, RN_LAYER));
}

/* Makes a picture the source, stretched over a box. */
static void stretch(cairo_t *cairo, cairo_surface_t *picture, RnBox box, cairo_filter_t filter) {
    RondaVector size = size_of(picture);
    cairo_translate(cairo, box.least.x, box.least.y);
    cairo_scale(cairo, (box.most.x - box.least.x) / size.x, (box.most.y - box.least.y) / size.y);
    cairo_set_source_surface(cairo, picture, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo), filter);
}

static cairo_surface_t *halved(cairo_surface_t *picture) {
    RondaVector size = {ceil(size_of(picture).x / 2), ceil(size_of(picture).y / 2)};
    cairo_surface_t *half = cairo_image_surface_create(cairo_image_surface_get_format(picture),
                                                       (int)size.x, (int)size.y);
    cairo_t *cairo = cairo_create(half);
    stretch(cairo, picture, (RnBox){.most = size}, CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    return half;
}

cairo_surface_t *backdrops_thumbnail(Backdrops *backdrops, const char *level_path,
                                     const RondaElement *type) {
    cairo_surface_t **size = picture_of(backdrops, level_path, type)->sizes;
    for (; rn_max(size_of(*size).x, size_of(*size).y) > THUMBNAIL_SIDE; size++)
        if (!size[1])
            size[1] = halved(size[0]);
    return *size;
}

void backdrops_paint(Backdrops *backdrops, const char *level_path, const RondaElement *backdrop,
                     const Viewport *viewport, Pen *pen, double strength) {
    Picture *picture = picture_of(backdrops, level_path, backdrop);
    RnBox box = box_to_screen(viewport, box_of(picture->sizes[0], backdrop));
    if (!rn_boxes_meet(box, pen->area) || box.most.x - box.least.x < 0.5)
        return;
    double enlargement = rn_number(backdrop, RN_SCALE) * viewport->zoom * pen->density;
    int size = pen->raster.pixels ? (int)rn_clamp(-log2(enlargement), 0, SIZE_COUNT - 1) : 0;
    for (int i = 1; i <= size; i++)
        if (!picture->sizes[i])
            picture->sizes[i] = halved(picture->sizes[i - 1]);

    cairo_save(pen->cairo);
    pen_trace_box(pen, box);
    cairo_clip(pen->cairo);
    /* Pixel art stays crisp when enlarged. */
    stretch(pen->cairo, picture->sizes[size], box,
            enlargement >= 2 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR);
    cairo_paint_with_alpha(pen->cairo, rn_number(backdrop, RN_OPACITY) * strength);
    cairo_restore(pen->cairo);
}
