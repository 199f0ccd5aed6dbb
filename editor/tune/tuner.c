/* The search for the least change of timing that gives a level some margin.
 *
 * A margin mostly moves tick for tick with some wait or head start of the guards at the tightest
 * place. So their dials are turned by as much as is lacking, then by twice that, and so on. A turn
 * that passes the target is bisected; one that only helps is kept, and the next tight place is
 * taken up. Where no one dial helps, several are turned together, and at last at random. In the
 * end each turn is taken back as far as it can be, and every dial is tried for a smaller change.
 *
 * All that is done with rough searches, whose margins are somewhat too wide, so they aim wide by as
 * much as they were last found to be. Where the true margin still misses the target after a few
 * such rounds, it is done again with whole searches. */
#include "tune/tuner.h"

#include "base/hash.h"
#include "tune/suspects.h"

enum {
    ROUGH_TIMINGS = 200, /* How many are tried, not counting those for taking turns back. */
    IN_STEP_TIMINGS = 160,
    RELAY_TIMINGS = 400,
    LONE_TIMINGS = 16,
    EXACT_TIMINGS = 80,
    THRIFT = 800000, /* Timings, times the grid's spots: for finding a smaller change. */
    THRIFT_LEAST = 100,
    THRIFT_MOST = 600,
    THRIFT_PASSES = 16,
    SLIGHT = 12, /* Ticks: a change that is within this of none is not worth making smaller. */
    ROUNDS = 4,
    PROOF_COST = 8, /* In timings. */
    ANALYSIS_COST = 3,
    LEAST_GAIN = 4,  /* Ticks of margin. */
    BLIND_TURN = 30, /* The first to try, where there is no margin to go by. */
    LONGEST_TURN = 1920,
    PRIME_SUSPECTS = 3, /* Routes. */
    EVERY_WAIT = -1,    /* In place of a dial: those of one route, or of all the prime suspects. */
};

/* A timing, and what came of it. */
typedef struct Attempt {
    Timing timing;
    int32_t margin;
    double remaining; /* How far from the end a search for a little more of it sticks. */
} Attempt;

typedef struct Tuner {
    Rehearsal *rehearsal;
    const Dials *dials;
    int32_t target;
    int32_t leeway;
    bool roughly;
    bool is_near; /* Rough searches have got to their own target. */
    bool in_step; /* Only timings in which the suspects share a lap are wanted. */
    Timing in_hand;
    int32_t spent;
    int32_t limit;
    Attempt best;
    RN_ARRAY(int32_t) suspects; /* The first dial of each route, the likeliest first. */
    double *ratings;
} Tuner;

static const Timing untouched = {0};

static int32_t cost_of(const Timing *timing) {
    return timing_distance(timing, &untouched);
}

static bool is_spent(const Tuner *tuner) {
    return tuner->spent >= tuner->limit || job_stopped(tuner->rehearsal->job);
}

static void turn_dials(const Tuner *tuner, const Timing *timing, bool back) {
    for (const Turn *turn = timing->turns; turn < timing->turns + timing->count; turn++)
        dial_turn(tuner->rehearsal->level, &tuner->rehearsal->site.graph,
                  &tuner->dials->items[turn->dial], back ? 0 : turn->by);
}

static void take_up(Tuner *tuner, const Timing *timing) {
    if (tuner->spent && !timing_distance(timing, &tuner->in_hand))
        return;
    turn_dials(tuner, &tuner->in_hand, true);
    turn_dials(tuner, timing, false);
    tuner->in_hand = *timing;
    rehearsal_begin(tuner->rehearsal);
    tuner->spent += rehearsal_is_slow(tuner->rehearsal) ? ANALYSIS_COST : 1;
    job_report(tuner->rehearsal->job,
               (int)(95 * sqrt(rn_min(1, tuner->spent / (ROUGH_TIMINGS + IN_STEP_TIMINGS +
                                                         EXACT_TIMINGS + 0.0)))));
}

