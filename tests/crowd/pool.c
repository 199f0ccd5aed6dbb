/* Worker threads to lend to a world, as a game would have them. */
#include "pool.h"

struct Pool {
    GThreadPool *helpers;
    GAsyncQueue *finished;
    int helper_count;
    RondaJob job;
    void *work;
    int parts;
    int next;
};

static void take_parts(Pool *pool) {
    for (int part; (part = g_atomic_int_add(&pool->next, 1)) < pool->parts;)
        pool->job(pool->work, part);
}

static void help(void *data, G_GNUC_UNUSED void *unused) {
    Pool *pool = data;
    take_parts(pool);
    g_async_queue_push(pool->finished, pool);
}

static void share(void *context, RondaJob job, void *work, int32_t parts) {
    Pool *pool = context;
    pool->job = job;
    pool->work = work;
    pool->parts = parts;
    pool->next = 0;
    for (int i = 0; i < pool->helper_count; i++)
        g_thread_pool_push(pool->helpers, pool, NULL);
    take_parts(pool);
    for (int i = 0; i < pool->helper_count; i++)
        g_async_queue_pop(pool->finished);
}

Pool *pool_new(int threads) {
    Pool *pool = g_new0(Pool, 1);
    pool->helper_count = threads - 1;
    pool->helpers = g_thread_pool_new(help, NULL, pool->helper_count, TRUE, NULL);
    pool->finished = g_async_queue_new();
    return pool;
}

void pool_free(Pool *pool) {
    g_thread_pool_free(pool->helpers, FALSE, TRUE);
    g_async_queue_unref(pool->finished);
    g_free(pool);
}

RondaWorkers pool_workers(Pool *pool) {
    return (RondaWorkers){share, pool};
}
