/* The nearest place where a body can stand: on a mesh, and outside some outlines.
 *
 * That is the place itself, or its foot on an edge, or the end of an edge, or where two edges
 * cross. Each is tried. */
#include "nav/footing.h"

typedef struct FootingSearch {
    const RnMesh *mesh;
    const RnOverlay *overlay; /* NULL where the place has no side of a wall to keep to. */
    const RnOutline *outlines;
    int32_t outline_count;
    RnPlace place;
    RnFooting best;
    double distance; /* To the best, or else the reach. */
    int32_t likely;  /* A polygon to try before the tree, or RN_NONE. */
    const RnScene *scene;
} FootingSearch;

/* A tie goes to the right, then down: so on a map of cells, a corner belongs to the cell that it
 * names, even where two free cells meet only there. */
static bool is_better(const FootingSearch *search, RondaVector point, double distance) {
    if (distance != search->distance || search->best.polygon == RN_NONE)
        return distance <= search->distance;
    RondaVector best = search->best.place.position;
    return point.x != best.x ? point.x > best.x : point.y > best.y;
}

/* A floor that is further up or down than its reach counts as that much further away. */
static void try_in_space(FootingSearch *search, RnPlace place) {
    const RnMesh *mesh = search->mesh;
    const RnMeshBody *body = &mesh->body;
    int32_t polygon = search->likely;
    place.z = polygon == RN_NONE ? search->place.z : rn_mesh_height(mesh, polygon, place.position);
    double excess = rn_max(0, fabs(place.z - search->place.z) -
                                  rn_floor_reach(body->height, body->step_height));
    double distance =
        rn_distance3(rn_point(search->place.position, 0), rn_point(place.position, excess));
    if (!is_better(search, place.position, distance))
        return;
    if (polygon == RN_NONE || !rn_polygon_holds(&mesh->polygons.items[polygon], place.position))
        polygon = rn_mesh_locate(mesh, place);
    if (polygon == RN_NONE)
        return;
    place.z = rn_mesh_floor(mesh, search->scene, polygon, place.position);
    if (!rn_outlines_block(search->outlines, search->outline_count,
                           rn_slice(place, place, body->height),
                           (RnSegment){place.position, place.position}) &&
        !(search->overlay &&
          rn_parts_in_space(search->overlay, search->place, place, body->height))) {
        search->best = (RnFooting){place, polygon};
        search->distance = distance;
    }
}

static void try_point(FootingSearch *search, RondaVector point) {
    const RnMesh *mesh = search->mesh;
    RnPlace place = {rn_snap(point, mesh->step), search->place.layer};
    if (rn_is_spatial(mesh)) {
        try_in_space(search, place);
        return;
    }
    double distance = rn_distance(search->place.position, place.position);
    RnSegment spot = {place.position, place.position};
    if (!is_better(search, place.position, distance) ||
        rn_outlines_block(search->outlines, search->outline_count, rn_whole_layer(place.layer),
                          spot))
        return;
    int32_t polygon = search->likely;
    if (polygon == RN_NONE || !rn_polygon_holds(&mesh->polygons.items[polygon], place.position))
        polygon = rn_mesh_locate(mesh, place);
    if (polygon != RN_NONE &&
        !(search->overlay && rn_parts(search->overlay, search->place, place.position))) {
        search->best = (RnFooting){place, polygon};
        search->distance = distance;
    }
}

static bool is_near(const FootingSearch *search, RnSegment edge) {
    RondaVector position = search->place.position;
    return rn_distance(position, rn_segment_nearest(edge, position)) <= search->distance;
}

/* An edge moved a step toward the open, so that its points are still there once rounded. */
static RnSegment eased(const FootingSearch *search, RnSegment edge) {
    RondaVector shift = rn_scale(rn_left_of(edge.from, edge.to), search->mesh->step);
    return (RnSegment){rn_add(edge.from, shift), rn_add(edge.to, shift)};
}

/* With the open on its left, like the mesh's. */
static RnSegment outline_edge(const RnOutline *outline, int index) {
    return (RnSegment){outline->points[(index + 1) % outline->count], outline->points[index]};
}

static void try_crossing(FootingSearch *search, RnSegment a, RnSegment b) {
    double start = rn_side(b.from, b.to, a.from);
    double end = rn_side(b.from, b.to, a.to);
    if (start != end)
        try_point(search, rn_mix(a.from, a.to, start / (start - end)));
}

/* Tries an edge, and where it crosses the first so many outlines. */
static void try_edge(FootingSearch *search, RnSegment edge, int32_t outline_count) {
    if (!is_near(search, edge))
        return;
    RnSegment inner = eased(search, edge);
    try_point(search, rn_segment_nearest(inner, search->place.position));
    try_point(search, edge.from);
    for (int32_t k = 0; k < outline_count; k++) {
        const RnOutline *outline = &search->outlines[k];
        if (!rn_boxes_meet(outline->box, rn_box_of(edge.from, edge.to)))
            continue;
        for (int i = 0; i < outline->count; i++)
            if (is_near(search, outline_edge(outline, i)))
                try_crossing(search, inner, eased(search, outline_edge(outline, i)));
    }
}

RnFooting rn_nearest_footing(const RnMesh *mesh, const RnOverlay *overlay,
                             const RnOutline *outlines, int32_t outline_count, RnPlace place,
                             double reach) {
    FootingSearch search = {mesh,  NULL,    outlines,      outline_count, place, {place, RN_NONE},
                            reach, RN_NONE, overlay->scene};
    try_point(&search, place.position);
    if (search.best.polygon != RN_NONE)
        return search.best;

    RnWallFilter filter = {place.layer, RN_STOPS_FEET};
    RnMover body = {.height = mesh->body.height, .step_height = mesh->body.step_height};
    if (rn_is_spatial(mesh)
            ? !rn_is_embedded(overlay->scene, &body, place)
            : rn_walls_at(&overlay->scene->walls, filter, place.position) == RN_NONE &&
                  !rn_parts(overlay, place, place.position))
        search.overlay = overlay;
    for (int32_t k = 0; k < outline_count; k++)
        for (int i = 0; i < outlines[k].count; i++)
            try_edge(&search, outline_edge(&outlines[k], i), k);
    RnBox around = rn_box_grow(rn_box_of(place.position, place.position), search.distance);
    RnBoxSearch near = rn_search_box(&mesh->tree, around);
    rn_search_layer(&near, place.layer);
    while ((search.likely = rn_search_next(&near)) != RN_NONE) {
        const RnPolygon *polygon = &mesh->polygons.items[search.likely];
        for (int side = 0; polygon->layer == place.layer && side < polygon->count; side++)
            if (polygon->neighbours[side] == RN_NONE)
                try_edge(&search, rn_polygon_side(polygon, side), outline_count);
    }
    return search.best;
}
