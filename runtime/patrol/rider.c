/* A rider: one enemy's progress along the rails, which depends on its clock alone. */
#include "patrol/rider.h"

#include "base/angle.h"
#include "base/hash.h"

typedef enum Roll {
    ROLL_WAIT,
    ROLL_BRANCH,
} Roll;

/* From 0 up to 1. A rider never begins two waits, or two walks, at one clock. */
static double roll(const RnRider *rider, const RnPacing *pacing, Roll purpose) {
    return rn_hash_share(rn_hash_word(pacing->dice, (uint64_t)rider->began * 2 + purpose));
}

static double resting_facing(const RnRider *rider, const RnStop *stop) {
    return isnan(stop->facing) ? rider->came : stop->facing;
}

static void depart(RnRider *rider, const RnPacing *pacing, const RnRails *rails) {
    const RnStop *stop = &rails->stops[rider->node];
    rider->leg = stop->first_leg;
    if (stop->leg_count > 1) {
        double rolled = roll(rider, pacing, ROLL_BRANCH);
        while (rails->legs[rider->leg].threshold <= rolled)
            rider->leg++;
    }
    const RnLeg *leg = &rails->legs[rider->leg];
    rider->duration = rn_leg_ticks(rails, stop, rider->leg, pacing->speed);
    if (isnan(leg->heading))
        rider->facing = resting_facing(rider, stop);
    else
        rider->facing = rider->came = leg->heading;
}

static void arrive(RnRider *rider, const RnPacing *pacing, const RnRails *rails, int32_t node) {
    const RnStop *stop = &rails->stops[node];
    rider->node = node;
    rider->leg = RN_NONE;
    rider->arrived = true;
    rider->facing = resting_facing(rider, stop);
    rider->duration = stop->leg_count ? stop->wait : 0;
    if (stop->leg_count && stop->wait_spread)
        rider->duration += (int64_t)(roll(rider, pacing, ROLL_WAIT) * (stop->wait_spread + 1));
    if (stop->leg_count && !rider->duration)
        depart(rider, pacing, rails);
}

void rn_rider_advance(RnRider *rider, const RnPacing *pacing, const RnRails *rails) {
    int64_t end = rider->began + rider->duration;
    if (pacing->turn > 0)
        rider->turned = rn_rider_facing(rider, pacing, end);
    rider->began = end;
    rider->arrived = false;
    const RnStop *stop = &rails->stops[rider->node];
    if (rider->leg == RN_NONE)
        depart(rider, pacing, rails);
    else if (rider->leg == stop->first_leg)
        arrive(rider, pacing, rails, stop->successor);
    else
        arrive(rider, pacing, rails, rails->graph->links[rider->leg].to);
}

static bool is_over(const RnRider *rider, int64_t clock) {
    return rider->duration && rider->began + rider->duration <= clock;
}

static bool same_interval(const RnRider *a, const RnRider *b) {
    return a->node == b->node && a->leg == b->leg && a->came == b->came && a->turned == b->turned;
}

/* On a fixed route, an interval that comes round again shows the period, and whole periods can be
 * skipped. The interval to compare with is moved up at doubling intervals, as in Brent's method. */
static void walk_to(RnRider *rider, int64_t clock, const RnPacing *pacing, const RnRails *rails,
                    bool repeats) {
    RnRider marked = *rider;
    for (int64_t stages = 1; is_over(rider, clock); stages++) {
        rn_rider_advance(rider, pacing, rails);
        if (repeats && same_interval(rider, &marked)) {
            int64_t period = rider->began - marked.began;
            rider->began += (clock - rider->began) / period * period;
            repeats = false;
        }
        if ((stages & (stages - 1)) == 0)
            marked = *rider;
    }
}

RnRider rn_rider_from(int32_t node, const RnPacing *pacing, const RnRails *rails) {
    RnRider rider = {.came = rails->outsets[node]};
    arrive(&rider, pacing, rails, node);
    rider.turned = pacing->turn > 0 ? rider.facing : 0;
    return rider;
}

RnRider rn_rider_at(int64_t clock, const RnPacing *pacing, const RnRails *rails,
                    const RnTimetable *timetable) {
    const RnGraph *graph = rails->graph;
    bool varies = graph->routes[graph->nodes[pacing->start].route].varies;
    RnRider rider = rn_rider_from(pacing->start, pacing, rails);
    if (!varies && pacing->turn == 0) { /* A turn may still be unfinished from any time before. */
        RnSpan span = rn_timetable_reach(timetable, pacing->entry, clock);
        int32_t last = span.last_move;
        rider.began = span.ticks;
        rider.came = last == RN_NONE ? rails->outsets[pacing->start] : rails->legs[last].heading;
        arrive(&rider, pacing, rails, timetable->entries.items[span.entry].node);
    }
    walk_to(&rider, clock, pacing, rails, !varies);
    return rider;
}

RondaVector rn_rider_position(const RnRider *rider, const RnRails *rails, int64_t clock) {
    RondaVector from = rails->stops[rider->node].position;
    if (rider->leg == RN_NONE)
        return from;
    RondaVector span = rn_subtract(rails->legs[rider->leg].end, from);
    double walked = (double)(clock - rider->began);
    double ticks = (double)rider->duration;
    return (RondaVector){from.x + span.x * walked / ticks, from.y + span.y * walked / ticks};
}

double rn_rider_facing(const RnRider *rider, const RnPacing *pacing, int64_t clock) {
    int64_t elapsed = clock - rider->began;
    double facing = rider->facing;
    if (pacing->turn > 0)
        facing = rn_angle_toward(rider->turned, facing, pacing->turn * (double)elapsed);
    if (pacing->look > 0 && rider->leg == RN_NONE) {
        double swing = (double)(elapsed % pacing->look_ticks) * 360 / pacing->look_ticks;
        facing = rn_angle_wrap(facing + pacing->look * rn_direction(swing).y);
    }
    return facing;
}
