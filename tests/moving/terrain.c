/* On foot, seen from the top: ground of varying height, hopping, climbing and swimming. */
#include "moving/scenes.h"

#define RAMP                                                                                       \
    "<areas>" AREA("ramp", 60, -50, 120, 50, "terrain='ground' rise='30'")                         \
        AREA("top", 120, -50, 400, 50, "terrain='ground' z='30'") "</areas>"
#define FENCE(more) WALLS("<wall points='100,-300 100,300' " more "/>")

TEST(a_flat_level_has_heights_of_zero) {
    g_autoptr(Play) play = scene_new(WALKER(""), "");
    play_until(play, 30);
    ck_assert_double_eq(scene_height(play, "g"), 0);
}

TEST(heights_of_nodes_are_followed_along_their_links) {
    g_autoptr(Play) play = scene_new(SHUTTLE(0, 0, "z='10'", 100, 0, "z='60'"), "");
    play_until(play, 20);
    ck_assert_double_eq(scene_height(play, "g"), 20);
}

TEST_EACH(a_walker_follows_the_ground_on_the_rails_and_off, 2) {
    g_autoptr(Play) play =
        scene_new(_i ? HUNTER(0, 0, "") RAMP : WALKER("") RAMP, _i ? "0 move p1 300 0" : "");
    for (int tick = 0; tick < 200; tick++) {
        play_until(play, tick);
        double x = play_position(play, "g").x;
        require(fabs(scene_height(play, "g") - rn_clamp((x - 60) / 2, 0, 30)) < 1e-9, "at %g", x);
    }
    ck_assert_double_eq(scene_height(play, "g"), 30);
}

TEST(a_hopper_lands_on_each_node) {
    g_autoptr(Play) play =
        scene_new(SHUTTLE(0, 0, "moves='hop' hop-height='18'", 96, 0, "wait='1'"), "");
    play_until(play, 12);
    ck_assert_double_eq(scene_height(play, "g"), 18);
    play_until(play, 96);
    ck_assert_double_eq(watch_until(play, 150).highest, 0);
}

static const struct {
    const char *level;
    double least_top; /* 0 if it must go round. */
} fences[] = {
    {FENCE("height='12'") HUNTER(0, 0, ""), 0},
    {FENCE("height='12'") HUNTER(0, 0, "moves='hop'"), 12},
    {FENCE("height='40'") HUNTER(0, 0, "moves='hop'"), 0},
    {FENCE("height='40'") HUNTER(0, 0, "climbs='true'") LADDER(88, 60, 112, 84), 38},
    {FENCE("height='40'") HUNTER(0, 0, "") LADDER(88, 60, 112, 84), 0},
    {FENCE("") HUNTER(0, 0, "climbs='true'") LADDER(88, 60, 112, 84), 0},
    {HUNTER(0, 0, "") WATER(80, -300, 120, 300), 0},
};

TEST_EACH(what_it_cannot_get_over_it_goes_round, RN_COUNT(fences)) {
    g_autoptr(Play) play = scene_new(fences[_i].level, "0 move p1 200 0");
    RnBox ground = RN_EMPTY_BOX;
    double highest = 0;
    for (int tick = 0; tick < 900; tick++) {
        play_until(play, tick);
        ground = rn_box_with(ground, play_position(play, "g"));
        highest = rn_max(highest, scene_height(play, "g"));
    }
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_ATTACK);
    ck_assert_int_eq(ground.most.y - ground.least.y > 300, fences[_i].least_top == 0);
    ck_assert_double_ge(highest, fences[_i].least_top);
}

TEST(a_climber_goes_up_a_tower_no_faster_than_it_walks) {
    g_autoptr(Play) play = scene_new(WALLS(BLOCK(100, -100, 300, 100, "height='80'"))
                                         HUNTER(0, 0, "climbs='true'") LADDER(188, 88, 212, 112),
                                     "0 move p1 200 0");
    int climbing = 0;
    for (int tick = 0; tick < 600; tick++) {
        play_until(play, tick);
        double height = scene_height(play, "g");
        climbing += height > 0 && height < 80;
        require(height == 0 || height == 80 || fabs(play_position(play, "g").x - 200) <= 12,
                "it climbs away from the ladder");
    }
    ck_assert_int_ge(climbing, 36);
    ck_assert_double_eq(scene_height(play, "g"), 80);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_ATTACK);
}

TEST(a_swimmer_chases_along_the_bed) {
    g_autoptr(Play) play =
        scene_new(HUNTER(0, 0, "swims='true'") WATER(50, -300, 150, 300), "0 move p1 200 0");
    Watch watch = watch_until_state(play, RONDA_STATE_ATTACK);
    ck_assert_double_eq(watch.lowest, -32);
    ck_assert_double_eq(watch.ground.most.y, watch.ground.least.y);
}

TEST_EACH(a_swimmer_surfaces_before_its_air_is_gone_and_then_goes_on, 2) {
    g_autoptr(Play) play = scene_new(
        _i ? SIDE SHUTTLE(0, 60, "swims='true' air='3'", 400, 60, "") WATER(-100, 0, 500, 100)
           : SHUTTLE(0, 0, "swims='true' air='3'", 400, 0, "") WATER(-100, -100, 500, 100),
        "");
    int under = 0;
    int claims = 0;
    double furthest = 0;
    for (int tick = 0; tick < 2400; tick++) {
        bool claimed = play_mind(play, "g").claim == RONDA_CLAIM_AIR;
        play_until(play, tick);
        double depth = _i ? play_position(play, "g").y : -scene_height(play, "g");
        under = depth > 4 ? under + 1 : 0;
        require(under <= 180, "it is out of air at tick %d", tick);
        claims += !claimed && play_mind(play, "g").claim == RONDA_CLAIM_AIR;
        furthest = rn_max(furthest, play_position(play, "g").x);
    }
    ck_assert(claims >= 8 && claims <= 14);
    ck_assert_double_eq(furthest, 400);
}

TEST(one_with_no_need_of_air_stays_down) {
    g_autoptr(Play) play =
        scene_new(SENTRY("swims='true' air='0'") WATER(-100, -100, 100, 100), "");
    ck_assert_double_eq(watch_until(play, 2000).highest, -32);
    ck_assert(ronda_world_seeks_at_once(play->world));
}

TEST(a_swimmer_under_a_lid_makes_for_open_water) {
    g_autoptr(Play) play =
        scene_new(SIDE WALLS(BLOCK(-60, -10, 90, 20, "")) "<nodes>" POST(
                      "g", 0, 60, "swims='true' air='3'") "</nodes>" WATER(-200, 0, 200, 100),
                  "");
    Watch watch = watch_until(play, 400);
    ck_assert_double_le(watch.ground.least.y, 4);
    ck_assert_double_lt(watch.ground.least.x, -60);
}

TEST(the_command_line_prints_heights_and_lanes) {
    g_autofree char *path = test_source("examples/levels/platformer.ronda");
    g_auto(Run) rows = run_ronda("simulate", path, "--at", "140", "--heights");
    assert_contains(rows.out, "tick,enemy,x,y,facing,state,z,layer\n");
    assert_contains(rows.out, "140,porter,898.0000,312.0000,180.0000,patrol,0.0000,back\n");
    g_auto(Run) events = run_ronda("simulate", path, "--ticks", "140", "--events");
    assert_contains(events.out, "\"to\": \"back\", \"x\": 912, \"y\": 312}");
}
