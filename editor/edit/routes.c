/* Whole routes: reversing, closing, splitting and joining them. */
#include "edit/routes.h"

#include "edit/links.h"
#include "edit/parts.h"

static const RnRoute *route_of(const RnGraph *graph, const RondaElement *node) {
    const RnNode *at = graph_node(graph, node);
    return at ? &graph->routes[at->route] : NULL;
}

static RondaElement *start_of(const RnGraph *graph, const RnRoute *route) {
    return graph->nodes[route_start(graph, route)].element;
}

/* What states the link to a node's successor. */
static RondaElement *main_way(const RnGraph *graph, RondaElement *element) {
    const RnNode *node = graph_node(graph, element);
    return node->link_count ? graph->links[node->first_link].element : element;
}

static gboolean refuse_no_node(GError **error) {
    return edit_refuse(error, _("Select a node of the route first."));
}

/* The elements of the cycle, or of an open route from its start to its end, in walking order. */
static GPtrArray *trunk_of(const RnGraph *graph, const RnRoute *route) {
    GPtrArray *trunk = g_ptr_array_new();
    int32_t first = route->cycle == RN_NONE ? route_start(graph, route) : route->cycle;
    int32_t at = first;
    do {
        g_ptr_array_add(trunk, graph->nodes[at].element);
        at = graph->nodes[at].successor;
    } while (at != RN_NONE && at != first);
    return trunk;
}

/* Gives a node what another says of the link that leaves it. */
static void copy_link_values(RondaDocument *document, const RondaElement *from, RondaElement *to) {
    copy_value(document, from, to, RN_PACE);
    copy_value(document, from, to, RN_LINK);
}

/* An open route is treated as a cycle whose last link leads nowhere. */
static void reverse(RondaDocument *document, const RnGraph *graph, const RnRoute *route) {
    g_autoptr(GPtrArray) trunk = trunk_of(graph, route);
    RondaElement *first = trunk->pdata[0];
    RondaElement *last = trunk->pdata[trunk->len - 1];
    const char *beyond = route->cycle == RN_NONE ? rn_string(last, RN_NEXT) : id_of(last);
    g_autofree RnValue *values = g_memdup2(last->values, last->value_count * sizeof *values);
    const RondaElement last_before = {.values = values, .value_count = last->value_count};

    for (guint i = trunk->len - 1; i > 0; i--) {
        set_successor(document, graph, main_way(graph, trunk->pdata[i]), trunk->pdata[i - 1]);
        copy_link_values(document, trunk->pdata[i - 1], trunk->pdata[i]);
    }
    RondaElement *way = main_way(graph, first);
    if (beyond)
        ronda_document_set_string(document, way, RN_NEXT, beyond);
    else
        edit_unlink(document, &way, 1);
    copy_link_values(document, &last_before, first);

    if (route->cycle == RN_NONE && rn_flag(first, RN_SPAWN) && !rn_flag(last, RN_SPAWN)) {
        copy_enemy(document, first, last);
        remove_enemy(document, first);
    }
}

static bool *routes_touched(const RnGraph *graph, RondaElement *const *nodes, int32_t count) {
    bool *touched = g_new0(bool, graph->route_count + 1);
    for (int32_t i = 0; i < count; i++)
        if (graph_node(graph, nodes[i]))
            touched[graph_node(graph, nodes[i])->route] = true;
    return touched;
}

void edit_reverse_routes(RondaDocument *document, RondaElement *const *nodes, int32_t count) {
    const RnGraph *graph = ronda_document_get_graph(document);
    g_autofree bool *touched = routes_touched(graph, nodes, count);
    ronda_document_begin(document, _("Reverse Route"));
    for (int32_t i = 0; i < graph->route_count; i++)
        if (touched[i])
            reverse(document, graph, &graph->routes[i]);
    ronda_document_commit(document);
}

void edit_select_routes(RondaDocument *document) {
    const RnGraph *graph = ronda_document_get_graph(document);
    const GPtrArray *selection = ronda_document_get_selection(document);
    g_autofree bool *touched =
        routes_touched(graph, (RondaElement *const *)selection->pdata, (int32_t)selection->len);
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    for (int32_t i = 0; i < graph->node_count; i++)
        if (touched[graph->nodes[i].route])
            g_ptr_array_add(members, graph->nodes[i].element);
    ronda_document_select(document, (RondaElement *const *)members->pdata, members->len,
                          SELECT_ADD);
}

static const RnRoute *open_route_of(const RnGraph *graph, const RondaElement *node,
                                    GError **error) {
    const RnRoute *route = route_of(graph, node);
    if (route && route->cycle == RN_NONE)
        return route;
    if (route)
        edit_refuse(error, _("This route is closed already."));
    else
        refuse_no_node(error);
    return NULL;
}

gboolean edit_close_route(RondaDocument *document, RondaElement *node, GError **error) {
    const RnGraph *graph = ronda_document_get_graph(document);
    const RnRoute *route = open_route_of(graph, node, error);
    if (!route)
        return FALSE;
    ronda_document_begin(document, _("Close the Loop"));
    set_successor(document, graph, graph->nodes[route->end].element, start_of(graph, route));
    return edit_conclude(document, TRUE);
}

