/* How far the enemies of a side view jump, and letting them jump further. */
#include "edit/jumps.h"

#include "edit/parts.h"
#include "edit/remedies.h"

enum {
    HEIGHTS_TRIED = 12,
};

bool jump_reach(const RnGraph *graph, int32_t node, RondaVector to, JumpReach *reach) {
    if (node == RN_NONE || !graph->courses ||
        !rn_is_grounded(rn_graph_mover(graph, node), graph->scene))
        return false;
    const RnMover *mover = rn_graph_mover(graph, node);
    RnPlace from = graph->courses->footings[node];
    RondaVector foot = from.position;
    RondaVector step =
        rn_subtract(rn_footing_at(graph->scene, mover, (RnPlace){to, from.layer}).position, foot);
    double top = foot.y - mover->jump_height;
    double far = foot.x + copysign(mover->jump_distance, step.x);
    *reach = (JumpReach){foot,
                         {{foot.x, top}, {far, top}, {far, foot.y + rn_max(step.y, 0)}},
                         fabs(step.x),
                         -step.y,
                         mover->jump_distance,
                         mover->jump_height};
    return true;
}

static double rounded_up(const RnGraph *graph, double length) {
    double step = unit_step(graph->scene->scale);
    return round_to_places(ceil(length / step) * step, TIDY_PLACES);
}

/* The least able enemy of the route, with a jump that is just enough. */
static bool find_jumper(const RnGraph *graph, const RnProblem *problem, RnMover *jumper) {
    int32_t node = rn_graph_index(graph, problem->element);
    if (node == RN_NONE || !graph->routes[graph->nodes[node].route].spawn_count ||
        !rn_is_grounded(rn_graph_mover(graph, node), graph->scene))
        return false;
    *jumper = *rn_graph_mover(graph, node);
    RnPlace from = graph->courses->footings[node];
    RnPlace to = graph->courses->footings[problem->node];
    double across = from.layer == to.layer ? fabs(to.position.x - from.position.x)
                                           : rn_distance(from.position, to.position);
    jumper->jump_distance = rn_max(jumper->jump_distance, rounded_up(graph, across));
    double base = rn_max(jumper->jump_height, from.position.y - to.position.y);
    for (int i = 1; i <= HEIGHTS_TRIED; i++) {
        if (rn_link_passage(graph->scene, jumper, from, to).kind)
            return true;
        jumper->jump_height = rounded_up(graph, base + i * jumper->radius);
    }
    return false;
}

bool jump_would_do(const RnReport *report, const RnProblem *problem) {
    return find_jumper(&report->graph, problem, &(RnMover){0});
}

/* It is stated on the route's spawns, so that the same type elsewhere stays as it is. */
gboolean remedy_jump(const Patient *patient, GError **error) {
    const RnGraph *graph = &patient->report->graph;
    RnMover jumper;
    if (!find_jumper(graph, patient->problem, &jumper))
        return edit_refuse(error, _("No jump would get there. Add nodes on the way."));
    const RnValue needs[] = {rn_number_value(RN_JUMP_DISTANCE, jumper.jump_distance),
                             rn_number_value(RN_JUMP_HEIGHT, jumper.jump_height)};
    EACH_MEMBER (i, graph, &graph->routes[graph_node(graph, patient->problem->element)->route]) {
        RnInheritance inheritance = rn_graph_inheritance(graph, graph->nodes[i].element);
        for (int k = 0; graph->nodes[i].spawn && k < RN_COUNT(needs); k++)
            if (rn_setting(&inheritance, needs[k].attribute) < needs[k].number)
                ronda_document_set(patient->document, graph->nodes[i].element, needs[k]);
    }
    return TRUE;
}
