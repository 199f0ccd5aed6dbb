/* Goals that are covered, far, high up, or a trap. */
#include "moving/referee.h"
#include "moving/scenes.h"

#define ONE_WAY_GAP                                                                                \
    WALLS("<wall points='300,0 300,330'/><wall points='300,370 300,600'/>")                        \
    "<doors><door id='d' points='300,330 300,370' locked='true'/></doors>"                         \
    "<gaps><gap points='280,200 320,200' one-way='true'/></gaps>" HUNTER(50, 200, "")
#define CLIFF                                                                                      \
    WALLS("<wall points='0,150 250,150 250,300 600,300'/><wall points='320,245 400,245'/><wall "   \
          "points='250,195 300,195'/>")                                                            \
    HUNTER(100, 142, "")

static const struct {
    const char *level;
    const char *script;
    bool follows;
} traps[] = {
    {YARD(ONE_WAY_GAP), "0 move p 500 200", false},
    {YARD(ONE_WAY_GAP), "0 open d; 0 move p 500 200", true},
    {YARD(ONE_WAY_GAP), "0 open d; 0 obstacle o 300 350 20; 0 move p 500 200", false},
    {PLATFORMER(CLIFF), "0 move p 500 292", true},
    {PLATFORMER(CLIFF), "0 obstacle o 275 185 30; 0 move p 500 292", false},
};

TEST_EACH(doors_and_obstacles_count_against_a_way_back, RN_COUNT(traps)) {
    g_autoptr(Play) play = play_new(traps[_i].level, traps[_i].script);
    ck_assert_int_eq(watch_until(play, 600).ground.most.x > 400, traps[_i].follows);
}

TEST_EACH(rays_do_not_hold_it_short_of_a_corner, 2) {
    g_autoptr(Play) play = play_new(
        _i ? PLATFORMER(WALL("0,250 200,250 260,300 600,300", "")
                            HUNTER(100, 244, "rays='fan' radius='6'"))
           : YARD(WALLS(BLOCK(200, 0, 260, 330, "")) HUNTER(100, 244, "rays='ring' radius='6'")),
        "0 move p 500 292");
    ck_assert_int_lt(play_until_state(play, RONDA_STATE_ATTACK), 400);
}

TEST_EACH(a_wave_passes_a_node_that_an_obstacle_covers, 3) {
    g_autofree char *level = g_strdup_printf(
        YARD("<enemy-types><enemy-type id='t' moves='%s'/></enemy-types>" WALL(
            "10,10 20,10",
            "height='9'") "<nodes><node id='a' x='30' y='200' next='b'/><node id='b' x='300' "
                          "y='200' next='c'/>"
                          "<node id='c' x='560' y='200' next='c'/></nodes><waves><wave "
                          "id='w'><squad "
                          "enemy='t' from='a'/></wave></waves>"),
        (const char *[]){"walk", "hop", "fly"}[_i]);
    g_autoptr(Play) play = play_new(level, "0 obstacle o 300 200 30");
    play_until(play, 900);
    ck_assert_double_gt(ronda_world_enemies(play->world)->positions[0].x, 530);
}

TEST_EACH(a_crowd_surrounds_a_player_who_stands_still, 2) {
    g_autoptr(Play) play = play_new(YARD("<defaults aggro-radius='900' damage='0'/>" SHUTTLE(
                                        30, 30, "count='30'", 30, 370, "")),
                                    _i ? "1 move p 500 200" : "0 move p 500 200");
    play_until(play, 1500);
    int attackers = 0;
    for (int32_t i = 0; i < 30; i++)
        attackers += ronda_world_enemies(play->world)->states[i] == RONDA_STATE_ATTACK;
    ck_assert_int_ge(attackers, 5);
}

TEST(a_long_reach_serves_from_the_shore) {
    g_autoptr(Play) play = play_new(
        YARD(HUNTER(50, 200, "attack-range='120'") WATER(250, 100, 450, 300)), "0 move p 300 200");
    ck_assert_int_lt(play_until_state(play, RONDA_STATE_ATTACK), 120);
}

