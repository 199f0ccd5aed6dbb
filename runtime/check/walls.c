/* Rule: no node stands in a wall, and no link goes through one. */
#include "check/rules.h"

const RnProblemType rn_node_in_wall = {"node-in-wall", RN_ERROR,
                                       N_("“{0}” is in the wall “{1}”. Move it into the open.")};

const RnProblemType rn_link_blocked = {
    "link-blocked", RN_ERROR,
    N_("The link from “{0}” runs into the wall “{1}”. Lead it round, or move the wall.")};

static void check_link(RnReport *report, RnLink link) {
    const RnGraph *graph = &report->graph;
    RnWallHit hit = rn_walls_cast(&report->walls, rn_walls_for(&graph->nodes[link.from]),
                                  rn_link_line(graph, link));
    RnProblem *problem =
        hit.wall == RN_NONE ? NULL : rn_report_node(report, &rn_link_blocked, link.from);
    if (problem) {
        problem->other = report->walls.walls[hit.wall].element;
        problem->node = link.to;
        problem->place = hit.point;
    }
}

void rn_check_walls(RnReport *report) {
    const RnGraph *graph = &report->graph;
    if (!report->stale)
        return;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        if (!report->stale[i])
            continue;
        int32_t wall = rn_walls_at(&report->walls, rn_walls_for(node), node->position);
        report->walled[i] = wall != RN_NONE;
        RnProblem *problem = wall != RN_NONE ? rn_report_node(report, &rn_node_in_wall, i) : NULL;
        if (problem)
            problem->other = report->walls.walls[wall].element;
    }
    for (int32_t i = 0; i < graph->link_count; i++)
        if (rn_link_needs_check(report, graph->links[i]))
            check_link(report, graph->links[i]);
}
