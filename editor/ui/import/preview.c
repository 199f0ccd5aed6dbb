/* An import and a picture of it, made on another thread. */
#include "ui/import/preview.h"

#include "base/files.h"
#include "draw/picture.h"

#include <glib/gstdio.h>

typedef struct PreviewRequest {
    ImportRequest request;
    PreviewStyle style;
    GStringChunk *strings; /* The request's. */
} PreviewRequest;

static void free_order(gpointer order) {
    g_string_chunk_free(((PreviewRequest *)order)->strings);
    g_free(order);
}

void preview_free(Preview *preview) {
    import_free(preview->import);
    g_clear_object(&preview->picture);
    g_free(preview);
}

static GdkTexture *texture_of(cairo_surface_t *image) {
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_get_from_surface(
        image, 0, 0, cairo_image_surface_get_width(image), cairo_image_surface_get_height(image));
    cairo_surface_destroy(image);
    return pixbuf ? gdk_texture_new_for_pixbuf(pixbuf) : NULL;
}

static void paint(Preview *preview, const RondaLevel *level, PreviewStyle style) {
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    g_autoptr(Backdrops) backdrops = backdrops_new();
    Scene scene = {.report = &report,
                   .palette = style.palette,
                   .backdrops = backdrops,
                   .hide_grid = true,
                   .hide_labels = true};
    if (level->triangles) {
        Storeys storeys = storeys_find(level->triangles, level_stature(level));
        scene.cut = usual_cut(&report.graph, &storeys);
    }
    scene.viewport = picture_viewport(&scene, style.width, style.height);
    preview->picture = texture_of(picture_image(&scene, style.density));
    preview->error_count = report.error_count;
}

/* Backdrops are drawn from files, and nothing may go beside the map before Import is pressed. */
static void paint_with_temporary_art(Preview *preview, PreviewStyle style) {
    g_autoptr(RondaLevel) level = rn_level_copy(preview->import->level);
    g_autofree char *folder = g_dir_make_tmp("ronda-import-XXXXXX", NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (RondaElement *backdrop = rn_level_first(level, RN_KIND_BACKDROP); backdrop && folder;
         backdrop = rn_element_next(backdrop)) {
        const ImportPicture *picture = preview->import->pictures->pdata[paths->len];
        char *path = g_strdup_printf("%s/%u.png", folder, paths->len);
        g_ptr_array_add(paths, path);
        file_replace(path, picture->png, NULL);
        rn_set_string(level, backdrop, RN_IMAGE, path);
    }
    paint(preview, level, style);
    for (guint i = 0; i < paths->len; i++)
        g_unlink(paths->pdata[i]);
    if (folder)
        g_rmdir(folder);
}

static void work(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable) {
    const PreviewRequest *order = data;
    GError *error = NULL;
    Import *import = import_map(&order->request, cancellable, &error);
    if (!import) {
        g_task_return_error(task, error);
        return;
    }
    Preview *preview = g_memdup2(&(Preview){import}, sizeof *preview);
    paint_with_temporary_art(preview, order->style);
    g_task_return_pointer(task, preview, (GDestroyNotify)preview_free);
}

void preview_start(const ImportRequest *request, PreviewStyle style, GCancellable *cancellable,
                   GAsyncReadyCallback done, gpointer data) {
    PreviewRequest *order =
        g_memdup2(&(PreviewRequest){*request, style, g_string_chunk_new(256)}, sizeof *order);
    ImportRequest *own = &order->request;
    const char **strings[] = {&own->map_path, &own->level_path, &own->level, &own->choices};
    for (gsize i = 0; i < G_N_ELEMENTS(strings); i++)
        if (*strings[i])
            *strings[i] = g_string_chunk_insert(order->strings, *strings[i]);
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, done, data);
    g_task_set_task_data(task, order, free_order);
    g_task_run_in_thread(task, work);
}

Preview *preview_finish(GAsyncResult *result, GError **error) {
    return g_task_propagate_pointer(G_TASK(result), error);
}
