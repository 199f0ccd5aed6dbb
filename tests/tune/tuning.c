/* Tuning, judged by a fresh analysis of the level that it leaves, and by playing that. */
#include "tune/tuning.h"
#include "levels.h"
#include "tune/curve.h"
#include "tune/words.h"

static Analysis *analyse_safest(const RondaLevel *level) {
    return analysis_new(level, &(AnalysisOptions){.safest = true}, NULL);
}

static int32_t best_margin(const RondaLevel *level) {
    g_autoptr(Analysis) analysis = analyse_safest(level);
    if (analysis->safest.route)
        assert_route_holds(level, analysis->safest.route, 0);
    return analysis_best_margin(analysis);
}

static Tuning *tune(const RondaLevel *level, TuningAim aim) {
    g_autoptr(GError) error = NULL;
    Tuning *tuning = tuning_new(level, aim, &(AnalysisOptions){0}, &error);
    ck_assert_msg(tuning, "%s", error ? error->message : "");
    return tuning;
}

static double seconds_changed(const Tuning *tuning) {
    double sum = 0;
    for (int32_t i = 0; i < tuning->changes.count; i++)
        sum += fabs(tuning->changes.items[i].to - tuning->changes.items[i].from);
    return sum;
}

static char *text_without_timing(const RondaLevel *level) {
    g_autoptr(RondaLevel) copy = rn_level_copy(level);
    RN_EACH (node, copy, RN_KIND_NODE) {
        rn_unset(node, RN_WAIT);
        rn_unset(node, RN_PHASE);
    }
    return test_level_text(copy);
}

/* A watcher's gap is its rest, so the least change is known: `rooms` times what the margin lacks.
 */
static const struct {
    const char *body;
    double margin;
    int rooms;
} reachable[] = {
    {HALL NODES(WATCHER("a", "200", "2", "2", "")), 3, 1},
    {HALL NODES(WATCHER("a", "200", "2", "5", "")), 0.5, 1},
    {HALL NODES(WATCHER("a", "200", "2", "3", "")), 0, 1},
    {HALL NODES(WATCHER("a", "110", "2", "2", "") WATCHER("b", "290", "2", "2", "")), 2.5, 2},
    {HALL NODES(WATCHER("a", "110", "2", "4", "") WATCHER("b", "290", "1", "6", "")), 1, 1},
    {HALL NODES(WATCHER("a", "200", "1", "2", "")), 10, 1},
};

TEST_EACH(a_level_gets_its_margin_by_the_least_change_of_timing_alone, RN_COUNT(reachable)) {
    g_autoptr(RondaLevel) level = test_level(reachable[_i].body);
    g_autofree char *before = text_without_timing(level);
    double lacking = fabs(best_margin(level) / 60.0 - reachable[_i].margin);
    g_autoptr(Tuning) tuning = tune(level, (TuningAim){.margin = reachable[_i].margin});
    ck_assert(tuning->reached);
    ck_assert_int_eq(tuning->changes.count, reachable[_i].rooms);
    ck_assert_double_le(seconds_changed(tuning), reachable[_i].rooms * (lacking + 0.1));
    tuning_apply(tuning, level);
    g_autofree char *after = text_without_timing(level);
    ck_assert_str_eq(after, before);
    ck_assert_int_eq(best_margin(level), tuning->after->safest.margin.ticks);
    ck_assert_double_le(fabs(best_margin(level) - 60 * reachable[_i].margin), 6);
}

TEST(a_turn_that_a_later_one_makes_needless_is_dropped) {
    g_autoptr(RondaLevel) level = test_level(
        "<level version='1' bounds='0,0 400,100' light='0.3'><lamp x='199' y='50' radius='90'/>"
        "<intruder x='10' y='50' analysis-cell='8' analysis-time='30'/>"
        "<goals><goal x='390' y='50'/></goals>"
        "<areas><area id='h' hiding='1' points='214,76 238,76 238,100 214,100'/></areas><nodes>"
        "<node id='a' x='265' y='18' next='b' spawn='1' wait='2' facing='60' sight-range='133' "
        "phase='3'/><node id='b' x='285' y='58' next='a' wait='1'/></nodes></level>");
    g_autoptr(Tuning) tuning = tune(level, (TuningAim){.margin = 4});
    ck_assert(tuning->reached);
    ck_assert_int_eq(tuning->changes.count, 1);
    ck_assert_double_le(seconds_changed(tuning), 2.4);
}