/* A level with no way is never near enough to one that is to have a way, nor the reverse. */
static int32_t miss(const Tuner *tuner, int32_t margin) {
    bool wrong_kind = (margin < 0) != (tuner->target < 0);
    return abs(margin - tuner->target) + (wrong_kind ? MARGIN_LIMIT : 0);
}

static bool will_do(const Tuner *tuner, const Attempt *attempt) {
    return miss(tuner, attempt->margin) <= tuner->leeway;
}

static bool is_better(const Tuner *tuner, const Attempt *a, const Attempt *b) {
    if (will_do(tuner, a) && will_do(tuner, b))
        return timing_distance(&a->timing, &untouched) < timing_distance(&b->timing, &untouched);
    if (a->margin != b->margin)
        return miss(tuner, a->margin) < miss(tuner, b->margin);
    return a->remaining < b->remaining;
}

/* Of the timing in hand, which has no route in the usual time. */
static int32_t try_proof(Tuner *tuner) {
    tuner->spent += PROOF_COST;
    return rehearsal_is_shut(tuner->rehearsal) ? PROVEN_SHUT : NO_WAY;
}

static int32_t notable_gain(const Tuner *tuner, int32_t margin) {
    return MAX(LEAST_GAIN, margin < 0 ? 0 : abs(margin - tuner->target) / 8);
}

/* A search of the timing in hand, for notably more than some margin. It has no route. */
static Outcome look_past(const Tuner *tuner, int32_t margin) {
    Rehearsal *rehearsal = tuner->rehearsal;
    int32_t wanted = MIN(margin + notable_gain(tuner, margin), tuner->target);
    Outcome outcome = rehearsal_glance(rehearsal, wanted);
    if (outcome.route ||
        (rehearsal_is_slow(rehearsal) && rehearsal_has_margin(rehearsal, wanted, true)))
        outcome.remaining = 0;
    g_clear_pointer(&outcome.route, g_array_unref);
    return outcome;
}

/* Of the timing in hand. */
static bool has_route(const Tuner *tuner, int32_t margin) {
    return margin <= MARGIN_LIMIT && rehearsal_has_margin(tuner->rehearsal, margin, tuner->roughly);
}

/* Strides out from a guess until the margin is passed, and then bisects. */
static int32_t margin_near(const Tuner *tuner, int32_t guess) {
    int32_t low = NO_WAY;
    int32_t high = MARGIN_LIMIT + 1;
    for (int32_t stride = 1; low + 1 < high; stride = MIN(5 * stride, MARGIN_LIMIT)) {
        guess = CLAMP(guess, low + 1, high - 1);
        if (has_route(tuner, guess)) {
            low = guess;
            guess = MIN(low + stride, (low + high) / 2);
        } else {
            high = guess;
            guess = MAX(high - stride, (low + high) / 2);
        }
    }
    return low;
}

/* Whether a search that fails costs so much that a margin is best found from below. */
static bool is_dear(const Tuner *tuner) {
    return !tuner->roughly && survey_is_costly(&tuner->rehearsal->survey);
}

static Attempt measure(Tuner *tuner, const Timing *timing, int32_t guess) {
    take_up(tuner, timing);
    Attempt attempt = {*timing, is_dear(tuner) ? rehearsal_margin(tuner->rehearsal, NULL)
                                               : margin_near(tuner, guess)};
    if (attempt.margin == NO_WAY && tuner->target == PROVEN_SHUT)
        attempt.margin = try_proof(tuner);
    if (attempt.margin < tuner->target && !will_do(tuner, &attempt))
        attempt.remaining = look_past(tuner, attempt.margin).remaining;
    return attempt;
}

static bool has_at_least(Tuner *tuner, const Timing *timing, int32_t margin) {
    take_up(tuner, timing);
    return margin < NO_WAY || has_route(tuner, MAX(margin, 0)) ||
           (margin == NO_WAY && try_proof(tuner) != PROVEN_SHUT);
}

/* Whether its margin is the target, or past that. */
static bool gets_there(Tuner *tuner, const Timing *timing, bool rising) {
    return has_at_least(tuner, timing, tuner->target + !rising) == rising;
}

