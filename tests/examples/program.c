/* Running the example programs on levels. */
#include "examples/program.h"

Run run_example_with(const char **arguments) {
    Run run = {0};
    g_autofree char *program = g_build_filename(EXAMPLES_FOLDER, arguments[0], NULL);
    arguments[0] = program;
    ck_assert(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &run.out,
                           &run.err, &run.status, NULL));
    return run;
}

static void export(const char *from, const char *to) {
    g_auto(Run) run = run_ronda("export", from, "-o", to);
    ck_assert_msg(run.status == 0, "%s", run.err);
}

void export_text(const char *level, const char *path) {
    test_write("level.ronda", level);
    export("level.ronda", path);
}

void export_source(const char *relative, const char *path) {
    g_autofree char *source = test_source(relative);
    export(source, path);
}
