/* The route tool: each click adds a linked node, and a click on a node ends the route there.
 * Every click is an undo step, so the level is whole, and can be saved or played, between them. */
#include "level/stealth.h"
#include "tools/private.h"

static RondaPoint spot(Tools *tools) {
    const RondaElement *end = tools_chain_end(tools);
    RondaVector from = rn_position(end);
    return tools_settle_on_floor(tools, tools->pointer.position, end ? &from : NULL);
}

/* Where the route of a node ends, or NULL if it has no loose end. A guard who stands alone at a
 * post can be led off it. */
static RondaElement *loose_end(Tools *tools, RondaElement *node) {
    const RnGraph *graph = tools_graph(tools);
    const RnNode *at = &graph->nodes[rn_graph_index(graph, node)];
    int32_t end = graph->routes[at->route].end;
    if (!at->link_count || (graph->routes[at->route].node_count == 1 && !is_camera(graph, node)))
        return node;
    return end == RN_NONE ? NULL : graph->nodes[end].element;
}

static void carry_on_from(Tools *tools, RondaElement *node) {
    if (node) {
        g_ptr_array_add(tools->chain, node);
        ronda_document_select_only(tools->document, node);
    }
}

static void release(Tools *tools) {
    RondaElement *end = tools_chain_end(tools);
    RondaElement *node = tools_hovered_node(tools);
    if (!node) {
        RondaPoint point = spot(tools);
        tools_begin_step(tools, _("Draw Route"));
        node = edit_add_node(tools->document, rn_on_plan(point), !end, end);
        edit_set_height(tools->document, node, RN_Z, point.z);
        if (node && !end)
            edit_make_spawn(tools->document, node, tools_spawned_type(tools));
        carry_on_from(tools, node);
    } else if (end) {
        g_ptr_array_set_size(tools->chain, 0);
        edit_link(tools->document, end, node);
    } else {
        ronda_document_select_only(tools->document, node);
        carry_on_from(tools, loose_end(tools, node));
    }
}

static bool finish(Tools *tools) {
    RondaElement *end = tools_chain_end(tools);
    g_ptr_array_set_size(tools->chain, 0);
    if (end)
        edit_close_route(tools->document, end, NULL);
    return end;
}

/* With one node so far it is more likely a slip, or a habit of opening things, than a sentry. */
static void double_click(Tools *tools) {
    if (tools_chain_end(tools) && tools->chain->len > 1)
        finish(tools);
}

static bool step_back(Tools *tools) {
    RondaElement *end = tools_chain_end(tools);
    if (!end)
        return false;
    RondaElement *before = node_previous(tools_graph(tools), end);
    ronda_document_begin(tools->document, _("Delete"));
    edit_delete(tools->document, &end, 1);
    ronda_document_select_only(tools->document, before);
    ronda_document_commit(tools->document);
    if (!tools_chain_end(tools))
        carry_on_from(tools, before);
    return true;
}

static const char *hint(Tools *tools) {
    RondaElement *end = tools_chain_end(tools);
    RondaElement *node = tools_hovered_node(tools);
    if (!end)
        return node && !loose_end(tools, node) ? _("This route is closed already.") : NULL;
    if (node == end)
        return _(
            "Click for the next node, or here again for a sentry post. Enter closes the loop.");
    if (node)
        return _("Click to link to this node and finish.");
    return _("Click for the next node, or on a node to close the loop. Esc leaves the route open.");
}

static void sketch(Tools *tools) {
    if (!tools->present)
        return;
    RondaElement *end = tools_chain_end(tools);
    RondaElement *node = tools_hovered_node(tools);
    tools->overlay.hovered = node;
    if (!node)
        sketch_ghost(tools, RN_KIND_NODE, spot(tools), end ? GHOST_PLAIN : GHOST_SPAWN);
    if (end && end != node)
        sketch_link(tools, end, node ? tools_node_point(tools, node) : spot(tools));
}

const Gestures route_gestures = {.release = release,
                                 .double_click = double_click,
                                 .finish = finish,
                                 .step_back = step_back,
                                 .hint = hint,
                                 .sketch = sketch};
