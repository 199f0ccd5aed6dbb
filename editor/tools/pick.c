/* Finding what is under the pointer. Which kinds can be picked, and how, follows from the table. */
#include "tools/pick.h"

#include "document/view.h"
#include "edit/arrange.h"
#include "edit/shapes.h"
#include "tools/overlay.h"

typedef struct Picking {
    RondaDocument *document;
    const RnGraph *graph;
    RondaVector point;
    double pixel; /* In the level's units. */
    Pick best;
    double distance;
} Picking;

/* Of equals, the first offered stays. */
static void offer(Picking *picking, Pick pick, double distance, const RondaElement *owner) {
    if (distance < picking->distance && ronda_document_is_pickable(picking->document, owner)) {
        picking->best = pick;
        picking->distance = distance;
    }
}

static void offer_point(Picking *picking, RondaElement *element, RondaVector position,
                        double reach) {
    RondaVector gap = rn_subtract(position, picking->point);
    if (rn_dot(gap, gap) <= reach * reach)
        offer(picking, (Pick){element, false, RN_NONE, position}, rn_length(gap), element);
}

static void offer_line(Picking *picking, Pick pick, RnSegment line, const RondaElement *owner) {
    double reach = LINE_REACH * picking->pixel;
    if (!rn_box_holds(rn_box_grow(rn_box_of(line.from, line.to), reach), picking->point))
        return;
    pick.point = rn_segment_nearest(line, picking->point);
    double distance = rn_distance(pick.point, picking->point);
    /* Two links that run both ways are drawn side by side, each to its own right. */
    bool on_left =
        rn_cross(rn_subtract(line.to, line.from), rn_subtract(picking->point, line.from)) < 0;
    if (distance <= reach)
        offer(picking, pick, distance + on_left * picking->pixel / 100, owner);
}

static void try_nodes(Picking *picking) {
    const RnGraph *graph = picking->graph;
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        offer_point(picking, node->element, node->position, NODE_REACH * picking->pixel);
}

static void try_markers(Picking *picking) {
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        if (kind == RN_KIND_NODE || !rn_kind_takes(kind, RN_X))
            continue;
        RN_EACH (element, picking->graph->level, kind)
            offer_point(picking, element, rn_position(element), NOTE_WIDTH * picking->pixel / 2);
    }
}

static void try_links(Picking *picking) {
    const RnGraph *graph = picking->graph;
    for (int32_t link = 0; link < graph->link_count; link++) {
        const RnNode *from = &graph->nodes[graph->links[link].from];
        for (int32_t i = 0; i < rn_piece_count(graph, link); i++)
            if (rn_piece_layer(graph, link, i) == from->layer)
                offer_line(picking, (Pick){graph->links[link].element, true, RN_NONE},
                           rn_piece_line(graph, link, i), from->element);
    }
}

/* An edge comes before any inside, and a small inside before a large one round it. Only what is
 * solid has an inside, so that a box can be dragged within an area. */
static void try_shape(Picking *picking, RondaElement *shape) {
    RnBox box = element_box(shape);
    if (!rn_box_holds(rn_box_grow(box, LINE_REACH * picking->pixel), picking->point))
        return;
    bool inside = false;
    for (int32_t i = 0, count = shape_edge_count(shape); i < count; i++) {
        RnSegment edge = shape_edge(shape, i);
        offer_line(picking, (Pick){shape, false, i}, edge, shape);
        inside ^= rn_segment_is_right_of(edge, picking->point);
    }
    if (inside && rn_flag(shape, RN_CLOSED) && shape_edge_count(shape) > 2)
        offer(picking, (Pick){shape, false, RN_NONE, picking->point},
              2 * LINE_REACH * picking->pixel + rn_distance(box.least, box.most), shape);
}

static void try_shapes(Picking *picking) {
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (rn_kind_takes(kind, RN_POINTS))
            RN_EACH (shape, picking->graph->level, kind)
                try_shape(picking, shape);
}

static Picking start_picking(RondaDocument *document, RondaVector point, double zoom) {
    return (Picking){
        document, ronda_document_get_graph(document), point, 1 / zoom, {.edge = RN_NONE}, INFINITY};
}

Pick pick_at(RondaDocument *document, RondaVector point, double zoom) {
    static void (*const tries[])(Picking *) = {try_nodes, try_markers, try_links, try_shapes};
    Picking picking = start_picking(document, point, zoom);
    for (int i = 0; i < RN_COUNT(tries) && !picking.best.element; i++)
        tries[i](&picking);
    return picking.best;
}

RondaElement *pick_node(RondaDocument *document, RondaVector point, double zoom) {
    Picking picking = start_picking(document, point, zoom);
    try_nodes(&picking);
    return picking.best.element;
}

GPtrArray *pick_within(RondaDocument *document, RnBox box) {
    GPtrArray *found = g_ptr_array_new();
    EACH_ELEMENT (element, ronda_document_get_level(document)) {
        RnBox span = element_box(element);
        if (!rn_box_is_empty(span) && rn_box_holds(box, span.least) &&
            rn_box_holds(box, span.most) && ronda_document_is_pickable(document, element))
            g_ptr_array_add(found, element);
    }
    return found;
}
