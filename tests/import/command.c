/* `ronda import` itself. */
#include "import/helpers.h"

#include "level/sharing.h"

#define BLOCKED_GUARD                                                                              \
    TMX(TILES("Walls", "0,1,0,0,0,1,0,0,0,1,0,0")                                                  \
            OBJECTS("Guards", "<object x='5' y='5'><polyline points='0,0 20,0'/></object>"))

TEST(broken_patrols_import_and_are_pointed_out) {
    write_quoted("a.tmx", BLOCKED_GUARD);
    g_auto(Run) run = run_ronda("import", "a.tmx", "-o", "a.ronda");
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.out, "The patrols have 2 errors");
    g_auto(Run) format = run_ronda("format", "a.ronda", "--check");
    ck_assert_int_eq(format.status, 0);
}

TEST(into_refreshes_in_place_and_an_export_forgets_the_source) {
    write_quoted("a.tmx", BLOCKED_GUARD);
    g_mkdir_with_parents("levels", 0777);
    g_auto(Run) first = run_ronda("import", "a.tmx", "-o", "levels/a.ronda");
    ck_assert_int_eq(first.status, 0);
    write_quoted("a.tmx", TMX(TILES("Walls", "0,0,0,0,0,0,0,0,0,0,0,1")));
    g_auto(Run) second = run_ronda("import", "a.tmx", "--into", "levels/a.ronda");
    ck_assert_int_eq(second.status, 0);
    g_autoptr(RondaLevel) level = level_load("levels/a.ronda", NULL);
    ck_assert_str_eq(floor_plan(level), ".... .... ...#");
    ck_assert_str_eq(walks_of(level), "5,5 25,5 >0");
    assert_contains(text_of(level), "<source map=\"../a.tmx\"");
    g_autofree char *exported = rn_level_write(level, RN_FOR_GAME, NULL);
    ck_assert(!strstr(exported, "source") && !strstr(exported, "origin"));
}

static const char *const refused[][7] = {
    {"import", "cut.tmx", "-o", "old.ronda"},
    {"import", "cut.tmx", "--into", "old.ronda"},
    {"import", "gone.tmx", "-o", "old.ronda"},
    {"import", "a.tmx", "-o", "old.ronda", "--walls", "Collision"},
    {"import", "a.tmx", "--into", "cut.tmx"},
    {"import", "old.ronda", "-o", "old.ronda"},
    {"import", "a.tmx"},
};

TEST_EACH(a_refusal_touches_no_output, RN_COUNT(refused)) {
    write_quoted("a.tmx", BLOCKED_GUARD);
    write_quoted("cut.tmx", "<map><layer");
    test_write("old.ronda", "<level version='1'/>");
    g_auto(Run) run = run_ronda_with(NULL, refused[_i]);
    ck_assert_int_eq(run.status, 2);
    ck_assert(*run.err && !*run.out);
    g_autofree char *kept = test_read("old.ronda");
    ck_assert_str_eq(kept, "<level version='1'/>");
}
