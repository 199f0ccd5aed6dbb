/* Small levels in which movement is easy to get wrong. The referee watches every one. */
#include "base/angle.h"
#include "moving/referee.h"
#include "moving/scenes.h"

TEST(an_obstacle_dropped_on_a_guard_does_not_send_it_through_a_locked_door) {
    for (int x = 165; x < 200; x += 6) {
        g_autofree char *script = g_strdup_printf(
            "1 noise 199 150 400; 20 obstacle crate %d 152 20; 21 noise 157 155 400", x);
        g_autoptr(Play) play =
            play_new(YARD(WALLS("<wall points='200,0 200,126'/><wall points='200,174 "
                                "200,600'/>") "<doors><door id='d' points='200,126 "
                                              "200,174' locked='true'/></doors>"
                                              "<nodes>" POST("g", 190, 150, "") "</nodes>"),
                     script);
        ck_assert_double_lt(watch_until(play, 900).ground.most.x, 200);
    }
}

/* The wall with a height is far off, and must make no difference. */
#define WITH_AND_WITHOUT_KERB(walls, rest)                                                         \
    (const char *[]) {                                                                             \
        YARD(WALLS(walls) rest),                                                                   \
            YARD(WALLS(walls "<wall points='10,10 20,10' height='10'/>") rest)                     \
    }

TEST_EACH(a_hopper_gets_home_from_the_corner_of_a_pond, 2) {
    g_autoptr(Play) play = play_new(
        WITH_AND_WITHOUT_KERB("", "<nodes>" POST("g", 60, 150, "moves='hop'") "</nodes>" WATER(
                                      200, 100, 240, 140))[_i],
        "1 noise 237.2 93.5 500");
    Referee referee = {play};
    referee_until(&referee, 300);
    referee_see_home(&referee, 1200);
}

TEST_EACH(a_flyer_stops_its_radius_short_of_a_wall, 2) {
    g_autoptr(Play) play =
        play_new(WITH_AND_WITHOUT_KERB(
                     BLOCK(200, 50, 260, 250, ""),
                     "<nodes>" POST("g", 60, 150,
                                    "moves='fly' radius='16' search='go look'") "</nodes>")[_i],
                 "1 noise 199.9 150 400");
    ck_assert_double_eq_tol(watch_until(play, 600).ground.most.x, 184, 0.1);
}

TEST(searchers_who_meet_on_a_slope_get_home) {
    g_autoptr(Play) play =
        play_new(PLATFORMER(WALLS("<wall points='0,208 168,208 232,192 400,192'/>") "<nodes>" POST(
                     "a", 122, 200, "") POST("b", 380, 184, "") POST("c", 359, 184, "") "</nodes>"),
                 "1 noise 159 180 500; 276 noise 192 180 500");
    Referee referee = {play};
    referee_until(&referee, 300);
    referee_see_home(&referee, 1200);
}

TEST_EACH(a_lunger_is_not_lost_in_a_pond, 8) {
    g_autoptr(Play) play = play_new(
        PLATFORMER(
            "<enemy-types><enemy-type id='t'><carry weapon='leap'/></enemy-type></enemy-types>"
            "<weapons><weapon id='leap' kind='lunge' attack-range='70' "
            "shot-speed='300'/></weapons>" WALLS(
                "<wall points='0,432 704,432 704,480 768,480 "
                "768,432 960,432 960,540 0,540' "
                "closed='true'/>") "<nodes>" POST("g", 650, 424,
                                                  "enemy='t' aggro-radius='300'") "</"
                                                                                  "nodes"
                                                                                  ">" WATER(
                                                                                      704, 440, 768,
                                                                                      480)),
        "400 leave p");
    Referee referee = {play};
    place_player(play, 708 + 10 * _i, 424 - 8 * (_i % 3));
    referee_until(&referee, 400);
    referee_see_home(&referee, 1800);
}

TEST(a_goal_in_a_corner_stays_on_its_side_of_a_thin_wall) {
    g_autoptr(Play) play =
        play_new(YARD(WALL("300,100 500,100 500,300", "") "<nodes>" POST(
                     "g", 350, 250,
                     "facing='315' radius='24' sight-range='400' attack-range='48'") "</nodes>"),
                 "0 move p 496 104");
    ck_assert_int_lt(play_until_state(play, RONDA_STATE_ATTACK), 240);
}

/* Two discs slide through each other across its way, at many speeds and over many distances. */
TEST_EACH(sliding_obstacles_do_not_keep_it_swinging, 24) {
    g_autoptr(Play) play =
        play_new(YARD("<nodes>" POST("g", 100, 300,
                                     "") "<node id='far' x='700' y='300' next='far'/></nodes>"
                                         "<orders><order on='go' do='go' node='far'/></orders>"),
                 "0 signal go");
    Referee referee = {play};
    for (int tick = 0; !tick || rn_distance(play_position(play, "g"), (RondaVector){700, 300}) > 1;
         tick++) {
        require(tick < 25 * RONDA_TICKS_PER_SECOND, "it is still at %g",
                play_position(play, "g").x);
        int period = 20 + 20 * (_i / 4);
        double offset = (40 + 20 * (_i % 4)) * sin(tick / (double)period);
        referee_set_disc(&referee, 0, (Disc){{400, 300 + offset}, 50});
        referee_set_disc(&referee, 1, (Disc){{400, 300 - offset}, 50});
        referee_until(&referee, tick);
    }
}

