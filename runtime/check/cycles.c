/* Rule: every route has a cycle, so that no enemy runs out of places to go. */
#include "check/rules.h"

const RnProblemType rn_no_cycle = {"no-cycle", RN_ERROR,
                                   N_("{2} has no cycle: it ends at “{0}”. Link “{0}” to a node.")};

void rn_check_cycles(RnReport *report) {
    const RnGraph *graph = &report->graph;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        if (node->successor == RN_NONE && !rn_value(node->element, RN_NEXT) &&
            !rn_element_child(node->element, RN_KIND_BRANCH))
            rn_report_node(report, &rn_no_cycle, i);
    }
}
