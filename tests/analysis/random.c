/* The tuned analysis against the plain one and against real play, on seeded random levels. */
#include "plain.h"
#include "support.h"

enum {
    SECONDS = 7,
    HORIZON = SECONDS * RONDA_TICKS_PER_SECOND,
    CELL = 10,
};

typedef struct Maker {
    GRand *dice;
    GString *text;
    int snap; /* A coarse one puts cells exactly on the edges of cones and shadows. */
    RN_ARRAY(RnSegment) keep_clear;
} Maker;

static int roll(Maker *maker, int least, int most) {
    return g_rand_int_range(maker->dice, least / maker->snap, most / maker->snap + 1) * maker->snap;
}

static bool one_in(Maker *maker, int chances) {
    return g_rand_int_range(maker->dice, 0, chances) == 0;
}

static void perhaps(Maker *maker, int chances, const char *name, int least, int most) {
    if (one_in(maker, chances))
        g_string_append_printf(maker->text, " %s='%d'", name,
                               g_rand_int_range(maker->dice, least, most + 1));
}

static void add_settings(Maker *maker) {
    static const int angles[] = {0, 5, 45, 60, 90, 90, 90, 120, 180, 270, 360};
    g_string_append_printf(maker->text, " spawn='true' sight-angle='%d' sight-range='%d'",
                           angles[g_rand_int_range(maker->dice, 0, RN_COUNT(angles))],
                           roll(maker, 40, 100));
    perhaps(maker, 2, "speed", 30, 110);
    perhaps(maker, 3, "turn-speed", 40, 400);
    perhaps(maker, 3, "look-angle", 30, 200);
    perhaps(maker, 2, "look-time", 1, 3);
    perhaps(maker, 5, "aggro-radius", 10, 30);
    perhaps(maker, 5, "start-delay", 1, 3);
    perhaps(maker, 4, "phase", 1, 5);
}

static void add_guard(Maker *maker, int guard) {
    int count = g_rand_int_range(maker->dice, 1, 5);
    int rejoin = count > 2 && one_in(maker, 3);
    RondaVector points[4];
    for (int i = 0; i < count; i++) {
        points[i].x = roll(maker, 60, 150);
        points[i].y = roll(maker, 10, 110);
    }
    for (int i = 0; i < count; i++) {
        int next = i + 1 < count ? i + 1 : rejoin;
        array_push(&maker->keep_clear, (RnSegment){points[i], points[next]});
        g_string_append_printf(maker->text, "<node id='g%d-%d' x='%g' y='%g' next='g%d-%d'", guard,
                               i, points[i].x, points[i].y, guard, next);
        perhaps(maker, 3, "wait", 0, 1);
        perhaps(maker, 12, "wait-max", 1, 2);
        if (one_in(maker, 2))
            g_string_append_printf(maker->text, " facing='%d'", roll(maker, 0, 80) / 10 * 45);
        if (i == 0)
            add_settings(maker);
        g_string_append(maker->text, "/>");
    }
}

static void add_wall(Maker *maker) {
    RondaVector from = {.x = roll(maker, 30, 130)};
    from.y = roll(maker, 0, 100);
    RondaVector to = {.x = from.x + roll(maker, 0, 30)};
    to.y = from.y + roll(maker, 10, 50);
    RnBox box = rn_box_of(from, to);
    for (int32_t i = 0; i < maker->keep_clear.count; i++)
        if (rn_boxes_meet(
                box, rn_box_of(maker->keep_clear.items[i].from, maker->keep_clear.items[i].to)))
            return;
    g_string_append_printf(maker->text, "<wall points='%g,%g %g,%g", from.x, from.y, to.x, to.y);
    if (one_in(maker, 2))
        g_string_append_printf(maker->text, " %g,%g' closed='true", from.x, to.y);
    g_string_append_c(maker->text, '\'');
    perhaps(maker, 6, one_in(maker, 2) ? "blocks-sight" : "blocks-movement", 0, 0);
    g_string_append(maker->text, "/>");
}

/* Some have a goal to visit first, and in some of those it is the key to a door before the last. */
static void add_journey(Maker *maker) {
    bool two_goals = one_in(maker, 3);
    g_string_append_printf(maker->text, "<intruder x='10' y='%d'", roll(maker, 10, 110));
    g_string_append_printf(maker->text, " speed='%d'", roll(maker, 70, 150));
    perhaps(maker, 1, "radius", 0, 6);
    perhaps(maker, 1, "goals-in-order", 0, 1);
    g_string_append(maker->text, "/><goals>");
    if (two_goals) {
        g_string_append_printf(maker->text, "<goal on-reach='key' x='%d'", roll(maker, 20, 100));
        g_string_append_printf(maker->text, " y='%d'/>", roll(maker, 10, 110));
    }
    g_string_append_printf(maker->text, "<goal x='185' y='%d'", roll(maker, 10, 110));
    perhaps(maker, 1, "radius", 0, 12);
    g_string_append(maker->text, "/></goals>");
    if (two_goals && !one_in(maker, 3))
        g_string_append(
            maker->text,
            "<doors><door id='d' points='168,-5 168,125' locked='1' open-on='key'/></doors>");
}

