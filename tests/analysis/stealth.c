/* The analysis with light, cover, hiding places, footsteps, doors behind guards and thrown noises.
 */
#include "support.h"

/* 400 by 80, from the intruder in the west to a goal in the east. */
#define HALL(level, intruder, body)                                                                \
    "<level version='1' bounds='0,0 400,80' " level "><intruder x='20' y='60' speed='120' "        \
    "radius='5' " intruder "/><goals><goal x='380' y='60' radius='6'/></goals>" body "</level>"
#define SENTRY(more) "<nodes><node id='g' next='g' spawn='1' x='200' y='10' " more "/></nodes>"
#define STARING(more) SENTRY("facing='90' sight-angle='160' sight-range='100' " more)
#define DEAF_SIDE(more) SENTRY("facing='270' sight-range='30' " more)
#define AREAS(list) "<areas>" list "</areas>"
#define STRIP(more) "<area id='strip' points='90,50 310,50 310,80 90,80' " more "/>"
#define SWITCH(x) "<area id='switch' on-enter='s' points='" x "0,0 " x "9,0 " x "9,20 " x "0,20'/>"
#define LAMP(more) "<lamp id='lamp' x='200' y='40' radius='240' " more "/>"
#define SCREEN(height) "<walls><wall points='90,50 310,50' height='" height "'/></walls>"

static const struct {
    const char *level;
    Answer answer;
    const char *in_track;
} halls[] = {
    {HALL("", "", STARING("")), ANSWER_CLOSED},
    {HALL("light='0.5'", "", STARING("")), ANSWER_ROUTE},
    {HALL("light='0.9'", "", STARING("")), ANSWER_CLOSED},
    {HALL("light='0'", "", STARING("aggro-radius='90'")), ANSWER_CLOSED},
    {HALL("", "", STARING("") AREAS(STRIP("light='0.3'"))), ANSWER_ROUTE},
    {HALL("light='0'", "",
          STARING("") AREAS("<area id='a' light='1' points='150,-9 250,-9 250,89 150,89'/>")),
     ANSWER_CLOSED},
    {HALL("light='0'", "", STARING("") LAMP("")), ANSWER_CLOSED},
    {HALL("light='0'", "", STARING("") LAMP("lit='0'")), ANSWER_ROUTE},
    {HALL("light='0'", "", STARING("") LAMP("douse-on='s'") AREAS(SWITCH("4"))), ANSWER_ROUTE},
    {HALL("light='0'", "", STARING("") LAMP("douse-on='s'") AREAS(SWITCH("34"))), ANSWER_CLOSED},
    {HALL("light='0'", "",
          STARING("") LAMP("douse-on='s'") "<signals><signal id='s' game-sends='1'/></signals>"),
     ANSWER_UNKNOWN},
    {HALL("", "", STARING("aggro-radius='90'") AREAS(STRIP("hiding='1'"))), ANSWER_ROUTE},
    {HALL("", "",
          STARING("") AREAS("<area id='a' hiding='1' points='190,50 210,50 210,80 190,80'/>")),
     ANSWER_CLOSED},
    {HALL("", "",
          STARING("")
              AREAS("<area id='a' hiding='1' points='90,41.3 310,41.3 310,41.9 90,41.9'/>")),
     ANSWER_ROUTE},
    {HALL("", "", STARING("leash-radius='40'")), ANSWER_ROUTE},
    {HALL("", "", STARING("leash-radius='90'")), ANSWER_CLOSED},
    {HALL("", "", STARING("") SCREEN("8")), ANSWER_ROUTE, "crouch"},
    {HALL("footsteps='50'", "", DEAF_SIDE("")), ANSWER_ROUTE},
    {HALL("footsteps='160'", "", DEAF_SIDE("")), ANSWER_ROUTE, "crouch"},
    {HALL("footsteps='50'", "",
          DEAF_SIDE("") AREAS("<area id='a' loudness='3' points='0,-9 400,-9 400,89 0,89'/>")),
     ANSWER_ROUTE, "crouch"},
    {HALL("footsteps='160'", "", STARING("")), ANSWER_UNKNOWN},
    {HALL("footsteps='160'", "", STARING("moves='none'")), ANSWER_CLOSED},
    {HALL("", "throws='1'", STARING("")), ANSWER_ROUTE, "noise-radius"},
    {HALL("", "throws='1'", STARING("moves='none'")), ANSWER_CLOSED},
    {HALL("", "",
          STARING("")
              AREAS(SWITCH("4")) "<orders><order on='s' do='go' node='away'/></orders>"
                                 "<nodes><node id='away' next='away' x='390' y='10'/></nodes>"),
     ANSWER_ROUTE},
};

TEST_EACH(the_answer_heeds_what_hides_and_what_betrays, RN_COUNT(halls)) {
    g_autoptr(Analysis) analysis = analyse(halls[_i].level, 0, 20);
    ck_assert_int_eq(analysis->answer, halls[_i].answer);
    if (!analysis->route)
        return;
    g_autofree char *track = test_read("route.csv");
    if (halls[_i].in_track)
        assert_contains(track, halls[_i].in_track);
    else
        ck_assert(g_str_has_prefix(track, "tick,x,y\n"));
}

