/* Closing a level with two guards who take turns at their posts. */
#include "tune/relays.h"

#include "tune/suspects.h"

enum {
    RELAY_TIMINGS = 400,
};

/* Two guards who take turns at their posts: each waits there while the other makes its round. */
typedef struct Relay {
    int32_t routes[2]; /* The first dial of each, which is a head start. */
    int32_t posts[2];  /* Their waits. */
    Timing timing;
} Relay;

typedef RN_ARRAY(Relay) Relays;

/* Gives both one lap, with `overlap` ticks in it for which both are at their posts. If they are to
 * `hurry`, they wait nowhere else. */
static Relay relay_with(const Tuner *tuner, Relay relay, int32_t overlap, bool hurry) {
    const Dial *dials = tuner->dials->items;
    int32_t lap = overlap;
    for (int i = 0; i < 2; i++) {
        int32_t route = relay.routes[i];
        for (int32_t dial = route; hurry && dial < dials_end_of_route(tuner->dials, route); dial++)
            if (dials[dial].attribute == RN_WAIT && dial != relay.posts[i])
                timing_add(tuner->dials, &relay.timing, dial, dials[dial].least);
        lap +=
            timing_lap(tuner->dials, &relay.timing, route) - (int32_t)dials[relay.posts[i]].ticks;
    }
    for (int i = 0; i < 2; i++)
        timing_add(tuner->dials, &relay.timing, relay.posts[i],
                   lap - timing_lap(tuner->dials, &relay.timing, relay.routes[i]));
    return relay;
}

/* A post is a node where the designer has a guard wait; or any node, on a route with none such. */
static bool is_post(const Tuner *tuner, int32_t route, int32_t dial) {
    const Dial *dials = tuner->dials->items;
    return dials[route].lap && dials[dial].attribute == RN_WAIT &&
           (dials[dial].ticks ||
            !dials[timing_longest_wait(tuner->dials, &untouched, route)].ticks);
}

static void list_relays(const Tuner *tuner, int32_t first, int32_t second, Relays *relays) {
    static const int32_t overlaps[] = {-240, -120, 0, 120, 360}; /* Some watch on their way. */
    for (int32_t a = first; a < dials_end_of_route(tuner->dials, first); a++)
        for (int32_t b = second;
             is_post(tuner, first, a) && b < dials_end_of_route(tuner->dials, second); b++)
            for (int i = 0; is_post(tuner, second, b) && i < 2 * RN_COUNT(overlaps); i++)
                array_push(relays, relay_with(tuner, (Relay){{first, second}, {a, b}},
                                              overlaps[i / 2], i % 2));
}

/* Puts the two stays half a lap apart, by the least turn of either head start. */
static Timing staggered(Tuner *tuner, const Relay *relay) {
    const Dial *dials = tuner->dials->items;
    tuner_take_up(tuner, &relay->timing);
    int32_t lap = timing_lap(tuner->dials, &relay->timing, relay->routes[0]);
    if (lap <= 0)
        return relay->timing;
    int32_t early = (middle_of_stay(tuner->rehearsal, dials[relay->posts[0]].node) -
                     middle_of_stay(tuner->rehearsal, dials[relay->posts[1]].node) + lap / 2) %
                    lap;
    Turn least = {relay->routes[0], NEVER};
    for (int i = 0; i < 6; i++) {
        Turn turn = {relay->routes[i % 2], (i % 2 ? -early : early) + (i / 2 - 1) * lap};
        if (turn.by >= dials[turn.dial].least && turn.by <= dials[turn.dial].most &&
            abs(turn.by) < abs(least.by))
            least = turn;
    }
    Timing timing = relay->timing;
    timing_add(tuner->dials, &timing, least.dial, least.by);
    return timing;
}

static int by_cost(const void *a, const void *b, void *unused G_GNUC_UNUSED) {
    return timing_cost(&((const Relay *)a)->timing) - timing_cost(&((const Relay *)b)->timing);
}

void tuner_try_relays(Tuner *tuner) {
    Relays relays = {0};
    for (int32_t second = 1; second < MIN(tuner->suspects.count, PRIME_SUSPECTS + 1); second++)
        for (int32_t first = 0; first < second; first++)
            list_relays(tuner, tuner->suspects.items[first], tuner->suspects.items[second],
                        &relays);
    g_qsort_with_data(relays.items, relays.count, sizeof(Relay), by_cost, NULL);
    tuner->limit = tuner->spent + RELAY_TIMINGS;
    for (int32_t i = 0; i < relays.count && !tuner_is_spent(tuner); i++) {
        if (tuner_accepts(tuner, &tuner->best) &&
            timing_cost(&relays.items[i].timing) >= timing_cost(&tuner->best.timing))
            break;
        Attempt attempt = {staggered(tuner, &relays.items[i]), PROVEN_SHUT};
        if (tuner_prefers(tuner, &attempt, &tuner->best) &&
            !tuner_has_at_least(tuner, &attempt.timing, NO_WAY))
            tuner->best = attempt;
    }
    g_free(relays.items);
}
