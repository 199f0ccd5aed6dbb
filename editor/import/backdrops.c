/* A map's art as backdrops: one picture for each floor, to lie beside the level. */
#include "import/backdrops.h"

#include "base/files.h"
#include "base/i18n.h"
#include "import/painter.h"

enum {
    PIXEL_LIMIT = 16 << 20,
    SIDE_LIMIT = 16384,
};

/* Routes are hard to make out on art at full strength. */
static const double art_opacity = 0.6;

/* A power of two, so that tiles stay on whole pixels for as long as they can. */
static double scale_to_fit(RnBox box) {
    RondaVector size = rn_subtract(box.most, box.least);
    double scale = 1;
    while (size.x * size.y > PIXEL_LIMIT * scale * scale ||
           MAX(size.x, size.y) > SIDE_LIMIT * scale)
        scale *= 2;
    return scale;
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length) {
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* "castle.backdrop.png" for "castle.ronda", with any layer's id before the ending. */
static char *name_picture(const ImportRequest *request, const char *layer, GBytes *png) {
    g_autofree char *level =
        path_absolute(request->level_path ? request->level_path : request->map_path);
    char *ending = strrchr(strrchr(level, G_DIR_SEPARATOR) + 1, '.');
    if (ending)
        *ending = '\0';
    g_autofree char *floor = g_strdelimit(g_strdup(layer ? layer : ""), "/\\:*?\"<>|", '_');
    g_autofree char *stem = g_strconcat(level, ".backdrop", layer ? "." : "", floor, NULL);
    char *path = g_strconcat(stem, ".png", NULL);
    for (int copy = 2; request->keep_old_pictures && g_file_test(path, G_FILE_TEST_EXISTS) &&
                       !file_holds(path, png);
         copy++) {
        g_free(path);
        path = g_strdup_printf("%s-%d.png", stem, copy);
    }
    return path;
}

static void take_floor(Draft *draft, const ImportRequest *request, const char *floor_name) {
    Map *map = draft->map;
    RnBox box = painter_measure(map, floor_name);
    const double reach = RN_COORDINATE_LIMIT;
    box = (RnBox){{floor(MAX(box.least.x, -reach)), floor(MAX(box.least.y, -reach))},
                  {ceil(MIN(box.most.x, reach)), ceil(MIN(box.most.y, reach))}};
    if (!(box.least.x < box.most.x && box.least.y < box.most.y))
        return;
    double scale = scale_to_fit(box);
    cairo_surface_t *surface = painter_paint(map, floor_name, box, scale);
    GByteArray *bytes = g_byte_array_new();
    if (map_goes_on(map) && cairo_surface_write_to_png_stream(surface, append, bytes))
        map_refuse(map, map->path, 0, _("there is not enough memory to paint the backdrop"));
    ImportPicture *picture = g_new0(ImportPicture, 1);
    picture->png = g_byte_array_free_to_bytes(bytes);
    g_ptr_array_add(map->import->pictures, picture);

    RondaElement *backdrop = draft_add(draft, RN_KIND_BACKDROP, "art");
    draft_set_floor(draft, backdrop, floor_name);
    picture->path = name_picture(request, rn_string(backdrop, RN_LAYER), picture->png);
    g_autofree char *stored = path_for_level(request->level_path, picture->path);
    draft_set_text(draft, backdrop, RN_IMAGE, stored);
    draft_set_text(draft, backdrop, RN_ORIGIN, *floor_name ? floor_name : "art");
    draft_set_number(draft, backdrop, RN_X, box.least.x);
    draft_set_number(draft, backdrop, RN_Y, box.least.y);
    draft_set_number(draft, backdrop, RN_OPACITY, art_opacity);
    if (scale != 1)
        draft_set_number(draft, backdrop, RN_SCALE, scale);
    g_autofree char *name = g_path_get_basename(picture->path);
    map_note(map, IMPORT_TOOK, _("Took the art as the backdrop “%s”, %d × %d pixels at %.0f%%."),
             name, cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface),
             100 / scale);
    cairo_surface_destroy(surface);
}

void backdrops_take(Draft *draft, const ImportRequest *request) {
    g_autofree const char **floors = map_floors(draft->map);
    for (const char **floor = floors; *floor && map_goes_on(draft->map); floor++)
        take_floor(draft, request, *floor);
}

gboolean import_write_pictures(const Import *import, GError **error) {
    for (guint i = 0; i < import->pictures->len; i++) {
        const ImportPicture *picture = import->pictures->pdata[i];
        if (!file_holds(picture->path, picture->png) &&
            !file_replace(picture->path, picture->png, error))
            return FALSE;
    }
    return TRUE;
}
