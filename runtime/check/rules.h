/* The rules of validation. Each adds its problems to a report whose indexes are built. */
#pragma once

#include "check/check.h"

void rn_check_ids(RnReport *report);
void rn_check_references(RnReport *report);
void rn_check_cycles(RnReport *report);
void rn_check_walls(RnReport *report);
void rn_check_clearance(RnReport *report);
void rn_check_settings(RnReport *report);
void rn_check_spawns(RnReport *report);

/* As rn_report_add. A duplicate has that one problem and no other, so for one it returns NULL. */
RnProblem *rn_report_node(RnReport *report, const RnProblemType *type, int32_t node);

/* A link is on the layer of the node that it leaves. */
static inline RnWallFilter rn_walls_for(const RnNode *node) {
    return (RnWallFilter){node->layer, RN_STOPS_FEET};
}

static inline RnSegment rn_link_line(const RnGraph *graph, RnLink link) {
    return (RnSegment){graph->nodes[link.from].position, graph->nodes[link.to].position};
}
