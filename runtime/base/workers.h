/* Sharing out work among the threads that a game lends. */
#pragma once

#include <ronda/world.h>

/* Runs every part of a job, and returns when all are done. */
static inline void rn_share(const RondaWorkers *workers, RondaJob job, void *work, int32_t parts) {
    if (workers->share && parts > 1)
        workers->share(workers->context, job, work, parts);
    else
        for (int32_t part = 0; part < parts; part++)
            job(work, part);
}