/* Tells by one search, in most cases, that a timing is not worth measuring. */
static bool is_promising(Tuner *tuner, const Timing *timing, const Attempt *rival) {
    int32_t wanted = MAX(rival->margin - notable_gain(tuner, rival->margin), tuner->target);
    if (rival->margin > tuner->target)
        return !has_at_least(tuner, timing, MAX(wanted + 1, 0));
    take_up(tuner, timing);
    double remaining = look_past(tuner, rival->margin).remaining;
    return remaining == 0 || remaining + LEAST_GAIN < rival->remaining;
}

static int32_t largest_turn(const Timing *a, const Timing *b) {
    int32_t largest = 0;
    for (int32_t i = 0; i < a->count + b->count; i++) {
        int32_t dial = i < a->count ? a->turns[i].dial : b->turns[i - a->count].dial;
        largest = MAX(largest, abs(timing_get(a, dial) - timing_get(b, dial)));
    }
    return largest;
}

/* The timing nearest to `from`, on the way to `to`, at which the margin gets to the target. */
static Attempt bisect(Tuner *tuner, const Attempt *from, const Timing *to) {
    bool rising = from->margin < tuner->target;
    int32_t whole = largest_turn(&from->timing, to);
    int32_t low = 0;
    int32_t high = whole;
    while (low + 1 < high) {
        int32_t middle = (low + high) / 2;
        Timing timing = timing_between(&from->timing, to, tuner->dials, middle, whole);
        if (gets_there(tuner, &timing, rising))
            high = middle;
        else
            low = middle;
    }
    Timing timing = timing_between(&from->timing, to, tuner->dials, high, whole);
    Attempt past = measure(tuner, &timing, tuner->target);
    if (will_do(tuner, &past))
        return past;
    timing = timing_between(&from->timing, to, tuner->dials, low, whole);
    Attempt short_of = measure(tuner, &timing, tuner->target);
    return is_better(tuner, &short_of, &past) ? short_of : past;
}

/* Keeps a timing, or one on the way to it, if that is the best so far. A turn that is no larger
 * than what the margin lacks is seldom more than is needed. */
static void consider(Tuner *tuner, const Attempt *from, const Timing *timing) {
    const Attempt *best = &tuner->best;
    bool rising = from->margin < tuner->target;
    int32_t distance = timing_distance(timing, &from->timing);
    if (is_spent(tuner) || !distance)
        return;
    const Attempt *rival = (best->margin < tuner->target) == rising ? best : from;
    if (!will_do(tuner, best) && !is_promising(tuner, timing, rival))
        return;
    bool is_there = gets_there(tuner, timing, rising);
    if (!is_there && will_do(tuner, best))
        return;
    bool is_small = distance <= abs(from->margin - tuner->target);
    int32_t guess = from->margin + (rising ? distance : -distance);
    Attempt attempt = is_there && !is_small
                          ? bisect(tuner, from, timing)
                          : measure(tuner, timing, is_small ? guess : rival->margin);
    if (is_there && is_small && !will_do(tuner, &attempt))
        attempt = bisect(tuner, from, timing);
    if (is_better(tuner, &attempt, best))
        tuner->best = attempt;
}

/* The dials of one route follow one another, its head starts first. */
static int32_t end_of_route(const Tuner *tuner, int32_t dial) {
    const Dial *dials = tuner->dials->items;
    int32_t end = dial;
    while (end < tuner->dials->count && dials[end].route == dials[dial].route)
        end++;
    return end;
}

static int by_rating(const void *a, const void *b, void *data) {
    const Tuner *tuner = data;
    double first = tuner->ratings[tuner->dials->items[*(const int32_t *)a].route];
    double second = tuner->ratings[tuner->dials->items[*(const int32_t *)b].route];
    return (first > second) - (first < second);
}

