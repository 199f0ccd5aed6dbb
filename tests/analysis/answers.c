/* The solver's three answers, and the causes that it names. */
#include "support.h"

#define STARE "<node id='sentry' x='200' y='2' next='sentry' spawn='1' facing='90'/>"

/* Two guards outside the corridor, whose laps together take over a day to repeat. */
#define BYSTANDERS                                                                                 \
    "<node id='a' x='0' y='60' next='a2' spawn='1' wait='41.3'/><node id='a2' x='97' y='60' "      \
    "next='a'/><node id='b' x='0' y='80' next='b2' spawn='1' wait='37.1'/><node id='b2' x='89' "   \
    "y='80' next='b' wait='0.02'/>"

/* From the corridor's wall it watches the corridor, and then for a while the wall. */
#define TURNS_AWAY(wait)                                                                           \
    "<node id='sentry' x='200' y='2' next='rest' spawn='1' facing='90' wait='" wait "'/>"          \
    "<node id='rest' x='201' y='2' next='sentry' facing='270' wait='3'/>"

static void assert_barred_by(const Analysis *analysis, const char *expected) {
    g_autofree char *ids = barring_ids(analysis);
    ck_assert_int_eq(analysis->answer, ANSWER_CLOSED);
    ck_assert_str_eq(ids, expected);
}

