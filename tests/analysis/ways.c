/* Ways that a search of the grid misses, which must never be called closed; and keys and doors. */
#include "analysis/words.h"
#include "support.h"

#define ENDS "<intruder x='40' y='320'/><goals><goal x='900' y='320'/></goals>"
#define WALL(more) "<walls><wall points='480,0 480,640' " more "/></walls>"
#define DOORWAY "<walls><wall points='480,0 480,300'/><wall points='480,340 480,640'/></walls>"
#define DOOR(more) "<doors><door id='vault' points='480,300 480,340' " more "/></doors>"
#define SENTRY(more) "<nodes><node id='g' next='g' spawn='true' " more "/></nodes>"
#define ACROSS(more) SENTRY("x='490' y='200' facing='90' sight-angle='40' " more)
#define FACING(more) SENTRY("x='560' y='320' facing='180' " more)

static Analysis *analyse_yard(const char *body) {
    g_autofree char *text =
        g_strconcat("<level version='1' bounds='0,0 960,640'>", body, "</level>", NULL);
    g_autoptr(RondaLevel) level = level_parse(text, strlen(text), "yard", NULL);
    require(level, "unreadable: %s", text);
    Analysis *analysis = analysis_new(level, &(AnalysisOptions){.seconds = 30}, NULL);
    if (analysis->route)
        assert_route_holds(level, analysis->route, 0);
    return analysis;
}

static const struct {
    const char *body;
    Untried untried;
} doubtful[] = {
    {WALL("") "<nodes><node id='a' x='400' y='9' next='up' spawn='1' sight-range='0'/>"
              "<node id='up' x='440' y='9' layer='roof' next='b'/>"
              "<node id='b' x='520' y='9' next='back'/>"
              "<node id='back' x='560' y='9' layer='roof' next='a'/></nodes>",
     UNTRIED_STAIRS},
    {WALL("height='10'"), UNTRIED_CLIMBING},
    {DOORWAY DOOR("locked='1' game-opens='1'"), UNTRIED_GAME},
    {DOORWAY DOOR("open-on='s'") "<signals><signal id='s' game-sends='1'/></signals>",
     UNTRIED_GAME},
    {DOORWAY FACING("") "<orders><order on='s' do='pause'/></orders>"
                        "<signals><signal id='s' game-sends='1'/></signals>",
     UNTRIED_GAME},
    {DOORWAY FACING("enemy='t'") "<weapons><weapon id='w' against='structures'/></weapons>"
                                 "<enemy-types><enemy-type id='t'><carry weapon='w'/></enemy-type>"
                                 "</enemy-types>",
     UNTRIED_OFF_GRID},
    {DOORWAY SENTRY("x='480' y='320' radius='18' faction='players'"), UNTRIED_OFF_GRID},
    {DOORWAY "<structures><structure id='s' x='480' y='320'/></structures>", UNTRIED_OFF_GRID},
};

TEST_EACH(a_way_that_is_not_searched_leaves_the_answer_unknown, RN_COUNT(doubtful)) {
    g_autofree char *body = g_strconcat(ENDS, doubtful[_i].body, NULL);
    g_autoptr(Analysis) analysis = analyse_yard(body);
    ck_assert_int_eq(analysis->answer, ANSWER_UNKNOWN);
    ck_assert(analysis->untried[doubtful[_i].untried]);
}

static const struct {
    const char *body;
    const char *guards;
    const char *doors;
} closed[] = {
    {WALL(""), "", ""},
    {WALL("") "<gaps><gap points='500,320 460,320' one-way='1'/></gaps>", "", ""},
    {"<walls><wall points='480,0 480,100'/><wall points='480,115.5 480,640'/></walls>", "", ""},
    {DOORWAY FACING(""), "g", ""},
    {DOORWAY FACING("notice-time='0.25'"), "g", ""},
    {DOORWAY SENTRY("x='480' y='320' radius='18' sight-range='0' notice-time='9'"), "g", ""},
    {DOORWAY DOOR("locked='1'"), "", "vault"},
    {DOORWAY DOOR("locked='1' open-on='never'"), "", "vault"},
    {"<walls><wall points='480,0 480,300'/><wall points='480,340 480,500'/>"
     "<wall points='480,540 480,640'/></walls>" DOOR("") SENTRY("x='560' y='520' facing='180'"),
     "g", "vault"},
};

TEST_EACH(a_proof_names_what_bars_the_way, RN_COUNT(closed)) {
    g_autofree char *body = g_strconcat(ENDS, closed[_i].body, NULL);
    g_autoptr(Analysis) analysis = analyse_yard(body);
    ck_assert_int_eq(analysis->answer, ANSWER_CLOSED);
    g_autofree char *guards = barring_ids(analysis);
    g_autofree char *doors = g_strjoinv(" ", analysis->doors);
    g_autofree char *explanation = analysis_explanation(analysis);
    ck_assert_str_eq(guards, closed[_i].guards);
    ck_assert_str_eq(doors, closed[_i].doors);
    assert_contains(explanation, closed[_i].doors);
}

