/* Off the rails in a side view: finding a way over platforms, and falling. */
#include "moving/scenes.h"

#define FLOOR BLOCK(-200, 100, 600, 120, "")
#define PIT(far) BLOCK(-200, 100, 100, 900, "") BLOCK(far, 100, 600, 900, "")
#define LOFT FLOOR BLOCK(216, -100, 600, -90, "")
#define BEAM(left, right, y) "<wall points='" #left "," #y " " #right "," #y "' kind='platform'/>"

static const struct {
    const char *about;
    const char *level;
    const char *player;
    bool gets_there;
} hunts[] = {
    {"along a floor", WALLS(FLOOR) HUNTER(0, 92, ""), "400 92", true},
    {"over a crate", WALLS(FLOOR BLOCK(100, 60, 300, 100, "")) HUNTER(0, 92, ""), "400 92", true},
    {"a wall too high", WALLS(FLOOR BLOCK(100, 20, 300, 100, "")) HUNTER(0, 92, ""), "400 92",
     false},
    {"a better jumper",
     WALLS(FLOOR BLOCK(100, 20, 300, 100, "")) HUNTER(0, 92, "jump-height='100'"), "400 92", true},
    {"over a thin fence", WALLS(FLOOR "<wall points='100,60 100,100'/>") HUNTER(0, 92, ""),
     "400 92", true},
    {"over a crack", WALLS(PIT(103)) HUNTER(0, 92, "jump-height='0'"), "400 92", true},
    {"over a pit", WALLS(PIT(220)) HUNTER(0, 92, ""), "400 92", true},
    {"a pit too wide", WALLS(PIT(240)) HUNTER(0, 92, ""), "400 92", false},
    {"in hops", WALLS(PIT(220)) HUNTER(0, 92, "moves='hop'"), "400 92", true},
    {"over a hill",
     WALLS("<wall points='-99,100 50,100 150,20 250,20 350,100 500,100'/>")
         HUNTER(0, 92, "jump-height='0'"),
     "400 92", true},
    {"up the beams",
     WALLS(LOFT BEAM(0, 60, 50) BEAM(0, 60, 0) BEAM(100, 160, -50)) HUNTER(-100, 92, ""),
     "400 -108", true},
    {"up a ladder", WALLS(LOFT) HUNTER(0, 92, "climbs='true'") LADDER(200, -100, 216, 100),
     "400 -108", true},
    {"off a ladder half way",
     WALLS(LOFT) HUNTER(0, 92, "climbs='true'") LADDER(200, -300, 216, 100), "400 -108", true},
    {"a ladder is for climbers", WALLS(LOFT) HUNTER(0, 92, "") LADDER(200, -100, 216, 100),
     "400 -108", false},
    {"through a pond", WALLS(PIT(340)) HUNTER(0, 92, "swims='true'") WATER(100, 110, 340, 900),
     "400 92", true},
    {"a pond is for swimmers", WALLS(PIT(340)) HUNTER(0, 92, "") WATER(100, 110, 340, 900),
     "400 92", false},
    {"a flyer needs no floor",
     WALLS(PIT(340) BLOCK(200, 0, 220, 200, "")) HUNTER(0, 50, "moves='fly'"), "400 92", true},
};

TEST_EACH(it_gets_to_its_target_and_home_if_it_has_the_means, RN_COUNT(hunts)) {
    g_autofree char *level = g_strconcat(SIDE, hunts[_i].level, NULL);
    g_autofree char *script = g_strdup_printf("0 move p1 %s; 900 leave p1", hunts[_i].player);
    g_autoptr(Play) play = scene_new(level, script);
    RondaVector home = play_position(play, "g");
    watch_until(play, 899);
    RondaMind mind = play_mind(play, "g");
    RondaVector at = play_position(play, "g");
    ck_assert_msg((mind.state == RONDA_STATE_ATTACK) == hunts[_i].gets_there,
                  "%s: it is %s at %g,%g", hunts[_i].about, ronda_state_name(mind.state), at.x,
                  at.y);
    watch_until_state(play, RONDA_STATE_PATROL);
    assert_at(play_position(play, "g"), home.x, home.y);
}

TEST(it_follows_its_target_to_another_lane_by_a_gap) {
    g_autoptr(Play) play = scene_new(
        SIDE WALLS(FLOOR BLOCK(-200, 80, 600, 90, "layer='back'"))
            HUNTER(0, 92, "") "<gaps><gap points='-100,92 -100,72' to-layer='back'/></gaps>",
        "0 move p1 300 92; 10 move p1 300 72 back; 600 leave p1");
    Watch watch = watch_until_state(play, RONDA_STATE_ATTACK);
    ck_assert_double_eq(watch.ground.least.x, -100);
    watch_until_state(play, RONDA_STATE_PATROL);
    play_expect(play, "there and back", "lane", "~ g lane back, ~ g lane ");
}

TEST(one_that_flees_stays_on_its_ledge) {
    g_autoptr(Play) play =
        scene_new(SIDE WALLS(PIT(340)) HUNTER(0, 92, "coward='true'"), "0 move p1 -50 92");
    Watch watch = watch_until(play, 300);
    ck_assert(watch.ground.most.x > 50 && watch.ground.most.x <= 100);
    ck_assert(watch.ground.least.y == 92 && watch.ground.most.y == 92);
}

TEST(a_dead_flyer_falls_to_the_floor) {
    g_autoptr(Play) play =
        scene_new(SIDE WALLS(FLOOR) SENTRY("moves='fly'"), "1 damage g nobody 1000");
    play_until(play, 15);
    ck_assert_double_eq_tol(play_position(play, "g").y, 900 * 0.25 * 0.25 / 2, 2);
    play_until(play, 60);
    assert_at(play_position(play, "g"), 0, 92);
}

TEST(a_pack_queues_along_the_floor) {
    g_autoptr(Play) play =
        scene_new(SIDE WALLS(PIT(200)) HUNTER(0, 92, "count='6'"), "0 move p1 500 92");
    watch_until(play, 900);
    const RondaEnemies *pack = ronda_world_enemies(play->world);
    for (int32_t i = 0; i < pack->count; i++) {
        ck_assert(pack->positions[i].x > 300 && pack->positions[i].y == 92);
        for (int32_t k = 0; k < i; k++)
            ck_assert_double_gt(fabs(pack->positions[i].x - pack->positions[k].x), 12);
    }
}

/* Each pillar is within a jump of the one before, in both directions. */
TEST_EACH(it_crosses_any_row_of_pillars_and_comes_back, seeds(40)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) level = g_string_new(SIDE "<walls>");
    int x = -20;
    int y = 100;
    int right = 0;
    for (int i = 0; i < 12; i++) {
        y += i ? g_rand_int_range(dice, -44, 45) : 0;
        right = x + g_rand_int_range(dice, 40, 160);
        g_string_append_printf(level, "<wall points='%d,%d %d,%d %d,2000 %d,2000' closed='true'/>",
                               x, y, right, y, right, x);
        x = right + (g_rand_boolean(dice) ? 0 : g_rand_int_range(dice, 1, 90));
    }
    g_string_append(level, _i % 2 ? "</walls>" HUNTER(0, 92, "")
                                  : "</walls>" HUNTER(0, 92, "moves='hop'"));
    g_autofree char *script = g_strdup_printf("0 move p1 %d %d; 1500 leave p1", right - 10, y - 8);
    g_autoptr(Play) play = scene_new(level->str, script);
    watch_until_state(play, RONDA_STATE_ATTACK);
    watch_until_state(play, RONDA_STATE_PATROL);
}
