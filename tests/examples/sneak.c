/* The SDL2 game's pictures, drawn without a display. */
#include "examples/program.h"

#define WALK(property)                                                                             \
    "<level version='1'><nodes><node id='a' x='0' y='0' next='b' spawn='true'/>"                   \
    "<node id='b' x='60' y='0' next='a' wait='1'>" property "</node></nodes></level>"

#define WATCH(intruder)                                                                            \
    "<level version='1'><nodes><node id='a' x='0' y='0' next='a' facing='0' spawn='true' "         \
    "notice-time='2'/></nodes><intruder " intruder "/></level>"

static GBytes *picture(const char *level, const char *tick) {
    g_auto(Run) run = run_example("sneak", level, tick, "picture.bmp");
    ck_assert_msg(run.status == 0, "%s", run.err);
    g_autoptr(GFile) file = g_file_new_for_path("picture.bmp");
    return g_file_load_bytes(file, NULL, NULL, NULL);
}

static gboolean look_alike(const char *level, const char *tick, const char *other_level,
                           const char *other_tick) {
    g_autoptr(GBytes) one = picture(level, tick);
    g_autoptr(GBytes) other = picture(other_level, other_tick);
    return g_bytes_equal(one, other);
}

TEST(an_animation_shows_only_while_the_guard_waits) {
    export_text(WALK(""), "plain.xml");
    export_text(WALK("<property name='animation' value='yawn'/>"), "animated.xml");
    ck_assert(look_alike("plain.xml", "59", "animated.xml", "59"));
    ck_assert(!look_alike("plain.xml", "90", "animated.xml", "90"));
    ck_assert(look_alike("plain.xml", "130", "animated.xml", "130"));
}

TEST(a_guards_growing_awareness_shows) {
    export_text(WATCH("x='-100' y='0'"), "behind.xml");
    export_text(WATCH("x='100' y='0'"), "ahead.xml");
    ck_assert(look_alike("behind.xml", "10", "behind.xml", "40"));
    ck_assert(!look_alike("ahead.xml", "10", "ahead.xml", "40"));
}

TEST(a_level_that_cannot_be_read_is_named) {
    g_auto(Run) run = run_example("sneak", "missing.xml", "0", "picture.bmp");
    ck_assert_int_ne(run.status, 0);
    assert_contains(run.err, "missing.xml");
}
