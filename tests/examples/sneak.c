/* The SDL2 game, run without a display. */
#include "support/test.h"

#define WALK(property)                                                                             \
    "<level version='1'><nodes><node id='a' x='0' y='0' next='b' spawn='true'/>"                   \
    "<node id='b' x='60' y='0' next='a' wait='1'>" property "</node></nodes></level>"

static void export(const char *level, const char *path) {
    g_file_set_contents("level.ronda", level, -1, NULL);
    g_auto(Run) run = run_ronda("export", "level.ronda", "-o", path);
    ck_assert_msg(run.status == 0, "%s", run.err);
}

static Run sneak(const char *level, const char *tick) {
    Run run = {0};
    const char *arguments[] = {SNEAK_PROGRAM, level, tick, "picture.bmp", NULL};
    ck_assert(g_spawn_sync(NULL, (char **)arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &run.out,
                           &run.err, &run.status, NULL));
    return run;
}

static GBytes *picture(const char *level, const char *tick) {
    g_auto(Run) run = sneak(level, tick);
    ck_assert_msg(run.status == 0, "%s", run.err);
    g_autoptr(GFile) file = g_file_new_for_path("picture.bmp");
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

static gboolean look_alike(const char *tick) {
    g_autoptr(GBytes) plain = picture("plain.xml", tick);
    g_autoptr(GBytes) animated = picture("animated.xml", tick);
    return g_bytes_equal(plain, animated);
}

TEST(a_guard_plays_a_nodes_animation_from_arriving_until_leaving) {
    export(WALK(""), "plain.xml");
    export(WALK("<property name='animation' value='yawn'/>"), "animated.xml");
    g_auto(Run) run = sneak("animated.xml", "300");
    ck_assert_str_eq(run.out, "60: a plays yawn\n240: a plays yawn\n");
    ck_assert(look_alike("59") && !look_alike("90") && look_alike("130"));
}

TEST(the_player_is_seen_on_coming_into_a_guards_sight) {
    export("<level version='1'><nodes><node id='a' x='0' y='0' next='b' spawn='true'/>"
           "<node id='b' x='120' y='0' next='a'/></nodes><intruder x='200' y='0'/></level>",
           "level.xml");
    g_auto(Run) run = sneak("level.xml", "40");
    ck_assert_str_eq(run.out, "40: you were seen\n");
}

TEST(a_level_that_cannot_be_read_is_named) {
    g_auto(Run) run = sneak("missing.xml", "0");
    ck_assert_int_ne(run.status, 0);
    assert_contains(run.err, "missing.xml");
}
