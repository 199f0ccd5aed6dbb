/* `ronda export`: a level as games load it. */
#include "document/export.h"

#include "base/files.h"
#include "cli/command.h"
#include "page/page.h"

#include <stdio.h>

static Status run(const Subcommand *command, char **arguments) {
    g_autofree char *output = NULL;
    gboolean check = FALSE;
    gboolean html = FALSE;
    gboolean no_route = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         N_("Write here; by default, where the editor exports this level"), "OUT"},
        {"check", 0, 0, G_OPTION_ARG_NONE, &check,
         N_("Write nothing, and exit with 1 if the export is out of date"), NULL},
        {"html", 0, 0, G_OPTION_ARG_NONE, &html, N_("Write one web page that plays the level"),
         NULL},
        {"no-route", 0, 0, G_OPTION_ARG_NONE, &no_route,
         N_("Leave the analysis and its way through out of a web page"), NULL},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, 1);
    g_autoptr(RondaLevel) level = files ? command_load_with_links(files[0]) : NULL;
    if (!level)
        return STATUS_REFUSED;
    html = html || path_has_suffix(output, ".html");
    if (no_route && !html)
        return command_misused(command, _("--no-route is for a web page"));
    const char *remembered = rn_string(level->root, RN_EXPORT);
    g_autoptr(GError) error = NULL;
    if (!output && !html && remembered && *remembered)
        output = path_from_level(files[0], remembered, &error);
    if (error) {
        g_prefix_error(&error, "%s: %s: ", files[0], remembered);
        return command_failed(error);
    }
    if (!output)
        return command_misused(command, _("name the file to write with -o"));
    if (command_refuses_errors(level, files[0]))
        return STATUS_PROBLEMS;

    Exporter exporter = no_route ? level_export_page_without_route
                        : html   ? level_export_page
                                 : level_export;
    g_autoptr(GBytes) contents = exporter(level, files[0], output, NULL, &error);
    if (!contents)
        return command_failed(error);
    if (html) {
        g_autoptr(Backdrops) backdrops = backdrops_new();
        command_warn_of_backdrops(backdrops, level, files[0]);
    }
    if (file_holds(output, contents))
        return STATUS_DONE;
    if (!check)
        return command_write_level(output, NULL, contents);
    fprintf(stderr, _("%s: out of date; run “ronda export”\n"), output);
    return STATUS_PROBLEMS;
}

const Subcommand export_command = {
    "export",
    "FILE -o OUT.xml|json",
    N_("Write a level that has no errors as the file that games load"),
    "  ronda export castle.ronda -o game/castle.xml\n"
    "  ronda export castle.ronda -o game/castle.xml --check\n"
    "  ronda export castle.ronda -o game/castle.json\n"
    "  ronda export castle.ronda --html -o castle.html",
    run,
};
