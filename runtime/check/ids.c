/* Rule: no two elements of a kind share an id. */
#include "check/rules.h"

/* Links go to the earlier one, and the later gets no other problem. */
const RnProblemType rn_duplicate_id = {
    "duplicate-id", RN_ERROR,
    N_("The id “{0}” is already taken by an earlier <{1}>. Give this one another.")};

static void report_duplicate(RnReport *report, RondaElement *element, RondaElement *first) {
    RnProblem *problem = rn_report_add(report, &rn_duplicate_id, element);
    if (problem) {
        problem->other = first;
        problem->detail = rn_kinds[element->kind].name;
    }
}

/* The graph has found these already. */
static void check_nodes(RnReport *report) {
    const RnGraph *graph = &report->graph;
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        if (!node->duplicate)
            continue;
        int32_t first = rn_graph_find(graph, rn_symbol(node->element, RN_ID));
        report_duplicate(report, node->element, graph->nodes[first].element);
    }
}

void rn_check_ids(RnReport *report) {
    check_nodes(report);
    RondaElement **holders = NULL; /* By symbol; entries of an earlier kind count as empty. */
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        if (kind == RN_KIND_NODE || !rn_kind_takes(kind, RN_ID))
            continue;
        RN_EACH (element, report->graph.level, kind) {
            if (!holders)
                holders = rn_new(&report->arena, RondaElement *, report->graph.symbol_count);
            if (!holders)
                return;
            RnSymbol id = rn_symbol(element, RN_ID);
            if (rn_is_shared(report->graph.level, element))
                break;
            if (id && holders[id] && holders[id]->kind == kind)
                report_duplicate(report, element, holders[id]);
            else
                holders[id] = element;
        }
    }
}