TEST(searchers_of_several_sizes_do_not_vibrate) {
    g_autoptr(Play) play = play_new(
        YARD(WALLS(
            "<wall points='400,200 400,292'/><wall "
            "points='200,135 200,291'/>") "<nodes>" POST("a", 300, 100,
                                                         "radius='18' attack-range='32' count='10'")
                 POST("b", 500, 100, "speed='150' chase-pace='1.5' count='6'")
                     POST("c", 300, 300, "count='8'") "</nodes>"),
        "1 noise 300 200 900; 400 noise 420 300 900");
    Referee referee = {play};
    referee_until(&referee, 600);
    referee_see_home(&referee, 3000);
}

TEST(a_coward_at_a_brink_does_not_vibrate) {
    g_autoptr(Play) play =
        play_new(PLATFORMER(WALLS(
                     "<wall points='0,416 96,416 160,448 288,448 288,496 352,496 352,448 "
                     "960,448'/>") "<nodes>" POST("g", 266, 440,
                                                  "coward='true' aggro-radius='250'") "</nodes>"),
                 "");
    Referee referee = {play};
    for (int tick = 0; tick < 900; tick++) {
        place_player(play, 266 + 150 * cos(tick / 150.0), 380 + 60 * cos(tick / 30.0));
        referee_until(&referee, tick);
    }
}

TEST(a_crowd_that_wants_more_room_than_its_reach_rests) {
    g_autoptr(Play) play = play_new(
        YARD("<nodes>" POST("g", 270, 290,
                            "count='6' aggro-radius='900' separate-radius='30'") "</nodes>"),
        "");
    Referee referee = {play};
    place_player(play, 500, 300);
    referee_until(&referee, 1800);
    referee_expect_rest(&referee, 180);
}

TEST(a_lunge_round_the_end_of_a_wall_keeps_to_its_speed) {
    g_autoptr(Play) play = play_new(
        YARD("<enemy-types><enemy-type id='t'><carry weapon='leap'/></enemy-type></enemy-types>"
             "<weapons><weapon id='leap' kind='lunge' attack-range='70' "
             "shot-speed='300'/></weapons>" WALL("200,0 200,146", "") "<nodes>" POST(
                 "g", 186, 140, "enemy='t'") "</nodes>"),
        "0 move p 230 160");
    play_until(play, 0);
    double longest = watch_until(play, 300).longest_step;
    require(longest > 4 && longest <= 5 + 1e-9, "its longest step is %g", longest);
}

TEST(a_boss_waits_for_a_player_to_land) {
    g_autoptr(Play) play = play_new(
        PLATFORMER(WALL("0,416 960,416", "") TYPE("<phase below='0.6'/>") "<nodes>" POST(
            "g", 400, 402, "enemy='t' radius='14' health='1000' aggro-radius='400'") "</nodes>"),
        "10 damage g p 500");
    for (int tick = 0; tick < 400; tick++) {
        double share = rn_clamp((tick - 200) / 67.0, 0, 1);
        place_player(play, 300, 408 - 4 * 140 * share * (1 - share));
        play_until(play, tick);
    }
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_ATTACK);
    ck_assert_double_eq(play_mind(play, "g").health, 500);
}

TEST_EACH(only_the_reckless_follow_down_a_cliff, 2) {
    g_autoptr(Play) play =
        play_new(PLATFORMER(WALL("0,200 300,200 300,500 960,500", "") "<nodes>" POST(
                     "g", 250, 192, "aggro-radius='900'") "</nodes>"),
                 _i ? "0 set g reckless true; 0 move p 340 492" : "0 move p 340 492");
    ck_assert_int_eq(watch_until(play, 600).ground.most.y > 400, _i);
}

TEST_EACH(flyers_spread_round_a_target_on_the_floor, 2) {
#define FLYERS                                                                                     \
    "<enemy-types><enemy-type id='t' moves='fly' grudges='false'><carry "                          \
    "weapon='orb'/></enemy-type></enemy-types>"                                                    \
    "<weapons><weapon id='orb' kind='shot' attack-range='120' orbit='true' "                       \
    "damage='0'/></weapons>" WALL("0,440 800,440", "") "<nodes>" POST(                             \
        "g", 600, 300, "enemy='t' count='6' aggro-radius='900'") "</nodes>"
    g_autoptr(Play) play = play_new(_i ? PLATFORMER(FLYERS) : YARD(FLYERS), "");
    RondaVector target = {400, _i ? 432 : 250};
    place_player(play, target.x, target.y);
    Referee referee = {play};
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    for (int tick = 1500; tick < 2400; tick += 60) {
        referee_until(&referee, tick);
        double widest = 0;
        for (int i = 0; i < enemies->count * enemies->count; i++)
            widest = rn_max(
                widest,
                fabs(rn_angle_between(
                    rn_angle_of(rn_subtract(enemies->positions[i / enemies->count], target)),
                    rn_angle_of(rn_subtract(enemies->positions[i % enemies->count], target)))));
        require(widest > 80, "on tick %d all are within %g degrees", tick, widest);
    }
}
