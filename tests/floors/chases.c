/* Leaving the rails among models. */
#include "floors/blocks.h"

#define HUNTER "aggro-radius='60' damage='0' attack-range='1' search-time='1'"
#define AT(place, settings)                                                                        \
    "<nodes><node id='g' " place " next='g' spawn='true' " settings "/></nodes>"
#define STAIR_DOOR(z, settings)                                                                    \
    "<doors><door id='d' points='11,1 11,6' z='" #z "' height='2.5' " settings "/></doors>"
#define RAILINGS                                                                                   \
    "<walls><wall points='12,1 10,1' z='3' height='2'/><wall points='12,6 10,6' z='3' "            \
    "height='2'/></walls>"

static void assert_near(const Play *play, RondaPoint point, double distance) {
    RondaPoint feet = play_feet(play, 0);
    require(rn_distance3(feet, point) <= distance, "it is at %g,%g,%g", feet.x, feet.y, feet.z);
}

TEST_EACH(it_takes_the_stairs_to_one_over_or_under_it_and_goes_home, 2) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play = play_level(
        blocks_level(house, HUNTER, _i ? AT("x='5' y='15' z='3'", "") : AT("x='5' y='15'", "")),
        _i ? "0 move p1 5 15; 900 leave p1" : "0 move p1 5 15 z=3; 900 leave p1");
    play_watched(play, house, 899);
    assert_near(play, (RondaPoint){5, 15, _i ? 0 : 3}, 1);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_ATTACK);
    play_watched(play, house, 2200);
    assert_near(play, (RondaPoint){5, 15, _i ? 3 : 0}, 0);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_PATROL);
}

TEST(a_player_with_no_height_stands_on_a_block_that_is_taller_than_itself) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play = play_level(blocks_level(house, HUNTER, AT("x='10' y='3.5' z='3'", "")),
                                      "0 move p1 12.1 3.5");
    play_watched(play, house, 200);
    assert_near(play, (RondaPoint){12.1, 3.5, 3}, 1);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_ATTACK);
}

TEST(one_that_left_its_rails_on_the_stairs_takes_them_up_there) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play =
        play_level(blocks_level(house, HUNTER,
                                "<nodes><node id='g' x='20' y='3.5' next='b' spawn='true'/><node "
                                "id='b' x='2' y='3.5' z='3' next='g'/></nodes>"),
                   "100 move p1 28 18; 400 leave p1");
    play_watched(play, house, 1500);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_PATROL);
    play_expect(play, "It goes on up", "arrive", "0 g arrive g, ~ g arrive b, ~ g arrive g");
}

TEST_EACH(a_locked_door_bars_only_its_own_floor, 2) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play = play_level(
        blocks_level(house, HUNTER,
                     _i ? RAILINGS STAIR_DOOR(3, "locked='true'") AT("x='25' y='3'", "")
                        : RAILINGS STAIR_DOOR(0, "locked='true'") AT("x='25' y='3'", "")),
        "0 move p1 5 3 z=3; 600 open d");
    play_watched(play, house, 599);
    ck_assert_int_eq(play_feet(play, 0).x < 11, !_i);
    play_watched(play, house, 1300);
    assert_near(play, (RondaPoint){5, 3, 3}, 1);
}

TEST_EACH(it_goes_round_an_obstacle_only_on_its_own_floor, 4) {
    g_autofree Blocks *house = house_new();
    g_autofree char *script = g_strdup_printf(
        "0 obstacle o 6 12 1.2 z=%d; 1 order g go x=10 y=12 z=%d", 3 * (_i % 2), 3 * (_i / 2));
    g_autoptr(Play) play = play_level(
        blocks_level(house, "", _i / 2 ? AT("x='2' y='12' z='3'", "") : AT("x='2' y='12'", "")),
        script);
    double aside = 0;
    for (int tick = 0; tick < 240; tick++) {
        play_watched(play, house, tick);
        aside = rn_max(aside, fabs(play_feet(play, 0).y - 12));
    }
    ck_assert_double_eq_tol(aside, _i == 0 || _i == 3 ? 1.52 : 0, 0.03);
    assert_near(play, (RondaPoint){10, 12, _i / 2 ? 3 : 0}, 1e-6);
}

TEST(a_gap_link_leads_from_floor_to_floor) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play = play_level(
        blocks_level(house, HUNTER,
                     "<gaps><gap points='16,18 11.6,18' to-z='3'/></gaps>" AT("x='20' y='18'", "")),
        "0 move p1 5 18 z=3");
    play_until(play, 330);
    assert_near(play, (RondaPoint){5, 18, 3}, 1);
    play_expect(play, "The stairs are too far", "take-off land", "~ g take-off, ~ g land");
}

TEST_EACH(it_jumps_a_pit_only_if_it_can, 3) {
    g_autofree Blocks *quays = g_new0(Blocks, 1);
    blocks_add(quays, (Block){{0, 0, -9}, {8, 6, 0}});
    blocks_add(quays, (Block){{9.5, 0, -9}, {18, 6, 0.6}});
    static const char *const legs[] = {HUNTER " jump-distance='3' jump-height='1'",
                                       HUNTER " jump-distance='1' jump-height='1'",
                                       HUNTER " jump-distance='3' jump-height='0.3'"};
    g_autoptr(Play) play = play_level(blocks_level(quays, legs[_i], AT("x='2' y='3'", "")),
                                      "0 move p1 16 3 z=0.6; 400 leave p1");
    play_watched(play, quays, 399);
    ck_assert_int_eq(play_feet(play, 0).x > 14.9, _i == 0);
    play_watched(play, quays, 1200);
    assert_near(play, (RondaPoint){2, 3, 0}, 0);
}

TEST(it_searches_upstairs_for_a_noise_there) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play =
        play_level(blocks_level(house, "", AT("x='20' y='8'", "")), "1 noise 5 12 30 z=3");
    double nearest = INFINITY;
    for (int tick = 0; tick < 1800; tick++) {
        play_watched(play, house, tick);
        nearest = rn_min(nearest, rn_distance3(play_feet(play, 0), (RondaPoint){5, 12, 3}));
    }
    ck_assert_double_lt(nearest, 0.1);
    assert_near(play, (RondaPoint){20, 8, 0}, 0);
}

TEST(a_game_places_and_spawns_on_the_floor_that_it_names) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play = play_level(
        blocks_level(house, "",
                     "<enemy-types><enemy-type id='t'/></enemy-types>" AT("x='5' y='15'", "")),
        "1 place g 5 15 z=3.4; 1 spawn s t 6 6 z=3; 1 spawn u t 16.1 3");
    play_until(play, 1);
    assert_near(play, (RondaPoint){5, 15, 3}, 0.1);
    ck_assert_double_eq(play_feet(play, play_enemy(play, "s").index).z, 3);
    ck_assert_double_eq_tol(play_feet(play, play_enemy(play, "u").index).z, 1, 1e-9);
}

TEST(a_wave_marches_up_the_stairs) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play = play_level(
        blocks_level(
            house, "link='path'",
            "<nodes><node id='a' x='5' y='15' next='b'/><node id='b' x='5' y='16' z='3' "
            "next='b'/></nodes><waves><wave id='w'><squad from='a' count='6'/></wave></waves>"),
        "");
    play_until(play, 1500);
    int upstairs = 0;
    for (int32_t i = 0; i < ronda_world_enemies(play->world)->count; i++)
        upstairs += rn_distance3(play_feet(play, i), (RondaPoint){5, 16, 3}) < 2.5;
    ck_assert_int_eq(upstairs, 6);
}
