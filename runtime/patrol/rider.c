/* A rider: one enemy's progress along the rails, which depends on its clock alone. */
#include "patrol/rider.h"

#include "base/angle.h"
#include "base/hash.h"

#include <ronda/world.h>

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

static int64_t link_ticks(const RnRider *rider, const RnRails *rails, double speed) {
    return rn_leg_ticks(rails, &rails->stops[rider->node], rider->leg, speed);
}

static int64_t first_tick(const RnLinkPath *path, int32_t piece, int64_t ticks) {
    return piece == path->count - 1 ? ticks : (int64_t)ceil(rn_path_time(path, piece, ticks));
}

static void face(RnRider *rider, const RnRails *rails, double heading) {
    if (isnan(heading))
        rider->facing =
            rider->piece ? rider->came : resting_facing(rider, &rails->stops[rider->node]);
    else
        rider->facing = rider->came = heading;
}

/* Takes up the piece that holds a tick of a bent link, and returns the first tick on that. */
static int64_t enter_piece(RnRider *rider, const RnRails *rails, int64_t tick, int64_t ticks) {
    const RnLinkPath *path = rn_rider_path(rider, rails);
    while (first_tick(path, rider->piece + 1, ticks) <= tick)
        rider->piece++;
    int64_t first = first_tick(path, rider->piece, ticks);
    rider->duration = first_tick(path, rider->piece + 1, ticks) - first;
    face(rider, rails, rn_piece_heading(path, rider->piece));
    return first;
}

/* Goes on to the next piece of a bent link. False at its end. */
static bool round_bend(RnRider *rider, const RnPacing *pacing, const RnRails *rails) {
    int64_t ticks = link_ticks(rider, rails, pacing->speed);
    int64_t tick = first_tick(rn_rider_path(rider, rails), rider->piece + 1, ticks);
    if (tick < ticks)
        enter_piece(rider, rails, tick, ticks);
    else if (!isnan(rails->legs[rider->leg].heading))
        rider->came = rails->legs[rider->leg].heading;
    return tick < ticks;
}

static void depart(RnRider *rider, const RnPacing *pacing, const RnRails *rails) {
    const RnStop *stop = &rails->stops[rider->node];
    rider->leg = stop->first_leg;
    if (stop->leg_count > 1) {
        double rolled = roll(rider, pacing, ROLL_BRANCH);
        while (rails->legs[rider->leg].threshold <= rolled)
            rider->leg++;
    }
    rider->duration = rn_leg_ticks(rails, stop, rider->leg, pacing->speed);
    if (rn_rider_path(rider, rails))
        enter_piece(rider, rails, 0, rider->duration);
    else
        face(rider, rails, rails->legs[rider->leg].heading);
}

static void arrive(RnRider *rider, const RnPacing *pacing, const RnRails *rails, int32_t node) {
    const RnStop *stop = &rails->stops[node];
    rider->node = node;
    rider->leg = RN_NONE;
    rider->piece = 0;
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
    if (rn_rider_path(rider, rails) && round_bend(rider, pacing, rails))
        return;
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
    return a->node == b->node && a->leg == b->leg && a->piece == b->piece && a->came == b->came &&
           a->turned == b->turned;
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

RnPieceTimes rn_rider_piece(const RnRider *rider, const RnPacing *pacing, const RnRails *rails) {
    const RnLinkPath *path = rn_rider_path(rider, rails);
    if (!path)
        return (RnPieceTimes){.leaves = (double)rider->duration, .link_ticks = rider->duration};
    int64_t ticks = link_ticks(rider, rails, pacing->speed);
    return (RnPieceTimes){&path->points[rider->piece], rn_path_time(path, rider->piece, ticks),
                          rn_path_time(path, rider->piece + 1, ticks),
                          first_tick(path, rider->piece, ticks), ticks};
}

RnSegment rn_rider_line(const RnRider *rider, const RnPacing *pacing, const RnRails *rails) {
    RondaVector node = rails->stops[rider->node].position;
    if (!rn_rider_path(rider, rails))
        return (RnSegment){node, rider->leg == RN_NONE ? node : rails->legs[rider->leg].end};
    RnPieceTimes times = rn_rider_piece(rider, pacing, rails);
    RnSegment piece = rn_piece_line(rails->graph, rider->leg, rider->piece);
    return (RnSegment){rn_mix(piece.from, piece.to, rn_piece_share(&times, 0)),
                       rn_mix(piece.from, piece.to, rn_piece_share(&times, rider->duration))};
}

void rn_rider_change_speed(RnRider *rider, const RnPacing *pacing, double speed,
                           const RnRails *rails, int64_t clock) {
    const RnLinkPath *path = rn_rider_path(rider, rails);
    RnPieceTimes times = rn_rider_piece(rider, pacing, rails);
    double share = rn_piece_share(&times, clock - rider->began);
    if (!path) {
        double ticks = (double)rider->duration * pacing->speed / speed;
        rider->duration = (int64_t)rn_clamp(floor(ticks + 0.5), 1, (double)RONDA_LAST_TICK);
        rider->began = clock - (int64_t)rn_min(floor(share * (double)rider->duration + 0.5),
                                               (double)rider->duration - 1);
        return;
    }
    int64_t ticks = link_ticks(rider, rails, speed);
    double enters = rn_path_time(path, rider->piece, ticks);
    double time = enters + share * (rn_path_time(path, rider->piece + 1, ticks) - enters);
    int64_t tick = (int64_t)rn_clamp(floor(time + 0.5), 0, (double)ticks);
    tick = tick < ticks ? tick : ticks - 1;
    rider->piece = 0;
    rider->began = clock - (tick - enter_piece(rider, rails, tick, ticks));
}

RondaVector rn_rider_position(const RnRider *rider, const RnPacing *pacing, const RnRails *rails,
                              int64_t clock) {
    RnSegment line = rn_rider_line(rider, pacing, rails);
    if (rider->leg == RN_NONE)
        return line.from;
    RondaVector span = rn_subtract(line.to, line.from);
    double walked = (double)(clock - rider->began);
    double ticks = (double)rider->duration;
    return (RondaVector){line.from.x + span.x * walked / ticks,
                         line.from.y + span.y * walked / ticks};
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
