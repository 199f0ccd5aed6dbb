/* A level's nodes as a graph: links resolved to indices, and grouped into routes. */
#include "patrol/graph.h"

/* Until all ids are known, a node's `successor` holds the symbol of its `next`. */
static void add_node(RnGraph *graph, RondaElement *element) {
    RnNode node = {.element = element, .route = RN_NONE, .next_member = RN_NONE};
    RnSymbol id = 0;
    for (const RnValue *v = element->values; v < element->values + element->value_count; v++) {
        if (v->attribute == RN_ID)
            id = v->symbol;
        else if (v->attribute == RN_X)
            node.position.x = v->number;
        else if (v->attribute == RN_Y)
            node.position.y = v->number;
        else if (v->attribute == RN_NEXT)
            node.successor = v->symbol;
        else if (v->attribute == RN_LAYER)
            node.layer = v->symbol;
        else if (v->attribute == RN_SPAWN)
            node.spawn = v->number != 0;
    }
    node.duplicate = graph->node_by_symbol[id] != 0;
    graph->nodes[graph->node_count++] = node;
    graph->node_by_serial[element->serial] = graph->node_count;
    if (id && !node.duplicate)
        graph->node_by_symbol[id] = graph->node_count;
}

static void resolve_links(RnGraph *graph) {
    for (int32_t i = 0; i < graph->node_count; i++) {
        RnNode *node = &graph->nodes[i];
        node->successor = rn_graph_find(graph, node->successor);
        if (node->successor != RN_NONE)
            graph->links[graph->link_count++] = (RnLink){i, node->successor};
    }
}

/* Follows successors from a node, claiming a new route, until the walk ends, closes on itself,
 * or runs into an older route, which then takes over the nodes. */
static void trace_route(RnGraph *graph, int32_t start) {
    RnNode *nodes = graph->nodes;
    int32_t fresh = graph->route_count;
    int32_t stop = start;
    while (stop != RN_NONE && nodes[stop].route == RN_NONE) {
        nodes[stop].route = fresh;
        stop = nodes[stop].successor;
    }
    if (stop != RN_NONE && nodes[stop].route != fresh) {
        for (int32_t i = start; i != stop; i = nodes[i].successor)
            nodes[i].route = nodes[stop].route;
        return;
    }
    graph->route_count++;
    for (int32_t i = stop; i != RN_NONE && !nodes[i].on_cycle; i = nodes[i].successor)
        nodes[i].on_cycle = true;
}

static void describe_routes(RnGraph *graph) {
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        RnRoute *route = &graph->routes[node->route];
        if (route->node_count++)
            graph->nodes[route->last].next_member = i;
        else
            *route = (RnRoute){.first = i, .cycle = RN_NONE, .end = RN_NONE, .node_count = 1};
        route->last = i;
        route->spawn_count += node->spawn;
        if (node->on_cycle && route->cycle == RN_NONE)
            route->cycle = i;
        if (node->successor == RN_NONE)
            route->end = i;
    }
}

static void mark_reached(RnGraph *graph) {
    RnNode *nodes = graph->nodes;
    for (int32_t spawn = 0; spawn < graph->node_count; spawn++)
        if (nodes[spawn].spawn)
            for (int32_t i = spawn; i != RN_NONE && !nodes[i].reached; i = nodes[i].successor)
                nodes[i].reached = true;
}

static void name_routes(RnGraph *graph) {
    for (int32_t i = 0; i < graph->node_count; i++) {
        const char *name = rn_string(graph->nodes[i].element, RN_ROUTE);
        RnRoute *route = &graph->routes[graph->nodes[i].route];
        if (name && *name && !route->name)
            route->name = name;
    }
}

static bool index_types(RnGraph *graph, RnArena *arena) {
    if (!rn_level_first(graph->level, RN_KIND_ENEMY_TYPE))
        return true;
    graph->type_by_symbol = rn_new(arena, const RondaElement *, graph->symbol_count);
    if (!graph->type_by_symbol)
        return false;
    RN_EACH (type, graph->level, RN_KIND_ENEMY_TYPE) {
        RnSymbol id = rn_symbol(type, RN_ID);
        if (id && !graph->type_by_symbol[id])
            graph->type_by_symbol[id] = type;
    }
    return true;
}

bool rn_graph_build(RnGraph *graph, RnArena *arena, const RondaLevel *level) {
    int32_t count = 0;
    RN_EACH (element, level, RN_KIND_NODE)
        count++;
    *graph = (RnGraph){.level = level,
                       .nodes = rn_new(arena, RnNode, count),
                       .links = rn_new(arena, RnLink, count),
                       .defaults = rn_level_first(level, RN_KIND_DEFAULTS),
                       .symbol_count = level->symbols.strings.count + 1,
                       .serial_count = level->serial_count};
    graph->node_by_symbol = rn_new(arena, int32_t, graph->symbol_count);
    graph->node_by_serial = rn_new(arena, int32_t, graph->serial_count);
    if (arena->failed || !index_types(graph, arena))
        return false;

    bool has_names = false;
    RN_EACH (element, level, RN_KIND_NODE) {
        add_node(graph, element);
        has_names = has_names || rn_value(element, RN_ROUTE);
    }
    resolve_links(graph);
    for (int32_t i = 0; i < count; i++)
        if (graph->nodes[i].route == RN_NONE)
            trace_route(graph, i);
    graph->routes = rn_new(arena, RnRoute, graph->route_count);
    if (!graph->routes)
        return false;
    describe_routes(graph);
    mark_reached(graph);
    if (has_names)
        name_routes(graph);
    return true;
}

RnLadder rn_graph_ladder(const RnGraph *graph, const RondaElement *node) {
    RnSymbol type = rn_symbol(node, RN_ENEMY);
    bool known = graph->type_by_symbol && type < graph->symbol_count;
    return (RnLadder){{node, known ? graph->type_by_symbol[type] : NULL, graph->defaults}};
}
