/* Patrols in a side view: standing on floors, jumping, climbing and changing lane. */
#include "level/sharing.h"
#include "moving/scenes.h"
#include "support/seeking.h"

#define FLOOR BLOCK(-100, 100, 400, 120, "")
#define LEDGES WALLS(BLOCK(-100, 100, 20, 300, "") BLOCK(80, 70, 200, 300, ""))
#define LANES WALLS(FLOOR BLOCK(-100, 80, 400, 90, "layer='back'"))

TEST(the_simplest_patrol_is_two_nodes) {
    g_autoptr(Play) play =
        scene_new(SIDE WALLS(FLOOR) SHUTTLE(0, 92, "wait='1'", 180, 92, "wait='1'"), "");
    Watch watch = watch_until(play, 480);
    play_expect(play, "right for three seconds, stop, left, stop", "arrive depart",
                "0 g arrive g, 60 g depart g, 240 g arrive b, 300 g depart b, 480 g arrive g");
    ck_assert(watch.ground.least.y == 92 && watch.ground.most.y == 92);
}

TEST_EACH(a_node_stands_on_the_floor_below_it, 3) {
    g_autofree char *level = g_strdup_printf(
        SIDE WALLS(FLOOR) "<nodes><node id='g' x='0' y='%d' next='g' spawn='true'/></nodes>",
        (int[]){-300, 97, 100}[_i]);
    g_autoptr(Play) play = scene_new(level, "");
    assert_at(play_position(play, "g"), 0, 92);
}

TEST(enemies_of_two_sizes_on_one_route_both_touch_the_floor) {
    g_autoptr(Play) play = scene_new(
        SIDE WALLS(FLOOR) SHUTTLE(0, 50, "radius='4'", 180, 50, "spawn='true' radius='16'"), "");
    play_until(play, 50);
    assert_at(play_position(play, "g"), 50, 96);
    assert_at(play_position(play, "b"), 130, 84);
}

TEST_EACH(a_jump_is_a_free_fall_whatever_the_speed, 2) {
    g_autoptr(Play) play =
        scene_new(_i ? SIDE LEDGES SHUTTLE(10, 92, "speed='5'", 100, 62, "wait='9'")
                     : SIDE LEDGES SHUTTLE(10, 92, "", 100, 62, "wait='9'"),
                  "");
    double y[3] = {0};
    int tick = 0;
    for (; play_position(play, "g").x < 100; tick++) {
        watch_until(play, tick);
        y[0] = y[1], y[1] = y[2], y[2] = play_position(play, "g").y;
        double pull = (y[2] - 2 * y[1] + y[0]) * RONDA_TICKS_PER_SECOND * RONDA_TICKS_PER_SECOND;
        require(tick < 2 || fabs(pull / 900 - 1) < 0.05, "tick %d: a pull of %g", tick, pull);
    }
    assert_at(play_position(play, "g"), 100, 62);
    ck_assert(tick > 20 && tick < 40);
}

TEST(a_platform_is_jumped_through_from_below) {
    g_autoptr(Play) play =
        scene_new(SIDE WALLS(FLOOR "<wall points='-50,60 50,60' kind='platform'/>")
                      SHUTTLE(0, 92, "", 0, 50, "wait='9'"),
                  "");
    Watch watch = watch_until(play, 60);
    assert_at(play_position(play, "g"), 0, 52);
    ck_assert_double_lt(watch.ground.least.y, 50);
}

TEST(a_hopper_hops_unless_the_ceiling_is_low) {
    g_autoptr(Play) open =
        scene_new(SIDE WALLS(FLOOR) SHUTTLE(0, 92, "moves='hop'", 180, 92, ""), "");
    ck_assert_double_eq_tol(watch_until(open, 180).ground.least.y, 76, 0.1);
    g_autoptr(Play) low = scene_new(
        SIDE WALLS(FLOOR BLOCK(50, 60, 90, 78, "")) SHUTTLE(0, 92, "moves='hop'", 180, 92, ""), "");
    ck_assert_double_eq(watch_until(low, 180).ground.least.y, 92);
}

TEST(a_change_of_lane_takes_its_own_time_and_is_told) {
    g_autoptr(Play) play =
        scene_new(SIDE LANES SHUTTLE(0, 92, "wait='1'", 0, 72, "layer='back' wait='1'"), "");
    play_until(play, 89);
    ck_assert_str_eq(ronda_enemy_layer(play->world, play_enemy(play, "g")), "");
    play_until(play, 180);
    play_expect(play, "there and back", "lane", "90 g lane back, 180 g lane ");
}

TEST(other_lanes_are_not_sensed) {
    g_autoptr(Play) play = scene_new(SIDE LANES HUNTER(0, 92, ""), "0 move p1 30 72 back");
    play_until(play, 60);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_PATROL);
}

TEST(one_that_is_startled_in_mid_air_lands_where_it_would_have) {
    const char *level = SIDE LEDGES SHUTTLE(10, 92, "aggro-radius='90'", 100, 62, "wait='9'");
    g_autoptr(Play) calm = scene_new(level, "");
    g_autoptr(Play) startled = scene_new(level, "10 move p1 0 92; 100 leave p1");
    for (int tick = 0; play_position(calm, "g").x < 100; tick++) {
        play_until(calm, tick);
        play_until(startled, tick);
        require(rn_distance(play_position(calm, "g"), play_position(startled, "g")) < 1e-9,
                "tick %d", tick);
    }
    ck_assert_int_eq(play_mind(startled, "g").state, RONDA_STATE_CHASE);
    watch_until_state(startled, RONDA_STATE_PATROL);
    assert_at(play_position(startled, "g"), 100, 62);
}

TEST(an_order_to_hold_lets_a_jump_end) {
    g_autoptr(Play) play =
        scene_new(SIDE LEDGES SHUTTLE(10, 92, "", 100, 62,
                                      "") "<orders><order on='halt' do='hold'/></orders>",
                  "10 signal halt");
    play_until(play, 200);
    assert_at(play_position(play, "g"), 100, 62);
}

TEST(seeking_finds_what_stepping_does) {
    g_autofree char *path = test_source("examples/levels/platformer.ronda");
    g_autoptr(RondaLevel) level = level_load(path, NULL);
    rn_set(level, rn_level_find(level, RN_KIND_ENEMY_TYPE, "otter"), rn_number_value(RN_AIR, 0));
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    ck_assert(ronda_world_seeks_at_once(world));
    assert_seeks_as_it_steps(level, 1500);
}
