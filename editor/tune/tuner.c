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
 * such rounds, it is done again with whole searches.
 *
 * To close a level, pairs of guards take turns at their posts. Earlier routes are tried before any
 * search, and only the guards that changed are recorded again. */
#include "tune/tuner.h"

#include "tune/climb.h"
#include "tune/relays.h"
#include "tune/thrift.h"

enum {
    ROUNDS = 4,
};

/* Goes on from a timing whose true margin is known, and returns the true one of where it ends. */
static Attempt improve_roughly(Tuner *tuner, const Attempt *from, bool is_first) {
    int32_t target = tuner->target;
    tuner->roughly = true;
    Attempt start = tuner_measure(tuner, &from->timing, from->margin);
    int32_t excess = target < 0 || from->margin < 0 ? 0 : MAX(start.margin - from->margin, 0);
    tuner->target = MIN(target + excess, MARGIN_LIMIT);
    tuner->best = start = excess ? tuner_measure(tuner, &from->timing, start.margin) : start;
    tuner_improve(tuner, !is_first               ? ROUGH_TIMINGS / 5
                         : target == PROVEN_SHUT ? ROUGH_TIMINGS / 2
                                                 : ROUGH_TIMINGS);
    if (is_first) {
        if (target == PROVEN_SHUT)
            tuner_try_relays(tuner);
        if (target != PROVEN_SHUT || !tuner_accepts(tuner, &tuner->best))
            tuner_try_in_step(tuner, &start);
        tuner_try_alone(tuner, &start);
        if (target != PROVEN_SHUT)
            tuner_economise(tuner, &start);
    }
    tuner->is_near = tuner_accepts(tuner, &tuner->best);
    tuner->roughly = false;
    tuner->target = target;
    const Timing *timing = &tuner->best.timing;
    if (tuner->is_near && target >= tuner->leeway && !tuner_is_dear(tuner) &&
        tuner_has_at_least(tuner, timing, target - tuner->leeway) &&
        !tuner_has_at_least(tuner, timing, target + tuner->leeway + 1))
        return (Attempt){*timing, target}; /* Near enough not to be measured. */
    return tuner_measure(tuner, timing, tuner->best.margin - excess);
}

Timing tuner_run(Rehearsal *rehearsal, const Dials *dials, int32_t target, int32_t leeway) {
    Tuner tuner = {rehearsal, dials, target, leeway};
    for (int32_t dial = 0; dial < dials->count; dial = dials_end_of_route(dials, dial))
        array_push(&tuner.suspects, dial);
    const Attempt before = {.margin = analysis_best_margin(rehearsal->before)};
    Attempt last = improve_roughly(&tuner, &before, true);
    const Timing first = last.timing;
    Attempt best = last;
    for (int round = 1; round < ROUNDS && tuner.is_near && !tuner_accepts(&tuner, &best); round++) {
        last = improve_roughly(&tuner, &last, false);
        best = tuner_prefers(&tuner, &last, &best) ? last : best;
    }
    tuner.best = best;
    tuner_improve(&tuner, tuner.is_near ? EXACT_TIMINGS : EXACT_TIMINGS / 4);
    if (timing_distance(&tuner.best.timing, &first))
        tuner_try_alone(&tuner, &before);
    tuner_take_up(&tuner, &tuner.best.timing);
    g_free(tuner.suspects.items);
    g_free(tuner.ratings);
    return tuner.best.timing;
}
