/* Runs the tests that a program's files have declared, each in a process and folder of its own. */
#include "support/test.h"

#include <ftw.h>
#include <glib/gstdio.h>

enum {
    TIMEOUT_SECONDS = 300,
    EXIT_SKIPPED = 77, /* As meson knows it. */
};

static Suite *suite;
static char *scratch;
static int test_count;
static const char *unmet_need;

static void enter_own_folder(void) {
    g_autofree char *folder = g_build_filename(scratch, "XXXXXX", NULL);
    require(g_mkdtemp(folder) && g_chdir(folder) == 0, "cannot make a folder in %s", scratch);
}

void test_add(const TTest *test, int count) {
    static const char *file;
    static TCase *tests;
    if (!suite)
        suite = suite_create("ronda");
    if (g_strcmp0(file, test->file) != 0) {
        file = test->file;
        const char *name = strrchr(file, '/') + 1;
        g_autofree char *stem = g_strndup(name, strcspn(name, "."));
        tests = tcase_create(g_intern_string(stem));
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
        tcase_add_checked_fixture(tests, enter_own_folder, NULL);
        suite_add_tcase(suite, tests);
    }
    tcase_add_loop_test(tests, test, 0, count);
    test_count += count;
}

int seeds(int usual) {
    const char *wanted = g_getenv("RONDA_SEEDS");
    return wanted ? (int)g_ascii_strtoll(wanted, NULL, 10) : SANITIZED ? (usual + 3) / 4 : usual;
}

void tests_need(gboolean is_met, const char *need) {
    if (!is_met)
        unmet_need = need;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *place) {
    return g_remove(path);
}

int main(void) {
    if (unmet_need) {
        g_print("Skipped: %d, for want of %s\n", test_count, unmet_need);
        return EXIT_SKIPPED;
    }
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    scratch = g_dir_make_tmp("ronda-test-XXXXXX", NULL);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    gboolean passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
