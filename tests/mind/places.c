/* What a level puts in an enemy's way or tells it to do: doors, gaps, obstacles, areas, orders. */
#include "mind/play.h"

#define DOOR(settings) "<doors><door id='d' points='100,-40 100,40' " settings "/></doors>"
#define AREA(settings)                                                                             \
    "<areas><area id='a' points='40,-99 80,-99 80,99 40,99' " settings "/></areas>"
#define ORDER(settings)                                                                            \
    "<orders><order on='now' " settings "/><order on='end' do='resume'/></orders>"
#define SPOT                                                                                       \
    "<node id='n' x='0' y='60' next='m' facing='180'/><node id='m' x='0' y='120' next='n'/>"

static const Story stories[] = {
    {"a door opens as a patrol passes", WALKER("") DOOR(""), "", 200, "door",
     "84 door d 1, 117 door d"},
    {"a shut door hides, and an open one shows", SENTRY("") DOOR(""), "0 move p1 150 0; 9 open d",
     9, "state", "9 g chase noticed"},
    {"a locked door holds up a patrol", WALKER("") DOOR("locked='true'"), "291 open d", 900,
     "arrive", "0 g arrive g, 799 g arrive b"},
    {"one signal works a door both ways", SENTRY("") DOOR("open-on='x' shut-on='x'"),
     "1 signal x; 2 signal y; 3 signal x", 5, "door", "1 door d 1, 3 door d"},
    {"an area signals on entering and leaving",
     SENTRY("sight-range='0'") AREA("on-enter='in' on-leave='out'"),
     "0 move p1 0 0; 1 move p1 50 0; 2 move p1 60 0; 3 move p1 90 0; 4 move p1 50 0; 5 leave p1", 9,
     "signal", "1 signal in, 3 signal out, 4 signal in, 5 signal out"},
    {"an area wakes a guard", SENTRY("sight-range='0' wake-on='in'") AREA("on-enter='in'"),
     "4 move p1 50 0", 9, "state", "4 g patrol signal"},
    {"a goal is reached once", "<goals><goal id='k' x='9' y='0' on-reach='key'/></goals>",
     "0 move p1 0 0; 1 move p1 1 0; 2 move p1 9 0", 5, "goal signal", "1 goal p1 k, 1 signal key"},
    {"a hazard area hurts by the second", AREA("hazard='10'"), "0 move p1 50 0", 60, "hurt",
     "29 hurt p1 5, 59 hurt p1 5"},
    {"a chaser waits at its edge", SENTRY("") AREA("hazard='10'"), "0 move p1 120 0", 300,
     "state hurt", "0 g chase noticed"},
    {"a gap leads into a cage", SENTRY("") CAGE "<gaps><gap points='40,50 80,50'/></gaps>",
     "0 move p1 120 0", 200, "state", "0 g chase noticed, ~ g attack in-reach"},
    {"but not against its way",
     SENTRY("") CAGE "<gaps><gap points='80,50 40,50' one-way='true'/></gaps>", "0 move p1 120 0",
     31, "state", "0 g chase noticed, 31 g return unreachable"},
    {"an order outranks a fight, until its time is up",
     SENTRIES("", SPOT) ORDER("do='go' node='n' for='1'"), "0 move p1 20 0; 5 signal now", 125,
     "state", "0 g chase noticed, 1 g attack in-reach, 5 g return order"},
    {"a stagger outranks an order", SENTRIES("stagger-at='1'", SPOT) ORDER("do='go' node='n'"),
     "1 damage g - 1; 5 signal now", 99, "state", "1 g stagger heavy-hit, 31 g return recovered"},
    {"an order names who obeys",
     SENTRIES("", POST("h", 9, 9, "") SPOT) ORDER("do='go' node='n' who='h'"), "5 signal now", 9,
     "state", "5 h return order"},
    {"it takes another route", SENTRIES("", SPOT) ORDER("do='route' node='n'"), "1 signal now", 130,
     "state arrive", "1 g return order, 61 g patrol back, 61 g arrive n, 120 g arrive m"},
    {"a pause lasts its time", WALKER("") ORDER("do='pause' for='1'"),
     "5 signal now; 9 move p1 50 0; 60 leave p1", 700, "state arrive",
     "0 g arrive g, 660 g arrive b"},
    {"a hold lasts until it is told to resume", WALKER("") ORDER("do='hold'"),
     "5 signal now; 105 signal end", 700, "state arrive", "0 g arrive g, 700 g arrive b"},
    {"one that holds still fights", SENTRY("") ORDER("do='hold'"), "0 signal now; 0 move p1 24 0",
     9, "hit", "1 g hit p1 10"},
    {"and searches by eye, and calms down", SENTRY("search-time='1'") ORDER("do='hold'"),
     "0 signal now; 1 noise 0 90 99", 99, "state",
     "1 g search noise, 61 g return search-over, 62 g patrol back"},
};

