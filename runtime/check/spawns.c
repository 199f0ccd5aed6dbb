/* Rule: every node is walked by some enemy. */
#include "check/rules.h"

const RnProblemType rn_no_spawn = {
    "no-spawn", RN_WARNING,
    N_("{2} has no spawn, so nobody walks it. Make “{0}” or another of its nodes a spawn.")};

const RnProblemType rn_unreachable_node = {
    "unreachable-node", RN_WARNING,
    N_("No enemy ever reaches “{0}”. Link a node to it, make it a spawn, or delete it.")};

static bool is_walked(const RnRoute *route) {
    return route->spawn_count || route->has_origin;
}

void rn_check_spawns(RnReport *report) {
    const RnGraph *graph = &report->graph;
    for (const RnRoute *route = graph->routes; route < graph->routes + graph->route_count;
         route++) {
        int32_t first = route->first;
        while (first != RN_NONE && graph->nodes[first].duplicate)
            first = graph->nodes[first].next_member;
        if (!is_walked(route) && first != RN_NONE)
            rn_report_node(report, &rn_no_spawn, first);
    }
    for (int32_t i = 0; i < graph->node_count; i++)
        if (!graph->nodes[i].reached && is_walked(&graph->routes[graph->nodes[i].route]))
            rn_report_node(report, &rn_unreachable_node, i);
}
