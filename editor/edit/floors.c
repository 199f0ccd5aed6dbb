/* Standing things on the floors of models. */
#include "edit/floors.h"

#include "document/view.h"
#include "edit/parts.h"
#include "move/floor_walk.h"
#include "scene/floor.h"

enum {
    MOST_PACES = 400,
};

/* In statures. */
#define PACE 0.15
#define STRIDE 0.55      /* The most that a trail rises or falls in a pace. */
#define OPEN_HEIGHT 1.5  /* Of a wall with no ceiling over it. */
#define HIGHEST_ROOM 4.0 /* A ceiling that is further up does not count. */
#define WATER_DEPTH 0.75

void edit_set_height(RondaDocument *document, RondaElement *element, RnAttribute attribute,
                     double z) {
    const RondaLevel *level = ronda_document_get_level(document);
    z = round_to_places(z, unit_places(rn_level_scale(level)) + 2) + 0.0;
    if (level->triangles && element && rn_kind_takes(element->kind, attribute))
        ronda_document_set_number(document, element, attribute, z);
}

static double ceiling_over(const Cutaway *view, RondaVector position, double floor) {
    RondaPoint from = rn_point(position, floor + view->stature / 2);
    RondaPoint to = rn_point(position, floor + HIGHEST_ROOM * view->stature);
    RnTriangleHit hit = rn_triangles_cast(view->models, RN_OPAQUE, from, to);
    return hit.triangle == RN_NONE ? floor + OPEN_HEIGHT * view->stature
                                   : rn_mix3(from, to, hit.share).z;
}

/* Corners are often put inside a model's walls, so it goes by points along the edges; and by those
 * on the shown storey, if any is. */
Stance stance_of(const Cutaway *view, const RondaVector *points, int32_t count) {
    enum {
        PROBES = 5
    };
    if (!view->models)
        return (Stance){0};
    Stance stance = {INFINITY, -INFINITY, INFINITY, cutaway_floor(view, points[0]),
                     cutaway_floor(view, points[count - 1])};
    for (int below = 0; below <= 1 && isinf(stance.low); below++) {
        for (int32_t i = 0; i < (count - 1) * PROBES; i++) {
            RondaVector at =
                rn_mix(points[i / PROBES], points[i / PROBES + 1], (i % PROBES + 0.5) / PROBES);
            double z = view->cut.floor;
            bool found = rn_floor_between(view->graph->scene, at, -INFINITY, view->cut.top, &z);
            if (!below && (!found || z <= view->cut.low))
                continue;
            stance.low = rn_min(stance.low, z);
            stance.high = rn_max(stance.high, z);
            stance.ceiling = rn_min(stance.ceiling, ceiling_over(view, at, z));
        }
    }
    stance.ceiling = rn_max(stance.ceiling, stance.high + view->stature);
    return stance;
}

void edit_take_stance(RondaDocument *document, RondaElement *shape, Stance stance) {
    unsigned terrain = shape->kind == RN_KIND_AREA ? rn_shape_stops(shape) : 0;
    double depth = WATER_DEPTH * level_stature(ronda_document_get_level(document));
    if (shape->kind == RN_KIND_GAP) {
        edit_set_height(document, shape, RN_Z, stance.first);
        edit_set_height(document, shape, RN_TO_Z, stance.last);
    } else if (terrain & RN_WATER) {
        edit_set_height(document, shape, RN_Z, stance.low + depth);
        edit_set_height(document, shape, RN_DEPTH, depth);
    } else if (terrain & RN_GROUND) {
        edit_set_height(document, shape, RN_Z, stance.high);
    } else {
        edit_set_height(document, shape, RN_Z, stance.low);
        if (!rn_value(shape, RN_WALL_HEIGHT))
            edit_set_height(document, shape, RN_WALL_HEIGHT, stance.ceiling - stance.low);
    }
}

double trail_follow(FloorTrail *trail, const RnScene *scene, double stature, RondaVector to) {
    RondaVector from = trail->position;
    int paces = (int)rn_min(rn_distance(from, to) / (PACE * stature), MOST_PACES) + 1;
    for (int i = 1; i <= paces; i++)
        rn_floor_between(scene, rn_mix(from, to, (double)i / paces), trail->z - STRIDE * stature,
                         trail->z + STRIDE * stature, &trail->z);
    trail->position = to;
    double z = trail->z;
    rn_floor_between(scene, to, -INFINITY, z + CUT_HEIGHT * stature, &z);
    return z;
}

bool can_go_straight(const RnGraph *graph, int32_t node, RnPlace to) {
    const RnMover *mover = rn_graph_mover(graph, node);
    RnPlace from = graph->courses->footings[node];
    if (mover->moves != RN_FLIES)
        return !rn_walk_line(graph->scene, mover, from, to).fault;
    return !rn_firm_thing_on(graph->scene, rn_point(from.position, from.z + mover->height / 2),
                             rn_point(to.position, to.z + mover->height / 2));
}

double height_on_link(const Cutaway *view, int32_t link, RondaVector position) {
    if (!view->models || link == RN_NONE)
        return cutaway_floor(view, position);
    const RnMover *mover = rn_graph_mover(view->graph, view->graph->links[link].from);
    double z = link_height_near(view, link, position);
    if (mover->moves == RN_FLIES)
        return z - mover->altitude;
    rn_floor_between(view->graph->scene, position, -INFINITY, z + STRIDE * view->stature, &z);
    return z;
}

static RondaVector place_of(const RondaElement *element) {
    const RnValue *points = rn_value(element, RN_POINTS);
    return points ? points->points[0] : rn_position(element);
}

void edit_land_selection(RondaDocument *document) {
    const RondaLevel *level = ronda_document_get_level(document);
    const GPtrArray *selection = ronda_document_get_selection(document);
    if (!level->triangles || !selection->len)
        return;
    Cutaway view = ronda_document_get_cutaway(document, (Orbit){0});
    const RondaElement *first = selection->pdata[0];
    double rise = cutaway_floor(&view, place_of(first)) - rn_number(first, RN_Z);
    for (guint i = 0; i < selection->len; i++) {
        RondaElement *element = selection->pdata[i];
        double z = rn_number(element, RN_Z) + rise;
        if (rn_kind_takes(element->kind, RN_X))
            rn_floor_between(view.graph->scene, rn_position(element), z - STRIDE * view.stature,
                             z + STRIDE * view.stature, &z);
        if (rn_value(element, RN_TO_Z))
            edit_set_height(document, element, RN_TO_Z, rn_number(element, RN_TO_Z) + rise);
        edit_set_height(document, element, RN_Z, z);
    }
}