TEST(a_route_with_a_throw_may_be_as_late_as_its_margin) {
    g_autoptr(RondaLevel) level = test_level(HALL("", "throws='1'", STARING("search-time='2'")));
    g_autoptr(Analysis) analysis =
        analysis_new(level, &(AnalysisOptions){0, 20, .safest = true}, NULL);
    const Safest *safest = &analysis->safest;
    ck_assert(route_has_throws(safest->route));
    ck_assert_int_gt(safest->margin.ticks, 0);
    ck_assert_int_lt(safest->margin.ticks, MARGIN_LIMIT);
    ck_assert_int_ge(safest->margin.ticks, analysis->margin.ticks);
    guint thrown = 0;
    while (route_point(safest->route, thrown)->noise == 0)
        thrown++;
    g_autoptr(GArray) late = g_array_copy(safest->route);
    Waypoint wait = *route_point(late, thrown);
    wait.noise = 0;
    g_array_insert_val(late, thrown + 1, wait);
    for (guint i = thrown + 1; i < late->len; i++)
        g_array_index(late, Waypoint, i).tick += safest->margin.ticks;
    assert_route_holds(level, late, 0);
}

#define DOOR(more)                                                                                 \
    HALL("", "",                                                                                   \
         "<walls><wall points='200,0 200,28'/><wall points='200,52 200,80'/></walls>"              \
         "<doors><door id='d' points='200,28 200,52' " more "/></doors><nodes>"                    \
         "<node id='a' x='120' y='40' next='b' spawn='1' wait='1' sight-range='30'/>"              \
         "<node id='b' x='300' y='40' next='a' wait='3'/></nodes>")

TEST(a_route_follows_a_guard_through_a_door_while_it_is_open) {
    g_autoptr(Analysis) quick = analyse(DOOR(""), 0, 20);
    g_autoptr(Analysis) slow = analyse(DOOR("linger='1'"), 0, 20);
    ck_assert_int_eq(quick->answer, ANSWER_ROUTE);
    ck_assert_int_eq(quick->margin.ticks, 0); /* On its heels, and clear as the door shuts. */
    ck_assert_int_eq(slow->answer, ANSWER_ROUTE);
    ck_assert_int_gt(slow->margin.ticks, 30);
    ck_assert_int_lt(slow->margin.ticks, 90);
    ck_assert(slow->guards[slow->margin.guard].is_door);
}

/* The tightest moment of each is the last step before a door shuts or a lamp goes out. */
static const char *const close_calls[] = {
    "<level version='1' bounds='0,0 400,100'><intruder x='20' y='50'/>"
    "<goals><goal x='380' y='50'/></goals>"
    "<walls><wall points='200,0 200,35'/><wall points='200,65 200,100'/></walls>"
    "<doors><door id='d' points='200,35 200,65' linger='1.5'/></doors><nodes>"
    "<node id='a' x='120' y='50' next='b' spawn='1' wait='3' sight-range='50'/>"
    "<node id='b' x='280' y='50' next='a' wait='2'/></nodes></level>",

    "<level version='1' bounds='0,0 400,100' light='0.3'><intruder x='10' y='50'/>"
    "<goals><goal x='390' y='50'/></goals><lamp x='243' y='50' radius='90' douse-on='s'/>"
    "<areas><area id='switch' on-enter='s' points='199,80 215,80 215,96 199,96'/></areas>"
    "<walls><wall points='60,30 90,70' height='12'/></walls><nodes>"
    "<node id='c' x='148' y='95' next='c' spawn='1' facing='125' moves='none' look-angle='120' "
    "look-time='8' sight-angle='40' sight-range='110'/>"
    "<node id='a' x='146' y='79' next='b' spawn='1' facing='302' sight-range='124'/>"
    "<node id='b' x='109' y='21' next='a' wait='1'/></nodes></level>",
};

TEST_EACH(a_margin_holds_as_a_door_shuts_or_a_lamp_goes_out, RN_COUNT(close_calls)) {
    g_autoptr(RondaLevel) level = test_level(close_calls[_i]);
    g_autoptr(Analysis) analysis =
        analysis_new(level, &(AnalysisOptions){8, 30, .safest = true}, NULL);
    ck_assert_ptr_nonnull(analysis->safest.route);
    assert_route_holds(level, analysis->safest.route, 0);
    ck_assert_int_gt(analysis->safest.margin.ticks, 0);
    ck_assert_int_ge(analysis->safest.margin.ticks, analysis->margin.ticks);
}

#define VAULT(more)                                                                                \
    HALL("", "",                                                                                   \
         "<doors><door id='d' points='200,30 200,80' open-on='s' locked='1'/></doors>"             \
         "<walls><wall points='200,0 200,30'/></walls>" AREAS(                                     \
             SWITCH("4")) "<nodes><node id='g' next='g' spawn='1' x='280' y='40' facing='180' "    \
                          "sight-range='100' " more "/></nodes>")

TEST(a_guard_who_looks_into_an_open_door_is_no_part_of_a_proof) {
    g_autoptr(Analysis) stolid = analyse(VAULT(""), 0, 20);
    g_autoptr(Analysis) wary = analyse(VAULT("wary-time='5'"), 0, 20);
    ck_assert_int_eq(stolid->answer, ANSWER_CLOSED);
    ck_assert_int_ne(wary->answer, ANSWER_CLOSED);
}
