/* Laying a graph's routes on the terrain: where each node's body is, and how each link is taken. */
#include "patrol/graph.h"
#include "patrol/waves.h"

/* `source` is a spawn node or a squad. */
static void add_mover(const RnGraph *graph, const RondaElement *source, RnMover *shared) {
    RnLadder ladder = rn_graph_ladder(graph, source);
    RnMover own = rn_mover_of(&ladder);
    *shared = shared->radius > 0 ? rn_mover_weakest(*shared, own) : own;
}

/* A route without enemies is laid for one that has the level's defaults. */
static void find_movers(const RnGraph *graph, RnMover *movers) {
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        if (node->spawn)
            add_mover(graph, node->element, &movers[node->route]);
    RN_EACH_SQUAD (squad, graph->level) {
        int32_t origin = rn_graph_find(graph, rn_symbol(squad, RN_FROM));
        if (origin != RN_NONE)
            add_mover(graph, squad, &movers[graph->nodes[origin].route]);
    }
    RnMover usual = rn_mover_of(&(RnLadder){{NULL, NULL, graph->defaults}});
    for (int32_t i = 0; i < graph->route_count; i++)
        if (!graph->routes[i].spawn_count && !graph->routes[i].has_origin)
            movers[i] = usual;
}

RnSpot rn_footing_at(const RnTerrain *terrain, const RnMover *mover, RnSpot spot) {
    if (!terrain->side) {
        spot.z +=
            rn_ground_height(terrain, spot) + (mover->moves == RN_FLIES ? mover->altitude : 0);
        return spot;
    }
    spot.z = 0;
    if (mover->moves != RN_FLIES)
        rn_side_settle(terrain, mover, &spot);
    return spot;
}

RnPassage rn_link_passage(const RnTerrain *terrain, const RnMover *mover, RnSpot from, RnSpot to) {
    if (terrain->side && from.layer != to.layer) {
        bool near = rn_distance(from.position, to.position) <= mover->jump_distance;
        return near ? (RnPassage){RN_LANE_CHANGE, terrain->lane_ticks, 0} : (RnPassage){0};
    }
    if (terrain->side && mover->moves != RN_FLIES)
        return rn_side_passage(terrain, mover, from, to);
    bool hindered = rn_hindrance(terrain, mover, from, to, 0).shape;
    return (RnPassage){.kind = hindered ? RN_IMPASSABLE : RN_STRAIGHT};
}

void rn_graph_lay_again(RnGraph *graph, const bool *moved) {
    RnCourses *courses = graph->courses;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        if (!moved || moved[i])
            courses->footings[i] = rn_footing_at(
                &courses->terrain, rn_graph_mover(graph, i),
                (RnSpot){node->position, node->layer, rn_number(node->element, RN_Z)});
    }
    for (int32_t i = 0; i < graph->link_count; i++) {
        RnLink link = graph->links[i];
        if (!moved || moved[link.from] || moved[link.to])
            courses->passages[i] =
                rn_link_passage(&courses->terrain, rn_graph_mover(graph, link.from),
                                courses->footings[link.from], courses->footings[link.to]);
    }
}

bool rn_graph_lay_courses(RnGraph *graph, RnArena *arena) {
    const RondaLevel *level = graph->level;
    if (rn_is_flat(level))
        return true;
    RnCourses *courses = rn_new(arena, RnCourses, 1);
    if (!courses)
        return false;
    *courses = (RnCourses){.movers = rn_new(arena, RnMover, graph->route_count),
                           .footings = rn_new(arena, RnSpot, graph->node_count),
                           .passages = rn_new(arena, RnPassage, graph->link_count)};
    if (arena->failed || !rn_walls_build(&courses->terrain.walls, arena, level) ||
        !rn_shapes_build(&courses->terrain.areas, arena, level, RN_KIND_AREA) ||
        !rn_terrain_survey(&courses->terrain, arena, level))
        return false;
    graph->courses = courses;
    find_movers(graph, courses->movers);
    rn_graph_lay_again(graph, NULL);
    return true;
}