static void rank_suspects(Tuner *tuner) {
    const Attempt *best = &tuner->best;
    g_autoptr(GArray) route = NULL;
    take_up(tuner, &best->timing);
    if (best->margin >= 0)
        route = rehearsal_glance(tuner->rehearsal, best->margin).route;
    int32_t stuck = best->margin < tuner->target ? look_past(tuner, best->margin).closest : RN_NONE;
    if (!route && stuck == RN_NONE && best->margin < tuner->target)
        stuck = tuner->rehearsal->grid.start;
    if (!route && stuck == RN_NONE && tuner->ratings)
        return;
    g_free(tuner->ratings);
    tuner->ratings = suspects_rate(tuner->rehearsal, route, stuck);
    g_qsort_with_data(tuner->suspects.items, tuner->suspects.count, sizeof(int32_t), by_rating,
                      tuner);
}

static void add_turn(const Tuner *tuner, Timing *timing, int32_t dial, int32_t by) {
    timing_set(timing, tuner->dials, dial, timing_get(timing, dial) + by);
}

/* As a timing leaves it. 0 for a route whose first dial is no head start. */
static int32_t lap_of(const Tuner *tuner, const Timing *timing, int32_t route) {
    int32_t lap = tuner->dials->items[route].lap;
    for (int32_t dial = route, past = end_of_route(tuner, route); lap && dial < past; dial++)
        lap += tuner->dials->items[dial].attribute == RN_WAIT ? timing_get(timing, dial) : 0;
    return lap;
}

/* Of a route, as a timing leaves them; or RN_NONE. */
static int32_t longest_wait(const Tuner *tuner, const Timing *timing, int32_t route) {
    int32_t longest = RN_NONE;
    int64_t most = -1;
    for (int32_t i = route, past = end_of_route(tuner, route); i < past; i++) {
        int64_t ticks = tuner->dials->items[i].ticks + timing_get(timing, i);
        if (tuner->dials->items[i].attribute == RN_WAIT && ticks > most) {
            most = ticks;
            longest = i;
        }
    }
    return longest;
}

/* Turns one dial, or every wait of the suspects from `first` to before `end`. Guards who are to
 * stay in step have one wait each turned. */
static Timing turned(const Tuner *tuner, const Timing *from, int32_t dial, int32_t first,
                     int32_t end, int32_t by) {
    Timing timing = *from;
    if (dial != EVERY_WAIT)
        add_turn(tuner, &timing, dial, by);
    for (int32_t k = first; dial == EVERY_WAIT && k < end; k++) {
        int32_t route = tuner->suspects.items[k];
        int32_t longest = longest_wait(tuner, from, route);
        for (int32_t i = route, past = end_of_route(tuner, route); i < past; i++)
            if (tuner->in_step ? i == longest : tuner->dials->items[i].attribute == RN_WAIT)
                add_turn(tuner, &timing, i, by);
    }
    return timing;
}

/* Once one timing will do, only a much smaller change is worth trying. */
static void turn_both_ways(Tuner *tuner, const Attempt *from, int32_t dial, int32_t first,
                           int32_t end, int32_t size, bool is_least) {
    for (int sign = 1; sign >= -1; sign -= 2) {
        if (will_do(tuner, &tuner->best))
            size = MIN(size, timing_distance(&tuner->best.timing, &from->timing) * 3 / 4);
        Timing timing = turned(tuner, &from->timing, dial, first, end, sign * size);
        Timing half = turned(tuner, &from->timing, dial, first, end, sign * size / 2);
        if (is_least || timing_distance(&timing, &half)) /* Else it is at the end of its range. */
            consider(tuner, from, &timing);
    }
}

static bool has_gained(const Tuner *tuner, const Attempt *from) {
    return timing_distance(&tuner->best.timing, &from->timing);
}

/* Goes on the way that has just helped, in ever longer strides, for as long as that helps. */
static void press_on(Tuner *tuner, const Attempt *from) {
    for (Attempt last = *from; has_gained(tuner, &last) && !will_do(tuner, &tuner->best);) {
        last = tuner->best;
        Timing timing = timing_between(&from->timing, &last.timing, tuner->dials, 2, 1);
        consider(tuner, &last, &timing);
    }
}