TEST(an_empty_corridor_takes_its_length_over_the_speed) {
    g_autoptr(Analysis) analysis = analyse(CORRIDOR, 0, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
    ck_assert_double_eq_tol(route_ticks(analysis->route), 354, 2.5);
    ck_assert_int_eq(analysis->unguarded_ticks, route_ticks(analysis->route));
    ck_assert_int_eq(analysis->margin.ticks, MARGIN_LIMIT);
}

TEST(a_fast_intruder_is_not_slowed_by_small_cells) {
    g_autoptr(Analysis) analysis = analyse("<intruder x='20' y='20' speed='300' radius='5'/>"
                                           "<goals><goal x='380' y='20' radius='10'/></goals>",
                                           0, 0);
    ck_assert_int_eq(route_ticks(analysis->route), 350 / 5);
}

/* The body's centre fits from y = 201 to 204, and the usual grid has lines at 200 and 205. */
TEST(a_passage_between_two_lines_of_the_usual_grid_is_found) {
    const char *body = "<walls><wall points='0,0 700,0 700,700 0,700 0,0'/>"
                       "<wall points='300,0 400,0 400,196 300,196' closed='1'/>"
                       "<wall points='300,209 400,209 400,700 300,700' closed='1'/></walls>"
                       "<intruder x='20' y='20' speed='60' radius='5'/>"
                       "<goals><goal x='600' y='20'/></goals>";
    g_autoptr(Analysis) analysis = analyse(body, 5, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
}

TEST(a_corridor_under_a_stare_is_closed_by_that_sentry_alone) {
    g_autoptr(Analysis) analysis = analyse(CORRIDOR "<nodes>" BYSTANDERS STARE "</nodes>", 0, 0);
    assert_barred_by(analysis, "sentry");
    ck_assert_double_gt(analysis->closest.x, 185);
    ck_assert_double_lt(analysis->closest.x, 200);
    ck_assert_int_gt(analysis->unguarded_ticks, 0);
}

TEST(the_corridor_opens_when_the_sentry_walks_away) {
    g_autoptr(Analysis) analysis = analyse(
        "<walls><wall points='180,-200 180,0 0,0 0,40 400,40 400,0 220,0 220,-200'/></walls>"
        "<intruder x='20' y='20' radius='5'/><goals><goal x='380' y='20'/></goals><nodes>"
        "<node id='sentry' x='200' y='-20' next='away' spawn='1' facing='90' wait='8'/>"
        "<node id='away' x='200' y='-150' next='sentry' wait='2'/></nodes>",
        0, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
    ck_assert_int_gt(route_ticks(analysis->route), 8 * 60 + 170);
    ck_assert_int_lt(route_ticks(analysis->route), 8 * 60 + 220);
}

TEST(two_guards_that_take_turns_close_the_way_together) {
    g_autoptr(Analysis) analysis =
        analyse(CORRIDOR "<nodes>" BYSTANDERS TURNS_AWAY(
                    "4") "<node id='relief' x='200' y='2' next='r' spawn='1' facing='90' wait='4' "
                         "phase='3.5'/><node id='r' x='201' y='2' next='relief' facing='270' "
                         "wait='3'/></nodes>",
                0, 0);
    assert_barred_by(analysis, "sentry relief");
}

TEST(a_gap_after_the_time_searched_is_unknown_and_not_closed) {
    const char *body = CORRIDOR "<nodes>" TURNS_AWAY("100") "</nodes>";
    g_autoptr(Analysis) brief = analyse(body, 0, 30);
    ck_assert_int_eq(brief->answer, ANSWER_UNKNOWN);
    g_autoptr(Analysis) unbounded = analyse(body, 0, 0);
    ck_assert_int_eq(unbounded->answer, ANSWER_ROUTE);
    ck_assert_int_gt(route_ticks(unbounded->route), 100 * 60);
}

/* Each stands still for longer than any search, and then leaves the way open. */
static const char *const late_leavers[] = {
    TURNS_AWAY("5000"),
    "<node id='s' x='200' y='2' next='t' spawn='1' facing='90' wait='5000'/>"
    "<node id='t' x='201' y='2' next='t' facing='270'/>",
    "<node id='s' x='200' y='2' next='t' spawn='1' facing='90' start-delay='5000' wait='1'/>"
    "<node id='t' x='201' y='2' next='t' facing='270'/>",
    "<node id='s' x='200' y='2' next='t' spawn='1' facing='90' wait='1' wait-max='80000'/>"
    "<node id='t' x='201' y='2' next='s' facing='270' wait='3'/>",
};

TEST_EACH(standing_still_for_long_proves_nothing, RN_COUNT(late_leavers)) {
    g_autofree char *body = g_strconcat(CORRIDOR "<nodes>", late_leavers[_i], "</nodes>", NULL);
    g_autoptr(Analysis) analysis = analyse(body, 4, 20);
    ck_assert_int_eq(analysis->answer, ANSWER_UNKNOWN);
    ck_assert_int_eq(analysis->seed_matters, _i == 3);
}

TEST(a_sliver_of_sight_between_cells_still_closes_the_way) {
    g_autoptr(Analysis) analysis =
        analyse(CORRIDOR "<nodes><node id='beam' x='205' y='-100' "
                         "next='beam' spawn='1' facing='90' sight-angle='1.5'/></nodes>",
                10, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE); /* The wall hides the corridor. */
    g_autoptr(Analysis) glass =
        analyse("<walls><wall points='0,0 400,0 400,40 0,40 0,0' blocks-sight='0'/></walls>"
                "<intruder x='20' y='20' radius='5'/><goals><goal x='380' y='20'/></goals>"
                "<nodes><node id='beam' x='205' y='-100' next='beam' spawn='1' facing='90' "
                "sight-angle='1.5'/></nodes>",
                10, 0);
    assert_barred_by(glass, "beam");
}

TEST(being_cornered_is_proof_even_against_a_random_patrol) {
    g_autoptr(Analysis) analysis = analyse(
        CORRIDOR "<nodes><node id='broom' x='300' y='20' next='end' spawn='1' sight-angle='360' "
                 "wait='1' wait-max='2'/><node id='end' x='30' y='20' next='broom'/></nodes>",
        0, 0);
    assert_barred_by(analysis, "broom");
}

TEST(walls_that_close_the_way_blame_no_guard) {
    g_autoptr(Analysis) analysis = analyse(
        CORRIDOR "<doors><door id='d' points='300,0 300,40'/></doors><nodes>" STARE "</nodes>", 0,
        0);
    assert_barred_by(analysis, "");
    ck_assert_int_eq(analysis->cause, CAUSE_WALLS);
    ck_assert_int_eq(analysis->unguarded_ticks, RN_NONE);
}

#define HALL "<walls><wall points='0,0 400,0 400,40 0,40 0,0'/></walls>"

TEST(any_goal_will_do_unless_they_are_in_order) {
#define GOALS "<goals><goal x='380' y='20' radius='0'/><goal x='100' y='20' radius='0'/></goals>"
    g_autoptr(Analysis) any = analyse(HALL "<intruder x='20' y='20'/>" GOALS, 4, 0);
    g_autoptr(Analysis) all =
        analyse(HALL "<intruder x='20' y='20' goals-in-order='1'/>" GOALS, 4, 0);
    ck_assert_int_eq(route_ticks(any->route), 80);
    ck_assert_int_eq(route_ticks(all->route), 360 + 280);
}

#define KEY_AND_DOOR                                                                               \
    HALL "<intruder x='100' y='20' radius='5'/>"                                                   \
         "<doors><door id='d' points='200,0 200,40' locked='1' open-on='key'/></doors>"            \
         "<goals><goal x='20' y='20' radius='0' on-reach='key'/><goal x='300' y='20' "             \
         "radius='0'/></goals>"

TEST(a_key_is_fetched_before_its_door) {
    g_autoptr(Analysis) analysis = analyse(KEY_AND_DOOR, 4, 0);
    ck_assert_int_eq(route_ticks(analysis->route), 80 + 280);
}

TEST(a_guard_sees_through_the_door_that_a_key_opens) {
    g_autoptr(Analysis) analysis = analyse(
        KEY_AND_DOOR "<nodes><node id='inside' x='210' y='20' next='inside' spawn='1' facing='180' "
                     "sight-range='100'/></nodes>",
        4, 0);
    assert_barred_by(analysis, "inside");
}

TEST(a_pressure_plate_opens_a_door) {
    g_autoptr(Analysis) analysis = analyse(
        HALL "<intruder x='100' y='20' radius='5'/><goals><goal x='300' y='20' radius='0'/></goals>"
             "<doors><door id='d' points='200,0 200,40' open-on='plate'/></doors>"
             "<areas><area id='p' points='1,1 62,1 62,39 1,39' on-enter='plate'/></areas>",
        4, 0);
    ck_assert_int_eq(route_ticks(analysis->route), 40 + 240);
}

/* It blocks the corridor until woken, and then turns to the wall; or the other way round. */
#define SLEEPER(before, after)                                                                     \
    "<nodes><node id='s' x='200' y='2' next='t' spawn='1' wake-on='alarm' wait='0.1' "             \
    "facing='" before "'/><node id='t' x='201' y='2' next='t' facing='" after "'/></nodes>"
#define ALARM(bottom)                                                                              \
    "<areas><area id='a' points='80,0 120,0 120," bottom " 80," bottom                             \
    "' on-enter='alarm'/></areas>"

TEST(a_route_goes_round_an_alarm) {
    g_autoptr(Analysis) analysis = analyse(CORRIDOR SLEEPER("270", "90") ALARM("28"), 2, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
    ck_assert(analysis->untried[UNTRIED_SIGNALS]);
}

TEST(an_alarm_that_cannot_be_avoided_gives_neither_a_false_route_nor_a_false_proof) {
    g_autoptr(Analysis) wakes = analyse(CORRIDOR SLEEPER("270", "90") ALARM("40"), 4, 0);
    g_autoptr(Analysis) lures = analyse(CORRIDOR SLEEPER("90", "270") ALARM("40"), 4, 0);
    ck_assert_int_eq(wakes->answer, ANSWER_UNKNOWN);
    ck_assert_int_eq(wakes->cause, CAUSE_SIGNALS);
    ck_assert_int_eq(lures->answer, ANSWER_ROUTE);
}

#define WAVE(wave, type, x)                                                                        \
    "<enemy-types><enemy-type id='t' " type "/></enemy-types>"                                     \
    "<waves><wave id='w' " wave "><squad enemy='t' from='den'/></wave></waves>"                    \
    "<nodes><node id='den' x='" x "' y='20' next='den' facing='180'/>"

TEST(a_wave_that_guards_the_way_is_named_as_the_cause) {
    g_autoptr(Analysis) analysis = analyse(CORRIDOR WAVE("", "", "300") "</nodes>", 4, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_UNKNOWN);
    ck_assert_int_eq(analysis->cause, CAUSE_WAVES);
}

TEST(a_guard_that_a_later_wave_may_kill_proves_nothing) {
    g_autoptr(Analysis) friends =
        analyse(CORRIDOR WAVE("delay='500'", "", "390") STARE "</nodes>", 4, 10);
    g_autoptr(Analysis) rivals =
        analyse(CORRIDOR WAVE("delay='500'", "faction='players'", "390") STARE "</nodes>", 4, 10);
    ck_assert_int_eq(friends->answer, ANSWER_CLOSED);
    ck_assert_int_eq(rivals->answer, ANSWER_UNKNOWN);
}

TEST(a_door_that_a_fight_may_open_proves_nothing) {
    g_autoptr(Analysis) analysis = analyse(
        CORRIDOR "<doors><door id='d' points='200,0 200,40' open-on='fell'/></doors>"
                 "<structures><structure id='s' x='300' y='20' on-fall='fell'/></structures>",
        4, 0);
    ck_assert_int_eq(analysis->cause, CAUSE_SIGNALS);
}

TEST(a_harmless_alarm_may_be_crossed) {
    g_autoptr(Analysis) analysis = analyse(CORRIDOR SLEEPER("270", "270") ALARM("40"), 4, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
}

TEST(a_door_that_a_guard_opens_is_no_proof) {
    g_autoptr(Analysis) analysis =
        analyse(CORRIDOR "<doors><door id='d' points='200,0 200,40'/></doors><nodes>"
                         "<node id='g' x='150' y='20' next='h' spawn='1' sight-range='10'/>"
                         "<node id='h' x='250' y='20' next='g'/></nodes>",
                4, 20);
    ck_assert_int_ne(analysis->answer, ANSWER_CLOSED);
}

TEST(a_guard_on_another_layer_sees_nothing) {
    g_autoptr(Analysis) analysis = analyse(
        CORRIDOR
        "<nodes><node id='s' x='200' y='2' next='s' spawn='1' facing='90' layer='roof'/></nodes>",
        0, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
    ck_assert_double_eq(analysis->coverage.share, 0);
}

static const char *const awkward_goals[] = {
    "x='333.337' y='17.77' radius='0'",
    "x='399' y='39' radius='7'",
    "x='20.5' y='20' radius='1'",
};

TEST_EACH(a_goal_is_reached_off_the_grid_and_in_a_corner, RN_COUNT(awkward_goals)) {
    g_autofree char *body = g_strconcat(HALL "<intruder x='20.123' y='19.9' radius='5' speed='77'/>"
                                             "<goals><goal ",
                                        awkward_goals[_i], "/></goals>", NULL);
    g_autoptr(Analysis) analysis = analyse(body, 11, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
}

TEST(a_cancelled_analysis_says_so) {
    g_autoptr(RondaLevel) level = test_level(CORRIDOR "<nodes>" STARE "</nodes>");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    ck_assert_ptr_null(analysis_new(level, &(AnalysisOptions){.cancellable = cancellable}, &error));
    ck_assert(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}

/* The straight line between its nodes stays far from the corridor, but its path leads down it. */
TEST(a_guard_is_dodged_along_the_bends_of_its_path) {
    const char *body =
        "<walls><wall points='0,0 100,0 100,-200 140,-200 140,0 260,0 260,-200 300,-200 300,0 "
        "400,0 400,40 0,40 0,0'/></walls>"
        "<intruder x='20' y='20' speed='200' radius='5'/><goals><goal x='380' y='20'/></goals>"
        "<defaults link='path' sight-range='90'/><nodes>"
        "<node id='g' x='120' y='-180' next='b' spawn='1' phase='3.2'/>"
        "<node id='b' x='280' y='-180' next='g'/></nodes>";
    g_autoptr(Analysis) analysis = analyse(body, 0, 0);
    g_autoptr(RondaLevel) level = test_level(body);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
    ck_assert_int_gt(route_ticks(analysis->route), analysis->unguarded_ticks + 30);
    assert_route_holds(level, analysis->route, 0);
}
