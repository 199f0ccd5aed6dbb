/* `ronda format`: a level in its canonical form. */
#include "base/files.h"
#include "cli/command.h"

#include <stdio.h>

static Status run(const Command *command, char **arguments) {
    g_autofree char *output = NULL;
    gboolean check = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write here, not in place"), "OUT"},
        {"check", 0, 0, G_OPTION_ARG_NONE, &check,
         N_("Write nothing, and exit with 1 if the file would change"), NULL},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, 1);
    g_autoptr(RondaLevel) level = files ? command_load(files[0]) : NULL;
    if (!level)
        return STATUS_REFUSED;

    const char *path = output ? output : files[0];
    g_autoptr(GBytes) text = level_write(level, RN_FOR_DESIGNER);
    if (file_holds(path, text))
        return STATUS_DONE;
    if (!check)
        return command_write_level(path, text);
    fprintf(stderr, _("%s: not in canonical form; run “ronda format”\n"), path);
    return STATUS_PROBLEMS;
}

const Command format_command = {
    "format",
    "FILE [-o OUT]",
    N_("Rewrite a level in the canonical form that the editor saves"),
    "  ronda format castle.ronda\n"
    "  ronda format castle.ronda --check",
    run,
};