/* Tries ever larger turns on some of the suspects, dial by dial or all waits together. */
static bool climb(Tuner *tuner, int32_t first, int32_t end, bool together) {
    const Attempt from = tuner->best;
    int32_t lacking = abs(from.margin - tuner->target);
    int32_t least = from.margin < 0 || tuner->target < 0 ? MAX(lacking, BLIND_TURN) : lacking;
    end = MIN(end, tuner->suspects.count);
    for (int32_t size = least; size <= LONGEST_TURN && !has_gained(tuner, &from); size *= 2) {
        for (int32_t k = first; k < end; k++) {
            int32_t route = tuner->suspects.items[k];
            for (int32_t dial = route, past = end_of_route(tuner, route); !together && dial < past;
                 dial++)
                if (!tuner->in_step || tuner->dials->items[dial].attribute == RN_PHASE)
                    turn_both_ways(tuner, &from, dial, 0, 0, size, size == least);
            if (together && !tuner->in_step)
                turn_both_ways(tuner, &from, EVERY_WAIT, k, k + 1, size, size == least);
            if (!will_do(tuner, &tuner->best) && 2 * abs(tuner->best.margin - from.margin) >= size)
                break; /* No other suspect is likely to do much better. */
        }
        if (together && end > first + 1 && !has_gained(tuner, &from))
            turn_both_ways(tuner, &from, EVERY_WAIT, first, end, size, size == least);
    }
    press_on(tuner, &from);
    return has_gained(tuner, &from);
}

static int32_t roll(uint64_t *dice, int32_t sides) {
    *dice = rn_hash_word(*dice, 1);
    return (int32_t)(rn_hash_share(*dice) * sides);
}

/* Guards whose laps differ drift apart, and leave a gap sooner or later. So a throw may give a few
 * suspects one lap; otherwise it changes a wait of each. Either way it changes their head starts.
 */
static Timing shaken(const Tuner *tuner, const Timing *from, bool matching, uint64_t *dice) {
    Timing timing = *from;
    int32_t count = MIN(2 + roll(dice, PRIME_SUSPECTS), tuner->suspects.count);
    int32_t longest = 0;
    for (int32_t k = 0; k < count; k++)
        longest = MAX(longest, lap_of(tuner, from, tuner->suspects.items[k]));
    longest += roll(dice, 2) * roll(dice, longest + 1);
    for (int32_t k = 0; k < count; k++) {
        int32_t route = tuner->suspects.items[k];
        int32_t past = end_of_route(tuner, route);
        int32_t dial = route;
        for (; dial < past && tuner->dials->items[dial].attribute == RN_PHASE; dial++)
            timing_set(&timing, tuner->dials, dial, roll(dice, tuner->dials->items[dial].lap));
        int32_t by = matching ? longest - lap_of(tuner, from, route) : roll(dice, 600) - 200;
        if (dial < past)
            add_turn(tuner, &timing, dial + roll(dice, past - dial), by);
    }
    return timing;
}

static bool shake(Tuner *tuner, int32_t throws) {
    const Attempt from = tuner->best;
    uint64_t dice = (uint64_t)tuner->spent;
    for (int32_t i = 0; i < throws && !has_gained(tuner, &from); i++) {
        Timing timing = shaken(tuner, &from.timing, tuner->in_step || i % 2, &dice);
        consider(tuner, &from, &timing);
    }
    return has_gained(tuner, &from);
}

/* Whether a timing misses the target by no more than the best one. */
static bool is_as_near(Tuner *tuner, const Timing *timing) {
    int32_t margin = tuner->best.margin;
    if (margin < 0)
        return margin < tuner->target || !has_at_least(tuner, timing, margin + 1);
    int32_t off = abs(margin - tuner->target);
    return has_at_least(tuner, timing, MAX(tuner->target - off, 0)) &&
           !has_at_least(tuner, timing, tuner->target + off + 1);
}

