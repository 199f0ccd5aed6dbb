/* Holding a level to what its designer expects of the analysis. */
#include "audit/expectations.h"

#include "analysis/words.h"
#include "base/number.h"
#include "level/timing.h"

static const RnProblemType not_solvable = {
    "not-solvable", RN_ERROR, N_("The level is expected to have a way through, and has none. {1}")};

static const RnProblemType not_closed = {
    "not-closed", RN_ERROR,
    N_("The level is expected to have no way through, but there is one of {1} s.")};

static const RnProblemType too_quick = {
    "too-quick", RN_ERROR,
    N_("The level can be sneaked through in {1} s, which is under its least time.")};

static const RnProblemType margin_too_small = {
    "margin-too-small", RN_ERROR,
    N_("The safest route has a margin of {1} s, which is under the level's least margin.")};

static const RnProblemType expectation_unknown = {
    "expectation-unknown", RN_WARNING,
    N_("The analysis cannot tell whether the level is as expected. {1}")};

static const RnProblemType not_proven = {
    "not-proven", RN_ERROR,
    N_("The level cannot be shown to be as expected, since no way through was found. {1}")};

static const RnProblemType other_seed = {
    "other-seed", RN_WARNING,
    N_("Some patrols are random. The level is as expected with seed 0, but not with seed {1}.")};

static RnProblem *add(RnReport *report, const RnProblemType *type, RondaElement *intruder,
                      const char *detail) {
    char *kept = rn_new(&report->arena, char, strlen(detail) + 1);
    g_strlcpy(kept, detail, strlen(detail) + 1);
    RnProblem *problem = rn_report_add(report, type, intruder);
    problem->detail = kept;
    return problem;
}

static RnProblem *add_timed(RnReport *report, const RnProblemType *type, RondaElement *intruder,
                            int32_t ticks) {
    return add(report, type, intruder, rn_number_text(round(seconds_of(ticks) * 100) / 100).text);
}

static int64_t stated_ticks(const RondaElement *intruder, RnAttribute attribute) {
    return rn_wait_ticks(rn_number(intruder, attribute));
}

static bool expects(const RondaElement *intruder, const char *answer) {
    return g_str_equal(rn_string(intruder, RN_EXPECT), answer);
}

/* Sneaking better cannot beat the time with no guards, but a shorter way can. */
static bool may_be_quicker(const Analysis *analysis, int64_t least_ticks) {
    const bool *untried = analysis->untried;
    bool shorter = untried[UNTRIED_FOLLOWING] || untried[UNTRIED_STAIRS] ||
                   untried[UNTRIED_JUMPS] || untried[UNTRIED_CLIMBING] || untried[UNTRIED_GAME];
    return analysis_skips_ways(analysis) && least_ticks > (shorter ? 0 : analysis->unguarded_ticks);
}

/* What `expect` states must be shown. The other expectations only warn when they cannot be. */
static const RnProblemType *doubt_for(const RondaElement *intruder) {
    return expects(intruder, "anything") ? &expectation_unknown : &not_proven;
}

static void audit_route(RnReport *report, RondaElement *intruder, const Analysis *analysis) {
    int32_t ticks = route_ticks(analysis->route);
    int64_t least_ticks = stated_ticks(intruder, RN_LEAST_TIME);
    const Margin *margin = analysis->safest.route ? &analysis->safest.margin : NULL;
    g_autofree char *untried = analysis_untried(analysis);
    g_autofree char *detail = analysis->margin.ticks == RN_NONE ? analysis_detail(analysis)
                                                                : analysis_difficulty(analysis);
    if (expects(intruder, "unsolvable"))
        add_timed(report, &not_closed, intruder, ticks);
    if (ticks < least_ticks)
        add_timed(report, &too_quick, intruder, ticks);
    else if (may_be_quicker(analysis, least_ticks))
        add(report, &expectation_unknown, intruder, untried);
    if (!margin && rn_value(intruder, RN_LEAST_MARGIN))
        add(report, &expectation_unknown, intruder, detail);
    if (margin && margin->ticks < stated_ticks(intruder, RN_LEAST_MARGIN))
        add_timed(report, &margin_too_small, intruder, margin->ticks)->place = margin->place;
}

static bool expects_anything(const RondaElement *intruder) {
    return !expects(intruder, "anything") || rn_value(intruder, RN_LEAST_TIME) ||
           rn_value(intruder, RN_LEAST_MARGIN);
}

void audit_analysis(RnReport *report, RondaElement *intruder, const Analysis *analysis) {
    if (!expects_anything(intruder))
        return;
    if (analysis->route) {
        audit_route(report, intruder, analysis);
        return;
    }
    g_autofree char *cause = analysis_explanation(analysis);
    g_autofree char *untried = analysis_untried(analysis);
    g_autofree char *explanation = g_strjoin(" ", cause, untried, NULL);
    bool needs_route = expects(intruder, "solvable") || rn_value(intruder, RN_LEAST_MARGIN);
    bool surely_slow =
        analysis->cause == CAUSE_TIME && analysis->horizon >= stated_ticks(intruder, RN_LEAST_TIME);
    if (analysis->answer != ANSWER_UNKNOWN && needs_route)
        add(report, &not_solvable, intruder, explanation);
    else if (analysis->answer != ANSWER_CLOSED &&
             (needs_route || expects(intruder, "unsolvable") || !surely_slow))
        add(report, doubt_for(intruder), intruder, explanation);
}

bool states_expectations(const RondaLevel *level) {
    return expects_anything(rn_level_first(level, RN_KIND_INTRUDER));
}

/* Returns whether another seed might give another answer. */
static bool audit_seed(RnReport *report, GCancellable *cancellable, uint64_t seed) {
    RondaElement *intruder = rn_level_first(report->graph.level, RN_KIND_INTRUDER);
    const AnalysisOptions options = {
        .seed = seed, .cancellable = cancellable, .safest = rn_value(intruder, RN_LEAST_MARGIN)};
    g_autoptr(GError) error = NULL;
    g_autoptr(Analysis) analysis = analysis_new(report->graph.level, &options, &error);
    if (analysis)
        audit_analysis(report, intruder, analysis);
    else
        add(report, doubt_for(intruder), intruder, error->message);
    return analysis && analysis->seed_matters;
}

/* Where patrols vary, seeds are tried until one falls short. */
void audit_expectations(RnReport *report, GCancellable *cancellable) {
    int32_t before = report->problems.count;
    int seed = 0;
    while (audit_seed(report, cancellable, (uint64_t)seed) && report->problems.count == before &&
           seed + 1 < USUAL_SEEDS)
        seed++;
    if (seed && report->problems.count > before)
        add(report, &other_seed, rn_level_first(report->graph.level, RN_KIND_INTRUDER),
            rn_number_text(seed).text);
}
