/* Players and enemies do not walk through each other. */
#include "mind/play.h"

#define FRIENDS "<alliances><alliance of='enemies' with='players'/></alliances>"

static double nearest_until(Play *play, int64_t last, RondaVector point) {
    double nearest = INFINITY;
    for (int64_t tick = ronda_world_tick(play->world) + 1; tick <= last; tick++) {
        play_until(play, tick);
        nearest = rn_min(nearest, rn_distance(play_position(play, "g"), point));
    }
    return nearest;
}

TEST(a_blocked_patrol_waits_and_is_late) {
    g_autoptr(Play) play = play_new(FRIENDS WALKER(""), "0 move p1 100.5 0 r=20; 200 leave p1");
    ck_assert_double_eq_tol(nearest_until(play, 199, (RondaVector){100.5, 0}), 28.5, 1e-9);
    play_until(play, 800);
    play_expect(play, "It has stood from tick 72 to 199", "arrive state",
                "0 g arrive g, 727 g arrive b");
}

TEST(a_blind_patrol_notices_the_hostile_that_it_runs_into) {
    g_autoptr(Play) play = play_new(WALKER("sight-range='0'"), "0 move p1 100.5 0 r=20");
    ck_assert_double_ge(nearest_until(play, 199, (RondaVector){100.5, 0}), 28 - 1e-6);
    play_expect(play, "It is a step short on tick 72", "target", "73 g target p1");
}

TEST_EACH(off_the_rails_it_goes_round_a_player, 3) {
    g_autofree char *script = g_strdup_printf("0 move p1 100 %d; 1 order g go x=200 y=0", 5 * _i);
    g_autoptr(Play) play = play_new(SENTRY(""), script);
    ck_assert_double_ge(nearest_until(play, 240, (RondaVector){100, 5 * _i}), 16 - 1e-6);
    assert_at(play_position(play, "g"), 200, 0);
}

static const struct {
    const char *walls;
    const char *players;
} narrows[] = {
    {WALL("50,12 150,12", ""), "0 move p1 100 -1"},
    {WALL("50,-12 150,-12", ""), "0 move p1 100 1"},
    {WALL("100,-200 100,50", ""), "0 move p1 100 62"},
    {WALL("100,200 100,-50", ""), "0 move p1 100 -62"},
    {WALL("50,12 150,12", ""), "0 move p1 92.5 -4.1"},
    {WALL("70,-290 130,-290 130,50 70,50", "closed='true'"), "0 move p1 90.5 66.1"},
    {"", "0 move p1 100 -10; 0 move p2 100 10"},
    {"", "0 move p1 105.6 -11.2; 0 move p2 101.4 7.2"},
};

TEST_EACH(it_passes_a_player_on_the_side_that_has_room, RN_COUNT(narrows)) {
    g_autofree char *level = g_strconcat(narrows[_i].walls, SENTRY(""), NULL);
    g_autofree char *script = g_strconcat(narrows[_i].players, "; 1 order g go x=200 y=0", NULL);
    g_autoptr(Play) play = play_new(level, script);
    play_until(play, 0);
    RondaPlayer player = {sizeof player};
    ronda_world_player(play->world, 0, &player);
    ck_assert_double_ge(nearest_until(play, 400, player.position), 16 - 1e-6);
    assert_at(play_position(play, "g"), 200, 0);
}

TEST(a_low_flyer_meets_a_player_on_high_ground) {
    g_autoptr(Play) play =
        play_new("<areas><area id='a' terrain='ground' z='64' points='50,-50 250,-50 250,50 "
                 "50,50'/></areas>" FRIENDS WALKER("moves='fly' altitude='2'"),
                 "0 move p1 200 0");
    ck_assert_double_ge(nearest_until(play, 400, (RondaVector){200, 0}), 16 - 1e-6);
}

