/* Rule: what a node names exists. */
#include "check/rules.h"

const RnProblemType rn_unknown_successor = {
    "unknown-successor", RN_ERROR,
    N_("“{0}” links to “{1}”, and no node has that id. Link “{0}” to a node that exists.")};

const RnProblemType rn_unknown_enemy_type = {
    "unknown-enemy-type", RN_ERROR,
    N_("“{0}” names the enemy type “{1}”, which does not exist. Add it, or choose another.")};

static void report_unknown(RnReport *report, const RnProblemType *type, int32_t node,
                           const RondaElement *holder, RnAttribute attribute) {
    const char *name = rn_string(holder, attribute);
    RnProblem *problem = rn_report_node(report, type, node);
    if (problem) {
        problem->detail = name ? name : "";
        problem->attribute = attribute;
    }
}

void rn_check_references(RnReport *report) {
    const RnGraph *graph = &report->graph;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RondaElement *node = graph->nodes[i].element;
        if (graph->nodes[i].plain && graph->nodes[i].link_count)
            continue;
        RnSymbol next = rn_symbol(node, RN_NEXT);
        if (next && rn_graph_find(graph, next) == RN_NONE)
            report_unknown(report, &rn_unknown_successor, i, node, RN_NEXT);
        RN_EACH_CHILD (branch, node->first_child ? node : NULL, RN_KIND_BRANCH)
            if (rn_graph_find(graph, rn_symbol(branch, RN_NEXT)) == RN_NONE)
                report_unknown(report, &rn_unknown_successor, i, branch, RN_NEXT);
        if (rn_value(node, RN_ENEMY) && !graph->level->lacks_shared &&
            !rn_graph_inheritance(graph, node).sources[RN_SOURCE_TYPE])
            report_unknown(report, &rn_unknown_enemy_type, i, node, RN_ENEMY);
    }
}
