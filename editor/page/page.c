/* Exporting a level as one web page that plays it. */
#include "page/page.h"

#include "base/folders.h"
#include "base/i18n.h"
#include "page/album.h"
#include "page/chart.h"

static GBytes *load_part(const char *name, GError **error) {
    g_autofree char *folder = data_folder(DATA_WEB);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    GBytes *bytes = g_file_load_bytes(file, NULL, NULL, error);
    if (!bytes)
        g_prefix_error(error, "%s ", _("Web pages need Ronda built with -Dweb=enabled."));
    return bytes;
}

G_GNUC_PRINTF(2, 3) static void append_escaped(GString *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(page, markup);
}

/* The policy lets the player's script run, and no other. */
static void append_head(GString *page, const char *title, GBytes *script) {
    guint8 digest[32];
    gsize size = sizeof digest;
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    g_checksum_update(checksum, g_bytes_get_data(script, NULL), (gssize)g_bytes_get_size(script));
    g_checksum_get_digest(checksum, digest, &size);
    g_autofree char *hash = g_base64_encode(digest, size);
    append_escaped(page,
                   "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                   "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                   "style-src 'unsafe-inline'; script-src 'sha256-%s' 'wasm-unsafe-eval'\">\n"
                   "<title>%s</title>\n<body>\n"
                   "<noscript>This page needs JavaScript to play its level.</noscript>\n",
                   hash, title);
}

/* In base64, nothing that a designer wrote can end the element. */
static void append_data(GString *page, const char *attribute, GBytes *bytes) {
    g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_string_append_printf(page, "<script %s type=\"text/plain\">", attribute);
    g_string_append(g_string_append(page, text), "</script>\n");
}

static char *title_of(const RondaLevel *level, const char *path) {
    const char *name = rn_string(level->root, RN_LEVEL_NAME);
    if (name && *name)
        return g_strdup(name);
    char *file = g_filename_display_basename(path);
    if (g_str_has_suffix(file, ".html"))
        file[strlen(file) - strlen(".html")] = 0;
    return file;
}

static GBytes *page_new(const RondaLevel *level, const char *level_path, const char *path,
                        bool analyses, GCancellable *cancellable, GError **error) {
    g_autoptr(GBytes) script = load_part("player.js", error);
    g_autoptr(GBytes) runtime = script ? load_part("ronda.wasm", error) : NULL;
    g_autoptr(RondaLevel) baked =
        runtime ? level_for_games(level, level_path, path, cancellable, error) : NULL;
    if (!baked)
        return NULL;
    g_autoptr(GPtrArray) album = album_new();
    json_t *chart = chart_new(baked, level_path, analyses, album, cancellable);
    char *json = json_format(chart);
    json_decref(chart);
    g_autoptr(GBytes) charted = g_bytes_new_take(json, json ? strlen(json) : 0);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    album_fit(album, ALBUM_MOST_BYTES);

    g_autoptr(GBytes) exported = level_write(baked, RN_FOR_GAME);
    GString *page = g_string_new(NULL);
    g_autofree char *title = title_of(level, path);
    append_head(page, title, script);
    for (guint i = 0; i < album->len; i++)
        append_data(page, "class=\"picture\"", album->pdata[i]);
    append_data(page, "id=\"chart\"", charted);
    append_data(page, "id=\"level\"", exported);
    append_data(page, "id=\"runtime\"", runtime);
    g_string_append(page, "<script type=\"module\">");
    g_string_append_len(page, g_bytes_get_data(script, NULL), (gssize)g_bytes_get_size(script));
    g_string_append(page, "</script>\n</html>\n");
    return g_string_free_to_bytes(page);
}

GBytes *level_export_page(const RondaLevel *level, const char *level_path, const char *path,
                          GCancellable *cancellable, GError **error) {
    return page_new(level, level_path, path, true, cancellable, error);
}

GBytes *level_export_page_without_route(const RondaLevel *level, const char *level_path,
                                        const char *path, GCancellable *cancellable,
                                        GError **error) {
    return page_new(level, level_path, path, false, cancellable, error);
}
