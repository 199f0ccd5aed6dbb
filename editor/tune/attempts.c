/* Trying one timing: measuring its margin, and keeping it if it is the best so far. */
#include "tune/attempts.h"

enum {
    PROOF_COST = 8, /* In timings. */
    ANALYSIS_COST = 3,
};

bool tuner_is_spent(const Tuner *tuner) {
    return tuner->spent >= tuner->limit || job_stopped(tuner->rehearsal->job);
}

static void turn_dials(const Tuner *tuner, const Timing *timing, bool back) {
    for (const Turn *turn = timing->turns; turn < timing->turns + timing->count; turn++)
        dial_turn(tuner->rehearsal->level, &tuner->rehearsal->site.graph,
                  &tuner->dials->items[turn->dial], back ? 0 : turn->by);
}

void tuner_take_up(Tuner *tuner, const Timing *timing) {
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

bool tuner_accepts(const Tuner *tuner, const Attempt *attempt) {
    return miss(tuner, attempt->margin) <= tuner->leeway;
}

bool tuner_prefers(const Tuner *tuner, const Attempt *a, const Attempt *b) {
    if (tuner_accepts(tuner, a) && tuner_accepts(tuner, b))
        return timing_cost(&a->timing) < timing_cost(&b->timing);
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

Outcome tuner_look_past(const Tuner *tuner, int32_t margin) {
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

bool tuner_is_dear(const Tuner *tuner) {
    return !tuner->roughly && survey_is_costly(&tuner->rehearsal->survey);
}

Attempt tuner_measure(Tuner *tuner, const Timing *timing, int32_t guess) {
    tuner_take_up(tuner, timing);
    Attempt attempt = {*timing, tuner_is_dear(tuner) ? rehearsal_margin(tuner->rehearsal, NULL)
                                                     : margin_near(tuner, guess)};
    if (attempt.margin == NO_WAY && tuner->target == PROVEN_SHUT)
        attempt.margin = try_proof(tuner);
    if (attempt.margin < tuner->target && !tuner_accepts(tuner, &attempt))
        attempt.remaining = tuner_look_past(tuner, attempt.margin).remaining;
    return attempt;
}

bool tuner_has_at_least(Tuner *tuner, const Timing *timing, int32_t margin) {
    tuner_take_up(tuner, timing);
    return margin < NO_WAY || has_route(tuner, MAX(margin, 0)) ||
           (margin == NO_WAY && try_proof(tuner) != PROVEN_SHUT);
}

/* Whether its margin is the target, or past that. */
static bool gets_there(Tuner *tuner, const Timing *timing, bool rising) {
    return tuner_has_at_least(tuner, timing, tuner->target + !rising) == rising;
}

/* Tells by one search, in most cases, that a timing is not worth measuring. */
static bool is_promising(Tuner *tuner, const Timing *timing, const Attempt *rival) {
    int32_t wanted = MAX(rival->margin - notable_gain(tuner, rival->margin), tuner->target);
    if (rival->margin > tuner->target)
        return !tuner_has_at_least(tuner, timing, MAX(wanted + 1, 0));
    tuner_take_up(tuner, timing);
    double remaining = tuner_look_past(tuner, rival->margin).remaining;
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
    Attempt past = tuner_measure(tuner, &timing, tuner->target);
    if (tuner_accepts(tuner, &past))
        return past;
    timing = timing_between(&from->timing, to, tuner->dials, low, whole);
    Attempt short_of = tuner_measure(tuner, &timing, tuner->target);
    return tuner_prefers(tuner, &short_of, &past) ? short_of : past;
}

void tuner_consider(Tuner *tuner, const Attempt *from, const Timing *timing) {
    const Attempt *best = &tuner->best;
    bool rising = from->margin < tuner->target;
    int32_t distance = timing_distance(timing, &from->timing);
    if (tuner_is_spent(tuner) || !distance)
        return;
    const Attempt *rival = (best->margin < tuner->target) == rising ? best : from;
    if (!tuner_accepts(tuner, best) && !is_promising(tuner, timing, rival))
        return;
    bool is_there = gets_there(tuner, timing, rising);
    if (!is_there && tuner_accepts(tuner, best))
        return;
    bool is_small = distance <= abs(from->margin - tuner->target);
    int32_t guess = from->margin + (rising ? distance : -distance);
    Attempt attempt = is_there && !is_small
                          ? bisect(tuner, from, timing)
                          : tuner_measure(tuner, timing, is_small ? guess : rival->margin);
    if (is_there && is_small && !tuner_accepts(tuner, &attempt))
        attempt = bisect(tuner, from, timing);
    if (tuner_prefers(tuner, &attempt, best))
        tuner->best = attempt;
}

bool tuner_has_gained(const Tuner *tuner, const Attempt *from) {
    return timing_distance(&tuner->best.timing, &from->timing);
}
