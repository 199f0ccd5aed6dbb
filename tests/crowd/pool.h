/* Worker threads to lend to a world, as a game would have them. */
#pragma once

#include "base/runtime.h"

typedef struct Pool Pool;

/* `threads` counts the caller's own. */
Pool *pool_new(int threads);
void pool_free(Pool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pool, pool_free)

RondaWorkers pool_workers(Pool *pool);
