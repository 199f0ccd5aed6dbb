/* `ronda import`: a level from another editor's map, or new walls and art for one. */
#include "import/import.h"

#include "bake/bake.h"
#include "base/files.h"
#include "base/platform/platform.h"
#include "cli/command.h"
#include "document/level_file.h"
#include "level/sharing.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

static char *join(char **selectors) {
    return selectors ? g_strjoinv(",", selectors) : NULL;
}

static void print_notes(const Import *import, FILE *results) {
    for (guint i = 0; i < import->notes->len; i++) {
        const ImportNote *note = import->notes->pdata[i];
        FILE *stream = note->kind == IMPORT_WARNING ? stderr : results;
        fprintf(stream, note->kind == IMPORT_WARNING ? _("warning: %s\n") : "%s\n", note->text);
        if (note->option)
            fprintf(stream, _("    To change that: %s\n"), note->option);
    }
}

static void print_holdings(const Import *import) {
    for (guint i = 0; i < import->holdings->len; i++) {
        const ImportHolding *holding = import->holdings->pdata[i];
        if (!i || ((ImportHolding *)import->holdings->pdata[i - 1])->shelf != holding->shelf)
            printf("%s\n", import_shelf_label(holding->shelf));
        g_autofree char *outcome = import_holding_outcome(holding);
        bool adds_name = holding->shelf == IMPORT_VALUES;
        printf("%8d  %s%s%s%s → %s\n", holding->count, holding->selector, adds_name ? " (" : "",
               adds_name ? holding->name : "", adds_name ? ")" : "", outcome);
    }
    if (import->fields->len)
        printf("%s\n", _("Fields"));
    for (guint i = 0; i < import->fields->len; i++) {
        const ImportField *field = import->fields->pdata[i];
        printf("%8d  %s → %s\n", field->count, field->name,
               field->setting < RN_ATTRIBUTE_COUNT ? rn_attributes[field->setting].name
                                                   : "property");
    }
}

static Status list(ImportRequest *request) {
    g_autoptr(GError) error = NULL;
    request->without_art = TRUE;
    g_autoptr(Import) import = import_map(request, NULL, &error);
    if (!import)
        return command_failed(error);
    print_holdings(import);
    return STATUS_DONE;
}

static void print_problem_count(const Import *import, const char *path, FILE *results) {
    g_auto(RnReport) report = {0};
    bake_for_links(import->level, NULL, NULL);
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
    Status status = command_write(output, into, text);
    if (status == STATUS_DONE) {
        FILE *results = platform_is_standard_output(output) ? stderr : stdout;
        print_notes(import, results);
        print_problem_count(import, output, results);
    }
    return status;
}

/* "caves/a.tmx" in the folder becomes "caves/a.ronda" in the other. */
static char *level_for(const char *map, const char *folder, const char *levels) {
    g_autofree char *within = g_strdup(map + strlen(folder));
    *strrchr(within, '.') = '\0';
    g_autofree char *name = g_strconcat(within, ".ronda", NULL);
    return g_build_filename(levels, name, NULL);
}

/* A level that is there already is refreshed, so that no work on it is lost. A map that cannot be
 * read does not stop the others. */
static Status import_folder(const Subcommand *command, ImportRequest request, const char *folder,
                            const char *levels) {
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) maps = import_find_maps(folder, &error);
    if (!maps)
        return command_failed(error);
    if (!*maps)
        return command_misused(command, _("there are no maps in “%s”"), folder);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Status status = STATUS_DONE;
    for (char **map = maps; *map; map++) {
        g_autofree char *level = level_for(*map, folder, levels);
        if (g_hash_table_contains(
                taken, level)) { /* As "a.tmx" and the "a.json" that is exported from it. */
            g_free(level);
            g_autofree char *longer = g_strconcat(*map, ".", NULL);
            level = level_for(longer, folder, levels);
        }
        g_hash_table_add(taken, g_strdup(level));
        g_autofree char *home = g_path_get_dirname(level);
        g_mkdir_with_parents(home, 0777);
        printf("%s%s → %s\n", map == maps ? "" : "\n", *map, level);
        fflush(stdout);
        ImportRequest own = request;
        own.map_path = *map;
        if (carry_out(&own, g_file_test(level, G_FILE_TEST_EXISTS) ? level : NULL, level) !=
            STATUS_DONE)
            status = STATUS_REFUSED;
    }
    return status;
}

typedef struct Options {
    char *output;
    char *into;
    char *level;
    char **routes;
    char **enemies;
    char **walls;
    char **takes;
    char **fields;
    char *view;
    char *ends;
    gboolean with_patrols;
    gboolean without_art;
    gboolean lists;
    gboolean keeps;
} Options;

