/* `ronda import`: a level from another editor's map, or new walls and art for one. */
#include "import/import.h"

#include "base/files.h"
#include "cli/command.h"
#include "document/level_file.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

static char *join(char **selectors) {
    return selectors ? g_strjoinv(",", selectors) : NULL;
}

static void print_notes(const Import *import, FILE *results) {
    for (guint i = 0; i < import->notes->len; i++) {
        const ImportNote *note = import->notes->pdata[i];
        if (note->kind == IMPORT_WARNING)
            fprintf(stderr, _("warning: %s\n"), note->text);
        else
            fprintf(results, "%s\n", note->text);
    }
}

static void print_problem_count(const Import *import, const char *path, FILE *results) {
    g_auto(RnReport) report = {0};
    rn_check(&report, import->level);
    if (report.error_count)
        fprintf(results,
                ngettext("The patrols have %d error; see “ronda check %s”.\n",
                         "The patrols have %d errors; see “ronda check %s”.\n", report.error_count),
                report.error_count, path);
}

/* Paths in a level are relative to its folder, so a refreshed copy has to stay in that one. */
static gboolean are_in_same_folder(const char *a, const char *b) {
    g_autofree char *first = g_path_get_dirname(a);
    g_autofree char *second = g_path_get_dirname(b);
    return file_is_same(first, second);
}

static Status carry_out(ImportRequest *request, const char *into, const char *output) {
    /* Nothing lies beside a pipe or a device. */
    gboolean is_stream =
        g_file_test(output, G_FILE_TEST_EXISTS) && !g_file_test(output, G_FILE_TEST_IS_REGULAR);
    request->level_path = is_stream ? into : output;
    request->without_art |= is_stream;

    g_autoptr(GError) error = NULL;
    g_autoptr(RondaLevel) old = into ? level_load(into, &error) : NULL;
    g_autoptr(Import) import = NULL;
    if (!error)
        import =
            old ? import_refresh(old, request, NULL, &error) : import_map(request, NULL, &error);
    if (!import)
        return command_failed(error);
    g_autoptr(GBytes) text = level_write(import->level, RN_FOR_DESIGNER);
    if (!level_file_may_replace(output, text, &error))
        return command_failed(error);
    /* The pictures of a level that cannot be replaced stay as they are, too. */
    gboolean is_locked = g_file_test(output, G_FILE_TEST_EXISTS) && g_access(output, W_OK) != 0;
    if (!is_locked && !import_write_pictures(import, &error))
        return command_failed(error);
    Status status = command_write(output, text);
    if (status == STATUS_DONE) {
        FILE *results = file_is_same(output, "/dev/stdout") ? stderr : stdout;
        print_notes(import, results);
        print_problem_count(import, output, results);
    }
    return status;
}

static Status run(const Command *command, char **arguments) {
    g_autofree char *output = NULL;
    g_autofree char *into = NULL;
    g_autofree char *level = NULL;
    g_auto(GStrv) routes = NULL;
    g_auto(GStrv) enemies = NULL;
    g_auto(GStrv) walls = NULL;
    gboolean without_art = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write the level here"), "OUT.ronda"},
        {"into", 0, 0, G_OPTION_ARG_FILENAME, &into,
         N_("Give this level the map's new walls and art, and keep what was done to it"), "LEVEL"},
        {"routes", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &routes,
         N_("Take these as routes: layer:NAME, class:NAME, name:NAME, property:NAME or none"),
         "SELECTOR"},
        {"enemies", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &enemies, N_("Take these as enemies"),
         "SELECTOR"},
        {"walls", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &walls, N_("Take these as walls"), "SELECTOR"},
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &level, N_("Take one level of an LDtk project"),
         "NAME"},
        {"no-art", 0, 0, G_OPTION_ARG_NONE, &without_art, N_("Make no backdrop"), NULL},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, 1);
    if (!files)
        return STATUS_REFUSED;
    if (!output && !into)
        return command_misused(command, _("expected -o OUT.ronda or --into LEVEL.ronda"));
    if (output && file_is_same(output, files[0]))
        return command_misused(command, _("the level would overwrite the map “%s”"), files[0]);
    if (output && into && !are_in_same_folder(output, into))
        return command_misused(command, _("with --into, the output must be in the level's folder"));

    g_autofree char *route_selector = join(routes);
    g_autofree char *enemy_selector = join(enemies);
    g_autofree char *wall_selector = join(walls);
    ImportRequest request = {.map_path = files[0],
                             .routes = route_selector,
                             .enemies = enemy_selector,
                             .walls = wall_selector,
                             .level = level,
                             .without_art = without_art};
    return carry_out(&request, into, output ? output : into);
}

const Command import_command = {
    "import",
    "FILE -o OUT.ronda",
    N_("Make a level from a Tiled, LDtk, Quake-family or Dark Mod map"),
    "  ronda import castle.tmx -o castle.ronda\n"
    "  ronda import castle.tmx -o castle.ronda --walls layer:Collision --enemies class:Guard\n"
    "  ronda import world.ldtk --level Cellar -o cellar.ronda\n"
    "  ronda import castle.tmx --into castle.ronda",
    run,
};
