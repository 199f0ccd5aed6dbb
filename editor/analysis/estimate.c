/* The ticks from each spot to the journey's end with no guards and every door open. */
#include "analysis/estimate.h"

#include "analysis/queue.h"

/* The moves that lead to each spot, each with the spot that it leaves. */
typedef struct Arrivals {
    int32_t *first;
    GridMove *moves;
} Arrivals;

static Arrivals arrivals_new(const Grid *grid) {
    int32_t count = grid->first_move[grid->spot_count];
    Arrivals arrivals = {g_new0(int32_t, grid->spot_count + 2), g_new(GridMove, count + 1)};
    for (int32_t i = 0; i < count; i++)
        arrivals.first[grid->moves[i].to + 2]++;
    for (int32_t spot = 0; spot < grid->spot_count; spot++)
        arrivals.first[spot + 2] += arrivals.first[spot + 1];
    for (int32_t spot = 0; spot < grid->spot_count; spot++)
        for (int32_t i = grid->first_move[spot]; i < grid->first_move[spot + 1]; i++)
            arrivals.moves[arrivals.first[grid->moves[i].to + 1]++] =
                (GridMove){spot, grid->moves[i].ticks};
    return arrivals;
}

static void spread(int32_t *ticks, Arrivals arrivals, Queue *queue) {
    while (queue->count) {
        Queued next = queue_pop(queue);
        if (next.key != ticks[next.item])
            continue;
        for (int32_t i = arrivals.first[next.item]; i < arrivals.first[next.item + 1]; i++) {
            GridMove move = arrivals.moves[i];
            if (next.key + move.ticks < ticks[move.to]) {
                ticks[move.to] = (int32_t)next.key + move.ticks;
                queue_push(queue, (Queued){ticks[move.to], move.to});
            }
        }
    }
}

static bool ends_leg(const Site *site, int32_t leg, Figure figure) {
    for (int32_t i = 0; i < site->goal_count; i++)
        if (site->goals[i].leg == leg && goal_holds(site, &site->goals[i], figure))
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
    Arrivals turned = grid->trails ? arrivals_new(grid) : (Arrivals){0};
    Arrivals arrivals = grid->trails ? turned : (Arrivals){grid->first_move, grid->moves};
    Queue queue = {0};
    for (int32_t leg = site->leg_count - 1; leg >= 0 && !job_stopped(job); leg--) {
        int32_t *ticks = estimates + leg * grid->spot_count;
        for (int32_t spot = 0; spot < grid->spot_count; spot++) {
            bool ends = grid->eventful[spot] && ends_leg(site, leg, grid_figure(grid, spot));
            ticks[spot] = ends ? ticks[grid->spot_count + spot] : NEVER;
            if (ticks[spot] < NEVER)
                queue_push(&queue, (Queued){ticks[spot], spot});
        }
        spread(ticks, arrivals, &queue);
    }
    g_free(queue.items);
    g_free(turned.first);
    g_free(turned.moves);
    return job_stopped(job) ? NULL : g_steal_pointer(&estimates);
}
