/* Rule: every route has a cycle, so that no enemy runs out of places to go.
 * One that only waves take may end, as it does at what they have come for. */
#include "check/rules.h"

/* Any choice of branches that ends counts. A route that only waves take may end. */
const RnProblemType rn_no_cycle = {"no-cycle", RN_ERROR,
                                   N_("{2} has no cycle: it ends at “{0}”. Link “{0}” to a node.")};

void rn_check_cycles(RnReport *report) {
    const RnGraph *graph = &report->graph;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        const RnRoute *route = &graph->routes[node->route];
        if (node->successor == RN_NONE && (route->spawn_count || !route->has_origin) &&
            !rn_value(node->element, RN_NEXT) && !rn_element_child(node->element, RN_KIND_BRANCH))
            rn_report_node(report, &rn_no_cycle, i);
    }
}
