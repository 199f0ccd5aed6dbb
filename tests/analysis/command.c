/* `ronda analyze`, and the pictures of `ronda render`. */
#include "support.h"

#include <jansson.h>

static void write_level(const char *body) {
    g_autofree char *text = g_strconcat("<level version='1'>", body, "</level>", NULL);
    test_write("a.ronda", text);
}

static json_t *parse(const Run *run) {
    json_t *report = json_loads(run->out, 0, NULL);
    require(report, "not JSON: %s%s", run->out, run->err);
    return report;
}

#define SENTRY(id, more) "<nodes><node id='" id "' y='2' next='" id "' spawn='1' " more "/></nodes>"

TEST(a_route_is_reported_and_written_as_a_track) {
    write_level(CORRIDOR SENTRY(
        "s", "x='200' facing='0' look-angle='200' sight-angle='40' sight-range='25'"));
    g_auto(Run) run = run_ronda("analyze", "a.ronda", "--json", "--route", "way.csv");
    json_auto_t *report = parse(&run);
    ck_assert_int_eq(run.status, 0);
    ck_assert(json_is_true(json_object_get(report, "solvable")));
    gint64 ticks = json_integer_value(json_object_get(report, "ticks"));
    ck_assert_int_ge(ticks, json_integer_value(json_object_get(report, "ticks_unguarded")));
    ck_assert_double_gt(json_real_value(json_object_get(report, "coverage")), 0);
    g_autofree char *track = test_read("way.csv");
    ck_assert(g_str_has_prefix(track, "tick,x,y\n0,20,20\n"));
    ck_assert(!is_noticed("a.ronda", "way.csv", (int32_t)ticks, 0));
    g_auto(Run) plain = run_ronda("analyze", "a.ronda");
    assert_contains(plain.out, "with no guards");
    assert_contains(plain.out, "Its margin is");
}

TEST(the_safest_route_is_reported_and_written_beside_the_quickest) {
    write_level(CORRIDOR SENTRY(
        "s", "x='200' facing='0' look-angle='200' sight-angle='40' sight-range='25'"));
    g_auto(Run) run = run_ronda("analyze", "a.ronda", "--json", "--safest", "safe.csv");
    json_auto_t *report = parse(&run);
    const json_t *safest = json_object_get(report, "safest");
    gint64 best = json_integer_value(json_object_get(report, "best_margin_ticks"));
    ck_assert_int_gt(best, json_integer_value(json_object_get(report, "margin_ticks")));
    gint64 least = G_MAXINT64;
    size_t index;
    const json_t *step;
    json_array_foreach(json_object_get(safest, "margins"), index, step) {
        least = MIN(least, json_integer_value(json_object_get(step, "margin_ticks")));
    }
    ck_assert_int_eq(least, best);
    gint64 ticks = json_integer_value(json_object_get(safest, "ticks"));
    ck_assert(!is_noticed("a.ronda", "safe.csv", (int32_t)ticks, 0));
}

static const struct {
    const char *body;
    int status;
    const char *json;
    const char *sentence;
} answers[] = {
    {CORRIDOR SENTRY("&lt;b>", "x='200' facing='90'"), 1, "\"solvable\":false,\"cause\":\"guards\"",
     "The guard “<b>” alone bars"},
    {CORRIDOR SENTRY("s", "x='60' facing='180'"), 1, "\"solvable\":false,\"cause\":\"start-seen\"",
     "“s” sees the start"},
    {CORRIDOR SENTRY("s", "x='200' facing='90' start-delay='9000'"), 0,
     "\"solvable\":null,\"cause\":\"time\"", "Nothing proves"},
    {"<walls><wall id='rock' points='0,0 90,0 0,90' closed='1'/></walls><intruder x='20' y='20'/>"
     "<goals><goal x='99' y='99'/></goals>",
     1, "\"solvable\":false,\"cause\":\"start-in-wall\"", "in the wall “rock”"},
    {SENTRY("s", "x='0'"), 0, "\"solvable\":null,\"cause\":\"no-intruder\"", "Add an intruder"},
    {"", 0, "\"coverage\":0", "Add an intruder"},
    {"<intruder x='0' y='0'/>", 0, "\"solvable\":null,\"cause\":\"no-goal\"", "Add a goal"},
    {"<intruder x='0' y='0'/><goals><goal x='9' y='9' layer='roof'/></goals>", 0,
     "\"solvable\":null,\"cause\":\"other-layer\"", "no gap link leads"},
};

TEST_EACH(without_a_route_the_cause_is_named_and_no_track_is_written, RN_COUNT(answers)) {
    write_level(answers[_i].body);
    test_write("way.csv", "old");
    g_auto(Run) json = run_ronda("analyze", "a.ronda", "--json", "--seconds", "10");
    g_auto(Run) plain = run_ronda("analyze", "a.ronda", "--route", "way.csv", "--seconds", "10");
    ck_assert_int_eq(json.status, answers[_i].status);
    assert_contains(json.out, answers[_i].json);
    assert_contains(plain.out, answers[_i].sentence);
    ck_assert_int_eq(plain.status, 1);
    g_autofree char *track = test_read("way.csv");
    ck_assert_str_eq(track, "old");
}

