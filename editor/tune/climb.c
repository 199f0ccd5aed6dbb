/* Climbing toward a margin, by turning the dials of the guards at the tightest place. */
#include "tune/climb.h"

#include "base/hash.h"
#include "tune/suspects.h"
#include "tune/thrift.h"

enum {
    BLIND_TURN = 30, /* The first to try, where there is no margin to go by. */
    LONGEST_TURN = 1920,
    EVERY_WAIT = -1, /* In place of a dial: those of one route, or of all the prime suspects. */
};

static int by_rating(const void *a, const void *b, void *data) {
    const Tuner *tuner = data;
    double first = tuner->ratings[tuner->dials->items[*(const int32_t *)a].route];
    double second = tuner->ratings[tuner->dials->items[*(const int32_t *)b].route];
    return (first > second) - (first < second);
}

static void rank_suspects(Tuner *tuner) {
    const Attempt *best = &tuner->best;
    g_autoptr(GArray) route = NULL;
    tuner_take_up(tuner, &best->timing);
    if (best->margin >= 0)
        route = rehearsal_glance(tuner->rehearsal, best->margin).route;
    int32_t stuck =
        best->margin < tuner->target ? tuner_look_past(tuner, best->margin).closest : RN_NONE;
    if (!route && stuck == RN_NONE && best->margin < tuner->target)
        stuck = tuner->rehearsal->grid.start;
    if (!route && stuck == RN_NONE && tuner->ratings)
        return;
    g_free(tuner->ratings);
    tuner->ratings = suspects_rate(tuner->rehearsal, route, stuck);
    g_qsort_with_data(tuner->suspects.items, tuner->suspects.count, sizeof(int32_t), by_rating,
                      tuner);
}

/* Turns one dial, or every wait of the suspects from `first` to before `end`. Guards who are to
 * stay in step have one wait each turned. */
static Timing turned(const Tuner *tuner, const Timing *from, int32_t dial, int32_t first,
                     int32_t end, int32_t by) {
    Timing timing = *from;
    if (dial != EVERY_WAIT)
        timing_add(tuner->dials, &timing, dial, by);
    for (int32_t k = first; dial == EVERY_WAIT && k < end; k++) {
        int32_t route = tuner->suspects.items[k];
        int32_t longest = timing_longest_wait(tuner->dials, from, route);
        for (int32_t i = route, past = dials_end_of_route(tuner->dials, route); i < past; i++)
            if (tuner->in_step ? i == longest : tuner->dials->items[i].attribute == RN_WAIT)
                timing_add(tuner->dials, &timing, i, by);
    }
    return timing;
}

/* Once one timing will do, only a much smaller change is worth trying. */
static void turn_both_ways(Tuner *tuner, const Attempt *from, int32_t dial, int32_t first,
                           int32_t end, int32_t size, bool is_least) {
    for (int sign = 1; sign >= -1; sign -= 2) {
        if (tuner_accepts(tuner, &tuner->best))
            size = MIN(size, timing_distance(&tuner->best.timing, &from->timing) * 3 / 4);
        Timing timing = turned(tuner, &from->timing, dial, first, end, sign * size);
        Timing half = turned(tuner, &from->timing, dial, first, end, sign * size / 2);
        if (is_least || timing_distance(&timing, &half)) /* Else it is at the end of its range. */
            tuner_consider(tuner, from, &timing);
    }
}

/* Goes on the way that has just helped, in ever longer strides, for as long as that helps. */
static void press_on(Tuner *tuner, const Attempt *from) {
    for (Attempt last = *from;
         tuner_has_gained(tuner, &last) && !tuner_accepts(tuner, &tuner->best);) {
        last = tuner->best;
        Timing timing = timing_between(&from->timing, &last.timing, tuner->dials, 2, 1);
        tuner_consider(tuner, &last, &timing);
    }
}