TEST(a_crowd_does_not_press_its_front_into_a_player) {
    g_autoptr(Play) play = play_new(
        SENTRY("count='40' aggro-radius='900' attack-range='5' damage='0'"), "0 move p1 200 0");
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    for (int tick = 0; tick < 600; tick++) {
        play_until(play, tick);
        for (int32_t i = 0; i < enemies->count; i++)
            ck_assert_double_ge(rn_distance(enemies->positions[i], (RondaVector){200, 0}),
                                16 - 1e-6);
    }
}

TEST_EACH(a_large_enemy_lands_its_blow, 4) {
    g_autofree char *level =
        g_strdup_printf("<weapons><weapon id='w' kind='%s'/></weapons>" TYPE("<carry weapon='w'/>")
                            SENTRY("enemy='t' radius='40'"),
                        (const char *[]){"blow", "lunge", "shot", "blast"}[_i]);
    g_autoptr(Play) play = play_new(level, "0 move p1 100 0 r=12");
    ck_assert_double_eq_tol(nearest_until(play, 90, (RondaVector){100, 0}), 52, 1.1);
    play_expect(play, level, "hit", "~ g hit p1 10");
}

TEST(a_move_into_an_enemy_is_believed_and_shoves_nobody) {
    g_autoptr(Play) play = play_new(SENTRY("damage='0'"), "5 move p1 3 0");
    play_until(play, 90);
    RondaPlayer player = {sizeof player};
    ronda_world_player(play->world, 0, &player);
    assert_at(player.position, 3, 0);
    assert_at(play_position(play, "g"), 0, 0);
}

static const struct {
    const char *settings;
    const char *script;
    RondaVector from, to, end;
} slides[] = {
    {"", "", {-50, 0}, {50, 0}, {-14, 0}},
    {"", "", {-50, 15}, {50, 15}, {50, 15}},
    {"", "", {3, 0}, {50, 0}, {50, 0}},
    {"", "0 damage g nobody 100", {-50, 0}, {50, 0}, {50, 0}},
    {"moves='fly'", "", {-50, 0}, {50, 0}, {50, 0}},
    {"moves='fly' altitude='4'", "", {-50, 0}, {50, 0}, {-14, 0}},
};

TEST_EACH(a_slide_stops_at_an_enemy, RN_COUNT(slides)) {
    g_autofree char *level = g_strdup_printf(SENTRY("%s"), slides[_i].settings);
    g_autoptr(Play) play = play_new(level, slides[_i].script);
    play_until(play, 1);
    assert_at(ronda_world_slide(play->world, NULL, slides[_i].from, slides[_i].to, 6),
              slides[_i].end.x, slides[_i].end.y);
}

TEST(a_slide_that_grazes_an_enemy_goes_round_it) {
    g_autoptr(Play) play = play_new(SENTRY(""), "");
    RondaVector end =
        ronda_world_slide(play->world, NULL, (RondaVector){-50, 7}, (RondaVector){50, 7}, 6);
    require(end.x > 30 && end.y >= 14, "it ends at %g,%g", end.x, end.y);
}

static const Story players[] = {
    {"A player of the enemies' own faction is let be, until it leaves that", SENTRY(ROOTED),
     "0 move p1 90 0 f=enemies; 9 move p1 91 0; 20 move p1 90 0 f=players; 30 move p1 90 0 "
     "f=enemies",
     40, "target", "20 g target p1, 30 g target"},
    {"It has the health that the game says", SENTRY("damage='60' cooldown='0.1'"),
     "0 move p1 20 0 h=150", 60, "hit", "~ g hit p1 60, ~ g hit p1 60, ~ g hit p1 60"},
    {"A wide one is touched from further off", SENTRY("sight-range='0'"),
     "0 move p1 50 0; 9 move p1 50 0 r=45", 10, "target", "9 g target p1"},
};

TEST_STORIES(a_game_says_what_its_player_is, players)

TEST(a_door_stays_open_while_an_enemy_attacks_through_it) {
    g_autoptr(Play) play = play_new("<doors><door id='d' points='100,-40 100,40'/></doors>" SENTRY(
                                        "aggro-radius='200' damage='0'"),
                                    "0 move p1 106 0");
    play_until(play, 400);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_ATTACK);
    play_expect(play, "It opens once", "door", "~ door d 1");
}