TEST(a_level_whose_only_way_takes_a_throw_is_tuned) {
    g_autoptr(RondaLevel) level = test_level(
        "<level version='1' bounds='0,0 400,80'><intruder x='20' y='60' speed='120' radius='5' "
        "throws='1' analysis-cell='10' analysis-time='12'/><goals><goal x='380' y='60'/></goals>"
        "<walls><wall points='90,0 90,45'/></walls>" NODES(
            "<node id='s' next='s' spawn='1' x='300' y='10' facing='90' sight-angle='120' "
            "sight-range='80'/>"
            "<node id='a' x='60' y='-30' next='b' spawn='1' facing='90' wait='1' sight-range='120' "
            "sight-angle='20'/>"
            "<node id='b' x='60' y='-30' next='a' facing='270' wait='1'/>") "</level>");
    g_autoptr(Tuning) tuning = tune(level, (TuningAim){.margin = 0.2});
    ck_assert(route_has_throws(tuning->after->safest.route));
    ck_assert(tuning->reached);
    ck_assert_int_gt(tuning->changes.count, 0);
}

TEST(a_closed_level_is_opened) {
    g_autoptr(RondaLevel) level = test_level(HALL NODES(WATCHER("a", "200", "3", "0.2", "")));
    ck_assert_int_eq(best_margin(level), PROVEN_SHUT);
    g_autoptr(Tuning) tuning = tune(level, (TuningAim){.margin = 1});
    tuning_apply(tuning, level);
    ck_assert(tuning->reached);
    ck_assert_int_le(abs(best_margin(level) - 60), 6);
}

TEST(an_open_level_is_closed_beyond_doubt) {
    g_autoptr(RondaLevel) level = test_level(HALL NODES(WATCHER("a", "200", "3", "3", "")));
    g_autoptr(Tuning) tuning = tune(level, (TuningAim){.close = true});
    tuning_apply(tuning, level);
    ck_assert(tuning->reached);
    ck_assert_int_eq(best_margin(level), PROVEN_SHUT);
    ck_assert_double_lt(seconds_changed(tuning), 3);
}

/* Each is away for longer than a crossing takes, whatever it waits. */
TEST(guards_whose_laps_differ_are_put_in_step_to_close_a_level) {
    g_autoptr(RondaLevel) level = test_level(
        HALL NODES("<node id='a' x='200' y='-30' next='a2' spawn='true' facing='90' wait='2' "
                   "sight-range='90'/><node id='a2' x='200' y='-130' next='a'/>"
                   "<node id='b' x='200' y='60' next='b2' spawn='true' facing='270' wait='1' "
                   "sight-range='90'/><node id='b2' x='200' y='170' next='b'/>"));
    g_autoptr(Tuning) tuning = tune(level, (TuningAim){.close = true});
    tuning_apply(tuning, level);
    ck_assert_int_eq(best_margin(level), PROVEN_SHUT);
}

TEST(a_guard_is_timed_against_a_locked_one) {
    g_autoptr(RondaLevel) level = test_level(HALL NODES(
        WATCHER("a", "200", "3", "4", "locked='true'") WATCHER("b", "201", "3", "4", "")));
    g_autoptr(Tuning) tuning = tune(level, (TuningAim){.margin = 1});
    ck_assert(tuning->reached);
    ck_assert_int_gt(tuning->changes.count, 0);
    for (int32_t i = 0; i < tuning->changes.count; i++)
        ck_assert(g_str_has_prefix(tuning->changes.items[i].id, "b"));
}

TEST(a_margin_out_of_reach_gets_the_nearest_that_there_is) {
    g_autoptr(RondaLevel) nearest = test_level(HALL NODES(WATCHER("a", "110", "2", "4", "")));
    g_autoptr(RondaLevel) level = test_level(HALL NODES(
        WATCHER("a", "110", "2", "4", "locked='true'") WATCHER("b", "290", "2", "2", "")));
    g_autoptr(Tuning) tuning = tune(level, (TuningAim){.margin = 6});
    ck_assert(!tuning->reached);
    ck_assert_int_le(abs(analysis_best_margin(tuning->after) - best_margin(nearest)), 6);
    ck_assert_double_lt(seconds_changed(tuning), 2.2);
}

