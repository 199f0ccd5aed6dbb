/* Rule: a wave is within the limit, can begin, and names what exists. */
#include "check/rules.h"

#include "base/number.h"
#include "patrol/waves.h"

const RnProblemType rn_wave_too_large = {
    "wave-too-large", RN_ERROR,
    N_("The wave “{0}” has {1} enemies, and the limit is 10,000. Split it into several.")};

_Static_assert(RN_WAVE_LIMIT == 10000, "the message states the limit");

const RnProblemType rn_incomplete_wave = {
    "incomplete-wave", RN_ERROR, N_("The wave “{0}” lacks a “{1}”. Fill that in, or remove it.")};

const RnProblemType rn_unknown_origin = {
    "unknown-node", RN_ERROR,
    N_("The wave “{0}” comes from “{1}”, and no node has that id. Choose another.")};

const RnProblemType rn_unknown_attacker = {
    "unknown-enemy-type", RN_ERROR,
    N_("The wave “{0}” sends the enemy type “{1}”, which does not exist. Add it, or choose "
       "another.")};

static void report_lack(RnReport *report, RondaElement *element, const char *lacking) {
    RnProblem *problem = rn_report_add(report, &rn_incomplete_wave, element);
    if (problem)
        problem->detail = lacking;
}

static void check_size(RnReport *report, RondaElement *wave) {
    if (rn_wave_size(wave) <= RN_WAVE_LIMIT)
        return;
    RnNumberText *size = rn_new(&report->arena, RnNumberText, 1);
    RnProblem *problem = size ? rn_report_add(report, &rn_wave_too_large, wave) : NULL;
    if (problem) {
        *size = rn_limit_text((double)rn_wave_size(wave));
        problem->detail = size->text;
    }
}

static void check_squad(RnReport *report, RondaElement *squad) {
    const RnGraph *graph = &report->graph;
    if (!rn_value(squad, RN_FROM))
        report_lack(report, squad, rn_attributes[RN_FROM].name);
    else if (rn_graph_find(graph, rn_symbol(squad, RN_FROM)) == RN_NONE)
        rn_report_name(report, &rn_unknown_origin, squad, RN_FROM);
    if (rn_value(squad, RN_SQUAD_TYPE) && !graph->level->lacks_shared &&
        !rn_graph_inheritance(graph, squad).sources[RN_SOURCE_TYPE])
        rn_report_name(report, &rn_unknown_attacker, squad, RN_SQUAD_TYPE);
}

void rn_check_waves(RnReport *report) {
    RN_EACH (wave, report->graph.level, RN_KIND_WAVE) {
        check_size(report, wave);
        if (rn_cue_is(wave, "signal") && !rn_value(wave, RN_CUE_SIGNAL))
            report_lack(report, wave, rn_attributes[RN_CUE_SIGNAL].name);
        RN_EACH_CHILD (squad, wave, RN_KIND_SQUAD)
            check_squad(report, squad);
    }
}
