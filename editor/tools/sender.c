/* The tools for keys and switches: one is put where the button goes down, and joined to what it is
 * let go on. The select tool joins those that are there already, in the same way. */
#include "edit/parts.h"
#include "level/stealth.h"
#include "level/wires.h"
#include "tools/private.h"

enum {
    HEARER_REACH = 3, /* Times the usual, since a door is thin and often lies along a wall. */
};

static RondaElement *hearer_under_pointer(Tools *tools, const RondaElement *sender) {
    const RnGraph *graph = tools_graph(tools);
    RondaElement *nearest = tools_hover(tools).element;
    if (can_wire(graph, sender, nearest))
        return nearest;
    Cutaway view = tools_view(tools);
    double least = HEARER_REACH * LINE_REACH / tools->pointer.zoom;
    nearest = NULL;
    RN_EACH (door, graph->level, RN_KIND_DOOR) {
        RondaVector point =
            rn_on_plan(from_sheet(&view.orbit, tools->pointer.position, element_foot(&view, door)));
        for (int32_t i = 0; i < shape_edge_count(door); i++) {
            double distance = rn_segment_distance(shape_edge(door, i), point);
            if (distance < least && !ronda_document_is_hidden(tools->document, door)) {
                least = distance;
                nearest = door;
            }
        }
    }
    return nearest;
}

static RondaVector anchor_on_sheet(Tools *tools, const RondaElement *element) {
    Cutaway view = tools_view(tools);
    return to_sheet(&view.orbit, rn_point(wire_anchor(element), element_foot(&view, element)));
}

void sketch_wire(Tools *tools, const RondaElement *sender) {
    RondaElement *hearer = hearer_under_pointer(tools, sender);
    tools->overlay.hovered = hearer;
    sketch_line(tools, anchor_on_sheet(tools, sender),
                hearer ? anchor_on_sheet(tools, hearer) : tools->pointer.position, OVERLAY_WIRE);
}

void drop_wire(Tools *tools, RondaElement *sender) {
    RondaElement *hearer = hearer_under_pointer(tools, sender);
    if (hearer && ronda_document_holds(tools->document, sender))
        edit_wire(tools->document, sender, hearer);
}

static bool is_own(Tools *tools, const RondaElement *element) {
    return element && (tools->current == TOOL_KEY
                           ? is_key(element)
                           : is_switch(ronda_document_get_level(tools->document), element));
}

static RondaElement *add_switch(Tools *tools, RondaVector middle) {
    const RondaLevel *level = ronda_document_get_level(tools->document);
    double half = SWITCH_SIDE / 2.0 * rn_level_scale(level);
    RondaVector corners[4];
    for (int i = 0; i < RN_COUNT(corners); i++)
        corners[i] = (RondaVector){
            round_to_places(middle.x + (i == 1 || i == 2 ? half : -half), TIDY_PLACES),
            round_to_places(middle.y + (i < 2 ? -half : half), TIDY_PLACES)};
    return tools_add_shape(tools, corners, RN_COUNT(corners), true);
}

static void press(Tools *tools) {
    Grip *grip = &tools->grip;
    RondaPoint point = tools_settle_on_floor(tools, tools->pointer.position, NULL);
    if (!is_own(tools, grip->pick.element)) {
        g_autofree char *label = adding_label(tool_rows[tools->current].label);
        tools_begin_step(tools, label);
        grip->pick.element = tools->current == TOOL_KEY ? tools_add_at(tools, point)
                                                        : add_switch(tools, rn_on_plan(point));
    }
    ronda_document_select_only(tools->document, grip->pick.element);
    ronda_document_publish(tools->document);
}

static void release(Tools *tools) {
    if (tools->grip.dragging && tools->grip.pick.element)
        drop_wire(tools, tools->grip.pick.element);
}

static const char *hint(Tools *tools) {
    return tools->grip.dragging ? _("Let go on the door, the lamp or the camera that it works.")
                                : NULL;
}

static void sketch(Tools *tools) {
    if (tools->grip.dragging && tools->grip.pick.element)
        sketch_wire(tools, tools->grip.pick.element);
    else if (is_own(tools, tools_hover(tools).element))
        sketch_hover(tools, tools_hover(tools));
    else if (tools->present && !tools->grip.down)
        sketch_ghost(tools, tool_rows[tools->current].kind,
                     tools_settle_on_floor(tools, tools->pointer.position, NULL),
                     tools->current == TOOL_KEY ? GHOST_KEY : GHOST_SWITCH);
}

const Gestures sender_gestures = {
    .press = press, .release = release, .hint = hint, .sketch = sketch};
