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
