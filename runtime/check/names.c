/* Rule: the weapons, trees and minions that enemies name exist. */
#include "check/rules.h"

const RnProblemType rn_unknown_weapon = {
    "unknown-weapon", RN_ERROR,
    N_("“{0}” carries the weapon “{1}”, which does not exist. Add it, or choose another.")};

const RnProblemType rn_unknown_tree = {
    "unknown-tree", RN_ERROR,
    N_("“{0}” names the behaviour tree “{1}”, which does not exist. Add it, or choose another.")};

const RnProblemType rn_unknown_minion = {
    "unknown-enemy-type", RN_ERROR,
    N_("“{0}” summons the enemy type “{1}”, which does not exist. Add it, or choose another.")};

static void check_name(RnReport *report, const RnProblemType *type, RondaElement *element,
                       RnAttribute attribute) {
    const char *name = rn_string(element, attribute);
    bool needed = element->kind == RN_KIND_CARRY && attribute == RN_CARRIED;
    if ((name || needed) &&
        !rn_level_find(report->graph.level, rn_attributes[attribute].target, name))
        rn_report_name(report, type, element, attribute);
}

static void check_within(RnReport *report, RnKind kind) {
    RN_EACH (top, report->graph.level, kind) {
        for (RondaElement *element = top; element; element = rn_element_following(element, top)) {
            check_name(report, &rn_unknown_weapon, element, RN_CARRIED);
            check_name(report, &rn_unknown_minion, element, RN_MINION_TYPE);
            check_name(report, &rn_unknown_tree, element, RN_TREE);
        }
    }
}

void rn_check_names(RnReport *report) {
    if (report->graph.level->lacks_shared) /* That is the one cause, and has its own problem. */
        return;
    check_within(report, RN_KIND_DEFAULTS);
    check_within(report, RN_KIND_ENEMY_TYPE);
    check_within(report, RN_KIND_WEAPON);
    const RnGraph *graph = &report->graph;
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        if (node->spawn && !node->duplicate && !node->plain)
            check_name(report, &rn_unknown_tree, node->element, RN_TREE);
}