gboolean edit_there_and_back(RondaDocument *document, RondaElement *node, GError **error) {
    const RnGraph *graph = ronda_document_get_graph(document);
    const RnRoute *route = open_route_of(graph, node, error);
    if (!route)
        return FALSE;
    g_autoptr(GPtrArray) trunk = trunk_of(graph, route);
    if (trunk->len < 2)
        return edit_refuse(error, _("A there-and-back patrol needs a chain of two nodes or more."));

    ronda_document_begin(document, _("There and Back"));
    RondaElement *last = trunk->pdata[trunk->len - 1];
    for (guint i = trunk->len - 2; i > 0; i--) {
        const RondaElement *outward = trunk->pdata[i];
        copy_link_values(document, outward, last);
        last = splice_node(document, last, rn_position(outward));
        if (!last)
            return edit_conclude(document, edit_refuse(error, _("The level has too many nodes.")));
        static const RnAttribute shared[] = {RN_Z, RN_LAYER, RN_WAIT, RN_FACING};
        for (int j = 0; j < RN_COUNT(shared); j++)
            copy_value(document, outward, last, shared[j]);
    }
    copy_link_values(document, trunk->pdata[0], last);
    set_successor(document, graph, last, trunk->pdata[0]);
    return edit_conclude(document, TRUE);
}

/* Whoever came to one node of a cycle now comes to the other. That parts one cycle in two, and
 * makes two into one. */
static void cross_links(RondaDocument *document, const RnGraph *graph, RondaElement *first,
                        RondaElement *second) {
    set_successor(document, graph, main_way(graph, node_previous(graph, first)), second);
    set_successor(document, graph, main_way(graph, node_previous(graph, second)), first);
}

static RondaElement *first_spawn(const RnGraph *graph, const RnRoute *route) {
    EACH_MEMBER (i, graph, route)
        if (graph->nodes[i].spawn)
            return graph->nodes[i].element;
    return NULL;
}

static void ensure_spawn(RondaDocument *document, RondaElement *node, const RondaElement *model) {
    const RnGraph *graph = ronda_document_get_graph(document);
    const RnRoute *route = route_of(graph, node);
    if (!model || route->spawn_count)
        return;
    RondaElement *start = route->cycle == RN_NONE ? start_of(graph, route) : node;
    copy_enemy(document, model, start);
    ronda_document_unset(document, start, RN_PHASE);
}

gboolean edit_split_route(RondaDocument *document, RondaElement *first, RondaElement *second,
                          GError **error) {
    const RnGraph *graph = ronda_document_get_graph(document);
    const RnNode *a = graph_node(graph, first);
    const RnNode *b = graph_node(graph, second);
    if (!a)
        return refuse_no_node(error);
    if (!second && a->successor == RN_NONE)
        return edit_refuse(error, _("The route already ends at “%s”."), id_of(first));
    if (second && (!b || a == b || a->route != b->route || !a->on_cycle || !b->on_cycle))
        return edit_refuse(error, _("To split a loop in two, select two of its nodes."));

    const RondaElement *model = first_spawn(graph, route_of(graph, first));
    RondaElement *other = second ? second : node_next(graph, first);
    ronda_document_begin(document, _("Split Route"));
    if (second)
        cross_links(document, graph, first, second);
    else
        edit_unlink(document, (RondaElement *[]){main_way(graph, first)}, 1);
    ensure_spawn(document, first, model);
    ensure_spawn(document, other, model);
    return edit_conclude(document, TRUE);
}

static RondaElement *first_on_cycle(const RnGraph *graph, const RnNode *node) {
    int32_t fallback = graph->routes[node->route].cycle; /* For a branch to a dead end. */
    while (!node->on_cycle)
        node = &graph->nodes[node->successor == RN_NONE ? fallback : node->successor];
    return node->element;
}

/* Of two routes to join, the one with the greater rank leads into the other. */
static int leading_rank(const RnGraph *graph, const RnNode *node) {
    return (graph->routes[node->route].cycle == RN_NONE) + (node->successor == RN_NONE);
}

/* Two chains make one chain, so the second is entered at its start, or turned round if it was
 * picked by its end. */
static void lead_into(RondaDocument *document, const RnGraph *graph, const RnNode *from,
                      const RnNode *to) {
    const RnRoute *route = &graph->routes[to->route];
    RondaElement *entry = to->element;
    if (route->cycle == RN_NONE && to->successor == RN_NONE)
        reverse(document, graph, route);
    else if (route->cycle == RN_NONE)
        entry = start_of(graph, route);
    int32_t end = graph->routes[from->route].end;
    set_successor(document, graph, (from->link_count ? &graph->nodes[end] : from)->element, entry);
}

gboolean edit_join_routes(RondaDocument *document, RondaElement *first, RondaElement *second,
                          GError **error) {
    const RnGraph *graph = ronda_document_get_graph(document);
    const RnNode *a = graph_node(graph, first);
    const RnNode *b = graph_node(graph, second);
    if (!a || !b || a->route == b->route)
        return edit_refuse(error, _("To join two routes, select a node of each."));

    ronda_document_begin(document, _("Join Routes"));
    if (leading_rank(graph, b) > leading_rank(graph, a))
        lead_into(document, graph, b, a);
    else if (leading_rank(graph, a))
        lead_into(document, graph, a, b);
    else
        cross_links(document, graph, first_on_cycle(graph, a), first_on_cycle(graph, b));
    return edit_conclude(document, TRUE);
}
