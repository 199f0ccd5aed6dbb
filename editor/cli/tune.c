/* `ronda tune`: changing waits and head starts until a level is as hard as its designer says. */
#include "base/files.h"
#include "base/json_text.h"
#include "cli/command.h"
#include "document/level_file.h"
#include "tune/words.h"

#include <stdio.h>

typedef struct TuneRun {
    const RondaLevel *level;
    TuningAim aim;
    AnalysisOptions options;
    GAsyncQueue *done;
    GError *error;
} TuneRun;

static gpointer tune_aside(gpointer data) {
    TuneRun *run = data;
    Tuning *tuning = tuning_new(run->level, run->aim, &run->options, &run->error);
    g_async_queue_push(run->done, run);
    return tuning;
}

/* On a terminal, a tuning that takes a while shows how far it has got. */
static Tuning *tune_with_progress(TuneRun run, GError **error) {
    int progress = 0;
    int shown = 0;
    g_autoptr(GAsyncQueue) done = run.done = g_async_queue_new();
    run.options.progress = &progress;
    GThread *thread = g_thread_new("tune", tune_aside, &run);
    while (!g_async_queue_timeout_pop(done, G_USEC_PER_SEC / 4)) {
        if (!g_log_writer_supports_color(fileno(stderr)))
            continue;
        shown = fprintf(stderr, _("Tuning… %d %%"), g_atomic_int_get(&progress));
        fputc('\r', stderr);
    }
    if (shown)
        fprintf(stderr, "%*s\r", shown, "");
    Tuning *tuning = g_thread_join(thread);
    if (!tuning)
        g_propagate_error(error, run.error);
    return tuning;
}

static json_t *margin_json(const Analysis *analysis) {
    return analysis->safest.route ? json_integer(analysis->safest.margin.ticks) : json_null();
}

static void print_json(const Tuning *tuning) {
    json_t *changes = json_array();
    for (int32_t i = 0; i < tuning->changes.count; i++) {
        const Retiming *change = &tuning->changes.items[i];
        json_array_append_new(changes,
                              json_pack("{so ss sf sf}", "node", json_from_text(change->id),
                                        "attribute", rn_attributes[change->attribute].name, "from",
                                        change->from, "to", change->to));
    }
    json_auto_t *root = json_pack("{sb so so so}", "reached", tuning->reached, "best_margin_ticks",
                                  margin_json(tuning->after), "best_margin_ticks_before",
                                  margin_json(tuning->before), "changes", changes);
    json_object_set_new(root, "seed_matters", json_boolean(tuning->after->seed_matters));
    g_autofree char *text = json_format(root);
    puts(text);
}

static void print_report(const Tuning *tuning, const char *path) {
    g_autofree char *summary = tuning_summary(tuning);
    printf("%s: %s\n", path, summary);
    for (int32_t i = 0; i < tuning->changes.count; i++) {
        g_autofree char *text = retiming_text(&tuning->changes.items[i]);
        printf("  %s\n", text);
    }
}

/* A timing that falls short is written for the designer to look at, but never over the level. */
static Status write_result(const Tuning *tuning, const char *path, const char *output) {
    if (file_is_same(path, output) && !(tuning->reached && tuning->changes.count)) {
        fprintf(stderr, _("%s: left as it was\n"), output);
        return STATUS_DONE;
    }
    g_autoptr(RondaLevel) level = command_load(path);
    if (!level)
        return STATUS_REFUSED;
    tuning_apply(tuning, level);
    command_move_level(level, path, output);
    g_autoptr(GBytes) text = level_write(level, RN_FOR_DESIGNER);
    return command_write_level(output, path, text);
}

static Status tune(const char *path, TuneRun run, gboolean as_json, const char *output) {
    g_autoptr(RondaLevel) level = command_load_with_links(path);
    if (!level)
        return STATUS_REFUSED;
    if (command_refuses_errors(level, path))
        return STATUS_PROBLEMS;
    run.level = level;
    g_autoptr(GError) error = NULL;
    g_autoptr(Tuning) tuning = tune_with_progress(run, &error);
    if (!tuning) {
        Status status = command_failed_on(path, error);
        return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA) ? STATUS_PROBLEMS
                                                                           : status;
    }
    if (output && write_result(tuning, path, output) != STATUS_DONE)
        return STATUS_REFUSED;
    if (as_json)
        print_json(tuning);
    else
        print_report(tuning, path);
    return tuning->reached ? STATUS_DONE : STATUS_PROBLEMS;
}

static Status run(const Subcommand *command, char **arguments) {
    gboolean close = FALSE;
    gboolean as_json = FALSE;
    g_autofree char *margin = NULL;
    g_autofree char *output = NULL;
    g_autofree char *cell = NULL;
    g_autofree char *seconds = NULL;
    g_autofree char *seed = NULL;
    const GOptionEntry entries[] = {
        {"margin", 0, 0, G_OPTION_ARG_STRING, &margin,
         N_("The margin that the safest route is to have"), "SECONDS"},
        {"close", 0, 0, G_OPTION_ARG_NONE, &close, N_("Leave no way through instead"), NULL},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
         N_("Write the tuned level here; without this, only list the changes"), "OUT"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print the report as JSON"), NULL},
        {"cell", 0, 0, G_OPTION_ARG_STRING, &cell, N_("Search a grid of this spacing"), "SIZE"},
        {"seconds", 0, 0, G_OPTION_ARG_STRING, &seconds, N_("Search this much time"), "S"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("Seed the world's dice"), "N"},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, entries, 1, 1);
    TuneRun work = {.aim = {close}};
    if (!files ||
        !command_parse_number(command, "--margin", margin, RN_LEAST_MARGIN, &work.aim.margin) ||
        !command_parse_number(command, "--cell", cell, RN_ANALYSIS_CELL, &work.options.cell) ||
        !command_parse_number(command, "--seconds", seconds, RN_ANALYSIS_TIME,
                              &work.options.seconds) ||
        !command_parse_seed(command, seed, &work.options.seed))
        return STATUS_REFUSED;
    if (!margin == !close)
        return command_misused(command, _("give either --margin or --close"));
    return tune(files[0], work, as_json, output);
}

const Subcommand tune_command = {
    "tune",
    "FILE --margin SECONDS [-o OUT]",
    N_("Change waits and head starts until the safest route has a margin"),
    "  ronda tune castle.ronda --margin 1.5 -o tuned.ronda\n"
    "  ronda tune castle.ronda --close",
    run,
};
