/* Every enemy on the rails, moved a tick at a time. */
#include "patrol/riding.h"

#include "base/haste.h"
#include "level/timing.h"
#include "patrol/gait.h"

enum {
    BATCH = 64,
};

bool rn_riding_reserve(RnRiding *riding, RnArena *arena, int32_t count) {
    riding->handles = rn_new(arena, RondaEnemy, count);
    riding->seats = rn_new(arena, RnSeat, count);
    riding->origins = rn_new(arena, RondaVector, count);
    riding->spans = rn_new(arena, RondaVector, count);
    riding->starts = rn_new(arena, double, count);
    riding->durations = rn_new(arena, double, count);
    riding->alarms = rn_new(arena, uint8_t, count);
    riding->swivellers = rn_new(arena, int32_t, count);
    riding->positions = rn_new(arena, RondaVector, count);
    riding->facings = rn_new(arena, double, count);
    riding->heights = rn_new(arena, double, count);
    riding->velocities = rn_new(arena, RondaVector, count);
    riding->gaits = rn_new(arena, uint8_t, count);
    riding->layers = rn_new(arena, RnSymbol, count);
    return !arena->failed;
}

/* Past a bend, the step may lie along either axis. */
static void note_step(RnRiding *riding, int32_t i) {
    double span = riding->rails.graph->paths
                      ? rn_length(riding->spans[i])
                      : rn_max(fabs(riding->spans[i].x), fabs(riding->spans[i].y));
    if (span > riding->longest_step * riding->durations[i])
        riding->longest_step = span / riding->durations[i] * (1 + 1e-9);
}

void rn_riding_measure_steps(RnRiding *riding) {
    riding->longest_step = 0;
    for (int32_t i = 0; i < riding->count; i++)
        note_step(riding, i);
}

static void publish_interval(RnRiding *riding, int32_t i) {
    const RnRider *rider = &riding->seats[i].rider;
    bool walks = rider->leg != RN_NONE;
    RnSegment line = rn_rider_line(rider, &riding->seats[i].pacing, &riding->rails);
    int64_t start = rider->began - riding->seats[i].offset;
    riding->origins[i] = line.from;
    riding->spans[i] = rn_subtract(line.to, line.from);
    riding->starts[i] = (double)start;
    riding->durations[i] = walks ? (double)rider->duration : 1;
    riding->alarms[i] = (uint8_t)(rider->duration ? start + rider->duration : i);
    riding->facings[i] = rider->facing;
    riding->layers[i] = rn_rider_layer(rider, &riding->rails);
    note_step(riding, i);
    riding->velocities[i] = rn_interval_velocity(riding, i);
}

/* A sentry was never on its way anywhere, so it does not arrive. */
void rn_riding_announce(const RnRiding *riding, int32_t i, RnEvents *events) {
    const RnRider *rider = &riding->seats[i].rider;
    RondaEvent event = {.enemy = riding->handles[i],
                        .element = riding->rails.stops[rider->node].element};
    if (rider->arrived && (rider->duration || rider->began)) {
        event.type = RONDA_EVENT_ARRIVE;
        rn_events_add(events, event);
    }
    bool past_bend =
        rider->piece && rn_rider_piece(rider, &riding->seats[i].pacing, &riding->rails).first;
    if (rider->leg != RN_NONE && !past_bend) {
        event.type = RONDA_EVENT_DEPART;
        rn_events_add(events, event);
    }
}

RN_WIDE static void interpolate(RondaVector *restrict positions, const RondaVector *origins,
                                const RondaVector *spans, const double *starts,
                                const double *durations, int32_t count, double tick) {
    for (int32_t i = 0; i < count; i++) {
        double walked = tick - starts[i];
        positions[i].x = origins[i].x + spans[i].x * walked / durations[i];
        positions[i].y = origins[i].y + spans[i].y * walked / durations[i];
    }
}

static void bend(RnRiding *riding, int32_t i, RnEvents *events) {
    RnRailPose pose = rn_rail_pose(riding, i);
    RnPlace place = pose.place;
    riding->widest_bend =
        rn_max(riding->widest_bend, fabs(place.position.y - riding->positions[i].y));
    riding->positions[i] = place.position;
    riding->heights[i] = place.z;
    rn_show_rail_gait(riding, i, &pose, events);
}