static const char *const slits[] = {
    "<wall points='480,0 480,100'/><wall points='480,118 480,640'/>",
    "<wall points='480,0 480,101'/><wall points='480,117 480,640'/>",
    "<wall points='480,0 480,100'/><wall points='491.5,111.5 491.5,640'/>",
    ("<wall points='400,0 400,100 560,133 560,0' closed='1'/>"
     "<wall points='400,640 400,116.5 560,149.5 560,640' closed='1'/>"),
};

TEST_EACH(a_slit_only_just_as_wide_as_the_body_is_found, RN_COUNT(slits)) {
    g_autofree char *body = g_strconcat(ENDS "<walls>", slits[_i], "</walls>", NULL);
    g_autoptr(Analysis) analysis = analyse_yard(body);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
}

/* At 4 a tick, the body can be clear of both jambs on one side and, a tick later, on the other. */
TEST(a_slit_that_a_quick_body_steps_over_is_not_closed) {
    g_autoptr(Analysis) analysis = analyse_yard(
        "<intruder x='40' y='320' speed='240'/><goals><goal x='900' y='320'/></goals><walls>"
        "<wall points='480,0 480,100'/><wall points='480,115.6 480,640'/></walls>");
    ck_assert_int_eq(analysis->answer, ANSWER_UNKNOWN);
}

TEST(a_glimpse_shorter_than_the_time_to_notice_is_a_way_through) {
    g_autoptr(Analysis) slow = analyse_yard(ENDS DOORWAY ACROSS("notice-time='3'"));
    g_autoptr(Analysis) quick = analyse_yard(ENDS DOORWAY ACROSS("sight-range='200'"));
    ck_assert_int_eq(slow->answer, ANSWER_ROUTE);
    ck_assert(slow->glimpsed);
    ck_assert_int_gt(slow->margin.ticks, 0);
    ck_assert_int_lt(slow->margin.ticks, 3 * RONDA_TICKS_PER_SECOND); /* It cannot linger there. */
    ck_assert_int_eq(quick->answer, ANSWER_CLOSED);
}

TEST(a_start_in_view_closes_the_way_only_if_it_is_noticed) {
    g_autoptr(Analysis) slow =
        analyse_yard(ENDS SENTRY("x='40' y='200' facing='90' sight-angle='9' notice-time='2'"));
    ck_assert_int_eq(slow->answer, ANSWER_ROUTE);
}

TEST(a_start_too_near_a_wall_proves_nothing) {
    g_autoptr(Analysis) analysis = analyse_yard(ENDS "<walls><wall points='35,0 35,640'/></walls>");
    ck_assert_int_eq(analysis->answer, ANSWER_UNKNOWN);
    ck_assert_int_eq(analysis->cause, CAUSE_START_CRAMPED);
}

TEST(a_weapon_that_widens_sight_counts) {
    g_autoptr(Analysis) analysis = analyse_yard(
        ENDS "<weapons><weapon id='w' sight-range='200'/></weapons><enemy-types><enemy-type id='t'>"
             "<carry weapon='w'/></enemy-type></enemy-types>" FACING("enemy='t' sight-range='9'"));
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
}

TEST(bounds_that_are_not_stated_close_no_way) {
    g_autoptr(Analysis) analysis =
        analyse("<intruder x='0' y='0'/><goals><goal x='900' y='0'/></goals>" SENTRY(
                    "x='450' y='0' sight-angle='360' sight-range='300'"),
                0, 30);
    ck_assert_int_eq(analysis->answer, ANSWER_UNKNOWN);
    ck_assert(analysis->untried[UNTRIED_OUTSIDE]);
}

#define KEY(more) "<goal x='100' y='320' on-reach='got' " more "/>"
#define LOOT(more) "<goal x='900' y='320' " more "/>"

static const struct {
    const char *door;
    const char *goals;
    Cause cause;
    double end; /* The x that the route ends near. */
} journeys[] = {
    {DOOR("locked='1'"), KEY("") LOOT(""), CAUSE_WALLS},
    {DOOR("open-on='got'"), KEY("") LOOT(""), CAUSE_NONE, 900},
    {DOOR("open-on='got'"), KEY("") LOOT("on-reach='won'"), CAUSE_NONE, 900},
    {DOOR("open-on='got'"), KEY(""), CAUSE_ONLY_KEYS},
    {"", KEY("") LOOT("on-reach='won'"), CAUSE_ONLY_KEYS},
    {"", KEY("") LOOT("on-reach='won' end='1'"), CAUSE_NONE, 900},
    {"", KEY("end='1'") LOOT(""), CAUSE_NONE, 100},
    {"", KEY(""), CAUSE_NONE, 100},
    {DOOR("locked='1'"), KEY(""), CAUSE_ONLY_KEYS},
    {DOOR("open-on='gto'"), KEY(""), CAUSE_ONLY_KEYS},
    {DOOR("locked='1' game-opens='1'"), KEY(""), CAUSE_NONE, 100},
    {DOOR("open-on='s'") "<signals><signal id='s' game-sends='1'/></signals>", KEY(""), CAUSE_NONE,
     100},
};

