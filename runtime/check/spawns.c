/* Rule: every node is walked by some enemy. */
#include "check/rules.h"

/* A route that a wave comes along needs none. */
const RnProblemType rn_no_spawn = {
    "no-spawn", RN_WARNING,
    N_("{2} has no spawn, so nobody walks it. Make “{0}” or another of its nodes a spawn.")};

const RnProblemType rn_unreachable_node = {
    "unreachable-node", RN_WARNING,
    N_("No enemy ever reaches “{0}”. Link a node to it, make it a spawn, or delete it.")};

void rn_check_spawns(RnReport *report) {
    const RnGraph *graph = &report->graph;
    for (const RnRoute *route = graph->routes; route < graph->routes + graph->route_count;
         route++) {
        bool is_walked = false;
        int32_t first = RN_NONE;
        for (int32_t i = route->first; i != RN_NONE; i = graph->nodes[i].next_member) {
            is_walked |= graph->nodes[i].reached;
            first = first == RN_NONE && !graph->nodes[i].duplicate ? i : first;
        }
        if (!is_walked && first != RN_NONE)
            rn_report_node(report, &rn_no_spawn, first);
        for (int32_t i = route->first; is_walked && i != RN_NONE; i = graph->nodes[i].next_member)
            if (!graph->nodes[i].reached)
                rn_report_node(report, &rn_unreachable_node, i);
    }
}
