/* A level as one sees it. The backs of triangles are never drawn, so they hide nothing. */
#include "level/cutaway.h"

#include "scene/floor.h"

enum {
    MOST_BACKS = 32,  /* That a line of sight passes through. */
    MOST_EDGES = 8,   /* Of a shape, that are looked at. */
    MOST_ASKED = 500, /* Nodes, to choose the usual cut. */
};

#define OUT_OF_DOORS 0.05 /* At most this share of the floor is covered. */

/* In statures. */
#define WAIST 0.5
#define ANKLE 0.25
#define HAIR 1e-4

Cutaway cutaway_new(const RnGraph *graph, Cut cut, Orbit orbit) {
    const RnTriangles *models = graph->scene->models;
    if (!models)
        return (Cutaway){graph};
    return (Cutaway){graph, models, level_stature(graph->level),
                     cut.top > cut.low ? cut : whole_cut(0), orbit};
}

/* A floor may lie against a back, as the top of one block does under the next. */
static int32_t floor_at(const Cutaway *view, unsigned materials, RondaPoint point) {
    RnVolume near = rn_volume_grow((RnVolume){point, point}, HAIR * view->stature);
    RnTriangleSearch search;
    rn_search_triangles(&search, view->models, materials, near);
    for (int32_t i; (i = rn_next_triangle(&search)) != RN_NONE;) {
        double z;
        bool faces_up;
        if (rn_triangle_height(view->models, i, rn_on_plan(point), &z, &faces_up) && faces_up &&
            z >= near.least.z && z <= near.most.z)
            return i;
    }
    return RN_NONE;
}

/* The first triangle on a segment that faces some way, and the point where it is met. */
static int32_t first_facing(const Cutaway *view, unsigned materials, RondaPoint way,
                            RondaPoint from, RondaPoint to, RondaPoint *met) {
    for (int i = 0; i < MOST_BACKS; i++) {
        RnTriangleHit hit = rn_triangles_cast(view->models, materials, from, to);
        if (hit.triangle == RN_NONE)
            break;
        *met = rn_mix3(from, to, hit.share);
        if (rn_dot3(rn_triangle_normal(view->models, hit.triangle), way) > 0)
            return hit.triangle;
        int32_t beneath = floor_at(view, materials, *met);
        if (beneath != RN_NONE)
            return beneath;
        double hair = HAIR * view->stature / rn_distance3(from, to);
        if (hit.share + hair >= 1)
            break;
        from = rn_mix3(from, to, hit.share + hair);
    }
    return RN_NONE;
}

static double highest_shown(const Cutaway *view) {
    return rn_min(view->cut.top, view->models->bounds.most.z + view->stature);
}

/* Whether nothing that faces the eye lies between a body and the cut. */
static bool is_open_toward(const Cutaway *view, RondaPoint feet, RondaPoint eye) {
    RondaPoint waist = {feet.x, feet.y, feet.z + WAIST * view->stature};
    double top = highest_shown(view);
    if (feet.z <= top && waist.z >= top)
        return true;
    RondaPoint end = rn_add3(waist, rn_scale3(eye, (top - waist.z) / eye.z));
    RondaPoint met;
    return first_facing(view, feet.z > top ? RN_FIRM : RN_OPAQUE, eye, waist, end, &met) == RN_NONE;
}

bool cutaway_shows(const Cutaway *view, RondaPoint feet) {
    if (!view->models)
        return true;
    bool tilted = is_tilted(&view->orbit);
    if (feet.z > view->cut.low && is_open_toward(view, feet, (RondaPoint){0, 0, 1}))
        return true;
    return tilted && feet.z <= view->cut.top && is_open_toward(view, feet, view->orbit.eye);
}

/* A door's own line is under its lintel, so this looks to either side of each edge. */
static bool is_open_beside(const Cutaway *view, const RnValue *points, double z) {
    for (int32_t i = 1; i < points->count; i += 1 + points->count / MOST_EDGES) {
        RondaVector step = rn_subtract(points->points[i], points->points[i - 1]);
        RondaVector middle = rn_mix(points->points[i - 1], points->points[i], 0.5);
        RondaVector aside = rn_scale((RondaVector){-step.y, step.x},
                                     WAIST * view->stature / rn_max(rn_length(step), 1e-9));
        if (cutaway_shows(view, rn_point(rn_add(middle, aside), z)) ||
            cutaway_shows(view, rn_point(rn_subtract(middle, aside), z)))
            return true;
    }
    return false;
}

static bool shows_shape(const Cutaway *view, const RondaElement *shape, const RnValue *points) {
    double foot = element_foot(view, shape);
    if (shape->kind == RN_KIND_GAP)
        return cutaway_shows(view, rn_point(points->points[0], foot)) ||
               cutaway_shows(view,
                             rn_point(points->points[points->count - 1], gap_landing(view, shape)));
    bool lies_flat = rn_shape_stops(shape) & (RN_GROUND | RN_WATER);
    double top = rn_value(shape, RN_WALL_HEIGHT)
                     ? rn_number(shape, RN_Z) + rn_number(shape, RN_WALL_HEIGHT)
                 : lies_flat ? foot + rn_number(shape, RN_RISE)
                             : INFINITY;
    if (foot > view->cut.top)
        return false;
    double floor = view->cut.floor;
    if (foot < floor && top > floor + ANKLE * view->stature && is_open_beside(view, points, floor))
        return true;
    return isinf(top) || is_open_beside(view, points, foot);
}

