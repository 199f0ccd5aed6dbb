/* The `ronda` program: finds the command and runs it. */
#include "base/platform/platform.h"
#include "cli/command.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

extern const Subcommand check_command, export_command, format_command, simulate_command,
    render_command, merge_command, import_command, route_command, look_command, analyze_command,
    tune_command;

static const Subcommand *const commands[] = {
    &check_command,  &export_command,  &format_command, &simulate_command,
    &render_command, &merge_command,   &import_command, &route_command,
    &look_command,   &analyze_command, &tune_command,
};

static void print_help(FILE *stream) {
    fprintf(stream, "%s\n\n%s\n",
            _("Usage: ronda COMMAND [OPTION…] FILE…\n"
              "Checks, converts and plays Ronda levels. To draw one, run ronda-editor."),
            _("Commands:"));
    for (int i = 0; i < RN_COUNT(commands); i++)
        fprintf(stream, "  %-10s%s\n", commands[i]->name, _(commands[i]->summary));
    fprintf(stream, "\n%s\n", _("Examples:"));
    for (int i = 0; i < RN_COUNT(commands); i++)
        fprintf(stream, "%.*s\n", (int)strcspn(commands[i]->examples, "\n"), commands[i]->examples);
    fprintf(stream, "\n%s\n",
            _("“ronda COMMAND --help” lists a command's options; “ronda --version” the version.\n"
              "Exit status: 0 done, 1 the level has errors, 2 bad usage or an unreadable file."));
}

static Status run(const char *name, char **arguments) {
    if (g_str_equal(name, "--help") || g_str_equal(name, "-h") || g_str_equal(name, "help")) {
        print_help(stdout);
        return STATUS_DONE;
    }
    if (g_str_equal(name, "--version")) {
        printf("ronda %s\n", ronda_version());
        return STATUS_DONE;
    }
    const Subcommand *nearest = commands[0];
    for (int i = 0; i < RN_COUNT(commands); i++) {
        if (g_str_equal(name, commands[i]->name))
            return commands[i]->run(commands[i], arguments);
        if (rn_text_distance(name, commands[i]->name) < rn_text_distance(name, nearest->name))
            nearest = commands[i];
    }
    fprintf(stderr, _("ronda: unknown command “%s”; the nearest is “%s”. Try “ronda --help”.\n"),
            name, nearest->name);
    return STATUS_REFUSED;
}

int main(int argc G_GNUC_UNUSED, char **argv) {
    argv = platform_start(argv);
    i18n_init();
    setlocale(LC_NUMERIC, "C");     /* Other programs read these numbers. */
    setlocale(LC_CTYPE, "C.UTF-8"); /* Ids are UTF-8, whatever the terminal claims. */
    if (g_strv_length(argv) < 2) {
        print_help(stderr);
        return STATUS_REFUSED;
    }
    Status status = run(argv[1], argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, _("ronda: cannot write the results: %s\n"), g_strerror(errno));
        return STATUS_REFUSED;
    }
    return status;
}
