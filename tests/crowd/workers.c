/* Threads that a game lends, and what a crowd remembers to save time, change nothing but the time.
 */
#include "crowd/pool.h"
#include "crowd/throng.h"
#include "snapshot/saving.h"

static void share_backward(void *calls, RondaJob job, void *work, int32_t parts) {
    for (; parts > 0; ++*(int *)calls)
        job(work, --parts);
}

/* Of the state and of every event. Players come, go and are struck meanwhile. */
static uint64_t hash_with(RondaWorkers workers) {
    g_autofree char *level = maze_level(1, 900, CHASERS(""));
    g_autoptr(Play) play = play_new(level, "0 move p1 400 400; 20 move p2 80 720; 30 obstacle "
                                           "crate 240 240 30; 50 move p1 720 80; 70 leave p1");
    ronda_world_free(play->world);
    RondaWorldOptions options = {sizeof options, .workers = workers};
    play->world = ronda_world_new(play->level, &options, NULL);
    play_until(play, 120);
    uint64_t hash = ronda_world_hash(play->world);
    for (guint i = 0; i < play->log->len; i++)
        hash = 31 * hash + g_str_hash(play->log->pdata[i]);
    return hash;
}

TEST(any_number_of_threads_in_any_order_gives_one_hash) {
    uint64_t alone = hash_with((RondaWorkers){0});
    int calls = 0;
    ck_assert_uint_eq(hash_with((RondaWorkers){share_backward, &calls}), alone);
    ck_assert_int_gt(calls, 40);
    for (int threads = 2; threads <= 5; threads += 3) {
        g_autoptr(Pool) pool = pool_new(threads);
        ck_assert_uint_eq(hash_with(pool_workers(pool)), alone);
    }
}

/* The second world has its distances and its clearings from a chase to another place. */
TEST(a_restored_crowd_goes_on_as_it_would_have) {
    g_autofree char *level = maze_level(2, 300, CHASERS("speed='120'"));
    const char *script = "0 move p1 400 400; 70 move p1 80 720; 90 obstacle crate 240 240 30";
    g_autoptr(Play) play = play_new(level, script);
    g_autoptr(Play) other = play_new(level, "0 move p1 720 80");
    play_until(play, 60);
    play_until(other, 40);
    g_autoptr(GBytes) saved = snapshot_of(play->world);
    restore(other->world, saved);
    other->next = play->next;
    for (int tick = 61; tick < 200; tick++) {
        play_until(play, tick);
        play_until(other, tick);
        assert_worlds_alike(play->world, other->world, TRUE);
    }
}
