/* Finding the routes that gravity brings down to one spot. */
#include "audit/collapses.h"

#include "base/i18n.h"

/* In a side view, they lie above each other. */
static const RnProblemType route_collapses = {
    "route-collapses", RN_WARNING,
    N_("The nodes of {2} all stand for one spot on the floor. Let its enemies fly, or move the "
       "nodes apart.")};

bool audit_collapses_applies(const RondaLevel *level) {
    return rn_is_side_view(level) && rn_level_first(level, RN_KIND_NODE);
}

/* Nodes that were put on one spot on purpose, for a sentry to turn, are no fault. */
static bool collapses(const RnGraph *graph, const RnRoute *route) {
    const RnNode *first = &graph->nodes[route->cycle];
    bool lie_apart = false;
    for (int32_t i = route->first; i != RN_NONE; i = graph->nodes[i].next_member) {
        const RnNode *node = &graph->nodes[i];
        if (node->lead_in)
            continue;
        if (node->layer != first->layer ||
            rn_distance(rn_graph_footing(graph, i), rn_graph_footing(graph, route->cycle)) >= 1)
            return false;
        lie_apart |= rn_distance(node->position, first->position) >= 1;
    }
    return lie_apart;
}

void audit_collapses(RnReport *report, G_GNUC_UNUSED GCancellable *cancellable) {
    const RnGraph *graph = &report->graph;
    for (int32_t i = 0; i < graph->route_count; i++) {
        const RnRoute *route = &graph->routes[i];
        if (route->cycle != RN_NONE && collapses(graph, route))
            rn_report_add(report, &route_collapses, graph->nodes[route->first].element)->route = i;
    }
}