static RondaLevel *random_level(int seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)seed);
    g_autoptr(GString) text = g_string_new("<level version='1' bounds='0,0 200,120'><nodes>");
    Maker maker = {dice, text, seed % 2 ? 10 : 1};
    for (int guard = g_rand_int_range(dice, 1, 4); guard; guard--)
        add_guard(&maker, guard);
    g_string_append(text, "</nodes><walls>");
    for (int i = 0; i < 10; i++)
        add_wall(&maker);
    g_string_append(text, "</walls>");
    add_journey(&maker);
    g_string_append(text, "</level>");
    g_free(maker.keep_clear.items);
    return level_parse(text->str, text->len, "random", NULL);
}

static Analysis *analyse_random(const RondaLevel *level, int seed) {
    return analysis_new(level, &(AnalysisOptions){CELL, SECONDS, (uint64_t)seed}, NULL);
}

static void assert_same_coverage(const Analysis *analysis, const Plain *plain) {
    for (int32_t cell = 0; cell < analysis->lattice.columns * analysis->lattice.rows; cell++) {
        int unsafe_ticks = 0;
        for (int32_t tick = 0; tick <= HORIZON; tick++) {
            bool unsafe = plain->unsafe[tick * plain->spot_count + cell];
            require(unsafe == (watch_window_at(&analysis->coverage.watch, cell, tick) == RN_NONE),
                    "cell %d differs at tick %d", cell, tick);
            unsafe_ticks += unsafe;
        }
        require(fabs(analysis->coverage.heat[cell] - unsafe_ticks / (HORIZON + 1.0)) < 1e-6,
                "cell %d has the wrong heat", cell);
    }
}

TEST_EACH(the_tuned_and_plain_solvers_agree_and_every_route_replays, LEVELS) {
    g_autoptr(RondaLevel) level = random_level(_i);
    g_autoptr(Analysis) analysis = analyse_random(level, _i);
    g_auto(Plain) plain = plain_analyse(level, CELL, HORIZON, _i, NULL);
    assert_same_coverage(analysis, &plain);
    ck_assert_int_eq(analysis->route ? route_ticks(analysis->route) : RN_NONE, plain.ticks);
    if (analysis->route)
        assert_route_holds(level, analysis->route, _i);
    if (analysis->cause != CAUSE_GUARDS && analysis->cause != CAUSE_WALLS)
        return;
    bool named[3];
    for (int32_t i = 0; i < analysis->guard_count; i++)
        named[i] = analysis->guards[i].bars;
    g_auto(Plain) longer = plain_analyse(level, CELL, 5 * HORIZON, _i, named);
    ck_assert_int_eq(longer.ticks, RN_NONE);
}

TEST(the_random_levels_give_every_answer_often) {
    int causes[CAUSE_OTHER_LAYER + 1] = {0};
    int delayed = 0;
    for (int seed = 0; seed < 200; seed++) {
        g_autoptr(RondaLevel) level = random_level(seed);
        g_autoptr(Analysis) analysis = analyse_random(level, seed);
        causes[analysis->cause]++;
        delayed += analysis->route && route_ticks(analysis->route) > analysis->unguarded_ticks;
    }
    ck_assert_int_ge(delayed, 60);
    ck_assert_int_ge(causes[CAUSE_GUARDS], 10);
    ck_assert_int_ge(causes[CAUSE_TIME], 3);
}

static bool is_noticed_when_late(const GArray *route, int32_t late, int seed) {
    g_autoptr(GArray) delayed = g_array_copy((GArray *)route);
    for (guint i = 0; i < delayed->len; i++)
        g_array_index(delayed, Waypoint, i).tick += late;
    if (late)
        g_array_prepend_vals(delayed, route_point(route, 0), 1);
    g_autoptr(GBytes) track = route_track(delayed);
    g_file_set_contents("late.csv", g_bytes_get_data(track, NULL), (gssize)g_bytes_get_size(track),
                        NULL);
    return is_noticed("level.ronda", "late.csv", route_ticks(delayed), seed);
}

/* A guard acts a tick after the pose in which it sees, hence the two. */
TEST_EACH(a_player_may_be_as_late_as_the_margin_and_no_later, LEVELS / 5) {
    g_autoptr(RondaLevel) level = random_level(_i);
    g_autoptr(Analysis) analysis = analyse_random(level, _i);
    if (!analysis->route)
        return;
    g_autofree char *text = test_level_text(level);
    test_write("level.ronda", text);
    int32_t margin = analysis->margin.ticks;
    ck_assert(!is_noticed_when_late(analysis->route, margin, _i));
    ck_assert(!is_noticed_when_late(analysis->route, margin / 2, _i));
    if (margin < MARGIN_LIMIT)
        ck_assert(is_noticed_when_late(analysis->route, margin + 2, _i));
}