TEST(a_range_of_waits_stays_a_range) {
    g_autoptr(RondaLevel) level =
        test_level(HALL "<nodes><node id='a' x='0' y='-9' next='b' spawn='true' wait='1' "
                        "wait-max='2'/><node id='b' x='9' y='-9' next='a'/></nodes>");
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    Dial dial;
    ck_assert(dial_find(&report.graph, 0, RN_WAIT, &dial));
    ck_assert_int_eq(dial.most, 59);
    ck_assert(!dial_find(&report.graph, 1, RN_PHASE, &dial));
}

TEST(a_cancelled_tuning_fails) {
    g_autoptr(RondaLevel) level = test_level(HALL NODES(WATCHER("a", "200", "2", "2", "")));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    const AnalysisOptions options = {.cancellable = cancellable};
    ck_assert_ptr_null(tuning_new(level, (TuningAim){.margin = 3}, &options, &error));
    ck_assert(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}

static gpointer cancel_midway(gpointer data) {
    const AnalysisOptions *options = data;
    while (g_atomic_int_get(options->progress) < 15)
        g_usleep(200);
    g_cancellable_cancel(options->cancellable);
    return NULL;
}

TEST(a_tuning_can_be_cancelled_midway) {
    g_autoptr(RondaLevel) level = test_level(HALL NODES(
        WATCHER("a", "200", "2", "2", "") WATCHER("b", "100", "2", "2", "locked='true'")));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    int progress = 0;
    AnalysisOptions options = {.cell = 3, .cancellable = cancellable, .progress = &progress};
    GThread *thread = g_thread_new("cancel", cancel_midway, &options);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(tuning_new(level, (TuningAim){.margin = 6}, &options, &error));
    g_thread_join(thread);
    ck_assert(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
    ck_assert_int_lt(progress, 100);
}

TEST(a_tuning_is_undone_in_one_step) {
    g_autoptr(RondaDocument) document = ronda_document_new(test_level(reachable[3].body));
    const RondaLevel *level = ronda_document_get_level(document);
    g_autofree char *before = test_level_text(level);
    g_autoptr(Tuning) tuning = tune(level, (TuningAim){.margin = reachable[3].margin});
    tuning_apply_to_document(tuning, document);
    ck_assert_int_eq(best_margin(level), analysis_best_margin(tuning->after));
    ck_assert(ronda_document_undo(document));
    g_autofree char *after = test_level_text(level);
    ck_assert_str_eq(after, before);
}

TEST_EACH(each_point_of_a_graph_is_what_the_level_has_with_that_value, 2) {
    g_autoptr(RondaLevel) level = test_level(
        HALL NODES(WATCHER("a", "200", "1", "4", "") WATCHER("b", "220", "1", "4", "phase='1'")));
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    Dial dial;
    ck_assert(dial_find(&report.graph, _i ? 2 : 3, _i ? RN_PHASE : RN_WAIT, &dial));
    Curve curve = curve_for(&dial);
    ck_assert(curve_measure(&curve, level, &(AnalysisOptions){0}, NULL));
    ck_assert_int_ne(curve.margins[0], curve.margins[curve.count / 2]);
    for (int32_t i = 0; i < curve.count; i += 3) {
        rn_set(level, report.graph.nodes[dial.node].element,
               rn_number_value(dial.attribute, i * curve.step / 60.0));
        ck_assert_int_eq(curve.margins[i], MAX(best_margin(level), NO_WAY));
    }
}

#define CAMERA                                                                                     \
    "<node id='eye' x='200' y='-30' next='eye' spawn='true' moves='none' facing='0' "              \
    "look-angle='100' look-time='3' sight-range='70' sight-angle='60'/>"

TEST_EACH(a_camera_that_keeps_the_margin_down_is_named, 3) {
    g_autoptr(RondaLevel) level = test_level(
        _i == 2 ? HALL NODES(WATCHER("a", "200", "2", "2", "locked='true'")) : HALL NODES(CAMERA));
    g_autoptr(Tuning) tuning = tune(level, (TuningAim){.margin = _i == 1 ? 0 : 8});
    g_autofree char *summary = tuning_summary(tuning);
    ck_assert(_i == 1 || !tuning->reached);
    ck_assert_msg(!strstr(summary, "The camera “eye”") == (_i > 0), "%s", summary);
}