TEST_EACH(a_key_is_never_taken_for_the_end, RN_COUNT(journeys)) {
    g_autofree char *body = g_strconcat(DOORWAY "<intruder x='40' y='320'/>", journeys[_i].door,
                                        "<goals>", journeys[_i].goals, "</goals>", NULL);
    g_autoptr(Analysis) analysis = analyse_yard(body);
    ck_assert_int_eq(analysis->cause, journeys[_i].cause);
    if (analysis->route)
        ck_assert_double_eq_tol(route_position(analysis->route, NEVER).x, journeys[_i].end, 9);
}

TEST(the_door_to_blame_is_the_one_before_the_key) {
    g_autoptr(Analysis) analysis = analyse_yard(
        "<walls><wall points='480,0 480,300'/><wall points='480,340 480,640'/>"
        "<wall points='0,100 100,100'/></walls><doors><door id='closet' points='100,0 100,100'/>"
        "<door id='vault' points='480,300 480,340' open-on='got'/></doors><intruder x='40' "
        "y='320'/><goals><goal x='40' y='40' on-reach='got'/>" LOOT("") "</goals>");
    g_autofree char *doors = g_strjoinv(" ", analysis->doors);
    ck_assert_str_eq(doors, "closet");
}

TEST(rivals_are_followed_on_the_navmesh_that_play_has) {
    g_autoptr(Analysis) analysis = analyse(
        "<intruder x='16' y='16'/><goals><goal x='584' y='184'/></goals>"
        "<walls><wall points='0,0 600,0 600,200 0,200 0,0'/></walls><nodes>"
        "<node id='a' x='265' y='65' next='b' wait='2' spawn='1' faction='f0'/>"
        "<node id='b' x='335' y='65' next='c' wait='1'/><node id='c' x='335' y='135' next='d'/>"
        "<node id='d' x='265' y='135' next='a'/>"
        "<node id='e' x='465' y='65' next='f' spawn='1' faction='f1'/>"
        "<node id='f' x='535' y='65' next='g' wait='1'/><node id='g' x='535' y='135' next='h'/>"
        "<node id='h' x='465' y='135' next='e' wait='1'/></nodes>",
        0, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
}

#define HALL(body)                                                                                 \
    "<level version='1' bounds='0,0 400,100'><intruder x='20' y='20'/>"                            \
    "<goals><goal x='380' y='20'/></goals>" body "</level>"
#define LAVA(damage, depth)                                                                        \
    "<areas><area id='lava' hazard='" damage "' points='100,-9 300,-9 300," depth " 100," depth    \
    "'/></areas>"

static const struct {
    const char *level;
    Answer answer;
    bool goes_round;
} burns[] = {
    {HALL(LAVA("200", "70")), ANSWER_ROUTE, true},
    {HALL(LAVA("200", "109")), ANSWER_UNKNOWN},
    {HALL(LAVA("1", "109")), ANSWER_ROUTE},
};

TEST_EACH(a_route_crosses_dangerous_ground_only_if_the_intruder_lives, RN_COUNT(burns)) {
    g_autoptr(Analysis) analysis = analyse(burns[_i].level, 4, 15);
    ck_assert_int_eq(analysis->answer, burns[_i].answer);
    for (int32_t tick = 0; burns[_i].goes_round && tick <= route_ticks(analysis->route); tick++) {
        RondaVector at = route_position(analysis->route, tick);
        ck_assert(at.x <= 100 || at.x >= 300 || at.y >= 70);
    }
}

TEST(a_door_that_opens_when_a_guard_notices_a_rival_proves_nothing) {
    g_autoptr(Analysis) analysis = analyse(
        HALL("<doors><door id='d' locked='1' open-on='alarm' points='200,0 200,100'/></doors>"
             "<nodes><node id='c' next='c' spawn='1' moves='none' x='250' y='90' facing='0' "
             "sight-range='80' sight-angle='20' on-notice='alarm'/><node id='w' next='w' "
             "spawn='1' faction='players' x='310' y='90' sight-range='0'/></nodes>"),
        4, 15);
    ck_assert_int_eq(analysis->cause, CAUSE_SIGNALS);
}

/* Where footsteps are heard, a guard might stray and open it, so nothing is proven. */
TEST_EACH(a_plain_door_is_named_with_what_would_open_it, 2) {
    g_autofree char *text = g_strdup_printf(
        "<level version='1' bounds='0,0 400,100' footsteps='%d'><intruder x='20' y='20'/><goals>"
        "<goal x='380' y='20'/></goals><doors><door id='hall' points='200,0 200,100'/>"
        "<door id='aside' points='60,70 60,100'/></doors></level>",
        40 * _i);
    g_autoptr(Analysis) analysis = analyse(text, 0, 15);
    ck_assert_int_eq(analysis->answer, _i ? ANSWER_UNKNOWN : ANSWER_CLOSED);
    g_autofree char *explanation = analysis_explanation(analysis);
    assert_contains(explanation, "The door “hall” bars the way");
    assert_contains(explanation, "a key or a switch");
}
