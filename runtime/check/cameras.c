/* Rule: an enemy that cannot move starts at a post, and not on a route. */
#include "check/rules.h"
#include "patrol/waves.h"

const RnProblemType rn_camera_on_route = {
    "camera-on-route", RN_ERROR,
    N_("An enemy that cannot move starts at “{0}”, which links to another node. Link “{0}” to "
       "itself, or let the enemy move.")};

static bool leads_away(const RnGraph *graph, int32_t node) {
    const RnLink *links = &graph->links[graph->nodes[node].first_link];
    for (int32_t i = 0; i < graph->nodes[node].link_count; i++)
        if (links[i].to != node)
            return true;
    return false;
}

static void check_start(RnReport *report, int32_t node, const RondaElement *spawn) {
    RnInheritance inheritance = rn_graph_inheritance(&report->graph, spawn);
    if (node != RN_NONE && rn_is_fixed(&inheritance) && leads_away(&report->graph, node))
        rn_report_node(report, &rn_camera_on_route, node);
}

void rn_check_cameras(RnReport *report) {
    const RnGraph *graph = &report->graph;
    for (int32_t i = 0; i < graph->node_count; i++)
        if (graph->nodes[i].spawn)
            check_start(report, i, graph->nodes[i].element);
    RN_EACH_SQUAD (squad, graph->level)
        check_start(report, rn_graph_find(graph, rn_symbol(squad, RN_FROM)), squad);
}
