/* Every enemy on the rails, moved a tick at a time. */
#include "world/riding.h"

/* Division rounds alike at any vector width, so the wider one changes nothing but the speed. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) &&       \
    !defined(__SANITIZE_THREAD__)
#define WIDE __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define WIDE
#endif

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) (void)(address)
#endif

enum {
    BATCH = 64,
};

bool rn_riding_reserve(RnRiding *riding, RnArena *arena, int32_t count) {
    riding->count = count;
    riding->seats = rn_new(arena, RnSeat, count);
    riding->origins = rn_new(arena, RondaVector, count);
    riding->spans = rn_new(arena, RondaVector, count);
    riding->starts = rn_new(arena, double, count);
    riding->durations = rn_new(arena, double, count);
    riding->alarms = rn_new(arena, uint8_t, count);
    riding->swivellers = rn_new(arena, int32_t, count);
    riding->positions = rn_new(arena, RondaVector, count);
    riding->facings = rn_new(arena, double, count);
    return !arena->failed;
}

static void publish_stage(RnRiding *riding, int32_t i) {
    const RnRider *rider = &riding->seats[i].rider;
    bool walks = rider->way != RN_NONE;
    RondaVector origin = riding->rails.stops[rider->node].position;
    int64_t start = rider->began - riding->seats[i].offset;
    riding->origins[i] = origin;
    riding->spans[i] = rn_subtract(walks ? riding->rails.ways[rider->way].end : origin, origin);
    riding->starts[i] = (double)start;
    riding->durations[i] = walks ? (double)rider->duration : 1;
    riding->alarms[i] = (uint8_t)(rider->duration ? start + rider->duration : i);
    riding->facings[i] = rider->facing;
}

/* A sentry was never on its way anywhere, so it does not arrive. */
static void announce_stage(const RnRiding *riding, int32_t i, RnEvents *events) {
    const RnRider *rider = &riding->seats[i].rider;
    RondaEvent event = {.enemy = rn_enemy_handle(i),
                        .element = riding->rails.stops[rider->node].element};
    if (rider->arrived && (rider->duration || rider->began)) {
        event.type = RONDA_EVENT_ARRIVE;
        rn_events_add(events, event);
    }
    if (rider->way != RN_NONE) {
        event.type = RONDA_EVENT_DEPART;
        rn_events_add(events, event);
    }
}

WIDE static void interpolate(RondaVector *restrict positions, const RondaVector *origins,
                             const RondaVector *spans, const double *starts,
                             const double *durations, int32_t count, double tick) {
    for (int32_t i = 0; i < count; i++) {
        double walked = tick - starts[i];
        positions[i].x = origins[i].x + spans[i].x * walked / durations[i];
        positions[i].y = origins[i].y + spans[i].y * walked / durations[i];
    }
}

static void place_everyone(RnRiding *riding, int64_t tick) {
    interpolate(riding->positions, riding->origins, riding->spans, riding->starts,
                riding->durations, riding->count, (double)tick);
    for (int32_t k = 0; k < riding->swiveller_count; k++) {
        int32_t i = riding->swivellers[k];
        const RnSeat *seat = &riding->seats[i];
        riding->facings[i] = rn_rider_facing(&seat->rider, &seat->gait, tick + seat->offset);
    }
}

void rn_riding_seek(RnRiding *riding, int64_t tick, RnEvents *events) {
    riding->swiveller_count = 0;
    for (int32_t i = 0; i < riding->count; i++) {
        RnSeat *seat = &riding->seats[i];
        seat->offset = seat->head_start;
        int64_t clock = tick + seat->offset;
        seat->rider = rn_rider_at(clock, &seat->gait, &riding->rails, &riding->timetable);
        publish_stage(riding, i);
        if (seat->rider.began == clock)
            announce_stage(riding, i, events);
        if (rn_gait_swivels(&seat->gait))
            riding->swivellers[riding->swiveller_count++] = i;
    }
    place_everyone(riding, tick);
}

/* Collects the seats from `*next` on whose alarm rings, and starts fetching them. */
static int collect_ringing(const RnRiding *riding, uint8_t now, int32_t *next, int32_t *batch) {
    int count = 0;
    while (count < BATCH && *next < riding->count) {
        const uint8_t *alarm = memchr(riding->alarms + *next, now, (size_t)(riding->count - *next));
        *next = alarm ? (int32_t)(alarm - riding->alarms) + 1 : riding->count;
        if (alarm) {
            batch[count++] = *next - 1;
            PREFETCH(&riding->seats[*next - 1].rider);
            PREFETCH(&riding->seats[*next - 1].offset);
        }
    }
    return count;
}

/* In a large level each rider's nodes are far from the last one's, so fetching them for a whole
 * batch at once hides most of the wait for memory. */
static void fetch_rails(const RnRiding *riding, const int32_t *batch, int count) {
    const RnRails *rails = &riding->rails;
    for (int k = 0; k < count; k++) {
        const RnRider *rider = &riding->seats[batch[k]].rider;
        PREFETCH(&rails->stops[rider->node]);
        PREFETCH(&rails->stops[rider->node + 1]);
    }
    for (int k = 0; k < count; k++) {
        const RnRider *rider = &riding->seats[batch[k]].rider;
        const RnStop *stop = &rails->stops[rider->node];
        PREFETCH(&rails->ways[stop->first_way + (rider->way != RN_NONE)]);
        if (rider->way != RN_NONE)
            PREFETCH(&rails->stops[stop->successor].layer);
    }
}

void rn_riding_step(RnRiding *riding, int64_t tick, RnEvents *events) {
    int32_t batch[BATCH];
    int32_t next = 0;
    for (int count; (count = collect_ringing(riding, (uint8_t)tick, &next, batch));) {
        fetch_rails(riding, batch, count);
        for (int k = 0; k < count; k++) {
            RnSeat *seat = &riding->seats[batch[k]];
            if (!seat->rider.duration ||
                seat->rider.began + seat->rider.duration != tick + seat->offset)
                continue;
            rn_rider_advance(&seat->rider, &seat->gait, &riding->rails);
            publish_stage(riding, batch[k]);
            announce_stage(riding, batch[k], events);
        }
    }
    place_everyone(riding, tick);
}
