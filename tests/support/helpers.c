/* Levels, files and runs of `ronda` for tests to try. */
#include "support/test.h"

RondaLevel *test_level(const char *body) {
    g_autofree char *text = g_str_has_prefix(body, "<level ")
                                ? g_strdup(body)
                                : g_strconcat("<level version='1'>", body, "</level>", NULL);
    g_autoptr(GError) error = NULL;
    RondaLevel *level = level_parse(text, strlen(text), "test", &error);
    require(level, "%s", error->message);
    return level;
}

char *test_level_text(const RondaLevel *level) {
    return rn_level_write(level, RN_FOR_DESIGNER, NULL);
}

void test_write(const char *path, const char *contents) {
    require(
        g_file_set_contents_full(path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, NULL),
        "cannot write %s", path);
}

char *test_read(const char *path) {
    char *contents = NULL;
    require(g_file_get_contents(path, &contents, NULL, NULL), "cannot read %s", path);
    return contents;
}

char *test_source(const char *relative) {
    return g_build_filename(SOURCE_DIR, relative, NULL);
}

static int by_name(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char **test_examples(void) {
    g_autoptr(GDir) listing = g_dir_open(SOURCE_DIR "/examples/levels", 0, NULL);
    GPtrArray *paths = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (const char *name; (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, ".ronda"))
            g_ptr_array_add(paths, g_strconcat(SOURCE_DIR "/examples/levels/", name, NULL));
    ck_assert_uint_gt(paths->len, 0);
    g_ptr_array_sort(paths, by_name);
    return (char **)g_ptr_array_free(paths, FALSE);
}

gboolean test_fits_schema(const char *path) {
    g_autofree char *schema = test_source("schemas/level.xsd");
    char *command[] = {"xmllint", "--noout", "--schema", schema, (char *)path, NULL};
    g_autofree char *complaints = NULL;
    int status;
    require(g_spawn_sync(NULL, command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, &complaints,
                         &status, NULL),
            "cannot run xmllint");
    require(strstr(complaints, "validate"), "%.900s", complaints);
    return status == 0;
}

Run run_ronda_with(const char *input, const char *const *arguments) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, RONDA_PROGRAM);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) command = g_strv_builder_end(builder);

    Run run = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_newv((const char *const *)command,
                          G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                              G_SUBPROCESS_FLAGS_STDERR_PIPE,
                          &error);
    require(process && g_subprocess_communicate_utf8(process, input ? input : "", NULL, &run.out,
                                                     &run.err, &error),
            "%s", error->message);
    require(g_subprocess_get_if_exited(process), "ronda crashed: %.900s", run.err);
    run.status = g_subprocess_get_exit_status(process);
    return run;
}

void run_clear(Run *run) {
    g_free(run->out);
    g_free(run->err);
}