TEST_STORIES(the_level_has_its_say, stories)

TEST(one_that_holds_stays_put_for_a_target_and_a_grenade) {
    g_autoptr(Play) play =
        play_new(SENTRY("") ORDER("do='hold'"), "0 signal now; 0 move p1 99 0; 9 grenade 5 0 30 1");
    play_until(play, 90);
    assert_at(play_position(play, "g"), 0, 0);
    ck_assert_int_eq(play_mind(play, "g").claim, RONDA_CLAIM_ORDER);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_CHASE);
}

TEST(one_sent_to_a_node_stays_there_for_the_time_and_goes_back) {
    g_autoptr(Play) play =
        play_new(SENTRIES("", SPOT) ORDER("do='go' node='n' for='1'"), "1 signal now");
    play_until(play, 120);
    assert_at(play_position(play, "g"), 0, 60);
    ck_assert_double_eq(*ronda_world_enemies(play->world)->facings, 180);
    ck_assert_int_eq(play_until_state(play, RONDA_STATE_PATROL), 181);
}

#define SEARCHER SENTRY("search='go look'") "<goals><goal x='300' y='200'/></goals>"

static const struct {
    const char *level;
    const char *script;
    double clearance; /* From 100,0. */
} detours[] = {
    {SEARCHER WALL("100,-40 100,40", ""), "1 noise 200 0 999", 30},
    {SEARCHER DOOR("locked='true'"), "1 noise 200 0 999", 30},
    {SEARCHER, "1 noise 200 0 999; 20 obstacle crate 100 0 25", 30},
    {SEARCHER DOOR(""), "1 noise 200 0 999", 0},
    {SEARCHER, "0 obstacle crate 100 0 25; 1 noise 200 0 999; 1 obstacle crate 100 0 0", 0},
};

TEST_EACH(a_way_goes_round_what_it_cannot_pass, G_N_ELEMENTS(detours)) {
    g_autoptr(Play) play = play_new(detours[_i].level, detours[_i].script);
    double nearest = INFINITY;
    for (int tick = 0; tick < 280; tick++) {
        play_until(play, tick);
        nearest = MIN(nearest, rn_distance(play_position(play, "g"), (RondaVector){100, 0}));
    }
    assert_at(play_position(play, "g"), 200, 0);
    ck_assert(detours[_i].clearance ? nearest > detours[_i].clearance : nearest < 1e-3);
}

TEST(planning_afresh_on_every_tick_costs_no_speed) {
    g_autoptr(Play) play = play_new(SEARCHER WALL("100,-40 100,40", ""), "1 noise 200 0 999");
    for (int tick = 1; tick <= 60; tick++) {
        RondaInput crate = {sizeof crate, RONDA_INPUT_OBSTACLE, "crate", .position = {tick, 150},
                            .radius = 5};
        ck_assert(ronda_world_tell(play->world, &crate, NULL));
        play_until(play, tick);
    }
    ck_assert_double_eq_tol(rn_length(play_position(play, "g")), 60, 0.01);
}

TEST(a_slide_does_not_creep_through_a_slit_that_is_too_narrow) {
    g_autoptr(Play) play = play_new(
        "<walls><wall points='50,-99 50,-7.75'/><wall points='50,7.75 50,99'/></walls>", "");
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    RondaVector place = {40, 0};
    for (int i = 0; i < 5000; i++) {
        RondaVector step = {.x = g_rand_double(dice)};
        step.y = g_rand_double_range(dice, -0.2, 0.2);
        place = ronda_world_slide(play->world, NULL, place, rn_add(place, step), 8);
    }
    ck_assert_double_lt(place.x, 50);
}

TEST(a_slide_goes_along_a_wall_and_a_look_stops_at_it) {
    g_autoptr(Play) play = play_new(WALL("50,-99 50,99", ""), "");
    RondaVector to = {80, 40};
    RondaVector slid = ronda_world_slide(play->world, NULL, (RondaVector){0}, to, 8);
    assert_at(slid, 42, 40);
    assert_at(ronda_world_look(play->world, NULL, (RondaVector){0}, to), 50, 25);
}
