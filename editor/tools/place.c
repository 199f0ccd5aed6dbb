/* The tools that put one thing where the pointer is: a node, a spawn, a note and so on. */
#include "edit/parts.h"
#include "tools/private.h"

/* For a tool that places nodes, the node or link that a click would act on. */
static Pick target(Tools *tools) {
    Pick pick = tools_hover(tools);
    bool on_route = pick.link || tools_hovered_node(tools);
    return on_route && tool_rows[tools->current].kind == RN_KIND_NODE ? pick : (Pick){0};
}

static RondaVector spot(Tools *tools) {
    Pick pick = target(tools);
    return pick.link ? tools_settle_on(tools, pick)
                     : tools_settle(tools, tools->pointer.position, NULL);
}

static void release(Tools *tools) {
    RondaDocument *document = tools->document;
    Pick pick = target(tools);
    RondaVector position = spot(tools);
    g_autofree char *label = adding_label(tool_rows[tools->current].label);
    tools_begin_step(tools, label);
    RondaElement *element = pick.element;
    if (pick.link)
        element = edit_insert_node(document, pick.element, position);
    else if (!element)
        element = edit_add_at(document, tool_rows[tools->current].kind, position);
    if (element && tools->current == TOOL_SPAWN)
        edit_set_number(document, &element, 1, RN_SPAWN, true);
    ronda_document_select_only(document, element);
}

static void sketch(Tools *tools) {
    Pick pick = target(tools);
    sketch_hover(tools, pick);
    if (tools->present && (!pick.element || pick.link))
        sketch_ghost(tools, tool_rows[tools->current].kind, spot(tools),
                     tools->current == TOOL_SPAWN);
}

const Gestures place_gestures = {.release = release, .sketch = sketch};