void rn_riding_tell_lane(const RnRiding *riding, int32_t i, RnPlace place, RnEvents *events) {
    const RnGraph *graph = riding->rails.graph;
    if (graph->scene->side)
        rn_events_add(events,
                      (RondaEvent){.type = RONDA_EVENT_LANE,
                                   .enemy = riding->handles[i],
                                   .name = rn_symbols_string(&graph->level->symbols, place.layer),
                                   .position = place.position});
}

static void place_everyone(RnRiding *riding, int64_t tick, RnEvents *events) {
    interpolate(riding->positions, riding->origins, riding->spans, riding->starts,
                riding->durations, riding->count, (double)tick);
    for (int32_t k = 0; k < riding->swiveller_count; k++) {
        int32_t i = riding->swivellers[k];
        const RnSeat *seat = &riding->seats[i];
        if (!seat->parked)
            riding->facings[i] = rn_rider_facing(&seat->rider, &seat->pacing, tick + seat->offset);
    }
    for (int32_t i = 0; riding->movers && i < riding->count; i++)
        if (!riding->seats[i].parked)
            bend(riding, i, events);
}

void rn_riding_seat(RnRiding *riding, int32_t i, int64_t clock, int64_t tick) {
    RnSeat *seat = &riding->seats[i];
    seat->rider = rn_rider_at(clock, &seat->pacing, &riding->rails, &riding->timetable);
    seat->offset = clock - tick;
    seat->parked = seat->stalled = false;
    publish_interval(riding, i);
    riding->positions[i] = rn_rider_position(&seat->rider, &seat->pacing, &riding->rails, clock);
    riding->facings[i] = rn_rider_facing(&seat->rider, &seat->pacing, clock);
    if (riding->movers)
        bend(riding, i, NULL);
}

void rn_riding_jump(RnRiding *riding, int64_t tick) {
    riding->tick = tick;
    riding->swiveller_count = 0;
    for (int32_t i = 0; i < riding->count; i++) {
        rn_riding_seat(riding, i, tick + riding->seats[i].head_start, tick);
        if (rn_pacing_swivels(&riding->seats[i].pacing))
            riding->swivellers[riding->swiveller_count++] = i;
    }
}

bool rn_pacing_set(RnPacing *pacing, RnAttribute setting, double value) {
    if (setting == RN_SPEED)
        pacing->speed = value;
    else if (setting == RN_TURN_SPEED)
        pacing->turn = value / RONDA_TICKS_PER_SECOND;
    else if (setting == RN_LOOK_ANGLE)
        pacing->look = value / 2;
    else if (setting == RN_LOOK_TIME)
        pacing->look_ticks = (int32_t)rn_wait_ticks(value);
    else
        return false;
    return true;
}

static void list_swiveller(RnRiding *riding, int32_t i) {
    for (int32_t k = riding->swiveller_count - 1; k >= 0; k--)
        if (riding->swivellers[k] == i)
            return;
    riding->swivellers[riding->swiveller_count++] = i;
}

void rn_riding_repace(RnRiding *riding, int32_t i, RnPacing pacing) {
    RnSeat *seat = &riding->seats[i];
    RnRider *rider = &seat->rider;
    if (rn_pacing_swivels(&pacing) && !rn_pacing_swivels(&seat->pacing))
        list_swiveller(riding, i);
    if (rider->leg != RN_NONE && pacing.speed != seat->pacing.speed)
        rn_rider_change_speed(rider, &seat->pacing, pacing.speed, &riding->rails,
                              seat->offset + (seat->parked ? 0 : riding->tick));
    seat->pacing = pacing;
    if (!seat->parked)
        publish_interval(riding, i);
}

void rn_riding_resume(RnRiding *riding) {
    riding->swiveller_count = 0;
    for (int32_t i = 0; i < riding->count; i++) {
        if (rn_pacing_swivels(&riding->seats[i].pacing))
            riding->swivellers[riding->swiveller_count++] = i;
        if (riding->seats[i].parked)
            rn_riding_show(riding, i, rn_riding_place(riding, i), riding->facings[i]);
        else
            publish_interval(riding, i);
    }
    place_everyone(riding, riding->tick, NULL);
}

void rn_riding_park(RnRiding *riding, int32_t i) {
    riding->seats[i].parked = true;
    riding->seats[i].offset += riding->tick;
    rn_riding_show(riding, i, rn_riding_place(riding, i), riding->facings[i]);
}

void rn_riding_show(RnRiding *riding, int32_t i, RnPlace place, double facing) {
    riding->origins[i] = place.position;
    riding->heights[i] = place.z;
    riding->layers[i] = place.layer;
    riding->spans[i] = (RondaVector){0};
    riding->durations[i] = 1;
    riding->facings[i] = facing;
}

