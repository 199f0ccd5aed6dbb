/* Laying a graph's routes on the terrain: where each node's body is, and how each link is taken. */
#include "patrol/graph.h"
#include "patrol/waves.h"

/* `source` is a spawn node or a squad. */
static void add_mover(const RnGraph *graph, const RondaElement *source, RnMover *shared) {
    RnInheritance inheritance = rn_graph_inheritance(graph, source);
    RnMover own = rn_mover_of(&inheritance);
    *shared = shared->radius > 0 ? rn_mover_weakest(*shared, own) : own;
}

/* A route without enemies is laid for one that has the level's defaults. */
RnMover *rn_route_movers(const RnGraph *graph, RnArena *arena) {
    RnMover *movers = rn_new(arena, RnMover, graph->route_count);
    if (!movers)
        return NULL;
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        if (node->spawn)
            add_mover(graph, node->element, &movers[node->route]);
    RN_EACH_SQUAD (squad, graph->level) {
        int32_t origin = rn_graph_find(graph, rn_symbol(squad, RN_FROM));
        if (origin != RN_NONE)
            add_mover(graph, squad, &movers[graph->nodes[origin].route]);
    }
    RnInheritance defaults = rn_type_inheritance(graph, NULL);
    RnMover usual = rn_mover_of(&defaults);
    for (int32_t i = 0; i < graph->route_count; i++)
        if (!graph->routes[i].spawn_count && !graph->routes[i].has_origin)
            movers[i] = usual;
    return movers;
}

void rn_graph_lay_again(RnGraph *graph, const bool *moved) {
    RnRoutePassages *courses = graph->courses;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        if (!moved || moved[i])
            courses->footings[i] = rn_footing_at(
                graph->scene, rn_graph_mover(graph, i),
                (RnPlace){node->position, node->layer, rn_number(node->element, RN_Z)});
    }
    for (int32_t i = 0; i < graph->link_count; i++) {
        RnLink link = graph->links[i];
        if (!moved || moved[link.from] || moved[link.to])
            courses->passages[i] =
                rn_link_passage(graph->scene, rn_graph_mover(graph, link.from),
                                courses->footings[link.from], courses->footings[link.to]);
    }
}

bool rn_graph_lay_courses(RnGraph *graph, RnArena *arena) {
    graph->scene = rn_scene_new(arena, graph->level);
    if (!graph->scene)
        return false;
    if (graph->scene->flat)
        return true;
    RnRoutePassages *courses = rn_new(arena, RnRoutePassages, 1);
    if (!courses)
        return false;
    *courses = (RnRoutePassages){.movers = rn_route_movers(graph, arena),
                                 .footings = rn_new(arena, RnPlace, graph->node_count),
                                 .passages = rn_new(arena, RnPassage, graph->link_count)};
    if (arena->failed)
        return false;
    graph->courses = courses;
    rn_graph_lay_again(graph, NULL);
    return true;
}