/* Tries ever larger turns on some of the suspects, dial by dial or all waits together. */
static bool climb(Tuner *tuner, int32_t first, int32_t end, bool together) {
    const Attempt from = tuner->best;
    int32_t lacking = abs(from.margin - tuner->target);
    int32_t least = from.margin < 0 || tuner->target < 0 ? MAX(lacking, BLIND_TURN) : lacking;
    end = MIN(end, tuner->suspects.count);
    for (int32_t size = least; size <= LONGEST_TURN && !tuner_has_gained(tuner, &from); size *= 2) {
        for (int32_t k = first; k < end; k++) {
            int32_t route = tuner->suspects.items[k];
            for (int32_t dial = route, past = dials_end_of_route(tuner->dials, route);
                 !together && dial < past; dial++)
                if (!tuner->in_step || tuner->dials->items[dial].attribute == RN_PHASE)
                    turn_both_ways(tuner, &from, dial, 0, 0, size, size == least);
            if (together && !tuner->in_step)
                turn_both_ways(tuner, &from, EVERY_WAIT, k, k + 1, size, size == least);
            if (!tuner_accepts(tuner, &tuner->best) &&
                2 * abs(tuner->best.margin - from.margin) >= size)
                break; /* No other suspect is likely to do much better. */
        }
        if (together && end > first + 1 && !tuner_has_gained(tuner, &from))
            turn_both_ways(tuner, &from, EVERY_WAIT, first, end, size, size == least);
    }
    press_on(tuner, &from);
    return tuner_has_gained(tuner, &from);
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
        longest = MAX(longest, timing_lap(tuner->dials, from, tuner->suspects.items[k]));
    longest += roll(dice, 2) * roll(dice, longest + 1);
    for (int32_t k = 0; k < count; k++) {
        int32_t route = tuner->suspects.items[k];
        int32_t past = dials_end_of_route(tuner->dials, route);
        int32_t dial = route;
        for (; dial < past && tuner->dials->items[dial].attribute == RN_PHASE; dial++)
            timing_set(&timing, tuner->dials, dial, roll(dice, tuner->dials->items[dial].lap));
        int32_t by =
            matching ? longest - timing_lap(tuner->dials, from, route) : roll(dice, 600) - 200;
        if (dial < past)
            timing_add(tuner->dials, &timing, dial + roll(dice, past - dial), by);
    }
    return timing;
}

static bool shake(Tuner *tuner, int32_t throws) {
    const Attempt from = tuner->best;
    uint64_t dice = (uint64_t)tuner->spent;
    for (int32_t i = 0; i < throws && !tuner_has_gained(tuner, &from); i++) {
        Timing timing = shaken(tuner, &from.timing, tuner->in_step || i % 2, &dice);
        tuner_consider(tuner, &from, &timing);
    }
    return tuner_has_gained(tuner, &from);
}

void tuner_improve(Tuner *tuner, int32_t timings) {
    const Attempt from = tuner->best;
    tuner->limit = tuner->spent + timings;
    uint64_t dice = 0;
    for (int32_t i = 0; tuner->in_step && i < timings / 6 && !tuner_accepts(tuner, &tuner->best);
         i++) {
        Timing timing = shaken(tuner, &from.timing, true, &dice);
        tuner_consider(tuner, &from, &timing);
    }
    for (bool gained = tuner->dials->count;
         gained && !tuner_accepts(tuner, &tuner->best) && !tuner_is_spent(tuner);) {
        rank_suspects(tuner);
        gained = climb(tuner, 0, PRIME_SUSPECTS, false) || climb(tuner, 0, PRIME_SUSPECTS, true) ||
                 shake(tuner, timings / 6) ||
                 climb(tuner, PRIME_SUSPECTS, tuner->suspects.count, false) ||
                 shake(tuner, timings);
    }
    if (tuner_has_gained(tuner, &from))
        tuner_take_back(tuner);
}

void tuner_try_in_step(Tuner *tuner, const Attempt *start) {
    const Attempt first = tuner->best;
    int32_t lacking = MAX(start->margin - tuner->target, BLIND_TURN);
    if (start->margin <= tuner->target || tuner->suspects.count < 2 ||
        (tuner_accepts(tuner, &first) && timing_cost(&first.timing) <= 3 * lacking))
        return;
    tuner->best = *start;
    rank_suspects(tuner);
    tuner->in_step = true;
    tuner_improve(tuner, IN_STEP_TIMINGS);
    tuner->in_step = false;
    if (!tuner_prefers(tuner, &tuner->best, &first))
        tuner->best = first;
}
