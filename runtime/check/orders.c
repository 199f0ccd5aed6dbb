/* Rule: an order says all that is needed to carry it out. */
#include "check/rules.h"

const RnProblemType rn_unknown_node = {
    "unknown-node", RN_ERROR,
    N_("An order names “{1}”, which is no node, or no spawn where one is needed. Choose another.")};

const RnProblemType rn_incomplete_order = {
    "incomplete-order", RN_ERROR,
    N_("An order lacks its “{1}”. Fill that in, or remove the order.")};

static void require(RnReport *report, RondaElement *order, RnAttribute attribute) {
    RnProblem *problem =
        rn_value(order, attribute) ? NULL : rn_report_add(report, &rn_incomplete_order, order);
    if (problem)
        problem->detail = rn_attributes[attribute].name;
}

static void check_node(RnReport *report, RondaElement *order, RnAttribute attribute) {
    int32_t node = rn_graph_find(&report->graph, rn_symbol(order, attribute));
    bool fits = node != RN_NONE && (attribute != RN_WHO || report->graph.nodes[node].spawn ||
                                    report->graph.nodes[node].origin);
    if (rn_value(order, attribute) && !fits)
        rn_report_name(report, &rn_unknown_node, order, attribute);
}

void rn_check_orders(RnReport *report) {
    RN_EACH (order, report->graph.level, RN_KIND_ORDER) {
        const char *deed = rn_string(order, RN_DO);
        require(report, order, RN_ON_SIGNAL);
        if (strcmp(deed, "go") == 0 || strcmp(deed, "route") == 0)
            require(report, order, RN_DESTINATION);
        check_node(report, order, RN_WHO);
        check_node(report, order, RN_DESTINATION);
    }
}
