/* Richer patrols: turning, looking about, branches, ranges of waits and late starts. */
#include "support/test.h"

#include "base/angle.h"
#include "support/seeking.h"

#define SQUARE(settings)                                                                           \
    "<defaults " settings "/><nodes><node id='g' x='0' y='0' next='a' spawn='true' count='2'/>"    \
    "<node id='a' x='30' y='0' next='b' wait='2'/><node id='b' x='30' y='5' next='c'/>"            \
    "<node id='c' x='0' y='40' next='g' wait='0.2' facing='10'/></nodes>"

#define FORK                                                                                       \
    "<nodes><node id='g' x='0' y='0' next='a' weight='3' spawn='true' count='2'>"                  \
    "<branch next='b'/></node><node id='a' x='2' y='0' next='g' wait='0.1' wait-max='0.2'/>"       \
    "<node id='b' x='0' y='2' next='g'/></nodes>"

static const char *const levels[] = {
    SQUARE("turn-speed='200'"),
    SQUARE("turn-speed='3'"),
    SQUARE("look-angle='80' look-time='1.5'"),
    SQUARE("turn-speed='90' look-angle='80' start-delay='1.3'"),
    SQUARE("start-delay='2'") "<doors><door id='d' points='15,-9 15,9'/></doors>",
    SQUARE("wake-on='bell'"),
    FORK,
};

TEST_EACH(any_tick_can_be_sought, RN_COUNT(levels)) {
    g_autoptr(RondaLevel) level = test_level(levels[_i]);
    assert_seeks_as_it_steps(level, 4000);
}

TEST(turning_slows_the_head_and_never_the_feet) {
    g_autoptr(RondaLevel) plain_level = test_level(SQUARE(""));
    g_autoptr(RondaLevel) level = test_level(SQUARE("turn-speed='120'"));
    g_autoptr(RondaWorld) plain = ronda_world_new(plain_level, NULL, NULL);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    const RondaEnemies *enemies = ronda_world_enemies(world);
    double turned = 0;
    for (int tick = 0; tick < 1000; tick++) {
        double before = enemies->facings[0];
        ronda_world_step(plain);
        ronda_world_step(world);
        double turn = fabs(rn_angle_between(before, enemies->facings[0]));
        turned += turn;
        require(turn <= 2 + 1e-9, "tick %d: turned %g", tick, turn);
        require(rn_same(enemies->positions[0], ronda_world_enemies(plain)->positions[0]), "tick %d",
                tick);
    }
    ck_assert_double_gt(turned, 360);
    ck_assert(ronda_world_seek(world, RONDA_LAST_TICK));
}

TEST(a_sentry_looks_from_side_to_side) {
    g_autoptr(RondaLevel) level =
        test_level("<nodes><node id='g' x='0' y='0' next='g' spawn='true' "
                   "facing='90' look-angle='60' look-time='2'/></nodes>");
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    const double expected[] = {90, 120, 90, 60, 90};
    for (int i = 0; i < RN_COUNT(expected); i++) {
        ronda_world_seek(world, 30 * i);
        ck_assert_double_eq(ronda_world_enemies(world)->facings[0], expected[i]);
    }
}

TEST(branches_are_taken_by_weight_and_waits_fill_their_range) {
    g_autoptr(RondaLevel) level = test_level(FORK);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    int visits[128] = {0};
    guint waits = 0;
    for (int tick = 0; tick < 60000; tick++) {
        ronda_world_step(world);
        RondaPatrol patrol = {.size = sizeof patrol};
        ronda_enemy_patrol(world, ronda_world_enemies(world)->handles[0], &patrol);
        char node = *ronda_element_text(patrol.node, "id");
        visits[(int)node] += patrol.elapsed == 0 && !patrol.waiting;
        waits |= patrol.waiting ? 1U << patrol.duration : 0;
    }
    ck_assert_double_eq_tol((double)visits['a'] / visits['g'], 0.75, 0.02);
    ck_assert_uint_eq(waits, (1U << 13) - (1U << 6));
}

TEST(another_seed_wanders_otherwise) {
    g_autoptr(RondaLevel) level = test_level(FORK);
    uint64_t hashes[3];
    for (int i = 0; i < 3; i++) {
        RondaWorldOptions options = {.size = sizeof options, .seed = i % 2};
        g_autoptr(RondaWorld) world = ronda_world_new(level, &options, NULL);
        ronda_world_seek(world, 5000);
        hashes[i] = ronda_world_hash(world);
    }
    ck_assert(hashes[0] != hashes[1] && hashes[0] == hashes[2]);
}
