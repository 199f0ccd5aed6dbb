/* The edges that may stop a mover. */
#include "move/surroundings.h"

static const double survey_radii = 12;

static bool covers(const RnSurroundings *known, const RnMover *mover, RnSymbol layer,
                   RondaVector point, double reach) {
    RondaVector offset = rn_subtract(point, known->centre);
    double spare = known->reach - reach;
    return known->mover == mover && known->layer == layer && spare > 0 &&
           rn_dot(offset, offset) < spare * spare;
}

void rn_search_edges(RnEdgeSearch *search, const RnScene *scene, const RnMover *mover,
                     const RnSurroundings *known, RnPlace from, RondaVector to, double room) {
    search->scene = scene;
    search->known = known;
    if (known && covers(known, mover, from.layer, from.position, room) &&
        covers(known, mover, from.layer, to, room)) {
        search->left = known->count;
        return;
    }
    search->known = NULL;
    search->filter = rn_walls_stopping(scene, mover, from);
    search->water_next = rn_minds_water(scene, mover);
    search->boxes =
        rn_search_segment(&scene->walls.edge_tree, (RnSegment){from.position, to}, room);
    rn_search_layer(&search->boxes, from.layer);
}

static RnNearEdge edge_of(const RnWalls *shapes, int32_t index) {
    return (RnNearEdge){&shapes->edges[index], &shapes->walls[shapes->edges[index].wall]};
}

bool rn_next_edge(RnEdgeSearch *search, RnNearEdge *near) {
    const RnScene *scene = search->scene;
    if (search->known) {
        if (!search->left)
            return false;
        int32_t index = search->known->edges[--search->left];
        int32_t area = index - scene->walls.edge_count;
        *near = area < 0 ? edge_of(&scene->walls, index) : edge_of(&scene->areas, area);
        return true;
    }
    for (;;) {
        const RnWalls *shapes = search->filter.stops == RN_WATER ? &scene->areas : &scene->walls;
        for (int32_t i; (i = rn_search_next(&search->boxes)) != RN_NONE;) {
            *near = edge_of(shapes, i);
            if (rn_wall_counts(near->shape, search->filter))
                return true;
        }
        if (!search->water_next)
            return false;
        search->water_next = false;
        search->filter.stops = RN_WATER;
        search->boxes =
            rn_search_segment(&scene->areas.edge_tree, search->boxes.segment, search->boxes.margin);
        rn_search_layer(&search->boxes, search->filter.layer);
    }
}

static bool has_tops(const RnScene *scene, const RnMover *mover, RnPlace place, double reach) {
    if (!rn_is_aloft(mover, scene) || scene->flat)
        return false;
    RnBoxSearch search =
        rn_search_box(&scene->walls.wall_tree, rn_box_around(place.position, reach));
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &scene->walls.walls[i];
        if (wall->closed && rn_wall_counts(wall, rn_walls_stopping(scene, mover, place)) &&
            (isfinite(wall->top) || isfinite(wall->bottom)))
            return true;
    }
    return false;
}

void rn_survey(RnSurroundings *known, const RnScene *scene, const RnMover *mover, RnPlace place,
               double reach) {
    if (covers(known, mover, place.layer, place.position, reach))
        return;
    double far = rn_max(survey_radii * mover->radius, 2 * reach);
    *known = (RnSurroundings){mover, place.position, far,
                              far,   place.layer,    has_tops(scene, mover, place, far)};
    double distances[RN_REMEMBERED_EDGES + 1];
    int32_t edges[RN_REMEMBERED_EDGES + 1];
    int count = 0;
    RnEdgeSearch search;
    rn_search_edges(&search, scene, mover, NULL, place, place.position, far);
    for (RnNearEdge near; rn_next_edge(&search, &near);) {
        double distance = rn_segment_distance(near.edge->segment, place.position) * (1 - 1e-9);
        if (distance >= known->reach)
            continue;
        int i = count++;
        for (; i > 0 && distances[i - 1] > distance; i--) {
            distances[i] = distances[i - 1];
            edges[i] = edges[i - 1];
        }
        distances[i] = distance;
        edges[i] = near.shape->stops & RN_WATER
                       ? (int32_t)(near.edge - scene->areas.edges) + scene->walls.edge_count
                       : (int32_t)(near.edge - scene->walls.edges);
        if (count > RN_REMEMBERED_EDGES)
            known->reach = distances[--count];
    }
    known->count = (uint8_t)count;
    known->nearest = count ? distances[0] : far;
    memcpy(known->edges, edges, (size_t)count * sizeof *edges);
}
