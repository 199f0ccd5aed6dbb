/* The tools that put one thing where the pointer is: a node, a spawn, a note and so on. */
#include "edit/parts.h"
#include "tools/private.h"

/* For a tool that places nodes, the node or link that a click would act on. */
static Pick target(Tools *tools) {
    Pick pick = tools_hover(tools);
    bool on_route = pick.link || tools_hovered_node(tools);
    return on_route && tool_rows[tools->current].kind == RN_KIND_NODE ? pick : (Pick){0};
}

static RondaPoint spot(Tools *tools) {
    Pick pick = target(tools);
    if (!pick.link)
        return tools_settle_on_floor(tools, tools->pointer.position, NULL);
    Cutaway view = tools_view(tools);
    RondaVector position = tools_settle_on(tools, pick);
    return rn_point(position,
                    height_on_link(&view, rn_graph_link(view.graph, pick.element), position));
}

RondaElement *tools_add_at(Tools *tools, RondaPoint point) {
    const ToolRow *row = &tool_rows[tools->current];
    RondaElement *element = edit_add_at(tools->document, row->kind, rn_on_plan(point));
    edit_set_height(tools->document, element, RN_Z, point.z);
    if (element && row->furnish)
        row->furnish(tools->document, element);
    return element;
}

static void release(Tools *tools) {
    RondaDocument *document = tools->document;
    Pick pick = target(tools);
    RondaPoint point = spot(tools);
    g_autofree char *label = adding_label(tool_rows[tools->current].label);
    tools_begin_step(tools, label);
    RondaElement *element = pick.element;
    if (pick.link)
        element = edit_insert_node(document, pick.element, rn_on_plan(point));
    else if (!element)
        element = tools_add_at(tools, point);
    const RondaElement *type = tools->current == TOOL_SPAWN ? tools_type(tools) : NULL;
    if (element && tools->current == TOOL_SPAWN)
        edit_make_spawn(document, element, type);
    if (element && type && !pick.element) { /* It stands guard until it is given a route. */
        ronda_document_set_string(document, element, RN_NEXT, id_of(element));
        ronda_document_set_number(document, element, RN_FACING, 90);
    }
    ronda_document_select_only(document, element);
}

static void sketch(Tools *tools) {
    Pick pick = target(tools);
    sketch_hover(tools, pick);
    if (tools->present && (!pick.element || pick.link))
        sketch_ghost(tools, tool_rows[tools->current].kind, spot(tools),
                     tools->current == TOOL_SPAWN ? GHOST_SPAWN : GHOST_PLAIN);
}

static const char *hint(Tools *tools) {
    return tools->current == TOOL_SPAWN && tools_type(tools)
               ? _("Click to post an enemy of this type, or click a node to start it there.")
               : NULL;
}

const Gestures place_gestures = {.release = release, .hint = hint, .sketch = sketch};