TEST(a_random_patrol_is_answered_for_its_seed) {
    write_level(
        CORRIDOR
        "<nodes><node id='s' x='200' y='2' next='t' spawn='1' facing='90' wait='5' "
        "wait-max='25'/><node id='t' x='201' y='2' next='s' facing='270' wait='3'/></nodes>");
    g_auto(Run) first = run_ronda("analyze", "a.ronda", "--route", "first.csv");
    g_auto(Run) other = run_ronda("analyze", "a.ronda", "--route", "other.csv", "--seed", "7");
    assert_contains(first.out, "seed 0 only");
    assert_contains(other.out, "seed 7 only");
    g_autofree char *first_track = test_read("first.csv");
    g_autofree char *other_track = test_read("other.csv");
    ck_assert(!g_str_equal(first_track, other_track));
    ck_assert(!is_noticed("a.ronda", "other.csv", 40 * 60, 7));
}

/* The guard first looks away after 5 to 25 s, so only some seeds leave time to get by. */
TEST(the_seeds_with_a_way_through_are_counted) {
    write_level(
        CORRIDOR
        "<nodes><node id='s' x='200' y='2' next='t' spawn='1' facing='90' wait='5' "
        "wait-max='25'/><node id='t' x='201' y='2' next='s' facing='270' wait='3'/></nodes>");
    int open = 0;
    for (char seed[] = "3"; *seed < '9'; ++*seed) {
        g_auto(Run) one = run_ronda("analyze", "a.ronda", "--cell", "4", "--seconds", "20",
                                    "--seeds", "1", "--seed", seed);
        open += strstr(one.out, "There is a way") != NULL;
    }
    g_auto(Run) all = run_ronda("analyze", "a.ronda", "--cell", "4", "--seconds", "20", "--seeds",
                                "6", "--seed", "3");
    g_autofree char *sentence = g_strdup_printf("a way through: %d of 6.", open);
    ck_assert(open > 0 && open < 6);
    assert_contains(all.out, sentence);
}

TEST(a_grid_too_fine_is_refused_with_a_cell_that_fits) {
    write_level(CORRIDOR);
    g_auto(Run) run = run_ronda("analyze", "a.ronda", "--cell", "0.001");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "1024 MiB");
    assert_contains(run.err, "Cells of ");
    double cell = g_ascii_strtod(strstr(run.err, "Cells of ") + strlen("Cells of "), NULL);
    g_autoptr(RondaLevel) level = test_level(CORRIDOR);
    RnBox bounds = rn_level_bounds(level);
    double cells =
        (bounds.most.x - bounds.least.x) * (bounds.most.y - bounds.least.y) / cell / cell;
    ck_assert_double_lt(cells * 320, ANALYSIS_MEMORY);
    ck_assert_double_gt(cells * 320, ANALYSIS_MEMORY / 2);
}

static const char *const bad_options[][2] = {
    {"--cell", "0"},     {"--cell", "1,5"},    {"--cell", "nan"}, {"--cell", ""},
    {"--seconds", "-1"}, {"--seconds", "1e9"}, {"--seed", "-1"},  {"--seed", "x"},
    {"--seeds", "0"},    {"--seeds", "1001"}};

TEST_EACH(a_bad_option_is_named, RN_COUNT(bad_options)) {
    write_level(CORRIDOR);
    g_auto(Run) run = run_ronda("analyze", "a.ronda", bad_options[_i][0], bad_options[_i][1]);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, bad_options[_i][0]);
}

TEST(a_level_with_errors_is_refused) {
    write_level(CORRIDOR "<nodes><node id='s' x='200' y='9' spawn='1'/></nodes>");
    g_auto(Run) run = run_ronda("analyze", "a.ronda");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "[no-cycle]");
}

TEST(a_picture_can_show_the_coverage_and_the_route) {
    write_level(CORRIDOR SENTRY(
        "s", "x='200' facing='0' look-angle='200' sight-angle='40' sight-range='25'"));
    g_auto(Run) bare = run_ronda("render", "a.ronda", "-o", "bare.svg");
    g_auto(Run) heat = run_ronda("render", "a.ronda", "-o", "heat.svg", "--coverage");
    g_auto(Run) route = run_ronda("render", "a.ronda", "-o", "route.svg", "--route");
    ck_assert_int_eq(bare.status | heat.status | route.status, 0);
    g_autofree char *bare_text = test_read("bare.svg");
    g_autofree char *heat_text = test_read("heat.svg");
    g_autofree char *route_text = test_read("route.svg");
    ck_assert_ptr_null(strstr(bare_text, "<image"));
    assert_contains(heat_text, "<image");
    ck_assert_uint_gt(strlen(route_text), strlen(bare_text) + 5000);

    write_level(CORRIDOR SENTRY("s", "x='200' facing='90'"));
    g_auto(Run) closed = run_ronda("render", "a.ronda", "-o", "closed.png", "--route");
    ck_assert_int_eq(closed.status, 0);
    assert_contains(closed.err, "there is no route to draw");
}
