/* Exporting a level as one web page that plays it. */
#include "page/page.h"

#include "base/folders.h"
#include "base/i18n.h"
#include "base/number.h"
#include "page/plans.h"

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
                   "<meta name=\"viewport\" content=\"width=device-width\">\n"
                   "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                   "style-src 'unsafe-inline'; script-src 'sha256-%s' 'wasm-unsafe-eval'\">\n"
                   "<title>%s</title>\n<body>\n"
                   "<noscript>This page needs JavaScript to play its level.</noscript>\n",
                   hash, title);
}

static const char *text_of(const RondaElement *element, RnAttribute attribute) {
    const char *text = rn_string(element, attribute);
    return text ? text : "";
}

static void append_notes(GString *page, const RondaLevel *level) {
    g_string_append(page, "<ul id=\"notes\" hidden>\n");
    RN_EACH (note, level, RN_KIND_NOTE)
        append_escaped(
            page, "<li data-x=\"%s\" data-y=\"%s\" data-z=\"%s\" data-layer=\"%s\">%s</li>\n",
            rn_number_text(rn_number(note, RN_X)).text, rn_number_text(rn_number(note, RN_Y)).text,
            rn_number_text(rn_number(note, RN_Z)).text, text_of(note, RN_LAYER),
            text_of(note, RN_NOTE_TEXT));
    g_string_append(page, "</ul>\n");
}

/* In base64, nothing that a designer wrote can end the element. */
static void append_data(GString *page, const char *id, GBytes *bytes) {
    g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_string_append_printf(page, "<script id=\"%s\" type=\"text/plain\">%s</script>\n", id, text);
}

static void append_plan(GString *page, const StoreyPlan *plan, bool usual) {
    const double place[] = {plan->cut.floor,   plan->cut.top,    plan->box.least.x,
                            plan->box.least.y, plan->box.most.x, plan->box.most.y};
    g_string_append_printf(page, "<script class=\"storey%s\" type=\"text/plain\" data-place=\"",
                           usual ? " usual" : "");
    for (int i = 0; i < RN_COUNT(place); i++)
        g_string_append_printf(page, "%s%s", i ? " " : "", rn_number_text(place[i]).text);
    g_autofree char *text =
        g_base64_encode(g_bytes_get_data(plan->png, NULL), g_bytes_get_size(plan->png));
    g_string_append_printf(page, "\">%s</script>\n", text);
}

static char *title_of(const RondaLevel *level, const char *path) {
    const char *name = text_of(level->root, RN_LEVEL_NAME);
    if (*name)
        return g_strdup(name);
    char *file = g_filename_display_basename(path);
    if (g_str_has_suffix(file, ".html"))
        file[strlen(file) - strlen(".html")] = 0;
    return file;
}

GBytes *level_export_page(const RondaLevel *level, const char *level_path, const char *path,
                          GCancellable *cancellable, GError **error) {
    g_autoptr(GBytes) script = load_part("player.js", error);
    g_autoptr(GBytes) runtime = script ? load_part("ronda.wasm", error) : NULL;
    g_autoptr(RondaLevel) baked =
        runtime ? level_for_games(level, level_path, path, cancellable, error) : NULL;
    int usual = 0;
    g_autoptr(GArray) plans = baked ? storey_plans_new(baked, &usual, error) : NULL;
    if (!plans)
        return NULL;

    g_autoptr(GBytes) exported = level_write(baked, RN_FOR_GAME);
    GString *page = g_string_new(NULL);
    g_autofree char *title = title_of(level, path);
    append_head(page, title, script);
    append_notes(page, level);
    for (int i = 0; i < (int)plans->len; i++)
        append_plan(page, &g_array_index(plans, StoreyPlan, i), i == usual);
    append_data(page, "level", exported);
    append_data(page, "runtime", runtime);
    g_string_append(page, "<script type=\"module\">");
    g_string_append_len(page, g_bytes_get_data(script, NULL), (gssize)g_bytes_get_size(script));
    g_string_append(page, "</script>\n</html>\n");
    return g_string_free_to_bytes(page);
}
