/* Groups that surround a target, and calm enemies that think less often. */
#include "base/angle.h"
#include "crowd/throng.h"

#define PACK(settings)                                                                             \
    CHASERS(settings)                                                                              \
    SENTRIES("", POST("a", 0, 30, "") POST("b", 0, -30, "") POST("c", -30, 0, ""))

static const RondaVector prey = {300, 0};

/* The widest angle round the prey that none of the living stands in. */
static double widest_opening(const Play *play) {
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    double widest = 0;
    for (int32_t i = 0; i < enemies->count; i++) {
        double next = 360;
        for (int32_t k = 0; k < enemies->count; k++)
            if (k != i)
                next = rn_min(next,
                              rn_angle_wrap(rn_angle_of(rn_subtract(enemies->positions[k], prey)) -
                                            rn_angle_of(rn_subtract(enemies->positions[i], prey))));
        widest = rn_max(widest, next);
    }
    return widest;
}

static int count_attackers(const Play *play) {
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    int count = 0;
    for (int32_t i = 0; i < enemies->count; i++)
        count += enemies->states[i] == RONDA_STATE_ATTACK;
    return count;
}

static int64_t play_until_attackers(Play *play, int count) {
    while (count_attackers(play) < count) {
        require(ronda_world_tick(play->world) < 2000, "they never attack");
        play_until(play, ronda_world_tick(play->world) + 1);
    }
    return ronda_world_tick(play->world);
}

TEST(a_group_closes_in_from_all_sides_at_once) {
    g_autoptr(Play) plain = play_new(PACK(""), "0 move p1 300 0");
    play_until_attackers(plain, 1);
    ck_assert_double_gt(widest_opening(plain), 180);

    g_autoptr(Play) play = play_new(PACK("surround-radius='80'"), "0 move p1 300 0");
    int64_t first = play_until_attackers(play, 1);
    ck_assert_double_lt(widest_opening(play), 110);
    ck_assert_int_le(play_until_attackers(play, 4), first + 15);
}

static const char *const mishaps[] = {"0 move p1 300 0; 200 damage a p1 100",
                                      "0 move p1 300 0; 200 pause a"};

TEST_EACH(the_plan_is_dropped_when_a_member_is_cut_off, G_N_ELEMENTS(mishaps)) {
    g_autoptr(Play) play = play_new(PACK("surround-radius='80'"), mishaps[_i]);
    ck_assert_int_lt(play_until_attackers(play, 1), 310);
    ck_assert_double_gt(widest_opening(play), 180);
}

TEST(against_a_wall_the_ring_is_a_half) {
    g_autoptr(Play) play =
        play_new(WALL("312,-300 312,300", "") PACK("surround-radius='80'"), "0 move p1 300 0");
    int64_t first = play_until_attackers(play, 1);
    ck_assert_double_lt(widest_opening(play), 250);
    ck_assert_int_le(play_until_attackers(play, 3), first + 15);
}

TEST(one_alone_makes_no_plan) {
    g_autoptr(Play) play = play_new(CHASERS("surround-radius='80'") SENTRY(""), "0 move p1 300 0");
    ck_assert_int_eq(play_until_attackers(play, 1), 277);
}

static RondaOutcome count_thought(void *count, G_GNUC_UNUSED const RondaWorld *world,
                                  G_GNUC_UNUSED RondaEnemy enemy, G_GNUC_UNUSED double value,
                                  G_GNUC_UNUSED RondaIntent *intent) {
    ++*(int *)count;
    return RONDA_OUTCOME_FAILED;
}

static const struct {
    const char *script;
    int thoughts;
} dozings[] = {{"0 move p1 0 900", 4}, {"0 move p1 0 300", 120}, {"0 noise 400 0 900", 120}};

TEST_EACH(it_thinks_seldom_only_while_calm_and_far_but_always_moves, G_N_ELEMENTS(dozings)) {
    g_autoptr(Play) play =
        play_new(WALKER("think-every='0.5' think-radius='400'"), dozings[_i].script);
    int thoughts = 0;
    RondaExtension brain = {sizeof brain, RONDA_SOCKET_BRAIN, .behave = count_thought,
                            .context = &thoughts};
    ck_assert(ronda_world_extend(play->world, &brain, NULL));
    for (int tick = 0; tick < 120; tick++) {
        play_until(play, tick);
        assert_at(play_position(play, "g"), tick, 0);
    }
    ck_assert_int_eq(thoughts, dozings[_i].thoughts);
}

TEST(dozing_delays_no_answer_to_a_player_or_a_noise) {
    const char *level = WALKER("think-every='5'");
    story_check(&(Story){"player", level, "7 move p1 100 0", 7, "state", "7 g chase noticed"});
    story_check(&(Story){"noise", level, "7 noise 900 0 999", 7, "state", "7 g search noise"});
}
