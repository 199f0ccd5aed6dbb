/* What a body remembers of the free ground about it. */
#include "body/clearing.h"

#include "nav/mesh.h"

static const double reach = 12; /* In the body's own radii. */

/* Moves in one side of a box until a wall is outside it, on the side that leaves a point most room.
 * Where the wall's own box holds the point, nothing may be left. */
static RnBox cut_out(RnBox box, RnSegment wall, double margin, RondaVector point) {
    RnBox solid = rn_box_grow(rn_box_of(wall.from, wall.to), margin);
    double east = solid.least.x - point.x;
    double west = point.x - solid.most.x;
    double south = solid.least.y - point.y;
    double north = point.y - solid.most.y;
    double most = rn_max(rn_max(east, west), rn_max(south, north));
    if (most == east)
        box.most.x = rn_min(box.most.x, solid.least.x);
    else if (most == west)
        box.least.x = rn_max(box.least.x, solid.most.x);
    else if (most == south)
        box.most.y = rn_min(box.most.y, solid.least.y);
    else
        box.least.y = rn_max(box.least.y, solid.most.y);
    return box;
}

static RnBox start_afresh(RnClearing *clearing, const RnBody *body) {
    if (!rn_clearing_fits(clearing, body))
        *clearing = (RnClearing){RN_EMPTY_BOX, RN_EMPTY_BOX, body->radius + 1, body->place.layer};
    return rn_box_grow((RnBox){body->place.position, body->place.position}, reach * body->radius);
}

void rn_clearing_survey(RnClearing *clearing, const RnField *field, const RnBody *body) {
    const RnMesh *mesh = rn_nav_mesh(field->nav, body->radius);
    double margin = rn_edge_margin(body) + 2 * RN_LATTICE_SLACK * mesh->step;
    RnBox box = start_afresh(clearing, body);
    RnBoxSearch search = rn_search_box(&mesh->tree, rn_box_grow(box, margin));
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnPolygon *polygon = &mesh->polygons.items[i];
        for (int side = 0; polygon->layer == body->place.layer && side < polygon->count; side++)
            if (polygon->neighbours[side] == RN_NONE)
                box = cut_out(box, rn_polygon_side(polygon, side), margin, body->place.position);
    }
    clearing->open = rn_box_holds(box, body->place.position) ? box : RN_EMPTY_BOX;
}

static bool is_unwalled(const RnClearing *clearing, const RnBody *body, RondaVector to) {
    return rn_clearing_fits(clearing, body) &&
           rn_box_holds(clearing->unwalled, body->place.position) &&
           rn_box_holds(clearing->unwalled, to);
}

bool rn_crosses_wall(RnClearing *clearing, const RnField *field, const RnBody *body,
                     RondaVector to) {
    if (!field->scene->walls.edge_count || is_unwalled(clearing, body, to))
        return false;
    RnWallFilter filter = {body->place.layer, RN_STOPS_FEET};
    RnBox box = start_afresh(clearing, body);
    RnBoxSearch search = rn_search_box(&field->scene->walls.edge_tree, box);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnEdge *edge = &field->scene->walls.edges[i];
        if (rn_wall_counts(&field->scene->walls.walls[edge->wall], filter))
            box = cut_out(box, edge->segment, 1e-6, body->place.position);
    }
    clearing->unwalled = box;
    return !is_unwalled(clearing, body, to) &&
           rn_walls_block(&field->scene->walls, filter, (RnSegment){body->place.position, to});
}
