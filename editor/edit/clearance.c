/* Fixes that take nodes and links clear of the walls, and nodes out of models. */
#include "bake/bake.h"
#include "base/angle.h"
#include "edit/floors.h"
#include "edit/links.h"
#include "edit/parts.h"
#include "edit/remedies.h"
#include "move/floor_walk.h"
#include "scene/floor.h"

enum {
    DIRECTIONS = 32,
    DETOUR_FACTOR = 3, /* How much further to go for a spot from which the links are clear. */
    FARTHEST_MOVE = 8, /* Among models, in heights of the body. */
    RINGS_IN_HEIGHT = 16,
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

/* Whether a body can be over a point of the plan, on the storey of `spot`, which it then becomes.
 */
static bool has_room_among_models(const RnScene *scene, const RnMover *mover, RnPlace *spot) {
    enum {
        FEELERS = 8
    };
    if (mover->moves != RN_FLIES &&
        !rn_floor_between(scene, spot->position, spot->z - mover->height / 2,
                          spot->z + mover->height / 2, &spot->z))
        return false;
    RondaPoint waist = rn_point(spot->position, spot->z + mover->height / 2);
    for (int i = 0; i < FEELERS; i++) {
        RondaVector out = rn_scale(rn_direction(360.0 * i / FEELERS), 1.25 * mover->radius);
        if (rn_firm_thing_on(scene, waist, rn_add3(waist, rn_point(out, 0))))
            return false;
    }
    return !rn_firm_thing_on(scene, waist, rn_point(spot->position, spot->z + mover->height)) &&
           !rn_wall_around(scene, mover, *spot) &&
           rn_solid_around(scene, waist, FARTHEST_MOVE * mover->height) == RN_NONE;
}

/* The nearest in ever wider rings. Its height is the node's own, and not the body's. */
static bool find_spot_among_models(const RnGraph *graph, int32_t node, RnPlace *spot) {
    const RnMover *mover = rn_graph_mover(graph, node);
    double lift = mover->moves == RN_FLIES ? mover->altitude : 0;
    RnPlace from = graph->courses->footings[node];
    if (rn_value(graph->nodes[node].element, RN_Z))
        from.z = rn_number(graph->nodes[node].element, RN_Z) + lift;
    int places = unit_places(graph->scene->scale) + 1;
    for (int ring = 1; ring <= RINGS_IN_HEIGHT * FARTHEST_MOVE; ring++) {
        for (int i = 0; i < DIRECTIONS; i++) {
            RondaVector at =
                rn_add(from.position, rn_scale(rn_direction(360.0 * i / DIRECTIONS),
                                               ring * mover->height / RINGS_IN_HEIGHT));
            *spot = (RnPlace){{round_to_places(at.x, places), round_to_places(at.y, places)},
                              .z = from.z};
            if (has_room_among_models(graph->scene, mover, spot)) {
                spot->z -= lift;
                return true;
            }
        }
    }
    return false;
}

static gboolean make_room(const Patient *patient, const RnNode *node, GError **error) {
    const RnGraph *graph = &patient->report->graph;
    RnPlace spot = {0};
    if (!(graph->scene->models
              ? find_spot_among_models(graph, (int32_t)(node - graph->nodes), &spot)
              : find_spot(patient->report, node, &spot.position)))
        return edit_refuse(error, _("There is no open floor near “%s”."), id_of(node->element));
    g_autoptr(GPtrArray) twins = with_twins(graph, &node->element, 1);
    for (guint i = 0; i < twins->len; i++) {
        ronda_document_set_position(patient->document, twins->pdata[i], spot.position);
        edit_set_height(patient->document, twins->pdata[i], RN_Z, spot.z);
    }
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
