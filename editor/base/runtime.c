/* The runtime in GLib's terms: automatic clean-up, GError, and messages in the user's language. */
#include "base/runtime.h"

#include "base/error.h"
#include "base/files.h"
#include "base/i18n.h"
#include "base/platform/platform.h"

enum {
    MESSAGE_SIZE = 1024,
};

static void *reallocate(void *context G_GNUC_UNUSED, void *block, size_t size) {
    return platform_reallocate(block, size);
}

const RondaAllocator glib_allocator = {reallocate, NULL};

const RondaLevelOptions glib_level_options = {sizeof glib_level_options, {reallocate, NULL}};

G_DEFINE_QUARK(RondaError, ronda_error)

void set_runtime_error(GError **error, const RondaError *cause, const char *file) {
    char text[MESSAGE_SIZE];
    rn_text_expand(text, sizeof text, translate(rn_error_pattern(cause->code)),
                   (const char *[]){cause->details[0], cause->details[1], cause->details[2]});
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *name = file ? g_utf8_make_valid(file, -1) : NULL;
    if (cause->code == RONDA_ERROR_MALFORMED_XML && path_has_suffix(name, ".json"))
        g_set_error(error, RONDA_ERROR, cause->code,
                    _("%s: levels are read as XML; a JSON export is only for games"), name);
    else if (name && cause->line)
        g_set_error(error, RONDA_ERROR, cause->code, "%s:%d: %s", name, cause->line, valid);
    else if (name)
        g_set_error(error, RONDA_ERROR, cause->code, "%s: %s", name, valid);
    else
        g_set_error_literal(error, RONDA_ERROR, cause->code, valid);
}

RondaLevel *level_new(void) {
    return rn_level_new(&glib_allocator);
}

RondaLevel *level_parse(const char *text, gsize length, const char *name, GError **error) {
    RondaError cause;
    RondaLevel *level = ronda_level_parse(text, length, name, &glib_level_options, &cause);
    if (!level)
        set_runtime_error(error, &cause, name);
    return level;
}

GBytes *level_write(const RondaLevel *level, RnAudience audience) {
    size_t length;
    char *text = rn_level_write(level, audience, &length);
    return g_bytes_new_take(text, length);
}

char *problem_message(const RnReport *report, const RnProblem *problem) {
    char text[MESSAGE_SIZE];
    rn_problem_message(text, sizeof text, report, problem, translate);
    return g_strdup(text);
}

char *route_title(const RnGraph *graph, int32_t route) {
    char text[MESSAGE_SIZE];
    rn_route_title(text, sizeof text, graph, route, translate);
    return g_strdup(text);
}