bool cutaway_shows_element(const Cutaway *view, const RondaElement *element) {
    if (element->kind == RN_KIND_BRANCH)
        element = element->parent;
    if (!view->models || !element || !rn_kind_takes(element->kind, RN_Z))
        return true;
    const RnValue *points = rn_value(element, RN_POINTS);
    return points
               ? shows_shape(view, element, points)
               : cutaway_shows(view, rn_point(rn_position(element), element_foot(view, element)));
}

/* So a flight of stairs belongs to both of its storeys. */
bool cutaway_shows_piece(const Cutaway *view, int32_t link, int32_t piece) {
    return !view->models || cutaway_shows(view, link_point(view, link, piece)) ||
           cutaway_shows(view, link_point(view, link, piece + 1));
}

double cutaway_floor(const Cutaway *view, RondaVector position) {
    double z = view->cut.floor;
    if (view->models)
        rn_floor_between(view->graph->scene, position, -INFINITY, view->cut.top, &z);
    return z;
}

RondaPoint cutaway_ground(const Cutaway *view, RondaVector spot) {
    const Orbit *orbit = &view->orbit;
    if (!is_tilted(orbit))
        return rn_point(spot, cutaway_floor(view, spot));
    RondaPoint from = from_sheet(orbit, spot, highest_shown(view));
    RondaPoint to = from_sheet(orbit, spot, rn_min(view->models->bounds.least.z, from.z) - 1);
    RondaPoint met;
    int32_t triangle = first_facing(view, RN_OPAQUE, orbit->eye, from, to, &met);
    if (triangle == RN_NONE)
        return from_sheet(orbit, spot, view->cut.floor);
    RondaPoint normal = rn_triangle_normal(view->models, triangle);
    RondaVector out = rn_on_plan(normal);
    RondaVector position = rn_on_plan(met);
    if (normal.z < rn_length(out) / 2)
        position = rn_add(position, rn_scale(out, ANKLE * view->stature / rn_length(out)));
    rn_floor_between(view->graph->scene, position, -INFINITY, met.z + ANKLE * view->stature,
                     &met.z);
    return rn_point(position, met.z);
}

double element_foot(const Cutaway *view, const RondaElement *element) {
    if (!view->models)
        return 0;
    int32_t node = rn_graph_index(view->graph, element);
    if (node != RN_NONE)
        return node_point(view, node).z;
    RnPlace place = {rn_position(element), .z = rn_number(element, RN_Z)};
    if (rn_kind_takes(element->kind, RN_X))
        return rn_lift_from_ground(view->graph->scene, place, view->stature);
    bool is_endless = !rn_value(element, RN_Z) && element->kind != RN_KIND_GAP &&
                      !(rn_shape_stops(element) & (RN_GROUND | RN_WATER));
    return is_endless ? view->cut.floor : place.z;
}

double gap_landing(const Cutaway *view, const RondaElement *gap) {
    return view->models && rn_value(gap, RN_TO_Z) ? rn_number(gap, RN_TO_Z)
                                                  : element_foot(view, gap);
}

double link_height_near(const Cutaway *view, int32_t link, RondaVector position) {
    double least = INFINITY;
    double z = 0;
    for (int32_t i = 0; view->models && i < rn_piece_count(view->graph, link); i++) {
        RondaPoint from = link_point(view, link, i);
        RondaPoint to = link_point(view, link, i + 1);
        RnSegment line = {rn_on_plan(from), rn_on_plan(to)};
        RondaVector nearest = rn_segment_nearest(line, position);
        double along = rn_distance(line.from, nearest);
        if (rn_distance(nearest, position) < least) {
            least = rn_distance(nearest, position);
            z = rn_mix3(from, to, along > 0 ? along / rn_distance(line.from, line.to) : 0).z;
        }
    }
    return z;
}

Cut cut_showing(const Cutaway *view, const Storeys *storeys, RondaPoint feet) {
    if (cutaway_shows(view, feet))
        return view->cut;
    Cutaway own = *view;
    own.cut = storeys->cuts[storey_at(storeys, feet.z)];
    return cutaway_shows(&own, feet) ? own.cut
                                     : cut_at(feet.z + CUT_HEIGHT * view->stature, view->stature);
}

static int nodes_shown(const RnGraph *graph, Cut cut) {
    Cutaway view = cutaway_new(graph, cut, (Orbit){0});
    int count = 0;
    for (int32_t node = 0; node < graph->node_count; node += 1 + graph->node_count / MOST_ASKED)
        count += cutaway_shows(&view, node_point(&view, node));
    return count;
}

Cut usual_cut(const RnGraph *graph, const Storeys *storeys) {
    double largest = 0;
    for (int i = 0; i < storeys->count; i++)
        largest = rn_max(largest, storeys->areas[i]);
    Cut best = storeys->cuts[0];
    int best_score = 0;
    for (int i = 0; i < storeys->count; i++) {
        int score = 2 * nodes_shown(graph, storeys->cuts[i]) + (storeys->areas[i] >= largest / 2);
        if (score > best_score) {
            best = storeys->cuts[i];
            best_score = score;
        }
    }
    Cut whole = whole_cut(best.floor);
    bool is_open = storeys->count > 1 && storeys->covered <= OUT_OF_DOORS &&
                   nodes_shown(graph, whole) >= best_score / 2;
    return is_open ? whole : best;
}
