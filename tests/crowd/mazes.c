/* Crowds in seeded mazes, and in heaps: everyone gets there or queues, and nobody is squashed. */
#include "crowd/throng.h"
#include "scene/walls.h"

enum {
    CROWD = 500,
    TIME_LIMIT = 9000,
    RADIUS = 8,
};

static void step_clear_of_walls(Play *play, const RnWalls *walls, int ticks) {
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    g_autofree RondaVector *before = g_new(RondaVector, enemies->count);
    for (int tick = 0; tick < ticks; tick++) {
        memcpy(before, enemies->positions, enemies->count * sizeof *before);
        play_until(play, ronda_world_tick(play->world) + 1);
        for (int32_t i = 0; i < enemies->count; i++) {
            RnSegment step = {before[i], enemies->positions[i]};
            RnWallFilter feet = {0, RN_STOPS_FEET};
            require(rn_same(step.from, step.to) ||
                        rn_walls_nearest(walls, feet, step, RADIUS - 0.01).wall == RN_NONE,
                    "%d is in a wall at %g,%g", i, step.to.x, step.to.y);
            require(rn_distance(step.from, step.to) <= 2 + 1e-9, "%d outruns its speed", i);
        }
    }
}

/* Those who attack, those who stand beside one of them, and so on back. */
static int count_queue(const Play *play, const RnWalls *walls) {
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    int32_t queue[CROWD + 1];
    bool queued[CROWD + 1];
    int count = 0;
    for (int32_t i = 0; i < enemies->count; i++)
        if ((queued[i] = enemies->states[i] == RONDA_STATE_ATTACK))
            queue[count++] = i;
    for (int k = 0; k < count; k++)
        for (int32_t i = 0; i < enemies->count; i++) {
            RnSegment line = {enemies->positions[queue[k]], enemies->positions[i]};
            if (queued[i] || rn_distance(line.from, line.to) > 3 * RADIUS ||
                rn_walls_block(walls, (RnWallFilter){0, RN_STOPS_FEET}, line))
                continue;
            queued[i] = true;
            queue[count++] = i;
        }
    return count;
}

static const char *const kinds[] = {CHASERS("speed='120'"), CHASERS("speed='120'"),
                                    CHASERS("speed='120' rays='whiskers' max-force='1200'")};

TEST_EACH(in_a_maze_all_arrive_or_queue_and_keep_apart, G_N_ELEMENTS(kinds)) {
    g_autofree char *level = maze_level((guint32)_i, CROWD, kinds[_i]);
    g_autoptr(Play) play = play_new(level, "0 move p1 400 400");
    g_auto(RnArena) arena = {0};
    RnWalls walls;
    rn_walls_build(&walls, &arena, play->level);
    while (count_queue(play, &walls) < CROWD) {
        require(ronda_world_tick(play->world) < TIME_LIMIT, "only %d have come",
                count_queue(play, &walls));
        step_clear_of_walls(play, &walls, 200);
    }
    step_clear_of_walls(play, &walls, 200);
    ck_assert_int_eq(count_queue(play, &walls), CROWD);
    ck_assert_double_ge(closest_pair(play), 0.9 * 2 * RADIUS);
    ck_assert_int_le(count_shivers(play, 60), CROWD * 60 / 200);
    ck_assert_int_ne(play_mind(play, "outside").state, RONDA_STATE_ATTACK);
}

/* A queue is no excuse for a jam: with the front ones dying as they come, everyone gets a turn. */
TEST(a_maze_drains_through_its_narrowest_doorways) {
    g_autofree char *level = maze_level(7, CROWD, kinds[0]);
    g_autoptr(Play) play = play_new(level, "0 move p1 400 400");
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    for (int dead = 0; dead < CROWD;) {
        require(ronda_world_tick(play->world) < TIME_LIMIT, "only %d have come", dead);
        play_until(play, ronda_world_tick(play->world) + 1);
        for (int32_t i = 0; i < CROWD; i++) {
            if (enemies->states[i] != RONDA_STATE_ATTACK)
                continue;
            RondaInput blow = {sizeof blow, RONDA_INPUT_DAMAGE,
                               ronda_enemy_id(play->world, enemies->handles[i]), .amount = 100};
            dead += ronda_world_tell(play->world, &blow, NULL);
        }
    }
}

static const char *const summons[] = {"0 move p1 0 0", "0 move p1 90 0", "0 noise 0 0 10"};

TEST_EACH(a_thousand_on_one_point_spread_out, G_N_ELEMENTS(summons)) {
    g_autoptr(Play) play =
        play_new(CHASERS("speed='120' search-time='60' search='look look look look look look look "
                         "look look look look look look look'") SENTRY("count='1000'"),
                 summons[_i]);
    for (int tick = 100; closest_pair(play) < 2 * RADIUS; tick += 100) {
        require(tick <= 1500, "two are still %g apart", closest_pair(play));
        play_until(play, tick);
    }
}

TEST(a_crowd_that_left_one_post_all_gets_back_to_it) {
    g_autoptr(Play) play = play_new(SENTRY("count='60' search='go'"), "0 noise 200 0 300");
    play_until(play, 200);
    ck_assert_double_ge(closest_pair(play), 1.5 * RADIUS);
    play_until(play, 1500);
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    for (int32_t i = 0; i < enemies->count; i++) {
        ck_assert_int_eq(enemies->states[i], RONDA_STATE_PATROL);
        assert_at(enemies->positions[i], 0, 0);
    }
}

TEST(a_crowd_goes_round_a_crate_and_over_a_gap) {
    g_autoptr(Play) play =
        play_new(CHASERS("speed='120'")
                     WALL("300,-150 300,150",
                          "") "<gaps><gap points='280,0 320,0'/></gaps>" SENTRY("count='60'"),
                 "0 obstacle crate 150 0 40; 0 move p1 600 0");
    for (int tick = 0; tick < 900; tick++) {
        play_until(play, tick);
        const RondaEnemies *enemies = ronda_world_enemies(play->world);
        for (int32_t i = 0; i < enemies->count; i++) {
            RondaVector at = enemies->positions[i];
            require(rn_distance(at, (RondaVector){150, 0}) > 47.9, "%d is in the crate", i);
            require(fabs(at.x - 300) > 7.9 || fabs(at.y) > 150 || at.y == 0, "%d is in the wall",
                    i);
            require(tick < 899 || at.x >= 320, "%d is left at %g,%g", i, at.x, at.y);
        }
    }
}
