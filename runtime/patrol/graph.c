/* A level's nodes as a graph: links resolved to indices, and grouped into routes. */
#include "patrol/graph.h"

#include "patrol/waves.h"

/* Until its links are made, a node's `successor` holds the symbol of its `next`. */
static void add_node(RnGraph *graph, RondaElement *element) {
    RnNode *node = &graph->nodes[graph->node_count++];
    *node = (RnNode){.element = element, .next_member = RN_NONE, .plain = !element->first_child};
    RnSymbol id = 0;
    for (const RnValue *v = element->values; v < element->values + element->value_count; v++) {
        if (v->attribute == RN_ID)
            id = v->symbol;
        else if (v->attribute == RN_X)
            node->position.x = v->number;
        else if (v->attribute == RN_Y)
            node->position.y = v->number;
        else if (v->attribute == RN_NEXT)
            node->successor = v->symbol;
        else if (v->attribute == RN_LAYER)
            node->layer = v->symbol;
        else if (v->attribute == RN_SPAWN)
            node->spawn = v->number != 0;
        else if (v->attribute != RN_WAIT)
            node->plain = false;
    }
    node->duplicate = graph->node_by_symbol[id] != RN_NONE;
    graph->node_by_serial[element->serial] = graph->node_count - 1;
    if (id && !node->duplicate)
        graph->node_by_symbol[id] = graph->node_count - 1;
}

static void add_link(RnGraph *graph, int32_t from, RnSymbol next, RondaElement *element) {
    int32_t to = rn_graph_find(graph, next);
    if (to != RN_NONE)
        graph->links[graph->link_count++] = (RnLink){from, to, element};
}

static void add_links(RnGraph *graph) {
    for (int32_t i = 0; i < graph->node_count; i++) {
        RnNode *node = &graph->nodes[i];
        node->first_link = graph->link_count;
        add_link(graph, i, node->successor, node->element);
        RN_EACH_CHILD (branch, node->plain ? NULL : node->element, RN_KIND_BRANCH)
            add_link(graph, i, rn_symbol(branch, RN_NEXT), branch);
        node->link_count = graph->link_count - node->first_link;
        node->successor = node->link_count ? graph->links[node->first_link].to : RN_NONE;
    }
}

static int32_t find_leader(int32_t *leaders, int32_t node) {
    while (leaders[node] != node)
        node = leaders[node] = leaders[leaders[node]];
    return node;
}

/* Union-find, in which a component's first node leads it. */
static void number_routes(RnGraph *graph, int32_t *leaders) {
    for (int32_t i = 0; i < graph->node_count; i++)
        leaders[i] = i;
    for (const RnLink *link = graph->links; link < graph->links + graph->link_count; link++) {
        int32_t a = find_leader(leaders, link->from);
        int32_t b = find_leader(leaders, link->to);
        leaders[a > b ? a : b] = a > b ? b : a;
    }
    for (int32_t i = 0; i < graph->node_count; i++)
        graph->nodes[i].route =
            leaders[i] == i ? graph->route_count++ : graph->nodes[leaders[i]].route;
}

/* A walk that meets its own footprints has closed a cycle. */
static void mark_cycles(RnGraph *graph, int32_t *footprints) {
    RnNode *nodes = graph->nodes;
    memset(footprints, 0, (size_t)graph->node_count * sizeof *footprints);
    for (int32_t start = 0; start < graph->node_count; start++) {
        int32_t i = start;
        for (; i != RN_NONE && !footprints[i]; i = nodes[i].successor)
            footprints[i] = start + 1;
        for (; i != RN_NONE && footprints[i] == start + 1 && !nodes[i].on_cycle;
             i = nodes[i].successor)
            nodes[i].on_cycle = true;
    }
}

/* Peels off the nodes that nothing leads to, until only cycles and what follows them are left. */
static void mark_lead_ins(RnGraph *graph, int32_t *arrivals, int32_t *stack) {
    memset(arrivals, 0, (size_t)graph->node_count * sizeof *arrivals);
    for (int32_t i = 0; i < graph->link_count; i++)
        arrivals[graph->links[i].to]++;
    int32_t depth = 0;
    for (int32_t i = 0; i < graph->node_count; i++)
        if (!arrivals[i])
            stack[depth++] = i;
    while (depth) {
        RnNode *node = &graph->nodes[stack[--depth]];
        node->lead_in = true;
        for (int32_t i = node->first_link; i < node->first_link + node->link_count; i++)
            if (--arrivals[graph->links[i].to] == 0)
                stack[depth++] = graph->links[i].to;
    }
}