TEST_EACH(one_that_keeps_away_from_a_player_who_stands_still_rests, 2) {
    g_autoptr(Play) play =
        play_new(_i ? PLATFORMER(WALL("0,420 960,420", "") HUNTER(
                          100, 412, "moves='hop' attack-range='60' keep-away='42'"))
                    : PLATFORMER(WALL("0,420 960,420", "") HUNTER(
                          100, 408, "radius='12' chase-pace='2' attack-range='28' keep-away='24'")),
                 "0 move p 400 412; 300 move p 385 412");
    Referee referee = {play};
    referee_until(&referee, 900);
    referee_expect_rest(&referee, 240);
}

TEST(a_roof_cuts_a_hop_short) {
    g_autoptr(Play) play =
        play_new(YARD(WALLS(BLOCK(0, 0, 400, 400, "kind='roof' z='26' height='8'"))
                          HUNTER(50, 200, "moves='hop'")),
                 "0 move p 300 200");
    double highest = watch_until(play, 200).highest;
    require(highest > 0 && highest + 16 <= 26, "it hops %g high", highest);
}

TEST(a_flyer_climbs_a_bank_at_its_own_speed) {
    g_autoptr(Play) play =
        play_new(YARD(HUNTER(50, 200, "moves='fly'") "<areas>" AREA(
                     "bank", 250, 0, 350, 600, "terrain='ground' z='100'") "</areas>"),
                 "0 move p 500 200");
    play_until(play, 0);
    ck_assert_double_le(watch_until_state(play, RONDA_STATE_ATTACK).longest_step, 4);
}

TEST(a_flyers_minions_are_not_born_in_the_wall_below_it) {
    g_autoptr(Play) play = play_new(
        YARD("<enemy-types><enemy-type id='m'/><enemy-type id='t'><phase below='0.9'><minions "
             "enemy='m'/></phase></enemy-type></enemy-types>" WALLS(BLOCK(
                 150, 100, 450, 300, "height='16'")) HUNTER(300, 200, "enemy='t' moves='fly'")),
        "0 move p 700 200; 5 damage g p 30");
    play_until(play, 5);
    require(!rn_box_holds((RnBox){{143, 93}, {457, 307}}, play_position(play, "g#2")),
            "it is in the wall");
}

TEST(a_hopper_turns_back_from_an_obstacle_that_comes_under_it) {
    g_autoptr(Play) play = play_new(
        PLATFORMER(WALL("0,300 600,300", "") HUNTER(50, 292, "moves='hop' hop-height='60'")),
        "0 move p 500 292; 22 obstacle o 110 285 20");
    for (int tick = 22; tick < 300; tick++) {
        play_until(play, tick);
        ck_assert_double_gt(rn_distance(play_position(play, "g"), (RondaVector){110, 285}), 27.9);
    }
}

/* Far crates are left out of its first path, and a far door that bars the short way is not. */
TEST(a_long_chase_goes_round_every_crate_and_never_makes_for_a_locked_door) {
    g_autoptr(GString) script = g_string_new("0 move p 3000 0");
    for (int i = 1; i < 24; i++)
        g_string_append_printf(script, "; 0 obstacle o%d %d %d 20", i, 100 * i, 27 * i);
    g_autoptr(Play) play = play_new("<level version='1' bounds='-100,-100 3100,800'>" WALLS(
                                        "<wall points='2500,-100 "
                                        "2500,-30'/><wall points='2500,30 "
                                        "2500,660'/>") "<doors><door "
                                                       "id='d' "
                                                       "points='2500,-30 "
                                                       "2500,30' "
                                                       "locked='true'/></"
                                                       "doors>" HUNTER(0, 0, "") "</level>",
                                    script->str);
    int tick = 0;
    for (; play_mind(play, "g").state != RONDA_STATE_ATTACK; play_until(play, tick++)) {
        require(tick < 1850, "it is late");
        for (int i = 1; i < 24; i++)
            ck_assert_double_gt(
                rn_distance(play_position(play, "g"), (RondaVector){100 * i, 27 * i}), 27.9);
    }
}
