/* Rule: what a node names exists. */
#include "check/rules.h"

const RnProblemType rn_unknown_successor = {
    "unknown-successor", RN_ERROR,
    N_("“{0}” links to “{1}”, and no node has that id. Link “{0}” to a node that exists.")};

const RnProblemType rn_unknown_enemy_type = {
    "unknown-enemy-type", RN_ERROR,
    N_("“{0}” names the enemy type “{1}”, which does not exist. Add it, or choose another.")};

static void report_unknown(RnReport *report, const RnProblemType *type, int32_t node,
                           RnAttribute attribute) {
    const char *name = rn_string(report->graph.nodes[node].element, attribute);
    RnProblem *problem = name ? rn_report_node(report, type, node) : NULL;
    if (problem)
        problem->detail = name;
}

void rn_check_references(RnReport *report) {
    const RnGraph *graph = &report->graph;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        if (node->successor == RN_NONE)
            report_unknown(report, &rn_unknown_successor, i, RN_NEXT);
        if (rn_value(node->element, RN_ENEMY) &&
            !rn_graph_ladder(graph, node->element).rungs[RN_RUNG_TYPE])
            report_unknown(report, &rn_unknown_enemy_type, i, RN_ENEMY);
    }
}