static void mark_reached(RnGraph *graph, int32_t *stack) {
    RN_EACH_SQUAD (squad, graph->level) {
        int32_t origin = rn_graph_find(graph, rn_symbol(squad, RN_FROM));
        if (origin != RN_NONE)
            graph->nodes[origin].origin = true;
    }
    RN_EACH (order, graph->level, RN_KIND_ORDER) {
        int32_t joined = rn_graph_find(graph, rn_symbol(order, RN_DESTINATION));
        if (joined != RN_NONE && strcmp(rn_string(order, RN_DO), "route") == 0)
            graph->nodes[joined].reached = true;
    }
    int32_t depth = 0;
    for (int32_t i = 0; i < graph->node_count; i++) {
        graph->nodes[i].reached |= graph->nodes[i].spawn || graph->nodes[i].origin;
        if (graph->nodes[i].reached)
            stack[depth++] = i;
    }
    while (depth) {
        const RnNode *node = &graph->nodes[stack[--depth]];
        for (int32_t i = node->first_link; i < node->first_link + node->link_count; i++) {
            RnNode *next = &graph->nodes[graph->links[i].to];
            if (!next->reached)
                stack[depth++] = graph->links[i].to;
            next->reached = true;
        }
    }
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
        route->has_origin |= node->origin;
        route->varies |= node->link_count > 1;
        if (node->on_cycle && route->cycle == RN_NONE)
            route->cycle = i;
        if (node->successor == RN_NONE)
            route->end = i;
        if (node->plain)
            continue;
        const char *name = rn_string(node->element, RN_ROUTE);
        if (name && *name && !route->name)
            route->name = name;
        route->varies |= rn_number(node->element, RN_WAIT_MAX) > rn_number(node->element, RN_WAIT);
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

static int32_t *new_index(RnArena *arena, int32_t count) {
    int32_t *index = rn_new_unset(arena, int32_t, count);
    for (int32_t i = 0; index && i < count; i++)
        index[i] = RN_NONE;
    return index;
}

bool rn_graph_build(RnGraph *graph, RnArena *arena, const RondaLevel *level) {
    int32_t count = level->made[RN_KIND_NODE];
    int32_t branch_count = level->made[RN_KIND_BRANCH];
    *graph = (RnGraph){.level = level,
                       .nodes = rn_new(arena, RnNode, count),
                       .links = rn_new(arena, RnLink, count + branch_count),
                       .defaults = rn_level_first(level, RN_KIND_DEFAULTS),
                       .symbol_count = level->symbols.strings.count + 1,
                       .serial_count = level->serial_count};
    graph->node_by_symbol = new_index(arena, graph->symbol_count);
    graph->node_by_serial = new_index(arena, graph->serial_count);
    int32_t *scratch = rn_new(arena, int32_t, 2 * count);
    if (arena->failed || !index_types(graph, arena))
        return false;

    RN_EACH (element, level, RN_KIND_NODE)
        add_node(graph, element);
    add_links(graph);
    number_routes(graph, scratch);
    mark_cycles(graph, scratch);
    mark_lead_ins(graph, scratch, scratch + count);
    mark_reached(graph, scratch);
    graph->routes = rn_new(arena, RnRoute, graph->route_count);
    if (graph->routes)
        describe_routes(graph);
    return !arena->failed && rn_graph_lay_courses(graph, arena);
}

int32_t rn_graph_link(const RnGraph *graph, const RondaElement *element) {
    int32_t from =
        rn_graph_index(graph, element->kind == RN_KIND_BRANCH ? element->parent : element);
    for (int32_t i = 0; from != RN_NONE && i < graph->nodes[from].link_count; i++)
        if (graph->links[graph->nodes[from].first_link + i].element == element)
            return graph->nodes[from].first_link + i;
    return RN_NONE;
}

void rn_graph_flood(const RnGraph *graph, int32_t start, double mark, double *marks,
                    int32_t *stack) {
    int32_t depth = 0;
    if (marks[start] < mark) {
        marks[start] = mark;
        stack[depth++] = start;
    }
    while (depth) {
        const RnNode *node = &graph->nodes[stack[--depth]];
        for (int32_t i = node->first_link; i < node->first_link + node->link_count; i++) {
            int32_t next = graph->links[i].to;
            if (marks[next] < mark) {
                marks[next] = mark;
                stack[depth++] = next;
            }
        }
    }
}

RnInheritance rn_graph_inheritance(const RnGraph *graph, const RondaElement *source) {
    bool is_squad = source && source->kind == RN_KIND_SQUAD;
    RnSymbol type = rn_symbol(source, is_squad ? RN_SQUAD_TYPE : RN_ENEMY);
    bool known = graph->type_by_symbol && type < graph->symbol_count;
    return (RnInheritance){
        {is_squad ? NULL : source, known ? graph->type_by_symbol[type] : NULL, graph->defaults},
        rn_level_scale(graph->level)};
}

RnInheritance rn_type_inheritance(const RnGraph *graph, const RondaElement *type) {
    return (RnInheritance){{NULL, type, graph->defaults}, rn_level_scale(graph->level)};
}
