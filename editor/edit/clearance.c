/* Fixes that take nodes and links clear of the walls. */
#include "bake/bake.h"
#include "base/angle.h"
#include "edit/links.h"
#include "edit/parts.h"
#include "edit/remedies.h"

enum {
    DIRECTIONS = 32,
    DETOUR_FACTOR = 3, /* How much further to go for a spot from which the links are clear. */
};

/* The search for a place to put a node. */
typedef struct ClearanceSearch {
    const RnWalls *walls;
    RnWallFilter filter;
    double room;
    RondaVector origin;
    RondaVector neighbours[2];
    int neighbour_count;
    RondaVector best;
    double cost;
    int places; /* That it is rounded to. */
} ClearanceSearch;

/* The widest enemy of a route; with none yet, the one that the node would spawn. */
static double room_needed(const RnGraph *graph, const RnNode *node) {
    const RnRoute *route = &graph->routes[node->route];
    double room = 0;
    EACH_MEMBER (i, graph, route) {
        if (route->spawn_count ? !graph->nodes[i].spawn : &graph->nodes[i] != node)
            continue;
        RnInheritance inheritance = rn_graph_inheritance(graph, graph->nodes[i].element);
        room = rn_max(room, rn_setting(&inheritance, RN_RADIUS));
    }
    return room;
}

static bool has_room(const ClearanceSearch *search, RondaVector spot) {
    const RnSegment dot = {spot, spot};
    return rn_max(fabs(spot.x), fabs(spot.y)) <= RN_COORDINATE_LIMIT &&
           rn_walls_at(search->walls, search->filter, spot) == RN_NONE &&
           rn_walls_nearest(search->walls, search->filter, dot, search->room).wall == RN_NONE;
}

static void consider(ClearanceSearch *search, RondaVector spot) {
    spot = (RondaVector){round_to_places(spot.x, search->places),
                         round_to_places(spot.y, search->places)};
    double cost = rn_distance(search->origin, spot);
    if (cost >= search->cost || !has_room(search, spot))
        return;
    for (int i = 0; i < search->neighbour_count; i++)
        if (rn_walls_block(search->walls, search->filter, (RnSegment){spot, search->neighbours[i]}))
            cost *= DETOUR_FACTOR;
    if (cost < search->cost) {
        search->best = spot;
        search->cost = cost;
    }
}

/* Tries ever wider rings, as long as one could still hold a better spot. */
static bool find_spot(const RnReport *report, const RnNode *node, RondaVector *spot) {
    const RnGraph *graph = &report->graph;
    ClearanceSearch search = {&report->graph.scene->walls, {node->layer, RN_STOPS_FEET},
                              room_needed(graph, node),    node->position,
                              .best = node->position,      .cost = INFINITY};
    double scale = graph->scene->scale;
    search.places = unit_places(scale) + (search.room < 4 * scale ? 2 : 0);
    const RondaElement *linked[] = {node_previous(graph, node->element),
                                    node_next(graph, node->element)};
    for (int i = 0; i < RN_COUNT(linked); i++)
        if (linked[i] && linked[i] != node->element)
            search.neighbours[search.neighbour_count++] = rn_position(linked[i]);

    if (has_room(&search, node->position))
        search.cost = 0;
    double step = rn_max(search.room / 8, 0.05 * scale);
    double ring = step;
    while (ring < rn_min(search.cost, RN_DISTANCE_LIMIT)) {
        for (int i = 0; i < DIRECTIONS; i++)
            consider(&search,
                     rn_add(node->position, rn_scale(rn_direction(360.0 * i / DIRECTIONS), ring)));
        ring += rn_max(step, ring / 32);
    }
    *spot = search.best;
    return isfinite(search.cost);
}

static gboolean make_room(const Patient *patient, const RnNode *node, GError **error) {
    RondaVector spot;
    if (!find_spot(patient->report, node, &spot))
        return edit_refuse(error, _("There is no open floor near “%s”."), id_of(node->element));
    g_autoptr(GPtrArray) twins = with_twins(&patient->report->graph, &node->element, 1);
    for (guint i = 0; i < twins->len; i++)
        ronda_document_set_position(patient->document, twins->pdata[i], spot);
    return TRUE;
}

gboolean remedy_leave_wall(const Patient *patient, GError **error) {
    return make_room(patient, graph_node(&patient->report->graph, patient->problem->element),
                     error);
}

gboolean remedy_go_round(const Patient *patient, GError **error) {
    const RnGraph *graph = &patient->report->graph;
    const RnNode *from = graph_node(graph, patient->problem->element);
    const RnNode *to = &graph->nodes[patient->problem->node];
    if (!make_room(patient, from, error) || !make_room(patient, to, error))
        return FALSE;
    if (rn_finds_its_way(graph, from->element))
        return TRUE;

    RnSegment line = {rn_position(from->element), rn_position(to->element)};
    g_autoptr(GArray) corners =
        bake_way_round(graph->level, from->layer, room_needed(graph, from), line.from, line.to);
    if (!corners)
        return edit_refuse(error, _("There is no way from “%s” to “%s” with room for the enemy."),
                           id_of(from->element), id_of(to->element));
    RondaElement *way = patient->way;
    for (guint i = 0; way && i < corners->len; i++)
        way = splice_node(patient->document, way, g_array_index(corners, RondaVector, i));
    return way || edit_refuse(error, _("The level has too many nodes."));
}
