/* `ronda tune`, as a script meets it. */
#include "levels.h"

#include <glib/gstdio.h>
#include <jansson.h>

#define LEVEL(body) "<level version='1'>" body "</level>"

static json_int_t member(const Run *run, const char *name) {
    json_auto_t *report = json_loads(run->out, 0, NULL);
    ck_assert(json_is_integer(json_object_get(report, name)));
    return json_integer_value(json_object_get(report, name));
}

TEST(the_level_that_is_written_has_the_margin_that_is_reported) {
    test_write("a.ronda", LEVEL("<!-- kept --><backdrop image='art.png' x='0' y='0'/>" HALL NODES(
                              WATCHER("a", "200", "2", "2", ""))));
    g_mkdir("out", 0700);
    g_auto(Run) run =
        run_ronda("tune", "a.ronda", "--margin", "2.5", "-o", "out/b.ronda", "--json");
    ck_assert_msg(run.status == 0, "%s", run.err);
    g_auto(Run) analysed = run_ronda("analyze", "out/b.ronda", "--json");
    ck_assert_int_eq(member(&analysed, "best_margin_ticks"), member(&run, "best_margin_ticks"));
    ck_assert_int_le(llabs(member(&run, "best_margin_ticks") - 150), 6);
    g_autofree char *text = test_read("out/b.ronda");
    assert_contains(text, "<!-- kept -->");
    assert_contains(text, "../art.png");
    g_auto(Run) again = run_ronda("tune", "out/b.ronda", "--margin", "2.5");
    assert_contains(again.out, "Nothing needs to change");
}

TEST(a_timing_that_falls_short_never_replaces_the_level) {
    static const char text[] = LEVEL(HALL NODES(WATCHER("a", "110", "2", "4", "locked='true'")
                                                    WATCHER("b", "290", "2", "2", "")));
    test_write("a.ronda", text);
    g_auto(Run) run = run_ronda("tune", "a.ronda", "--margin", "6", "-o", "a.ronda");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.out, "No timing was found with a margin of 6.00 s. The nearest: ");
    assert_contains(run.out, "“b-rest”: wait 2 → ");
    g_autofree char *after = test_read("a.ronda");
    ck_assert_str_eq(after, text);
}

static const struct {
    const char *text;
    const char *options[3];
    int status;
    const char *message;
} refusals[] = {
    {LEVEL(HALL), {"--json"}, 2, "either --margin or --close"},
    {LEVEL(HALL), {"--margin=1", "--close"}, 2, "either --margin or --close"},
    {LEVEL(HALL), {"--margin=11"}, 2, "from 0 to 10"},
    {LEVEL(HALL), {"--margin=1,5"}, 2, "from 0 to 10"},
    {LEVEL(HALL), {"--margin=1"}, 1, "nothing to tune"},
    {LEVEL(NODES(WATCHER("a", "200", "2", "2", ""))), {"--close"}, 1, "Add an intruder"},
    {LEVEL(HALL NODES("<node id='a' x='0' y='-9' next='z'/>")), {"--close"}, 1, "“z”"},
};

TEST_EACH(what_cannot_be_tuned_is_explained, RN_COUNT(refusals)) {
    test_write("a.ronda", refusals[_i].text);
    g_auto(Run) run =
        run_ronda("tune", "a.ronda", refusals[_i].options[0], refusals[_i].options[1]);
    g_autofree char *all = g_strconcat(run.out, run.err, NULL);
    ck_assert_int_eq(run.status, refusals[_i].status);
    assert_contains(all, refusals[_i].message);
}
