/* Rule: every node is where its enemies can be, and every link is a way that they can take. */
#include "check/rules.h"

/* It is on a wall that blocks movement, or inside a closed one. */
const RnProblemType rn_node_in_wall = {"node-in-wall", RN_ERROR,
                                       N_("“{0}” is in the wall “{1}”. Move it into the open.")};

const RnProblemType rn_node_in_water = {
    "node-in-water", RN_ERROR,
    N_("“{0}” is in the water “{1}”. Move it onto land, or let its enemies swim.")};

/* Only in a side view or among models. */
const RnProblemType rn_node_in_air = {
    "node-in-air", RN_ERROR,
    N_("“{0}” has nothing under it. Move it over a floor, or let its enemies fly.")};

/* Touching a wall counts, unless the link's enemies can get over it. A door is no wall. */
const RnProblemType rn_link_blocked = {
    "link-blocked", RN_ERROR,
    N_("The link from “{0}” runs into the wall “{1}”. Lead it round, or move the wall.")};

const RnProblemType rn_link_over_cliff = {
    "link-blocked", RN_ERROR,
    N_("The link from “{0}” crosses a cliff of “{1}”. Lead it over a ramp, or round.")};

const RnProblemType rn_link_impassable = {
    "link-impassable", RN_ERROR,
    N_("The link from “{0}” can be neither walked nor jumped. Add nodes on the way, or let its "
       "enemies jump higher or further.")};

const RnProblemType rn_link_needs_climber = {
    "link-needs-climber", RN_ERROR,
    N_("The link from “{0}” takes a ladder. Let its enemies climb, or lead it another way.")};

const RnProblemType rn_link_needs_swimmer = {
    "link-needs-swimmer", RN_ERROR,
    N_("The link from “{0}” goes through water. Let its enemies swim, or lead it round.")};

const RnProblemType rn_no_way = {
    "no-way", RN_ERROR,
    N_("No way leads from “{0}” to “{1}” for the route's largest enemy. Open a passage, or add a "
       "gap link.")};

const RnProblemType rn_way_too_hard = {
    "over-limit", RN_ERROR,
    N_("The search for a way from “{0}” to “{1}” is over its limit. Add nodes on the way.")};

static bool needs_floor(const RnGraph *graph, int32_t node) {
    return graph->scene->side && rn_graph_mover(graph, node)->moves != RN_FLIES;
}

static RnFault fault_at_node(const RnReport *report, int32_t i) {
    const RnGraph *graph = &report->graph;
    const RnNode *node = &graph->nodes[i];
    if (graph->scene->models)
        return rn_fault_among_models(graph, i);
    if (!graph->courses) {
        int32_t wall = rn_walls_at(&report->graph.scene->walls, rn_walls_for(node), node->position);
        return wall == RN_NONE
                   ? (RnFault){0}
                   : (RnFault){&rn_node_in_wall, graph->scene->walls.walls[wall].element};
    }
    const RnScene *scene = graph->scene;
    const RnMover *mover = rn_graph_mover(graph, i);
    RnPlace footing = graph->courses->footings[i];
    const RnWall *shape =
        rn_overlapping_wall(scene, mover, footing, needs_floor(graph, i) ? rn_side_room(mover) : 0);
    if (shape)
        return (RnFault){shape->stops & RN_WATER ? &rn_node_in_water : &rn_node_in_wall,
                         shape->element};
    bool falls = needs_floor(graph, i) && !rn_side_holds(scene, mover, footing);
    return (RnFault){.type = falls ? &rn_node_in_air : NULL};
}

/* Tells what more an enemy would need, if one thing would do. */
static RnFault explain_impassable(const RnGraph *graph, RnLink link) {
    const RnScene *scene = graph->scene;
    RnPlace from = graph->courses->footings[link.from];
    RnPlace to = graph->courses->footings[link.to];
    RnMover mover = *rn_graph_mover(graph, link.from);
    RnMover climber = mover;
    RnMover swimmer = mover;
    climber.climbs = swimmer.swims = true;
    RondaVector middle =
        rn_mix(graph->nodes[link.from].position, graph->nodes[link.to].position, 0.5);
    if (rn_link_passage(scene, &climber, from, to).kind)
        return (RnFault){&rn_link_needs_climber, NULL, middle};
    if (rn_link_passage(scene, &swimmer, from, to).kind)
        return (RnFault){&rn_link_needs_swimmer, NULL, middle};
    RnObstruction hindrance = rn_first_obstruction(scene, &swimmer, from, to, 0, NULL);
    if (needs_floor(graph, link.from) || !hindrance.shape)
        return (RnFault){&rn_link_impassable, NULL, middle};
    return (RnFault){rn_is_cliff(hindrance.shape) ? &rn_link_over_cliff : &rn_link_blocked,
                     hindrance.shape->element, hindrance.point};
}

static RnFault fault_on_link(const RnReport *report, int32_t i) {
    const RnGraph *graph = &report->graph;
    RnLink link = graph->links[i];
    const RnLinkPath *path = rn_graph_path(graph, i);
    if (path && path->outcome == RN_LINK_OBSTRUCTED)
        return rn_explain_obstruction(graph, link);
    if (path)
        return (RnFault){
            path->outcome == RN_LINK_NO_PATH    ? &rn_no_way
            : path->outcome == RN_LINK_TOO_HARD ? &rn_way_too_hard
                                                : NULL,
            NULL, rn_mix(graph->nodes[link.from].position, graph->nodes[link.to].position, 0.5)};
    if (graph->courses)
        return graph->courses->passages[i].kind ? (RnFault){0} : explain_impassable(graph, link);
    RnWallHit hit =
        rn_walls_cast(&report->graph.scene->walls, rn_walls_for(&graph->nodes[link.from]),
                      rn_link_line(graph, link));
    if (hit.wall == RN_NONE)
        return (RnFault){0};
    return (RnFault){&rn_link_blocked, graph->scene->walls.walls[hit.wall].element, hit.point};
}

static RnProblem *report_fault(RnReport *report, RnFault fault, int32_t node) {
    RnProblem *problem = fault.type ? rn_report_node(report, fault.type, node) : NULL;
    if (problem)
        problem->other = fault.other;
    return problem;
}

void rn_check_walls(RnReport *report) {
    const RnGraph *graph = &report->graph;
    if (!report->stale)
        return;
    for (int32_t i = 0; i < graph->node_count; i++) {
        if (!report->stale[i])
            continue;
        RnFault fault = fault_at_node(report, i);
        report->walled[i] = fault.type;
        report_fault(report, fault, i);
    }
    for (int32_t i = 0; i < graph->link_count; i++) {
        if (!rn_link_needs_check(report, graph->links[i]))
            continue;
        RnFault fault = fault_on_link(report, i);
        RnProblem *problem = report_fault(report, fault, graph->links[i].from);
        if (problem) {
            problem->node = graph->links[i].to;
            problem->place = fault.place;
            if (fault.type == &rn_no_way || fault.type == &rn_way_too_hard)
                problem->other = graph->nodes[problem->node].element;
        }
    }
}
