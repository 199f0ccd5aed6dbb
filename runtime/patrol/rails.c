/* The rails: a graph's nodes and links with what walking them needs, packed for the tick. */
#include "patrol/rails.h"

#include "base/angle.h"

static RnStop make_stop(const RnGraph *graph, int32_t index) {
    const RnNode *node = &graph->nodes[index];
    RnStop stop = {.position = rn_graph_footing(graph, index),
                   .z = graph->scene->models ? graph->courses->footings[index].z : 0,
                   .facing = NAN,
                   .pace = 1,
                   .element = node->element,
                   .first_leg = node->first_link,
                   .leg_count =
                       node->link_count == 1 && node->successor == index ? 0 : node->link_count,
                   .successor = node->successor,
                   .layer = node->layer};
    const RondaElement *element = node->element;
    for (const RnValue *v = element->values; v < element->values + element->value_count; v++) {
        if (v->attribute == RN_WAIT)
            stop.wait = (int32_t)rn_wait_ticks(v->number);
        else if (v->attribute == RN_WAIT_MAX) /* It comes after the wait. */
            stop.wait_spread = (int32_t)rn_max(0, (double)(rn_wait_ticks(v->number) - stop.wait));
        else if (v->attribute == RN_FACING)
            stop.facing = rn_angle_wrap(v->number);
        else if (v->attribute == RN_PACE)
            stop.pace = v->number;
    }
    return stop;
}

/* Whoever leaps looks left or right, wherever the leap leads. */
static double heading_of(RondaVector span, bool leaps) {
    span.y = leaps ? 0 : span.y;
    return span.x == 0 && span.y == 0 ? NAN : rn_angle_of(span);
}

double rn_piece_heading(const RnLinkPath *path, int32_t piece) {
    const RnLinkPoint *start = &path->points[piece];
    return heading_of(rn_subtract(start[1].place.position, start->place.position),
                      start->onward.ticks && start->onward.kind != RN_SPATIAL_JUMP);
}

/* That of the first piece that has one, or of the last. */
static double path_heading(const RnLinkPath *path, bool last) {
    double heading = NAN;
    for (int32_t i = 0; i < path->count - 1 && isnan(heading); i++)
        heading = rn_piece_heading(path, last ? path->count - 2 - i : i);
    return heading;
}

static void make_legs(RnRails *rails, const RnNode *node, RondaVector start) {
    const RnLink *links = rails->graph->links + node->first_link;
    RnLeg *legs = rails->legs + node->first_link;
    double total = 0;
    for (int32_t i = 0; i < node->link_count; i++) {
        RondaVector end = rn_graph_footing(rails->graph, links[i].to);
        bool leaps = rn_graph_fixed_ticks(rails->graph, node->first_link + i);
        total += node->link_count > 1 ? rn_number(links[i].element, RN_WEIGHT) : 1;
        legs[i] = (RnLeg){end, heading_of(rn_subtract(end, start), leaps), total};
        const RnLinkPath *path = rn_graph_bends(rails->graph, node->first_link + i);
        if (path)
            legs[i].heading = path_heading(path, true);
    }
    for (int32_t i = 0; i < node->link_count; i++)
        legs[i].threshold /= total;
}

/* Looks past links of no length. Marking the nodes on the way keeps this linear, and ends a cycle
 * that never moves. */
static void find_outsets(RnRails *rails) {
    const RnStop *stops = rails->stops;
    double *outsets = rails->outsets;
    const double unknown = -1;
    const double pending = -2;
    for (int32_t i = 0; i < rails->graph->node_count; i++) {
        double heading = stops[i].leg_count ? rails->legs[stops[i].first_leg].heading : 0;
        const RnLinkPath *path =
            stops[i].leg_count ? rn_graph_bends(rails->graph, stops[i].first_leg) : NULL;
        heading = path ? path_heading(path, false) : heading;
        outsets[i] = isnan(heading) ? unknown : heading;
    }
    for (int32_t start = 0; start < rails->graph->node_count; start++) {
        int32_t end = start;
        for (; outsets[end] == unknown; end = stops[end].successor)
            outsets[end] = pending;
        double outset = rn_max(0, outsets[end]);
        for (int32_t i = start; outsets[i] == pending; i = stops[i].successor)
            outsets[i] = outset;
    }
}

bool rn_rails_build(RnRails *rails, RnArena *arena, const RnGraph *graph) {
    *rails = (RnRails){
        .graph = graph,
        .stops = rn_new(arena, RnStop, graph->node_count + 1), /* So that there is a first. */
        .legs = rn_new(arena, RnLeg, graph->link_count),
        .outsets = rn_new(arena, double, graph->node_count)};
    if (arena->failed)
        return false;
    for (int32_t i = 0; i < graph->node_count; i++) {
        rails->stops[i] = make_stop(graph, i);
        make_legs(rails, &graph->nodes[i], rails->stops[i].position);
    }
    find_outsets(rails);
    return true;
}
