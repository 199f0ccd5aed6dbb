/* What one member of the crowd feels of the others.
 *
 * It takes its neighbours four at a time, in lanes that are summed apart and joined in a fixed
 * order. So vector instructions of any width, or none, give the same bits. Every rule is worked out
 * for every lane, and weighed by 0 or 1.
 *
 * Two are fellows if they walk to one place, or chase one target with the same reach. The one
 * with more way left queues behind the other, and counts as arrived once that one has, unless it
 * is chasing. All others are strangers, who never cost each other more than half their speed.
 * Nobody keeps away from its own target or from players. Two on one point part in directions
 * that come from who they are. */
#include "base/hash.h"
#include "base/haste.h"
#include "body/crowd.h"

enum {
    MOST_LOOKED_AT = 128, /* By one member. In a heap of more, it feels an even sample. */
    /* A row of cells each, one for rounding and one that wraps. */
    MOST_RUNS = 2 * RN_MOST_CELLS_AWAY + 3,
};

/* These are shares of "contact": the distance at which two bodies' rooms touch. */
static const double queue_at = 0.9;
static const double squashed_at = 0.84;

/* The share of an overlap that each undoes in a tick. More would make a packed crowd shiver. */
static const double stiffness = 0.2;

static const double vast = 1e30;

typedef double Lanes[RN_LANES];

/* As RnSeparation. */
typedef struct Sums {
    Lanes push_x;
    Lanes push_y;
    Lanes yield_x;
    Lanes yield_y;
    Lanes rise;
    Lanes aside;
    Lanes over;
    Lanes felt;
    Lanes squashed;
    Lanes settled;
    Lanes gap;
    Lanes low_gap;
    Lanes high_gap;
} Sums;

/* The members of some cells that lie together. */
typedef struct Run {
    int32_t from;
    int32_t to;
} Run;

/* Two members, as the first sees them. */
typedef struct Pair {
    RondaVector offset;
    double above;
    double along; /* Its heading. */
    double across;
    double distance;
    double contact;
    double per_volume; /* 1 over the distance and the square of the contact. */
    double yielding;   /* Its own share of their parting, over the distance. */
    double counts;     /* These three are 0 or 1. */
    double leads;
    double follows;
} Pair;

static RN_INLINE double one_if(bool condition) {
    return condition ? 1.0 : 0.0;
}

static RN_INLINE Pair pair_of(const RnMembers *all, ptrdiff_t own, ptrdiff_t other, bool in_run) {
    RondaVector offset = {all->x[other] - all->x[own], all->y[other] - all->y[own]};
    RondaVector heading = {all->heading_x[own], all->heading_y[own]};
    double above = all->z[other] - all->z[own];
    double distance = sqrt(rn_dot(offset, offset) + above * above + 1 / (vast * vast));
    double contact = all->room[own] + all->room[other];
    double masses = all->mass[own] + all->mass[other];
    double inverse = 1 / (distance * (masses * contact * contact)); /* One division for both. */
    bool counts = in_run & (distance < RN_NOTICE_AT * contact) &
                  (all->body[other] != all->body[own]) & (all->body[other] != all->foe[own]) &
                  (all->foe[other] != all->body[own]);
    bool fellows = counts & (all->cause[other] == all->cause[own]);
    return (Pair){.offset = offset,
                  .above = above,
                  .along = rn_dot(heading, offset),
                  .across = rn_cross(heading, offset),
                  .distance = distance,
                  .contact = contact,
                  .per_volume = inverse * masses,
                  .yielding = inverse * (all->mass[other] * contact * contact),
                  .counts = one_if(counts),
                  .leads = one_if(fellows & (all->left[other] < all->left[own])),
                  .follows = one_if(fellows & (all->left[other] > all->left[own]))};
}

/* A follower at its place in the queue does not push, so no pressure builds toward the front. */
static RN_INLINE void separate(Pair pair, Sums *sums, ptrdiff_t lane) {
    double overlap = rn_max(pair.contact * (1 - pair.follows * (1 - queue_at)) - pair.distance, 0);
    double step = 2 * stiffness * pair.yielding * overlap;
    sums->push_x[lane] -= pair.offset.x * (step * (pair.counts - pair.leads));
    sums->push_y[lane] -= pair.offset.y * (step * (pair.counts - pair.leads));
    sums->yield_x[lane] -= pair.offset.x * (step * pair.leads);
    sums->yield_y[lane] -= pair.offset.y * (step * pair.leads);
    sums->rise[lane] -= pair.above * (step * pair.counts);
    sums->squashed[lane] += pair.counts * one_if(pair.distance < squashed_at * pair.contact);
}

/* The nearer that one is and the more squarely ahead, the greater the urge to go round. */
static RN_INLINE void spread(Pair pair, Sums *sums, ptrdiff_t lane) {
    double nearness = rn_min(pair.contact, (RN_NOTICE_AT * pair.contact - pair.distance) *
                                               (1 / (RN_NOTICE_AT - 1)));
    double urge = (pair.counts - pair.follows) * rn_max(pair.contact - fabs(pair.across), 0) *
                  rn_max(pair.along, 0) * nearness * pair.per_volume;
    sums->aside[lane] -= copysign(urge, pair.across);
    sums->over[lane] -= copysign(urge, pair.above);
}

