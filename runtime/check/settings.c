/* Rule: an enemy's settings stand only where an enemy starts. */
#include "check/rules.h"

const RnProblemType rn_unused_setting = {
    "unused-setting", RN_WARNING,
    N_("“{0}” is no spawn, so its {1} has no effect. Make it a spawn, or remove the setting.")};

/* An enemy type that does not exist has a problem of its own. */
static const char *first_unused(const RnGraph *graph, const RondaElement *element) {
    for (int i = 0; i < element->value_count; i++) {
        RnAttribute attribute = element->values[i].attribute;
        if (rn_attributes[attribute].traits & RN_SPAWN_ONLY &&
            (attribute != RN_ENEMY || rn_graph_inheritance(graph, element).sources[RN_SOURCE_TYPE]))
            return rn_attributes[attribute].name;
    }
    return NULL;
}

void rn_check_settings(RnReport *report) {
    const RnGraph *graph = &report->graph;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        const char *unused = node->spawn || node->plain ? NULL : first_unused(graph, node->element);
        RnProblem *problem = unused ? rn_report_node(report, &rn_unused_setting, i) : NULL;
        if (problem)
            problem->detail = unused;
    }
}
