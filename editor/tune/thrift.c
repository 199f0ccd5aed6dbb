/* Making a change of timing smaller, while it keeps its margin. */
#include "tune/thrift.h"

enum {
    LONE_TIMINGS = 16,
    THRIFT = 800000, /* Timings, times the grid's spots: for finding a smaller change. */
    THRIFT_LEAST = 100,
    THRIFT_MOST = 600,
    THRIFT_PASSES = 16,
    SLIGHT = 12, /* Ticks: a change that is within this of none is not worth making smaller. */
};

/* Whether a timing misses the target by no more than the best one. */
static bool is_as_near(Tuner *tuner, const Timing *timing) {
    int32_t margin = tuner->best.margin;
    if (margin < 0)
        return margin < tuner->target || !tuner_has_at_least(tuner, timing, margin + 1);
    int32_t off = abs(margin - tuner->target);
    return tuner_has_at_least(tuner, timing, MAX(tuner->target - off, 0)) &&
           !tuner_has_at_least(tuner, timing, tuner->target + off + 1);
}

void tuner_take_back(Tuner *tuner) {
    Timing *best = &tuner->best.timing;
    const Timing made = *best;
    for (const Turn *turn = made.turns; made.count > 1 && turn < made.turns + made.count; turn++) {
        Timing timing = *best;
        timing_set(&timing, tuner->dials, turn->dial, 0);
        if (is_as_near(tuner, &timing))
            *best = timing;
    }
    bool is_least = made.count == 1 && tuner_accepts(tuner, &tuner->best);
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

/* Of a number from 1 on: 1/2, 1/4, 3/4, 1/8, 5/8 and so on, which fill the gaps ever more finely.
 */
static double spread_share(int32_t number) {
    return number ? (number % 2 + spread_share(number / 2)) / 2 : 0;
}

/* Adds to a timing each turn in turn that spends some share of what the best one changes more. */
static void try_each_dial(Tuner *tuner, const Attempt *start, const Timing *base, double share) {
    for (int32_t k = 0; k < tuner->suspects.count; k++) {
        int32_t route = tuner->suspects.items[k];
        for (int32_t dial = route, past = dials_end_of_route(tuner->dials, route); dial < past;
             dial++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                int32_t room = timing_cost(&tuner->best.timing) - timing_cost(base) - LEAST_GAIN;
                int32_t by = sign * (int32_t)(share * room);
                Timing timing = *base;
                timing_add(tuner->dials, &timing, dial, by);
                if (room > SLIGHT && 3 * timing_distance(&timing, base) > 2 * abs(by))
                    tuner_consider(tuner, start, &timing);
            }
        }
    }
}

void tuner_economise(Tuner *tuner, const Attempt *start) {
    tuner->limit =
        tuner->spent + CLAMP(THRIFT / tuner->rehearsal->grid.spot_count, THRIFT_LEAST, THRIFT_MOST);
    for (int32_t pass = 0;
         pass < THRIFT_PASSES && tuner_accepts(tuner, &tuner->best) && !tuner_is_spent(tuner);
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
        if (tuner_has_gained(tuner, &from) && tuner->best.timing.count > 1)
            tuner_take_back(tuner);
    }
}

void tuner_try_alone(Tuner *tuner, const Attempt *start) {
    const Timing made = tuner->best.timing;
    if (!tuner_accepts(tuner, &tuner->best) || made.count < 2)
        return;
    tuner->limit = tuner->spent + LONE_TIMINGS;
    for (int32_t eighths = 7; eighths >= 5; eighths--) {
        for (const Turn *turn = made.turns; turn < made.turns + made.count; turn++) {
            int32_t size = timing_cost(&tuner->best.timing) * eighths / 8;
            Timing timing = untouched;
            timing_add(tuner->dials, &timing, turn->dial, turn->by > 0 ? size : -size);
            tuner_consider(tuner, start, &timing);
        }
    }
}
