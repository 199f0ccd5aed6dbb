/* Where a flyer keeps among models: over the floor, under the ceiling, and clear of both. */
#include "move/flight.h"
#include "move/step.h"
#include "scene/floor.h"

enum {
    MOST_PUSHES = 6,
    NUDGES = 8, /* Of a quarter of its radius each. */
    SHELLS = 8,
};

/* In radii: what it leaves under a ceiling, and beside what it is moved out of. */
static const double headroom = 1.0 / 8;
static const double spare = 1e-4;

/* The nearest surfaces straight below and above a point; infinitely far where there is none. */
typedef struct Shaft {
    RondaPoint point;
    double floor;
    double ceiling;
} Shaft;

static void add_surface(Shaft *shaft, double z) {
    if (z <= shaft->point.z)
        shaft->floor = rn_max(shaft->floor, z);
    else
        shaft->ceiling = rn_min(shaft->ceiling, z);
}

static void add_triangle(Shaft *shaft, const RnTriangles *models, double toward) {
    RondaVector position = rn_on_plan(shaft->point);
    RnTriangleHit hit =
        rn_triangles_cast(models, RN_STOPS_WINGS, shaft->point, rn_point(position, toward));
    if (hit.triangle == RN_NONE)
        return;
    double z = shaft->point.z + (toward - shaft->point.z) * hit.share;
    bool faces_up;
    rn_triangle_height(models, hit.triangle, position, &z, &faces_up); /* Exact on a level floor. */
    add_surface(shaft, z);
}

static void add_shapes(Shaft *shaft, const RnScene *scene, const RnWalls *shapes) {
    RondaVector position = rn_on_plan(shaft->point);
    RnBoxSearch search = rn_search_box(&shapes->wall_tree, (RnBox){position, position});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *shape = &shapes->walls[i];
        if (!shape->closed || !rn_wall_holds(shapes, i, position))
            continue;
        if (shape->stops & (RN_GROUND | RN_WATER))
            add_surface(shaft, rn_sheet_height(scene, shape, position));
        if (shape->stops & (RN_STOPS_FEET | RN_ROOF)) {
            add_surface(shaft, shape->bottom);
            add_surface(shaft, shape->top);
        }
    }
}

static Shaft shaft_at(const RnScene *scene, const RnMover *mover, RnPlace place) {
    Shaft shaft = {rn_flyer_middle(mover, place), -INFINITY, INFINITY};
    RnVolume bounds =
        rn_volume_grow(rn_volume_with(scene->models->bounds, shaft.point), scene->scale);
    add_triangle(&shaft, scene->models, bounds.least.z);
    add_triangle(&shaft, scene->models, bounds.most.z);
    add_shapes(&shaft, scene, &scene->walls);
    add_shapes(&shaft, scene, &scene->areas);
    return shaft;
}

/* Where it hardly fits, it keeps to the middle. */
static double under_ceiling(Shaft shaft, const RnMover *mover, double z) {
    double highest = shaft.ceiling - rn_flyer_height(mover);
    double margin = rn_min(headroom * mover->radius, (highest - shaft.floor) / 2);
    return rn_max(shaft.floor, rn_min(z, highest - margin));
}

double rn_cruising_height(const RnScene *scene, const RnMover *mover, RnPlace place) {
    Shaft shaft = shaft_at(scene, mover, place);
    return under_ceiling(shaft, mover,
                         isinf(shaft.floor) ? place.z : shaft.floor + mover->altitude);
}

double rn_perch_height(const RnScene *scene, const RnMover *mover, RnPlace place, double lift) {
    place.z = rn_lift_from_ground(scene, place, mover->height);
    Shaft shaft = shaft_at(scene, mover, place);
    double z = under_ceiling(shaft, mover, rn_max(place.z + lift, shaft.floor + mover->altitude));
    for (int i = 0; i <= 2 * NUDGES; i++) {
        int nudges = i % 2 ? (i + 1) / 2 : -i / 2;
        place.z = z + nudges * mover->radius / 4;
        if (place.z >= shaft.floor && place.z + rn_flyer_height(mover) <= shaft.ceiling &&
            rn_has_room(&(RnOverlay){scene}, mover, place))
            return place.z;
    }
    return z;
}

double rn_air_landing(const RnScene *scene, const RnMover *mover, RnPlace place) {
    double landing = scene->models->bounds.least.z;
    rn_floor_between(scene, place.position, -INFINITY, rn_flyer_middle(mover, place).z, &landing);
    return rn_min(landing, place.z);
}

/* A place inside a solid has no side of it to keep to, but must not end inside another. */
static bool serves(const RnOverlay *overlay, const RnMover *mover, RnPlace wanted, RnPlace found,
                   bool embedded) {
    return rn_has_room(overlay, mover, found) &&
           (embedded ? !rn_is_embedded(overlay->scene, mover, found)
                     : rn_can_squeeze(overlay, mover, wanted, found));
}

bool rn_make_room_in_air(const RnOverlay *overlay, const RnMover *mover, RnPlace *place,
                         double reach) {
    bool embedded = rn_is_embedded(overlay->scene, mover, *place);
    if (!embedded && rn_has_room(overlay, mover, *place))
        return true;
    RnPlace found = *place;
    RnAirContact contact;
    for (int i = 0; i < MOST_PUSHES && rn_overlaps_in_air(overlay->scene, mover, found,
                                                          mover->radius * (1 - 1e-6), &contact);
         i++)
        found = rn_place_plus(found, rn_scale3(contact.out, spare * mover->radius - contact.spare));
    bool served =
        rn_places_apart(*place, found) <= reach && serves(overlay, mover, *place, found, embedded);
    for (int shell = 1; shell <= SHELLS && !served; shell++)
        for (int i = 0; i < RN_AIR_DIRECTIONS && !served; i++) {
            found = rn_place_plus(*place, rn_scale3(rn_air_direction(i), reach * shell / SHELLS));
            served = serves(overlay, mover, *place, found, embedded);
        }
    *place = served ? found : *place;
    return served;
}

void rn_place_in_air(const RnOverlay *overlay, const RnMover *mover, RnPlace *place) {
    place->z = rn_lift_from_ground(overlay->scene, *place, mover->height);
    rn_make_room_in_air(overlay, mover, place, rn_footing_reach(overlay->scene, mover->radius));
}