/* How far it can go along one axis before it stands as near the other as those in a queue do. */
static RN_INLINE double gap_to(Pair pair, double along, double across, double counts) {
    double reach = queue_at * pair.contact;
    double square = reach * reach - across * across - pair.above * pair.above;
    return along - sqrt(fabs(square)) + vast * (1 - counts * one_if(square > 0));
}

static RN_INLINE void queue(Pair pair, double arrived, Sums *sums, ptrdiff_t lane) {
    double ahead = gap_to(pair, pair.along, pair.across, pair.leads * one_if(pair.along > 0));
    double beside = gap_to(pair, fabs(pair.across), pair.along, pair.counts);
    double high = one_if(pair.across > 0);
    sums->gap[lane] = rn_min(sums->gap[lane], ahead);
    sums->low_gap[lane] = rn_min(sums->low_gap[lane], beside + vast * high);
    sums->high_gap[lane] = rn_min(sums->high_gap[lane], beside + vast * (1 - high));
    sums->settled[lane] += pair.leads * arrived * one_if(pair.distance < pair.contact);
}

static RN_INLINE void feel(const RnMembers *all, ptrdiff_t own, ptrdiff_t first, double count,
                           Sums *restrict sums) {
    static const Lanes ordinals = {0, 1, 2, 3};
    RN_KEEP_LOOP
    for (ptrdiff_t lane = 0; lane < RN_LANES; lane++) {
        Pair pair = pair_of(all, own, first + lane, ordinals[lane] < count);
        sums->felt[lane] += pair.counts;
        separate(pair, sums, lane);
        spread(pair, sums, lane);
        queue(pair, all->arrived[first + lane], sums, lane);
    }
}

static RN_INLINE void clear(Sums *sums) {
    RN_KEEP_LOOP
    for (int lane = 0; lane < RN_LANES; lane++) {
        sums->push_x[lane] = sums->push_y[lane] = sums->yield_x[lane] = sums->yield_y[lane] = 0;
        sums->rise[lane] = sums->aside[lane] = sums->over[lane] = 0;
        sums->felt[lane] = sums->squashed[lane] = sums->settled[lane] = 0;
        sums->gap[lane] = sums->low_gap[lane] = sums->high_gap[lane] = vast;
    }
}

static RN_INLINE double sum_of(const Lanes lanes) {
    return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
}

static RN_INLINE double least_of(const Lanes lanes) {
    return rn_min(rn_min(lanes[0], lanes[2]), rn_min(lanes[1], lanes[3]));
}

static RN_INLINE void join_lanes(const Sums *sums, RnSeparation *separation) {
    separation->felt = sum_of(sums->felt) > 0;
    separation->squashed = sum_of(sums->squashed) > 0;
    separation->settled = sum_of(sums->settled) > 0;
    separation->push = (RondaVector){sum_of(sums->push_x), sum_of(sums->push_y)};
    separation->yield = (RondaVector){sum_of(sums->yield_x), sum_of(sums->yield_y)};
    separation->rise = sum_of(sums->rise);
    separation->aside = rn_clamp(sum_of(sums->aside), -1, 1);
    separation->over = rn_clamp(sum_of(sums->over), -1, 1);
    separation->gap = least_of(sums->gap);
    separation->side_gaps[0] = least_of(sums->low_gap);
    separation->side_gaps[1] = least_of(sums->high_gap);
}

/* Finds the runs that a member's neighbours may be in, and returns their number. */
static RN_INLINE int find_runs(const RnCrowd *crowd, int32_t own, Run runs[MOST_RUNS]) {
    const RnMembers *all = &crowd->members;
    const RnGrid *grid = &crowd->grid;
    double reach = RN_NOTICE_AT * (all->room[own] + crowd->widest);
    uint32_t column = rn_grid_line(grid, all->x[own] - reach);
    uint32_t width = rn_grid_line(grid, all->x[own] + reach) - column + 1;
    uint32_t past_rows = rn_grid_line(grid, all->y[own] + reach) + 1;
    int count = 0;
    for (uint32_t row = rn_grid_line(grid, all->y[own] - reach); row != past_rows; row++) {
        uint32_t first = rn_grid_cell(grid, column, row);
        uint32_t end = first + width;
        if (end > grid->cell_count) {
            runs[count++] = (Run){0, grid->starts[end - grid->cell_count]};
            end = grid->cell_count;
        }
        runs[count++] = (Run){grid->starts[first], grid->starts[end]};
    }
    return count;
}

RN_WIDE static void separate_from_neighbours(const RnCrowd *crowd, int32_t own,
                                             RnSeparation *separation) {
    Run runs[MOST_RUNS];
    int run_count = find_runs(crowd, own, runs);
    int32_t total = 0;
    for (int k = 0; k < run_count; k++)
        total += runs[k].to - runs[k].from;
    int32_t step = RN_LANES * (1 + total / MOST_LOOKED_AT);
    int32_t skip = 0;
    if (step > RN_LANES)
        skip = (int32_t)(rn_hash_word((uint64_t)crowd->tick, (uint64_t)own) % (uint64_t)step) /
               RN_LANES * RN_LANES;

    Sums sums;
    clear(&sums);
    for (int k = 0; k < run_count; k++)
        for (int32_t i = runs[k].from + skip; i < runs[k].to; i += step)
            feel(&crowd->members, own, i, runs[k].to - i, &sums);
    join_lanes(&sums, separation);
}

void rn_crowd_separate_member(const RnCrowd *crowd, int32_t member, RnSeparation *separation) {
    separate_from_neighbours(crowd, member, separation);
}
