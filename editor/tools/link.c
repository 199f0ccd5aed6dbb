/* The link tool: from node to node by a drag or by two clicks. A link can be picked up too, and
 * dropped on another node or on nothing. The chain holds the way that is in hand. */
#include "tools/private.h"

static RondaElement *way_in_hand(Tools *tools) {
    RondaElement *way = tools_chain_end(tools);
    RondaElement *held = tools->grip.pick.element;
    if (way || !held || !ronda_document_holds(tools->document, held))
        return way;
    return rn_kind_takes(held->kind, RN_NEXT) ? held : NULL;
}

static void release(Tools *tools) {
    RondaElement *way = way_in_hand(tools);
    RondaElement *to = tools_hovered_node(tools);
    bool second_click = tools->chain->len > 0;
    bool holds_link = !second_click && tools->grip.pick.link;
    g_ptr_array_set_size(tools->chain, 0);
    if (!way)
        return;
    if (!second_click && (!tools->grip.dragging || to == way))
        g_ptr_array_add(tools->chain, way);
    else if (to && tools->pointer.shift)
        edit_branch(tools->document, way_node(way), to);
    else if (to)
        edit_link(tools->document, way, to);
    else if (holds_link && tools_hover(tools).element != way)
        edit_unlink(tools->document, &way, 1);
}

static void double_click(Tools *tools) {
    if (tools_chain_end(tools) == tools_hovered_node(tools))
        release(tools);
}

static const char *hint(Tools *tools) {
    if (tools_chain_end(tools))
        return _("Click the node to link to, or the same node for a sentry post. Esc cancels.");
    if (tools_hover(tools).link || tools->grip.pick.link)
        return _("Drag this link to another node, or onto nothing to remove it.");
    return NULL;
}

static void sketch(Tools *tools) {
    RondaElement *way = way_in_hand(tools);
    RondaElement *to = tools_hovered_node(tools);
    if (to || (!way && tools_hover(tools).link))
        sketch_hover(tools, tools_hover(tools));
    Cutaway view = tools_view(tools);
    if (way && tools->present && to != way)
        sketch_link(tools, way_node(way),
                    to ? tools_node_point(tools, to)
                       : cutaway_ground(&view, tools->pointer.position));
}

const Gestures link_gestures = {
    .release = release, .double_click = double_click, .hint = hint, .sketch = sketch};
