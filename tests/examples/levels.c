/* The example levels. */
#include "bake/bake.h"
#include "level/sharing.h"
#include "support/test.h"

enum {
    STEALTH_LEVELS = 3, /* They come first. */
};

static const char *const names[] = {"museum", "fortress",   "harbour", "infighting",
                                    "boss",   "platformer", "defence", "keep"};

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

TEST_EACH(each_stealth_level_can_be_sneaked_through, STEALTH_LEVELS) {
    g_autofree char *path = example(_i);
    g_auto(Run) analyze = run_ronda("analyze", path);
    assert_contains(analyze.out, "There is a way through");
    if (!g_str_equal(names[_i], "museum"))
        return;
    double guarded = g_ascii_strtod(strstr(analyze.out, "found takes ") + 12, NULL);
    double unguarded = g_ascii_strtod(strstr(analyze.out, "no guards, ") + 11, NULL);
    ck_assert_msg(guarded > unguarded + 5, "it needs no timing: %s", analyze.out);
}

static uint64_t hash_after_a_minute(const char *path) {
    g_autoptr(RondaLevel) level = level_load(path, NULL);
    /* Rivals leave their rails, and so need the navmesh that only an export brings along. */
    ck_assert(g_str_has_suffix(path, ".xml") || bake_level(level, NULL, NULL));
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    ronda_world_seek(world, 3600);
    ck_assert_int_gt(ronda_world_enemies(world)->count, 0);
    return ronda_world_hash(world);
}

TEST_EACH(each_plays_the_same_once_exported, RN_COUNT(names)) {
    g_autofree char *path = example(_i);
    g_auto(Run) export = run_ronda("export", path, "-o", "out.xml");
    ck_assert_int_eq(export.status, 0);
    ck_assert_uint_eq(hash_after_a_minute(path), hash_after_a_minute("out.xml"));
}

TEST(the_keeps_model_is_what_its_script_prints) {
    g_autofree char *script = test_source("examples/keep_model.py");
    g_autofree char *path = test_source("examples/levels/keep.obj");
    g_autofree char *model = test_read(path);
    g_autofree char *printed = NULL;
    ck_assert(g_spawn_sync(NULL, (char *[]){"python3", script, NULL}, NULL, G_SPAWN_SEARCH_PATH,
                           NULL, NULL, &printed, NULL, NULL, NULL));
    ck_assert(g_str_equal(printed, model));
}
