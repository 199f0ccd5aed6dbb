/* The select tool: choosing things, moving them, and reshaping them by their handles. */
#include "tools/private.h"

static bool is_modified(Pointer pointer) {
    return pointer.shift || pointer.control;
}

static void select_one(Tools *tools, RondaElement *element, SelectMode mode) {
    ronda_document_select(tools->document, &element, element ? 1 : 0, mode);
}

/* The node after this one in the file, wrapping round, that lies on the very same spot. */
static RondaElement *next_on_spot(Tools *tools, RondaElement *node) {
    const RnGraph *graph = tools_graph(tools);
    int32_t first = rn_graph_index(graph, node);
    for (int32_t i = 1; first != RN_NONE && i < graph->node_count; i++) {
        const RnNode *other = &graph->nodes[(first + i) % graph->node_count];
        if (rn_same(other->position, graph->nodes[first].position) &&
            tools_node_point(tools, other->element).z == tools_node_point(tools, node).z &&
            ronda_document_is_pickable(tools->document, other->element))
            return other->element;
    }
    return node;
}

/* Of nodes on one spot, the pointer means the one that is selected already. */
static RondaElement *meant_by(Tools *tools, Pick pick) {
    const GPtrArray *selection = ronda_document_get_selection(tools->document);
    RondaElement *chosen = selection->len == 1 ? selection->pdata[0] : NULL;
    bool stacked = chosen && pick.element && !pick.link && chosen->kind == RN_KIND_NODE &&
                   pick.element->kind == RN_KIND_NODE && rn_same(rn_position(chosen), pick.point) &&
                   tools_node_point(tools, chosen).z == tools_node_point(tools, pick.element).z;
    return stacked ? chosen : pick.element;
}

/* What is selected already stays so until the release, in case all of it is to be dragged. */
static void press(Tools *tools) {
    Grip *grip = &tools->grip;
    grip->handle = is_modified(grip->start) ? (Handle){0} : handle_under_pointer(tools);
    grip->pick.element = grip->handle.element ? grip->handle.element : meant_by(tools, grip->pick);
    grip->was_selected =
        grip->pick.element && ronda_document_is_selected(tools->document, grip->pick.element);
    if (grip->pick.element && !grip->was_selected)
        select_one(tools, grip->pick.element,
                   is_modified(grip->start) ? SELECT_ADD : SELECT_REPLACE);
}

static RondaVector nearest_point_of(const RondaElement *element, RondaVector point) {
    const RnValue *corners = rn_value(element, RN_POINTS);
    RondaVector nearest = corners ? corners->points[0] : rn_position(element);
    for (int32_t i = 1; corners && i < corners->count; i++)
        if (rn_distance(corners->points[i], point) < rn_distance(nearest, point))
            nearest = corners->points[i];
    return nearest;
}

/* Dragging a link takes both its ends along. */
static void start_drag(Tools *tools) {
    Grip *grip = &tools->grip;
    if (grip->pick.element && !ronda_document_holds(tools->document, grip->pick.element))
        return;
    if (grip->handle.element) {
        handle_start_drag(tools);
    } else if (grip->pick.element) {
        RondaElement *held = way_node(grip->pick.element);
        const RnGraph *graph = tools_graph(tools);
        int32_t to = rn_graph_find(graph, rn_symbol(grip->pick.element, RN_NEXT));
        tools_begin_step(tools, _("Move"));
        if (grip->pick.link && to != RN_NONE)
            ronda_document_select(
                tools->document, (RondaElement *[]){held, graph->nodes[to].element}, 2, SELECT_ADD);
        Cutaway view = tools_view(tools);
        grip->anchor = nearest_point_of(held, is_tilted(&view.orbit) ? grip->pick.point
                                                                     : grip->start.position);
        view.cut.floor = element_foot(&view, held);
        view.cut.top = view.cut.floor + view.stature / 4;
        grip->base =
            to_sheet(&view.orbit, rn_point(grip->anchor, cutaway_floor(&view, grip->anchor)));
        grip->movers = movers_new(tools->document);
    }
}

static void drag(Tools *tools) {
    const Grip *grip = &tools->grip;
    RondaVector travelled = rn_subtract(tools->pointer.position, grip->start.position);
    if (grip->movers && is_tilted(&tools->pointer.orbit)) {
        movers_carry(grip->movers, grip->anchor,
                     tools_settle_on_floor(tools, rn_add(grip->base, travelled), &grip->anchor));
    } else if (grip->movers) {
        RondaVector point = rn_add(grip->anchor, travelled);
        RondaVector goal = rn_value(grip->pick.element, RN_POINTS)
                               ? tools_settle_corner(tools, point, &grip->anchor).position
                               : tools_settle(tools, point, &grip->anchor);
        movers_shift(grip->movers, rn_subtract(goal, grip->anchor));
    } else if (grip->in_step) {
        handle_drag(tools);
    }
}

