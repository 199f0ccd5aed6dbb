/* What the commands of `ronda` share: their description, options, messages and exit statuses. */
#include "cli/command.h"

#include "bake/bake.h"
#include "base/files.h"
#include "base/number.h"
#include "base/platform/platform.h"
#include "base/shelf.h"
#include "cli/report.h"
#include "document/level_file.h"
#include "level/elements.h"
#include "level/sharing.h"
#include "model/assembly.h"

#include <glib/gstdio.h>

Status command_misused(const Subcommand *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "ronda %s: %s\n", command->name, message);
    fprintf(stderr, _("Try “ronda %s --help”.\n"), command->name);
    return STATUS_REFUSED;
}

Status command_failed(const GError *error) {
    fprintf(stderr, "%s\n", error->message);
    return STATUS_REFUSED;
}

Status command_failed_on(const char *path, const GError *error) {
    fprintf(stderr, "%s: %s\n", path, error->message);
    return STATUS_REFUSED;
}

char **command_parse(const Subcommand *command, char **arguments, const GOptionEntry *options,
                     int fewest, int most) {
    g_autofree char *name = g_strconcat("ronda ", command->name, NULL);
    g_autofree char *examples = g_strdup_printf("%s\n%s\n", _("Examples:"), command->examples);
    g_set_prgname(name);
    g_auto(GStrv) files = NULL;
    const GOptionEntry rest[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, NULL}, {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_description(context, examples);
    g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, rest, GETTEXT_PACKAGE);

    g_auto(GStrv) copy = g_strdupv(arguments);
    g_autoptr(GError) error = NULL;
    gboolean parsed = g_option_context_parse_strv(context, &copy, &error);
    int count = files ? (int)g_strv_length(files) : 0;
    if (parsed && count >= fewest && count <= most)
        return g_steal_pointer(&files);
    if (parsed)
        command_misused(command, _("expected %s"), command->arguments);
    else
        command_misused(command, "%s", error->message);
    return NULL;
}

gboolean command_parse_tick(const Subcommand *command, const char *option, const char *text,
                            int64_t least, int64_t *tick) {
    gint64 value;
    if (g_ascii_string_to_signed(text, 10, least, RONDA_LAST_TICK, &value, NULL)) {
        *tick = value;
        return TRUE;
    }
    command_misused(command, _("%s takes a whole number of ticks from %lld to %lld, not “%s”"),
                    option, (long long)least, (long long)RONDA_LAST_TICK, text);
    return FALSE;
}

gboolean command_parse_number(const Subcommand *command, const char *option, const char *text,
                              RnAttribute attribute, double *number) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    if (!text || (*text && rn_number_scan(rn_text(text), number) == strlen(text) &&
                  *number >= row->least && *number <= row->most))
        return TRUE;
    command_misused(command, _("%s takes a number from %s to %s, not “%s”"), option,
                    rn_number_text(row->least).text, rn_number_text(row->most).text, text);
    return FALSE;
}

gboolean command_parse_seed(const Subcommand *command, const char *text, uint64_t *seed) {
    guint64 value = 0;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &value, NULL)) {
        command_misused(command, _("--seed takes a whole number from 0 to %llu, not “%s”"),
                        (unsigned long long)G_MAXUINT64, text);
        return FALSE;
    }
    *seed = value;
    return TRUE;
}

gboolean command_knows_layer(const Subcommand *command, const RondaLevel *level, const char *path,
                             const char *layer) {
    if (!layer || !*layer)
        return TRUE;
    RnSymbol wanted = rn_symbols_find(&level->symbols, rn_text(layer));
    for (const RondaElement *element = level->root; wanted && element;
         element = rn_element_following(element, level->root))
        if (rn_symbol(element, element->kind == RN_KIND_LAYER ? RN_ID : RN_LAYER) == wanted ||
            rn_symbol(element, RN_TO_LAYER) == wanted)
            return TRUE;
    command_misused(command, _("%s has no layer “%s”"), path, layer);
    return FALSE;
}

RondaLevel *command_load(const char *path) {
    g_autoptr(GError) error = NULL;
    RondaLevel *level = level_load(path, &error);
    if (!level)
        command_failed(error);
    return level;
}

RondaLevel *command_load_with_links(const char *path) {
    g_autoptr(RondaLevel) level = command_load(path);
    g_autoptr(GError) error = NULL;
    if (!level || bake_for_links(level, NULL, &error))
        return g_steal_pointer(&level);
    command_failed_on(path, error);
    return NULL;
}

RondaLevel *command_load_with_models(const char *path) {
    g_autoptr(RondaLevel) level = command_load(path);
    const char *fault = level ? level_model_fault(level) : NULL;
    if (!fault)
        return g_steal_pointer(&level);
    g_autoptr(GError) error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_INVALID_DATA, fault);
    command_failed_on(path, error);
    return NULL;
}

gboolean command_refuses_errors(const RondaLevel *level, const char *path) {
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    report_print(stderr, &report, path, RN_ERROR);
    return report.error_count > 0;
}

void command_move_level(RondaLevel *level, const char *from, const char *to) {
    g_autofree char *old_folder = g_path_get_dirname(from);
    g_autofree char *new_folder = g_path_get_dirname(to);
    if (!platform_is_special(from) && !platform_is_special(to) &&
        !platform_is_standard_output(to) && !platform_same_file(old_folder, new_folder))
        level_rebase_paths(level, from, to);
}

static gboolean set_level_aside(const char *path, const char *original, GBytes *contents,
                                GError **error) {
    if (!path_has_suffix(path, ".ronda") || g_access(path, W_OK) != 0 ||
        (original && file_is_same(original, path)))
        return TRUE;
    g_autoptr(GBytes) old = file_read_plain(path, NULL);
    if (!old || !g_bytes_get_size(old) || g_bytes_equal(old, contents))
        return TRUE;
    g_autofree char *folder = shelf_folder("replaced");
    g_autofree char *name = g_filename_display_basename(path);
    *strrchr(name, '.') = '\0';
    g_autofree char *copy = shelf_make_room(folder, name, ".ronda");
    if (!file_replace(copy, old, error))
        return FALSE;
    fprintf(stderr, _("%s: the level that was there is kept as “%s”\n"), path, copy);
    return TRUE;
}

Status command_write(const char *path, const char *original, GBytes *contents) {
    g_autoptr(GError) error = NULL;
    if (!set_level_aside(path, original, contents, &error) || !file_replace(path, contents, &error))
        return command_failed(error);
    return STATUS_DONE;
}

Status command_write_level(const char *path, const char *original, GBytes *text) {
    g_autoptr(GError) error = NULL;
    return level_file_may_replace(path, text, &error) ? command_write(path, original, text)
                                                      : command_failed(error);
}

void command_warn_of_backdrops(Backdrops *backdrops, const RondaLevel *level, const char *path) {
    RN_EACH (backdrop, level, RN_KIND_BACKDROP) {
        const char *fault = backdrops_fault(backdrops, path, backdrop);
        if (fault)
            fprintf(stderr, _("%s:%d: warning: %s\n"), path, backdrop->line, fault);
    }
}
