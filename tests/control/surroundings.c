/* The game takes walls away, puts them back, and calls waves. */
#include "mind/play.h"

#define CELL                                                                                       \
    "<walls><wall points='100,-40 100,-90 -50,-90 -50,90 100,90 100,40'/>"                         \
    "<wall id='w' points='100,-40 140,-40 140,40 100,40' closed='true'/></walls>"

TEST_EACH(a_breach_is_a_way_out_round_a_corner, 3) {
    g_autofree char *level = g_strdup_printf(CELL SENTRY("aggro-radius='900' moves='%s'"),
                                             (const char *[]){"walk", "hop", "fly"}[_i]);
    g_autoptr(Play) play = play_new(level, "0 move p1 130 -200; 200 remove-wall w");
    play_until(play, 199);
    ck_assert_double_lt(play_position(play, "g").x, 100);
    ck_assert_int_lt(play_until_state(play, RONDA_STATE_ATTACK), 600);
    const RondaElement *wall = ronda_element_next(ronda_level_first(play->level, "wall"));
    ck_assert(ronda_world_door_is_open(play->world, wall));
}

TEST(a_flyer_in_a_side_view_takes_one_too) {
    g_autoptr(Play) play = play_new(
        "<level version='1' view='side'>" CELL SENTRY("aggro-radius='900' moves='fly'") "</level>",
        "0 move p1 60 -100; 200 remove-wall w");
    play_until(play, 199);
    ck_assert_double_gt(play_position(play, "g").y, -90);
    ck_assert_int_lt(play_until_state(play, RONDA_STATE_ATTACK), 700);
    ck_assert_double_lt(play_position(play, "g").y, -90);
}

TEST_EACH(a_body_that_no_mesh_holds_finds_its_way, 2) {
    g_autoptr(Play) play =
        play_new(_i ? WALL("100,-50 100,50", "") "<nodes>" POST("h", 0, 90, "radius='4'") "</nodes>"
                    : WALL("100,-50 100,50", ""),
                 "0 spawn g x=0 y=0; 1 order g go x=200 y=0");
    RondaWaypoint points[16];
    int32_t count = ronda_world_path(play->world, (RondaEnemy){0}, 12, NULL, (RondaVector){0}, NULL,
                                     (RondaVector){200, 0}, points, RN_COUNT(points));
    ck_assert_int_gt(count, 2);
    ck_assert_double_eq_tol(points[count - 1].distance, 240, 4);
    play_until(play, 300);
    assert_at(play_position(play, "g"), 200, 0);
}

TEST_EACH(from_the_side_one_that_is_placed_in_the_ground_stands_on_it, 3) {
    g_autofree char *script = g_strdup_printf("1 place g 60 %d", 9 + 20 * _i);
    g_autoptr(Play) play =
        play_new("<level version='1' view='side'>" WALL("-900,8 900,8 900,400 -900,400",
                                                        "closed='true'") SENTRY("") "</level>",
                 script);
    play_until(play, 120);
    assert_at(play_position(play, "g"), 0, 0);
}

TEST(rays_and_paths_go_through_a_breach_while_it_lasts) {
    g_autoptr(Play) play = play_new(CELL SENTRY(""), "1 remove-wall w; 2 restore-wall w");
    for (int tick = 0; tick < 3; tick++) {
        play_until(play, tick);
        RondaVector from = {0, 0};
        int32_t points = ronda_world_path(play->world, (RondaEnemy){0}, 0, NULL, from, NULL,
                                          (RondaVector){130, -200}, NULL, 0);
        ck_assert_int_eq(points > 2, tick == 1);
        ck_assert_double_eq_tol(ronda_world_look(play->world, NULL, from, (RondaVector){300, 0}).x,
                                tick == 1 ? 300 : 100, 0.1);
    }
}

TEST(a_wall_that_comes_back_moves_whoever_is_in_it_and_blocks_again) {
    g_autoptr(Play) play = play_new(CELL SENTRY("aggro-radius='900'"),
                                    "0 remove-wall w; 0 move p1 400 0; 106 restore-wall w");
    play_until(play, 105);
    assert_at(play_position(play, "g"), 105, 0);
    for (int tick = 106; tick < 400; tick++) {
        play_until(play, tick);
        ck_assert_double_le(play_position(play, "g").x, 92.001);
    }
}

TEST(one_whose_floor_is_taken_away_falls) {
    g_autoptr(Play) play = play_new(
        "<level version='1' view='side'>" TYPE("") "<walls><wall id='w' points='-50,8 50,8'/><wall "
                                                   "points='-50,108 50,108'/></walls></level>",
        "0 spawn g t 0 0; 20 remove-wall w");
    play_until(play, 19);
    assert_at(play_position(play, "g"), 0, 0);
    play_until(play, 90);
    assert_at(play_position(play, "g"), 0, 100);
}

static const Story waves[] = {
    {"A wave comes again when it is called",
     TYPE("") "<nodes><node id='a' x='0' y='0' next='a'/></nodes><waves><wave id='w'><squad "
              "enemy='t' from='a'/></wave></waves>",
     "5 damage a#1 nobody 100; 20 wave w; 30 wave w; 40 remove a#2; 50 remove a#3", 60,
     "wave spawn clear",
     "0 wave w 1, 0 spawn a#1, 5 clear w 1, 20 wave w 1, 20 spawn a#2, 30 wave w 1, 30 spawn a#3, "
     "50 clear w 1"},
};

TEST_STORIES(waves_answer_the_game, waves)
