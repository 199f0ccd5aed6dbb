/* The way round walls for a link, in corners that a designer would be content to have as nodes. */
#include "bake/bake.h"
#include "bake/mesh.h"
#include "level/units.h"

typedef struct Trip {
    RondaLevel *level; /* With only what matters: the bounds, and one layer's walls. */
    RnPlace from;
    RnPlace to;
} Trip;

static Trip plan_trip(const RondaLevel *level, RnSymbol layer, RondaVector from, RondaVector to) {
    Trip trip = {level_new(), {from}, {to}};
    root_take_scale(trip.level, trip.level->root, level);
    RnBox box = rn_box_union(rn_level_bounds(level), rn_box_of(from, to));
    RnValue bounds;
    rn_points_value(trip.level, RN_BOUNDS, (RondaVector[]){box.least, box.most}, 2, &bounds);
    rn_set(trip.level, trip.level->root, bounds);
    RondaElement *walls = rn_level_add(trip.level, RN_KIND_WALLS);
    RN_EACH (wall, level, RN_KIND_WALL)
        if (rn_symbol(wall, RN_LAYER) == layer) {
            rn_element_attach(rn_element_copy(trip.level, wall), walls, walls->last_child);
            rn_unset(walls->last_child, RN_LAYER);
        }
    return trip;
}

/* The way's points between the trip's ends, each rounded to some decimal places. */
static GArray *list_corners(const Trip *trip, RnPath way, int places) {
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    RondaVector last = trip->from.position;
    for (int32_t i = 0; i < way.count; i++) {
        RondaVector point = way.points[i].place.position;
        RondaVector corner = {round_to_places(point.x, places), round_to_places(point.y, places)};
        if (rn_same(point, trip->from.position) || rn_same(point, trip->to.position) ||
            rn_same(corner, last))
            continue;
        g_array_append_val(corners, corner);
        last = corner;
    }
    return corners;
}

/* Keeps clear by enough more than the radius that the corners can be rounded. */
static GArray *find_corners(const Trip *trip, const RnOverlay *overlay, double radius, int places,
                            double tolerance) {
    radius += 0.75 / pow(10, places);
    RondaElement *mesh = bake_mesh(trip->level, radius, tolerance, NULL, NULL);
    if (!mesh)
        return NULL;
    rn_element_attach(mesh, trip->level->root, NULL);
    g_autoptr(RnNav) nav = rn_nav_new(trip->level, trip->level, &glib_allocator, NULL);
    rn_element_detach(mesh);
    g_autoptr(RnPathfinder) finder = rn_pathfinder_new(nav, overlay);
    RnPath way = rn_find_path(finder, RN_DISC(radius), trip->from, trip->to);
    return way.count ? list_corners(trip, way, places) : NULL;
}

/* Infinite if there is no way, or if the step from an end onto the mesh is through a wall. */
static double measure(const Trip *trip, const RnOverlay *overlay, const GArray *corners) {
    double length = corners ? 0 : INFINITY;
    RnSegment leg = {.to = trip->from.position};
    for (guint i = 0; corners && i <= corners->len; i++) {
        leg.from = leg.to;
        leg.to = i < corners->len ? g_array_index(corners, RondaVector, i) : trip->to.position;
        if (rn_parts(overlay, (RnPlace){leg.from}, leg.to))
            return INFINITY;
        length += rn_distance(leg.from, leg.to);
    }
    return length;
}

GArray *bake_way_round(const RondaLevel *level, RnSymbol layer, double radius, RondaVector from,
                       RondaVector to) {
    Trip trip = plan_trip(level, layer, from, to);
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnOverlay overlay = {rn_scene_new(&arena, trip.level)};
    double scale = overlay.scene->scale;
    int places = unit_places(scale);
    g_autoptr(GArray) close = find_corners(&trip, &overlay, radius, places + 3, FINE_TOLERANCE);
    double shortest = measure(&trip, &overlay, close);
    /* Square corners at round numbers take far fewer nodes, and are worth a slightly longer way. */
    g_autoptr(GArray) square = find_corners(
        &trip, &overlay, radius, radius < 4 * scale ? places + 2 : places, radius / scale);
    bool is_near_enough = measure(&trip, &overlay, square) <= 1.1 * shortest;
    ronda_level_free(trip.level);
    if (shortest == INFINITY)
        return NULL;
    return is_near_enough ? g_steal_pointer(&square) : g_steal_pointer(&close);
}