static void options_clear(Options *options) {
    g_free(options->output);
    g_free(options->into);
    g_free(options->level);
    g_strfreev(options->routes);
    g_strfreev(options->enemies);
    g_strfreev(options->walls);
    g_strfreev(options->takes);
    g_strfreev(options->fields);
    g_free(options->view);
    g_free(options->ends);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static char **parse(const Subcommand *command, char **arguments, Options *options) {
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
         N_("Write the level here, or a folder's levels into this folder"), "OUT.ronda"},
        {"into", 0, 0, G_OPTION_ARG_FILENAME, &options->into,
         N_("Give this level the map's new walls and art, and keep what was done to it"), "LEVEL"},
        {"patrols", 0, 0, G_OPTION_ARG_NONE, &options->with_patrols,
         N_("Also give it the patrols that have changed in the map"), NULL},
        {"list", 0, 0, G_OPTION_ARG_NONE, &options->lists,
         N_("List what the map holds and what it becomes, and write no level"), NULL},
        {"take", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->takes,
         N_("Take these as enemy, flyer, sentry, pacer, route, wall, platform, ladder, water, "
            "door, start, goal or nothing"),
         "SELECTOR=ROLE"},
        {"field", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->fields,
         N_("Take a field as a setting, times a factor: pause=wait*0.001"), "NAME=SETTING"},
        {"view", 0, 0, G_OPTION_ARG_FILENAME, &options->view,
         N_("The map is seen from the top or the side"), "VIEW"},
        {"ends", 0, 0, G_OPTION_ARG_FILENAME, &options->ends,
         N_("What enemies do at the end of a route: back, loop or stop"), "ENDING"},
        {"keep", 0, 0, G_OPTION_ARG_NONE, &options->keeps,
         N_("Keep these choices in ronda-import.txt, for all the maps beside this one"), NULL},
        {"routes", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->routes,
         N_("Take these as routes: layer:NAME, class:NAME, name:NAME, property:NAME or none"),
         "SELECTOR"},
        {"enemies", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->enemies,
         N_("Take these as enemies"), "SELECTOR"},
        {"walls", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->walls, N_("Take these as walls"),
         "SELECTOR"},
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &options->level,
         N_("Take one level of an LDtk project"), "NAME"},
        {"no-art", 0, 0, G_OPTION_ARG_NONE, &options->without_art, N_("Make no backdrop"), NULL},
        {0}};
    return command_parse(command, arguments, entries, 1, 1);
}

static void add_choice(GString *choices, const char *word, const char *value) {
    if (value)
        g_string_append_printf(choices, "%s %s\n", word, value);
}

static GString *choices_of(const Options *options) {
    GString *choices = g_string_new(NULL);
    for (char **take = options->takes; take && *take; take++)
        add_choice(choices, "take", *take);
    for (char **field = options->fields; field && *field; field++)
        add_choice(choices, "field", *field);
    add_choice(choices, "view", options->view);
    add_choice(choices, "ends", options->ends);
    return choices;
}

/* They are tried on the map first, so that a mistake in one is never kept. From then on they are
 * the file's, and no longer the level's own. */
static Status keep_choices(ImportRequest *request, GString *choices) {
    g_autoptr(GError) error = NULL;
    ImportRequest trial = *request;
    trial.without_art = TRUE;
    g_autoptr(Import) import = import_map(&trial, NULL, &error);
    add_choice(choices, "walls", request->walls);
    add_choice(choices, "routes", request->routes);
    add_choice(choices, "enemies", request->enemies);
    g_autofree char *path =
        import ? import_keep_choices(request->map_path, choices->str, &error) : NULL;
    request->choices = request->walls = request->routes = request->enemies = NULL;
    return path ? STATUS_DONE : command_failed(error);
}

static Status run(const Subcommand *command, char **arguments) {
    g_auto(Options) options = {0};
    g_auto(GStrv) files = parse(command, arguments, &options);
    if (!files)
        return STATUS_REFUSED;
    const char *output = options.output;
    const char *into = options.into;
    gboolean is_folder = g_file_test(files[0], G_FILE_TEST_IS_DIR);
    if (is_folder && (!output || into || options.level || options.lists || options.keeps))
        return command_misused(
            command, _("a folder needs -o FOLDER, and takes no --into, --level, --list or --keep"));
    if (!output && !into && !options.lists)
        return command_misused(command, _("expected -o OUT.ronda or --into LEVEL.ronda"));
    if (output && !is_folder && file_is_same(output, files[0]))
        return command_misused(command, _("the level would overwrite the map “%s”"), files[0]);
    if (output && into && !are_in_same_folder(output, into))
        return command_misused(command, _("with --into, the output must be in the level's folder"));

    g_autofree char *routes = join(options.routes);
    g_autofree char *enemies = join(options.enemies);
    g_autofree char *walls = join(options.walls);
    g_autoptr(GString) choices = choices_of(&options);
    ImportRequest request = {.map_path = files[0],
                             .routes = routes,
                             .enemies = enemies,
                             .walls = walls,
                             .level = options.level,
                             .choices = choices->str,
                             .with_patrols = options.with_patrols,
                             .without_art = options.without_art};
    if (is_folder)
        return import_folder(command, request, files[0], output);
    if (options.keeps && keep_choices(&request, choices) != STATUS_DONE)
        return STATUS_REFUSED;
    return options.lists ? list(&request) : carry_out(&request, into, output ? output : into);
}

const Subcommand import_command = {
    "import",
    "FILE -o OUT.ronda",
    N_("Make a level from a Tiled, LDtk, Quake-family or Dark Mod map, or a glTF or OBJ model"),
    "  ronda import castle.tmx -o castle.ronda\n"
    "  ronda import castle.tmx --list\n"
    "  ronda import castle.tmx -o castle.ronda --take class:Bat=flyer --keep\n"
    "  ronda import keep.glb -o keep.ronda\n"
    "  ronda import maps -o levels\n"
    "  ronda import world.ldtk --level Cellar -o cellar.ronda\n"
    "  ronda import castle.tmx --into castle.ronda",
    run,
};
