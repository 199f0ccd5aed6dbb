/* The threads that a game lends change nothing but the time. */
#include "crowd/pool.h"
#include "crowd/throng.h"

static void share_backward(void *calls, RondaJob job, void *work, int32_t parts) {
    for (; parts > 0; ++*(int *)calls)
        job(work, --parts);
}

static uint64_t hash_with(RondaWorkers workers) {
    g_autofree char *level = maze_level(1, 900, CHASERS(""));
    g_autoptr(Play) play = play_new(level, "0 move p1 400 400");
    ronda_world_free(play->world);
    RondaWorldOptions options = {sizeof options, .workers = workers};
    play->world = ronda_world_new(play->level, &options, NULL);
    play_until(play, 40);
    return ronda_world_hash(play->world);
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