/* Takes back each turn that is not needed; then, as far as will do, each that is. */
static void take_back(Tuner *tuner) {
    Timing *best = &tuner->best.timing;
    const Timing made = *best;
    for (const Turn *turn = made.turns; made.count > 1 && turn < made.turns + made.count; turn++) {
        Timing timing = *best;
        timing_set(&timing, tuner->dials, turn->dial, 0);
        if (is_as_near(tuner, &timing))
            *best = timing;
    }
    bool is_least = made.count == 1 && will_do(tuner, &tuner->best);
    for (const Turn *turn = made.turns; !is_least && turn < made.turns + made.count; turn++) {
        int32_t low = 0;
        int32_t high = timing_get(best, turn->dial);
        for (bool first = true; abs(high - low) > LEAST_GAIN; first = false) {
            int32_t by = first ? high - (high > 0 ? 1 : -1) * LEAST_GAIN : (low + high) / 2;
            Timing timing = *best;
            timing_set(&timing, tuner->dials, turn->dial, by);
            if (is_as_near(tuner, &timing))
                timing_set(best, tuner->dials, turn->dial, high = by);
            else
                low = by;
        }
    }
}

static void improve(Tuner *tuner, int32_t timings) {
    const Attempt from = tuner->best;
    tuner->limit = tuner->spent + timings;
    uint64_t dice = 0;
    for (int32_t i = 0; tuner->in_step && i < timings / 6 && !will_do(tuner, &tuner->best); i++) {
        Timing timing = shaken(tuner, &from.timing, true, &dice);
        consider(tuner, &from, &timing);
    }
    for (bool gained = tuner->dials->count;
         gained && !will_do(tuner, &tuner->best) && !is_spent(tuner);) {
        rank_suspects(tuner);
        gained = climb(tuner, 0, PRIME_SUSPECTS, false) || climb(tuner, 0, PRIME_SUSPECTS, true) ||
                 shake(tuner, timings / 6) ||
                 climb(tuner, PRIME_SUSPECTS, tuner->suspects.count, false) ||
                 shake(tuner, timings);
    }
    if (has_gained(tuner, &from))
        take_back(tuner);
}

/* Single turns can make a level harder by putting its widest gap off past the time searched. That
 * takes a large change and proves nothing, and guards that keep in step may do better. */
static void try_in_step(Tuner *tuner, const Attempt *start) {
    const Attempt first = tuner->best;
    int32_t lacking = MAX(start->margin - tuner->target, BLIND_TURN);
    if (start->margin <= tuner->target || tuner->suspects.count < 2 ||
        (will_do(tuner, &first) && timing_distance(&first.timing, &untouched) <= 3 * lacking))
        return;
    tuner->best = *start;
    rank_suspects(tuner);
    tuner->in_step = true;
    improve(tuner, IN_STEP_TIMINGS);
    tuner->in_step = false;
    if (!is_better(tuner, &tuner->best, &first))
        tuner->best = first;
}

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
        for (int32_t dial = route; hurry && dial < end_of_route(tuner, route); dial++)
            if (dials[dial].attribute == RN_WAIT && dial != relay.posts[i])
                add_turn(tuner, &relay.timing, dial, dials[dial].least);
        lap += lap_of(tuner, &relay.timing, route) - (int32_t)dials[relay.posts[i]].ticks;
    }
    for (int i = 0; i < 2; i++)
        add_turn(tuner, &relay.timing, relay.posts[i],
                 lap - lap_of(tuner, &relay.timing, relay.routes[i]));
    return relay;
}

/* A post is a node where the designer has a guard wait; or any node, on a route with none such. */
static bool is_post(const Tuner *tuner, int32_t route, int32_t dial) {
    const Dial *dials = tuner->dials->items;
    return dials[route].lap && dials[dial].attribute == RN_WAIT &&
           (dials[dial].ticks || !dials[longest_wait(tuner, &untouched, route)].ticks);
}

static void list_relays(const Tuner *tuner, int32_t first, int32_t second, Relays *relays) {
    static const int32_t overlaps[] = {-240, -120, 0, 120, 360}; /* Some watch on their way. */
    for (int32_t a = first; a < end_of_route(tuner, first); a++)
        for (int32_t b = second; is_post(tuner, first, a) && b < end_of_route(tuner, second); b++)
            for (int i = 0; is_post(tuner, second, b) && i < 2 * RN_COUNT(overlaps); i++)
                array_push(relays, relay_with(tuner, (Relay){{first, second}, {a, b}},
                                              overlaps[i / 2], i % 2));
}

