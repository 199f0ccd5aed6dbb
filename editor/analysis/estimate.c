/* The ticks from each spot to the journey's end with no guards and every door open. */
#include "analysis/estimate.h"

#include "analysis/queue.h"

static void spread(int32_t *ticks, const Grid *grid, Queue *queue) {
    while (queue->count) {
        Queued next = queue_pop(queue);
        if (next.key != ticks[next.item])
            continue;
        for (int32_t i = grid->first_move[next.item]; i < grid->first_move[next.item + 1]; i++) {
            GridMove move = grid->moves[i];
            if (next.key + move.ticks < ticks[move.to]) {
                ticks[move.to] = (int32_t)next.key + move.ticks;
                queue_push(queue, (Queued){ticks[move.to], move.to});
            }
        }
    }
}

static bool ends_leg(const Site *site, int32_t leg, RondaVector point) {
    for (int32_t i = 0; i < site->goal_count; i++)
        if (site->goals[i].leg == leg && goal_holds(&site->goals[i], point))
            return true;
    return false;
}

int32_t *estimates_new(const Site *site, const Grid *grid, Job *job) {
    double bytes = (site->leg_count + 1.0) * grid->spot_count * sizeof(int32_t);
    if (bytes > ANALYSIS_MEMORY) {
        job_refuse_cell(job, grid->lattice.cell, bytes);
        return NULL;
    }
    g_autofree int32_t *estimates = g_malloc0((size_t)bytes);
    Queue queue = {0};
    for (int32_t leg = site->leg_count - 1; leg >= 0 && !job_stopped(job); leg--) {
        int32_t *ticks = estimates + leg * grid->spot_count;
        for (int32_t spot = 0; spot < grid->spot_count; spot++) {
            bool ends = grid->eventful[spot] && ends_leg(site, leg, grid->positions[spot]);
            ticks[spot] = ends ? ticks[grid->spot_count + spot] : NEVER;
            if (ticks[spot] < NEVER)
                queue_push(&queue, (Queued){ticks[spot], spot});
        }
        spread(ticks, grid, &queue);
    }
    g_free(queue.items);
    return job_stopped(job) ? NULL : g_steal_pointer(&estimates);
}
