/* The safest route's margin against the value of one wait or head start. */
#include "tune/curve.h"

Curve curve_for(const Dial *dial) {
    static const int32_t round_steps[] = {3, 6, 12, 15, 30, 60};
    int64_t span =
        dial->attribute == RN_PHASE
            ? dial->lap
            : MIN(MAX(2 * dial->ticks, 6 * RONDA_TICKS_PER_SECOND), dial->ticks + dial->most);
    Curve curve = {*dial};
    for (int32_t i = 0; !curve.step || span / curve.step >= CURVE_POINTS; i++)
        curve.step =
            i < RN_COUNT(round_steps) ? round_steps[i] : curve.step + RONDA_TICKS_PER_SECOND;
    curve.count = (int32_t)(span / curve.step) + 1;
    for (int32_t i = 0; i < curve.count; i++)
        curve.margins[i] = NOT_YET;
    return curve;
}

static void measure_point(Curve *curve, int32_t index, Rehearsal *rehearsal) {
    Dial dial = curve->dial;
    dial.ticks = 0;
    dial_turn(rehearsal->level, &rehearsal->site.graph, &dial, index * curve->step);
    rehearsal_begin(rehearsal);
    g_autoptr(GArray) route = NULL;
    int32_t margin = rehearsal_margin(rehearsal, &route);
    if (route && !route_bears_out(route, &rehearsal->guards, rehearsal->options.seed))
        margin = NO_WAY;
    if (!job_stopped(rehearsal->job))
        g_atomic_int_set(&curve->margins[index], margin);
}

bool curve_measure(Curve *curve, const RondaLevel *level, const AnalysisOptions *options,
                   GError **error) {
    Job job = {options->cancellable};
    g_autoptr(Rehearsal) rehearsal = rehearsal_new(level, options, &job);
    for (int32_t stride = 8; stride; stride /= 2)
        for (int32_t i = 0; i < curve->count && !job_stopped(&job); i += stride)
            if (g_atomic_int_get(&curve->margins[i]) == NOT_YET)
                measure_point(curve, i, rehearsal);
    if (!job_stopped(&job))
        return true;
    g_propagate_error(error, job.error);
    return false;
}