/* Puts the two stays half a lap apart, by the least turn of either head start. */
static Timing staggered(Tuner *tuner, const Relay *relay) {
    const Dial *dials = tuner->dials->items;
    take_up(tuner, &relay->timing);
    int32_t lap = lap_of(tuner, &relay->timing, relay->routes[0]);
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
    add_turn(tuner, &timing, least.dial, least.by);
    return timing;
}

static int by_cost(const void *a, const void *b, void *unused G_GNUC_UNUSED) {
    return cost_of(&((const Relay *)a)->timing) - cost_of(&((const Relay *)b)->timing);
}

/* A proof needs laps that repeat together, which no single turn is likely to bring about. */
static void try_relays(Tuner *tuner) {
    Relays relays = {0};
    for (int32_t second = 1; second < MIN(tuner->suspects.count, PRIME_SUSPECTS + 1); second++)
        for (int32_t first = 0; first < second; first++)
            list_relays(tuner, tuner->suspects.items[first], tuner->suspects.items[second],
                        &relays);
    g_qsort_with_data(relays.items, relays.count, sizeof(Relay), by_cost, NULL);
    tuner->limit = tuner->spent + RELAY_TIMINGS;
    for (int32_t i = 0; i < relays.count && !is_spent(tuner); i++) {
        if (will_do(tuner, &tuner->best) &&
            cost_of(&relays.items[i].timing) >= cost_of(&tuner->best.timing))
            break;
        Attempt attempt = {staggered(tuner, &relays.items[i]), PROVEN_SHUT};
        if (is_better(tuner, &attempt, &tuner->best) &&
            !has_at_least(tuner, &attempt.timing, NO_WAY))
            tuner->best = attempt;
    }
    g_free(relays.items);
}

/* Of a number from 1 on: 1/2, 1/4, 3/4, 1/8, 5/8 and so on, which fill the gaps ever more finely.
 */
static double spread_share(int32_t number) {
    return number ? (number % 2 + spread_share(number / 2)) / 2 : 0;
}

/* Adds to a timing each turn in turn that spends some share of what the best one changes more. */
static void try_each_dial(Tuner *tuner, const Attempt *start, const Timing *base, double share) {
    for (int32_t k = 0; k < tuner->suspects.count; k++) {
        int32_t route = tuner->suspects.items[k];
        for (int32_t dial = route, past = end_of_route(tuner, route); dial < past; dial++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                int32_t room = cost_of(&tuner->best.timing) - cost_of(base) - LEAST_GAIN;
                int32_t by = sign * (int32_t)(share * room);
                Timing timing = *base;
                add_turn(tuner, &timing, dial, by);
                if (room > SLIGHT && 3 * timing_distance(&timing, base) > 2 * abs(by))
                    consider(tuner, start, &timing);
            }
        }
    }
}

/* Climbing takes the first way that leads there. So every dial is then tried for a smaller change:
 * alone, in place of one of the best timing's turns, and in place of half of them all. */
static void economise(Tuner *tuner, const Attempt *start) {
    tuner->limit =
        tuner->spent + CLAMP(THRIFT / tuner->rehearsal->grid.spot_count, THRIFT_LEAST, THRIFT_MOST);
    for (int32_t pass = 0; pass < THRIFT_PASSES && will_do(tuner, &tuner->best) && !is_spent(tuner);
         pass++) {
        const Attempt from = tuner->best;
        double share = pass ? spread_share(pass) : 1;
        try_each_dial(tuner, start, &untouched, share);
        for (int32_t i = 0; pass % 2 && from.timing.count > 1 && i < from.timing.count; i++) {
            Timing base = from.timing;
            timing_set(&base, tuner->dials, base.turns[i].dial, 0);
            try_each_dial(tuner, start, &base, pass > 1 ? spread_share(pass / 2) : 1);
        }
        if (pass % 4 == 2) {
            Timing half = timing_between(&untouched, &tuner->best.timing, tuner->dials, 1, 2);
            try_each_dial(tuner, start, &half, pass > 2 ? spread_share(pass / 4) : 1);
        }
        if (has_gained(tuner, &from) && tuner->best.timing.count > 1)
            take_back(tuner);
    }
}

