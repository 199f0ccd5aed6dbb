/* The example levels. */
#include "support/test.h"

static const char *const names[] = {"museum", "fortress", "harbour"};

static char *example(int index) {
    g_autofree char *relative = g_strdup_printf("examples/levels/%s.ronda", names[index]);
    return test_source(relative);
}

TEST_EACH(each_is_canonical_and_has_not_even_a_warning, RN_COUNT(names)) {
    g_autofree char *path = example(_i);
    g_auto(Run) format = run_ronda("format", path, "--check");
    ck_assert_msg(format.status == 0, "%s", format.err);
    g_auto(Run) check = run_ronda("check", path, "--strict");
    ck_assert_msg(check.status == 0, "%s", check.out);
}

TEST_EACH(each_plays_the_same_once_exported, RN_COUNT(names)) {
    g_autofree char *path = example(_i);
    g_auto(Run) export = run_ronda("export", path, "-o", "out.xml");
    ck_assert_int_eq(export.status, 0);
    g_auto(Run) designed = run_ronda("simulate", path, "--ticks", "3000", "--every", "100");
    g_auto(Run) exported = run_ronda("simulate", "out.xml", "--ticks", "3000", "--every", "100");
    assert_contains(designed.out, "\n3000,");
    ck_assert(strcmp(designed.out, exported.out) == 0);
}