static RnBox dragged_box(const Tools *tools) {
    const Grip *grip = &tools->grip;
    return grip->dragging && !grip->pick.element && !is_tilted(&tools->pointer.orbit)
               ? rn_box_of(grip->start.position, tools->pointer.position)
               : RN_EMPTY_BOX;
}

static void release(Tools *tools) {
    const Grip *grip = &tools->grip;
    RondaElement *element = grip->pick.element;
    SelectMode mode = grip->start.control ? SELECT_TOGGLE
                      : grip->start.shift ? SELECT_ADD
                                          : SELECT_REPLACE;
    if (!element && grip->dragging && is_tilted(&tools->pointer.orbit))
        return;
    if (grip->in_step && grip->handle.kind == HANDLE_WIRE) {
        drop_wire(tools, element);
    } else if (!element) {
        g_autoptr(GPtrArray) within =
            grip->dragging ? pick_within(tools->document, dragged_box(tools)) : g_ptr_array_new();
        ronda_document_select(tools->document, (RondaElement *const *)within->pdata, within->len,
                              mode);
    } else if (grip->was_selected && !grip->dragging && !grip->handle.element) {
        bool alone = ronda_document_get_selection(tools->document)->len == 1;
        bool cycles = alone && mode == SELECT_REPLACE && !grip->pick.link;
        select_one(tools, cycles ? next_on_spot(tools, element) : element, mode);
    }
    tools->on_handle = grip->handle.element;
}

/* Handles that the first click brought up were not what the designer aimed at. */
static void double_click(Tools *tools) {
    RondaDocument *document = tools->document;
    Handle handle = tools->on_handle ? handle_under_pointer(tools) : (Handle){0};
    Pick pick = tools_hover(tools);
    if (handle.element) {
        handle_double_click(tools, handle);
    } else if (pick.link) {
        ronda_document_begin(document, _("Insert Node"));
        ronda_document_select_only(
            document, edit_insert_node(document, pick.element, tools_settle_on(tools, pick)));
        ronda_document_commit(document);
    } else if (pick.edge != RN_NONE) {
        RnSegment edge = shape_edge(pick.element, pick.edge);
        double gap = rn_min(rn_distance(edge.from, pick.point), rn_distance(edge.to, pick.point));
        if (gap * tools->pointer.zoom > HANDLE_REACH)
            edit_insert_corner(document, pick.element, pick.edge, tools_settle_on(tools, pick));
    } else if (tools_hovered_node(tools)) {
        select_one(tools, pick.element, SELECT_ADD);
        edit_select_routes(document);
    }
}

static Handle active_handle(Tools *tools) {
    return tools->grip.down ? tools->grip.handle : handle_under_pointer(tools);
}

static const char *hint(Tools *tools) {
    if (tools->grip.movers)
        return _("Shift keeps to a straight line, and Ctrl leaves the grid. Esc cancels.");
    Handle handle = active_handle(tools);
    if (handle.element)
        return handle_hint(handle.kind);
    Pick pick = tools->grip.dragging ? (Pick){.edge = RN_NONE} : tools_hover(tools);
    if (pick.link)
        return _("A double click inserts a node on this link.");
    if (pick.edge != RN_NONE)
        return _("Drag to move. A double click inserts a corner.");
    if (pick.element && pick.element->kind == RN_KIND_NODE)
        return _("Drag to move. A double click selects the whole route.");
    if (is_tilted(&tools->pointer.orbit))
        return _("Drag to orbit, or with Shift to pan. A node can be dragged over the floors.");
    return NULL;
}

static const char *cursor(Tools *tools) {
    if (tools->grip.dragging)
        return tools->grip.in_step ? "grabbing" : "default";
    if (active_handle(tools).element)
        return "grab";
    return tools_hover(tools).element ? "pointer" : "default";
}

static void sketch(Tools *tools) {
    tools->overlay.box = dragged_box(tools);
    if (tools->grip.movers)
        return;
    handles_sketch(tools);
    if (!tools->grip.down && !handle_under_pointer(tools).element)
        sketch_hover(tools, tools_hover(tools));
}

const Gestures select_gestures = {.press = press,
                                  .start_drag = start_drag,
                                  .drag = drag,
                                  .release = release,
                                  .double_click = double_click,
                                  .hint = hint,
                                  .cursor = cursor,
                                  .sketch = sketch};
