/* `ronda format`: a level in its canonical form. */
#include "base/files.h"
#include "cli/command.h"

#include <stdio.h>

static Status format_file(const char *path, const char *output, gboolean check) {
    g_autoptr(RondaLevel) level = command_load(path);
    if (!level)
        return STATUS_REFUSED;
    command_move_level(level, path, output);
    g_autoptr(GBytes) text = level_write(level, RN_FOR_DESIGNER);
    if (file_holds(output, text))
        return STATUS_DONE;
    if (!check)
        return command_write_level(output, path, text);
    fprintf(stderr, _("%s: not in canonical form; run “ronda format”\n"), output);
    return STATUS_PROBLEMS;
}

static Status run(const Subcommand *command, char **arguments) {
    g_autofree char *output = NULL;
    gboolean check = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write here, not in place"), "OUT"},
        {"check", 0, 0, G_OPTION_ARG_NONE, &check,
         N_("Write nothing, and exit with 1 if the file would change"), NULL},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, G_MAXINT);
    if (!files)
        return STATUS_REFUSED;
    if (output && files[1])
        return command_misused(command, _("expected %s"), "FILE -o OUT");
    Status worst = STATUS_DONE;
    for (char **path = files; *path; path++) {
        Status status = format_file(*path, output ? output : *path, check);
        worst = MAX(worst, status);
    }
    return worst;
}

const Subcommand format_command = {
    "format",
    "FILE… [-o OUT]",
    N_("Rewrite a level in the canonical form that the editor saves"),
    "  ronda format castle.ronda\n"
    "  ronda format --check levels/*.ronda",
    run,
};
