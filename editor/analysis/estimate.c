/* The ticks from each spot to the journey's end with no guards. */
#include "analysis/estimate.h"

#include "analysis/queue.h"

enum {
    MOST_LOCKS = 4,
    MOST_TICKS = 1 << 20, /* No further lock is counted if that would take more numbers. */
};

struct Estimates {
    DoorSet locks[MOST_LOCKS];
    int lock_count;
    int32_t spot_count;
    int32_t leg_count;
    int32_t ticks[]; /* For each set of open locks, a row for each leg and then one of zeros. */
};

/* The moves that lead to each spot, each with the spot that it leaves. */
typedef struct Arrivals {
    int32_t *first;
    GridMove *moves;
} Arrivals;

/* Only those that leave the `open` locks as they are. `after` may be NULL. */
static Arrivals arrivals_new(const Grid *grid, const int8_t *after, int open) {
    int32_t count = grid->first_move[grid->spot_count];
    Arrivals arrivals = {g_new0(int32_t, grid->spot_count + 2), g_new(GridMove, count + 1)};
    for (int32_t i = 0; i < count; i++)
        arrivals.first[grid->moves[i].to + 2] += !after || after[i] == open;
    for (int32_t spot = 0; spot < grid->spot_count; spot++)
        arrivals.first[spot + 2] += arrivals.first[spot + 1];
    for (int32_t spot = 0; spot < grid->spot_count; spot++)
        for (int32_t i = grid->first_move[spot]; i < grid->first_move[spot + 1]; i++)
            if (!after || after[i] == open)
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

/* A set of locks, with a bit for each. */
static int locks_among(const Estimates *estimates, DoorSet doors) {
    int locks = 0;
    for (int i = 0; i < estimates->lock_count; i++)
        locks |= (doors & estimates->locks[i]) ? 1 << i : 0;
    return locks;
}

static size_t row_start(const Estimates *estimates, int open, int32_t leg) {
    return ((size_t)open * (estimates->leg_count + 1) + leg) * estimates->spot_count;
}

const int32_t *estimates_for(const Estimates *estimates, const Quest *quest) {
    return estimates->ticks + row_start(estimates, locks_among(estimates, quest->open), quest->leg);
}

/* For each move, the locks that are open after it; RN_NONE if a door bars it. None shuts again. */
static int8_t *follow_moves(const Estimates *estimates, const Site *site, const Grid *grid,
                            int open) {
    DoorSet doors = ~(DoorSet)0;
    for (int i = 0; i < estimates->lock_count; i++)
        doors &= open >> i & 1 ? doors : ~estimates->locks[i];
    int8_t *after = g_new(int8_t, grid->first_move[grid->spot_count] + 1);
    for (int32_t spot = 0; spot < grid->spot_count; spot++) {
        for (int32_t i = grid->first_move[spot]; i < grid->first_move[spot + 1]; i++) {
            after[i] = (int8_t)open;
            if (!grid->eventful_moves[i])
                continue;
            GridWalk walk = grid_walk(grid, spot, &grid->moves[i]);
            Quest fresh = {.open = doors};
            Quest laden = {.keys = UINT64_MAX, .open = doors};
            bool passes = quest_walk(&fresh, site, &walk) || quest_walk(&laden, site, &walk);
            after[i] = (int8_t)(passes ? open | locks_among(estimates, fresh.open) : RN_NONE);
        }
    }
    return after;
}

/* By the best of a spot's moves that opens a lock. */
static int32_t ticks_by_unlocking(const Estimates *estimates, const Grid *grid, const int8_t *after,
                                  int open, int32_t leg, int32_t spot) {
    int32_t least = NEVER;
    for (int32_t i = grid->first_move[spot]; i < grid->first_move[spot + 1]; i++) {
        GridMove move = grid->moves[i];
        if (after[i] > open)
            least = MIN(least, move.ticks +
                                   estimates->ticks[row_start(estimates, after[i], leg) + move.to]);
    }
    return least;
}

/* The rows in which more locks are open must be there already. */
static void fill_rows(Estimates *estimates, const Site *site, const Grid *grid, int open,
                      Job *job) {
    g_autofree int8_t *after =
        estimates->lock_count ? follow_moves(estimates, site, grid, open) : NULL;
    Arrivals turned = grid->trails || after ? arrivals_new(grid, after, open) : (Arrivals){0};
    Arrivals arrivals = turned.first ? turned : (Arrivals){grid->first_move, grid->moves};
    Queue queue = {0};
    for (int32_t leg = site->leg_count - 1; leg >= 0 && !job_stopped(job); leg--) {
        int32_t *ticks = estimates->ticks + row_start(estimates, open, leg);
        for (int32_t spot = 0; spot < grid->spot_count; spot++) {
            ticks[spot] = NEVER;
            if (!grid->eventful[spot])
                continue;
            if (ends_leg(site, leg, grid_figure(grid, spot)))
                ticks[spot] = ticks[grid->spot_count + spot];
            else if (after)
                ticks[spot] = ticks_by_unlocking(estimates, grid, after, open, leg, spot);
            if (ticks[spot] < NEVER)
                queue_push(&queue, (Queued){ticks[spot], spot});
        }
        spread(ticks, arrivals, &queue);
    }
    g_free(queue.items);
    g_free(turned.first);
    g_free(turned.moves);
}

static Estimates *estimate(const Site *site, const Grid *grid, DoorSet locked, Job *job) {
    Estimates head = {.spot_count = grid->spot_count, .leg_count = site->leg_count};
    double count = (site->leg_count + 1.0) * grid->spot_count;
    for (; locked && head.lock_count < MOST_LOCKS && 2 * count <= MOST_TICKS; count *= 2) {
        head.locks[head.lock_count++] = locked & -locked;
        locked &= locked - 1;
    }
    if (count * sizeof(int32_t) > ANALYSIS_MEMORY) {
        job_refuse_cell(job, grid->lattice.cell, count * sizeof(int32_t));
        return NULL;
    }
    g_autofree Estimates *estimates = g_malloc0(sizeof head + (size_t)count * sizeof(int32_t));
    *estimates = head;
    for (int open = (1 << head.lock_count) - 1; open >= 0; open--)
        fill_rows(estimates, site, grid, open, job);
    return job_stopped(job) ? NULL : g_steal_pointer(&estimates);
}

/* Where a key is out of reach, they still tell how near to the end a search gets. */
Estimates *estimates_new(const Site *site, const Grid *grid, Job *job) {
    DoorSet locked = 0;
    for (int32_t i = 0; i < site->trigger_count; i++)
        locked |= site->triggers[i].opens & ~(site->open_at_first | site->swinging | site->lamps);
    Estimates *estimates = estimate(site, grid, locked, job);
    Quest first = quest_first(site);
    if (!estimates || !locked || grid->start == RN_NONE ||
        estimates_for(estimates, &first)[grid->start] < NEVER)
        return estimates;
    g_free(estimates);
    return estimate(site, grid, 0, job);
}