void rn_riding_board(RnRiding *riding, int32_t i, int64_t tick, RnEvents *events) {
    RnSeat *seat = &riding->seats[i];
    if (events && tick > 0 && seat->rider.began == seat->offset)
        rn_riding_announce(riding, i, events);
    seat->parked = false;
    seat->offset -= tick;
    publish_interval(riding, i);
}

void rn_riding_stall(RnRiding *riding, int32_t i, int64_t tick) {
    riding->seats[i].offset -= tick > 0;
    riding->seats[i].stalled = true;
    publish_interval(riding, i);
}

void rn_riding_release(RnRiding *riding, int32_t i) {
    RnSeat *seat = &riding->seats[i];
    if (!seat->stalled)
        return;
    seat->stalled = false;
    if (!seat->parked)
        publish_interval(riding, i);
}

/* Collects the seats from `*next` on whose alarm rings, and starts fetching them. */
static int collect_ringing(const RnRiding *riding, uint8_t now, int32_t *next, int32_t *batch) {
    int count = 0;
    while (count < BATCH && *next < riding->count) {
        const uint8_t *alarm = memchr(riding->alarms + *next, now, (size_t)(riding->count - *next));
        *next = alarm ? (int32_t)(alarm - riding->alarms) + 1 : riding->count;
        if (alarm) {
            batch[count++] = *next - 1;
            RN_PREFETCH(&riding->seats[*next - 1].rider);
            RN_PREFETCH(&riding->seats[*next - 1].offset);
        }
    }
    return count;
}

/* What its next interval will be written over. */
static void fetch_interval(const RnRiding *riding, int32_t i) {
    RN_PREFETCH(&riding->origins[i]);
    RN_PREFETCH(&riding->spans[i]);
    RN_PREFETCH(&riding->starts[i]);
    RN_PREFETCH(&riding->durations[i]);
    RN_PREFETCH(&riding->facings[i]);
    RN_PREFETCH(&riding->velocities[i]);
    RN_PREFETCH(&riding->gaits[i]);
}

/* In a large level each rider's nodes are far from the last one's, so fetching them for a whole
 * batch at once hides most of the wait for memory. */
static void fetch_rails(const RnRiding *riding, const int32_t *batch, int count) {
    const RnRails *rails = &riding->rails;
    for (int k = 0; k < count; k++) {
        const RnRider *rider = &riding->seats[batch[k]].rider;
        RN_PREFETCH(&rails->stops[rider->node]);
        RN_PREFETCH(&rails->stops[rider->node + 1]);
    }
    for (int k = 0; k < count; k++) {
        const RnRider *rider = &riding->seats[batch[k]].rider;
        const RnStop *stop = &rails->stops[rider->node];
        RN_PREFETCH(&rails->legs[stop->first_leg + (rider->leg != RN_NONE)]);
        if (rider->leg != RN_NONE)
            RN_PREFETCH(&rails->stops[stop->successor].layer);
    }
}

static void advance(RnRiding *riding, int32_t i, RnEvents *events) {
    RnSeat *seat = &riding->seats[i];
    RnSymbol lane = riding->movers ? riding->layers[i] : 0;
    rn_rider_advance(&seat->rider, &seat->pacing, &riding->rails);
    publish_interval(riding, i);
    rn_riding_announce(riding, i, events);
    if (!riding->movers)
        rn_show_flat_gait(riding, i, events);
    if (riding->movers && riding->layers[i] != lane)
        rn_riding_tell_lane(riding, i, rn_rail_pose(riding, i).place, events);
}

void rn_riding_step(RnRiding *riding, int64_t tick, RnEvents *events) {
    int32_t batch[BATCH];
    int32_t next = 0;
    riding->tick = tick;
    for (int32_t i = 0; tick == 0 && i < riding->count; i++)
        if (!riding->seats[i].parked && riding->seats[i].rider.began == riding->seats[i].offset)
            rn_riding_announce(riding, i, events);
    for (int count; (count = collect_ringing(riding, (uint8_t)tick, &next, batch));) {
        fetch_rails(riding, batch, count);
        for (int k = 0; k < count; k++) {
            fetch_interval(riding, batch[k + 2 < count ? k + 2 : k]);
            RnSeat *seat = &riding->seats[batch[k]];
            if (seat->parked || !seat->rider.duration ||
                seat->rider.began + seat->rider.duration != tick + seat->offset)
                continue;
            advance(riding, batch[k], events);
        }
    }
    place_everyone(riding, tick, events);
}