/* A turn that helped at first may be needless beside a later one, once that is turned anew. */
static void try_alone(Tuner *tuner, const Attempt *start) {
    const Timing made = tuner->best.timing;
    if (!will_do(tuner, &tuner->best) || made.count < 2)
        return;
    tuner->limit = tuner->spent + LONE_TIMINGS;
    for (int32_t eighths = 7; eighths >= 5; eighths--) {
        for (const Turn *turn = made.turns; turn < made.turns + made.count; turn++) {
            int32_t size = timing_distance(&tuner->best.timing, &untouched) * eighths / 8;
            Timing timing = untouched;
            add_turn(tuner, &timing, turn->dial, turn->by > 0 ? size : -size);
            consider(tuner, start, &timing);
        }
    }
}

/* Goes on from a timing whose true margin is known, and returns the true one of where it ends. */
static Attempt improve_roughly(Tuner *tuner, const Attempt *from, bool is_first) {
    int32_t target = tuner->target;
    tuner->roughly = true;
    Attempt start = measure(tuner, &from->timing, from->margin);
    int32_t excess = target < 0 || from->margin < 0 ? 0 : MAX(start.margin - from->margin, 0);
    tuner->target = MIN(target + excess, MARGIN_LIMIT);
    tuner->best = start = excess ? measure(tuner, &from->timing, start.margin) : start;
    improve(tuner, !is_first               ? ROUGH_TIMINGS / 5
                   : target == PROVEN_SHUT ? ROUGH_TIMINGS / 2
                                           : ROUGH_TIMINGS);
    if (is_first) {
        if (target == PROVEN_SHUT)
            try_relays(tuner);
        if (target != PROVEN_SHUT || !will_do(tuner, &tuner->best))
            try_in_step(tuner, &start);
        try_alone(tuner, &start);
        if (target != PROVEN_SHUT)
            economise(tuner, &start);
    }
    tuner->is_near = will_do(tuner, &tuner->best);
    tuner->roughly = false;
    tuner->target = target;
    const Timing *timing = &tuner->best.timing;
    if (tuner->is_near && target >= tuner->leeway && !is_dear(tuner) &&
        has_at_least(tuner, timing, target - tuner->leeway) &&
        !has_at_least(tuner, timing, target + tuner->leeway + 1))
        return (Attempt){*timing, target}; /* Near enough not to be measured. */
    return measure(tuner, timing, tuner->best.margin - excess);
}

Timing tuner_run(Rehearsal *rehearsal, const Dials *dials, int32_t target, int32_t leeway) {
    Tuner tuner = {rehearsal, dials, target, leeway};
    for (int32_t dial = 0; dial < dials->count; dial = end_of_route(&tuner, dial))
        array_push(&tuner.suspects, dial);
    const Attempt before = {.margin = analysis_best_margin(rehearsal->before)};
    Attempt last = improve_roughly(&tuner, &before, true);
    const Timing first = last.timing;
    Attempt best = last;
    for (int round = 1; round < ROUNDS && tuner.is_near && !will_do(&tuner, &best); round++) {
        last = improve_roughly(&tuner, &last, false);
        best = is_better(&tuner, &last, &best) ? last : best;
    }
    tuner.best = best;
    improve(&tuner, tuner.is_near ? EXACT_TIMINGS : EXACT_TIMINGS / 4);
    if (timing_distance(&tuner.best.timing, &first))
        try_alone(&tuner, &before);
    take_up(&tuner, &tuner.best.timing);
    g_free(tuner.suspects.items);
    g_free(tuner.ratings);
    return tuner.best.timing;
}
