/* Finding what is under the pointer. Which kinds can be picked, and how, follows from the table. */
#include "tools/pick.h"

#include "document/view.h"
#include "edit/arrange.h"
#include "edit/shapes.h"
#include "level/stealth.h"
#include "tools/overlay.h"

typedef struct Picking {
    RondaDocument *document;
    const RnGraph *graph;
    RondaVector point;
    double pixel; /* In the level's units. */
    Pick best;
    double distance;
    Cutaway view;
    bool only_shown;
} Picking;

/* Of equals, the first offered stays. A link's storey is its piece's, and not its owner's. */
static void offer(Picking *picking, Pick pick, double distance, const RondaElement *owner) {
    if (distance < picking->distance && ronda_document_is_pickable(picking->document, owner) &&
        (!picking->only_shown || pick.link || cutaway_shows_element(&picking->view, owner))) {
        picking->best = pick;
        picking->distance = distance;
    }
}

static void offer_point(Picking *picking, RondaElement *element, RondaPoint point, double reach) {
    RondaVector gap = rn_subtract(to_sheet(&picking->view.orbit, point), picking->point);
    if (rn_dot(gap, gap) <= reach * reach)
        offer(picking, (Pick){element, false, RN_NONE, rn_on_plan(point)}, rn_length(gap), element);
}

static bool is_near(const Picking *picking, RnSegment line) {
    return rn_box_holds(rn_box_grow(rn_box_of(line.from, line.to), LINE_REACH * picking->pixel),
                        picking->point);
}

static void offer_line(Picking *picking, Pick pick, RondaPoint from, RondaPoint to,
                       const RondaElement *owner) {
    const Orbit *orbit = &picking->view.orbit;
    RnSegment line = {to_sheet(orbit, from), to_sheet(orbit, to)};
    if (!is_near(picking, line))
        return;
    pick.point = rn_segment_nearest(line, picking->point);
    double distance = rn_distance(pick.point, picking->point);
    if (is_tilted(orbit)) {
        double along = rn_distance(line.from, pick.point);
        pick.point =
            rn_on_plan(rn_mix3(from, to, along > 0 ? along / rn_distance(line.from, line.to) : 0));
    }
    /* Two links that run both ways are drawn side by side, each to its own right. */
    bool on_left =
        rn_cross(rn_subtract(line.to, line.from), rn_subtract(picking->point, line.from)) < 0;
    if (distance <= LINE_REACH * picking->pixel)
        offer(picking, pick, distance + on_left * picking->pixel / 100, owner);
}

static void try_nodes(Picking *picking) {
    const RnGraph *graph = picking->graph;
    for (int32_t i = 0; i < graph->node_count; i++)
        offer_point(picking, graph->nodes[i].element, node_point(&picking->view, i),
                    NODE_REACH * picking->pixel);
}

static void try_markers(Picking *picking) {
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        if (kind == RN_KIND_NODE || !rn_kind_takes(kind, RN_X))
            continue;
        RN_EACH (element, picking->graph->level, kind)
            offer_point(picking, element,
                        rn_point(rn_position(element), element_foot(&picking->view, element)),
                        NOTE_WIDTH * picking->pixel / 2);
    }
}

static void try_links(Picking *picking) {
    const RnGraph *graph = picking->graph;
    const Cutaway *view = &picking->view;
    for (int32_t link = 0; link < graph->link_count; link++) {
        const RnNode *from = &graph->nodes[graph->links[link].from];
        for (int32_t i = 0; i < rn_piece_count(graph, link); i++)
            if (rn_piece_layer(graph, link, i) == from->layer &&
                is_near(picking, piece_on_sheet(view, link, i)) &&
                (!picking->only_shown || cutaway_shows_piece(view, link, i)))
                offer_line(picking, (Pick){graph->links[link].element, true, RN_NONE},
                           link_point(view, link, i), link_point(view, link, i + 1), from->element);
    }
}

/* An edge comes before any inside, and a small inside before a large one round it. Only what is
 * solid, a switch and a hiding place have an inside, so that a box can be dragged within an area.
 */
static void try_shape(Picking *picking, RondaElement *shape) {
    RnBox box = element_box(shape);
    double z = element_foot(&picking->view, shape);
    double landing = shape->kind == RN_KIND_GAP ? gap_landing(&picking->view, shape) : z;
    RondaVector point = rn_on_plan(from_sheet(&picking->view.orbit, picking->point, z));
    if (!is_tilted(&picking->view.orbit) && !is_near(picking, (RnSegment){box.least, box.most}))
        return;
    bool inside = false;
    for (int32_t i = 0, count = shape_edge_count(shape); i < count; i++) {
        RnSegment edge = shape_edge(shape, i);
        offer_line(picking, (Pick){shape, false, i}, rn_point(edge.from, z),
                   rn_point(edge.to, landing), shape);
        inside ^= rn_segment_is_right_of(edge, point);
    }
    if (inside &&
        (rn_flag(shape, RN_CLOSED) || is_hiding_place(shape) ||
         is_switch(picking->graph->level, shape)) &&
        shape_edge_count(shape) > 2)
        offer(picking, (Pick){shape, false, RN_NONE, point},
              2 * LINE_REACH * picking->pixel + rn_distance(box.least, box.most), shape);
}

static void try_shapes(Picking *picking) {
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (rn_kind_takes(kind, RN_POINTS))
            RN_EACH (shape, picking->graph->level, kind)
                try_shape(picking, shape);
}

static void (*const tries[])(Picking *) = {try_nodes, try_markers, try_links, try_shapes};

static Pick pick_by(RondaDocument *document, Pointer pointer, int try_count) {
    Cutaway view = ronda_document_get_cutaway(document, pointer.orbit);
    Picking picking = {document, view.graph, pointer.position,  1 / pointer.zoom, {.edge = RN_NONE},
                       INFINITY, view,       .only_shown = true};
    for (int i = 0; i < try_count && !picking.best.element; i++)
        tries[i](&picking);
    if (picking.best.element || !view.models)
        return picking.best;
    picking.only_shown = false;
    for (int i = 0; i < try_count && !picking.best.element; i++)
        tries[i](&picking);
    view.cut.low = -INFINITY;
    picking.best.covered =
        picking.best.element &&
        (picking.best.edge != RN_NONE || !cutaway_shows_element(&view, picking.best.element));
    return picking.best;
}

Pick pick_at(RondaDocument *document, Pointer pointer) {
    return pick_by(document, pointer, RN_COUNT(tries));
}

RondaElement *pick_node(RondaDocument *document, Pointer pointer) {
    return pick_by(document, pointer, 1).element;
}

GPtrArray *pick_within(RondaDocument *document, RnBox box) {
    GPtrArray *found = g_ptr_array_new();
    Cutaway view = ronda_document_get_cutaway(document, (Orbit){0});
    EACH_ELEMENT (element, ronda_document_get_level(document)) {
        RnBox span = element_box(element);
        if (!rn_box_is_empty(span) && rn_box_holds(box, span.least) &&
            rn_box_holds(box, span.most) && ronda_document_is_pickable(document, element) &&
            cutaway_shows_element(&view, element))
            g_ptr_array_add(found, element);
    }
    return found;
}