TEST_EACH(the_safest_route_has_the_widest_margin_that_the_plain_solver_finds, LEVELS / 10) {
    g_autoptr(RondaLevel) level = random_level(_i);
    const AnalysisOptions options = {CELL, SECONDS, (uint64_t)_i, .safest = true};
    g_autoptr(Analysis) analysis = analysis_new(level, &options, NULL);
    const GArray *route = analysis->safest.route;
    ck_assert_int_eq(route != NULL, analysis->route != NULL);
    if (!route)
        return;
    int32_t margin = analysis->safest.margin.ticks;
    assert_route_holds(level, route, _i);
    ck_assert_int_eq(plain_earliest(level, CELL, HORIZON, _i, margin), route_ticks(route));
    g_autofree char *text = test_level_text(level);
    test_write("level.ronda", text);
    ck_assert(!is_noticed_when_late(route, margin, _i));
    if (margin == MARGIN_LIMIT)
        return;
    ck_assert(is_noticed_when_late(route, margin + 2, _i));
    ck_assert_int_eq(plain_earliest(level, CELL, HORIZON, _i, margin + 1), RN_NONE);
}

static void edit_at_random(RondaLevel *level, GRand *dice) {
    static const struct {
        RnKind kind;
        RnAttribute attribute;
        int most;
    } edits[] = {{RN_KIND_NODE, RN_WAIT, 2},         {RN_KIND_NODE, RN_PHASE, 5},
                 {RN_KIND_NODE, RN_SIGHT_RANGE, 90}, {RN_KIND_NODE, RN_SIGHT_ANGLE, 200},
                 {RN_KIND_NODE, RN_FACING, 360},     {RN_KIND_WALL, RN_BLOCKS_SIGHT, 1},
                 {RN_KIND_INTRUDER, RN_Y, 100},      {RN_KIND_INTRUDER, RN_INTRUDER_RADIUS, 6},
                 {RN_KIND_GOAL, RN_GOAL_RADIUS, 20}};
    int edit = g_rand_int_range(dice, 0, RN_COUNT(edits));
    RondaElement *element = rn_level_first(level, edits[edit].kind);
    double number = g_rand_int_range(dice, 0, edits[edit].most + 1);
    if (element)
        rn_set(level, element, rn_number_value(edits[edit].attribute, number));
}

TEST_EACH(what_is_reused_after_an_edit_changes_no_answer, LEVELS / 10) {
    g_autoptr(RondaLevel) level = random_level(_i);
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    g_autoptr(SweepCache) cache = sweep_cache_new();
    for (int edits = 0; edits < 8; edits++, edit_at_random(level, dice)) {
        const AnalysisOptions options = {CELL, SECONDS, (uint64_t)_i, .cache = cache};
        g_autoptr(Analysis) reusing = analysis_new(level, &options, NULL);
        g_autoptr(Analysis) fresh = analyse_random(level, _i);
        size_t cells = (size_t)fresh->lattice.columns * (size_t)fresh->lattice.rows;
        ck_assert_mem_eq(reusing->coverage.heat, fresh->coverage.heat, cells * sizeof(float));
        ck_assert_int_eq(reusing->cause, fresh->cause);
        ck_assert_int_eq(reusing->margin.ticks, fresh->margin.ticks);
    }
}

TEST(an_edit_costs_only_the_guards_that_it_changes) {
    static const char text[] =
        "<level version='1' bounds='0,0 900,100'><walls><wall points='820,0 820,40'/></walls>"
        "<nodes><node id='a' x='100' y='50' next='b' spawn='true'/>"
        "<node id='b' x='150' y='50' next='a'/>"
        "<node id='c' x='800' y='50' next='c' spawn='true'/></nodes></level>";
    g_autoptr(RondaLevel) level = level_parse(text, strlen(text), "two", NULL);
    g_autoptr(SweepCache) cache = sweep_cache_new();
    const AnalysisOptions options = {CELL, SECONDS, .cache = cache};
    analysis_free(analysis_new(level, &options, NULL));
    ck_assert_int_eq(sweep_cache_misses(cache), 2);
    rn_set(level, rn_level_first(level, RN_KIND_NODE), rn_number_value(RN_WAIT, 1));
    analysis_free(analysis_new(level, &options, NULL));
    ck_assert_int_eq(sweep_cache_misses(cache), 3);
    rn_set(level, rn_level_first(level, RN_KIND_WALL), rn_number_value(RN_BLOCKS_SIGHT, 0));
    analysis_free(analysis_new(level, &options, NULL));
    ck_assert_int_eq(sweep_cache_misses(cache), 4);
}
