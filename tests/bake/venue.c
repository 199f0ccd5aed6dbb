/* A model from elsewhere, baked for one body and loaded into both Ronda and Detour. */
#include "venue.h"

#include "level/sharing.h"
#include "scene/floor.h"

static Detour *detour_of(const RnMesh *mesh) {
    g_autofree DetourPolygon *polygons = g_new0(DetourPolygon, mesh->polygons.count);
    for (int32_t i = 0; i < mesh->polygons.count; i++) {
        const RnPolygon *polygon = &mesh->polygons.items[i];
        polygons[i].count = polygon->count;
        for (int k = 0; k < polygon->count; k++) {
            polygons[i].points[k][0] = (float)polygon->points[k].x;
            polygons[i].points[k][1] = (float)polygon->points[k].y;
            polygons[i].points[k][2] = (float)mesh->heights.items[i].z[k];
            polygons[i].neighbours[k] = polygon->neighbours[k];
        }
    }
    return detour_new(polygons, mesh->polygons.count);
}

gboolean venue_open(Venue *venue, const char *path, double radius, GError **error) {
    bool is_map = g_str_has_suffix(path, ".map");
    RnMover body = is_map ? (RnMover){.radius = 16, .height = 56, .step_height = 18}
                          : (RnMover){.radius = 0.3, .height = 1.8, .step_height = 0.4};
    body.radius = radius > 0 ? radius : body.radius;
    body.max_slope = 45;
    venue->body = body;
    venue->head = g_markup_printf_escaped(
        "<level version='1' units-per-metre='%d'><model id='m' file='%s'/><defaults radius='%g' "
        "body-height='%g' step-height='%g' jump-distance='0' speed='%g' aggro-radius='100000'/>",
        is_map ? 32 : 1, path, body.radius, body.height, body.step_height, 7 * body.radius);
    g_autofree char *text = g_strconcat(venue->head, "</level>", NULL);
    RondaLevel *level = venue->level = level_parse(text, strlen(text), path, error);
    if (!level)
        return FALSE;
    level_share(level, NULL, NULL);
    if (!level->triangles) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s cannot be read", path);
        return FALSE;
    }
    if (!bake_level_for(level, &body, NULL, error))
        return FALSE;
    RondaError damage;
    if (!(venue->nav = rn_nav_new(level, level, NULL, &damage))) {
        set_runtime_error(error, &damage, path);
        return FALSE;
    }
    venue->mesh = rn_nav_mesh(venue->nav, &body);
    venue->overlay = (RnOverlay){rn_scene_new(&venue->arena, level), .nav = venue->nav};
    venue->finder = rn_pathfinder_new(venue->nav, &venue->overlay);
    if (!(venue->detour = detour_of(venue->mesh)))
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s is too large for Detour", path);
    return venue->detour != NULL;
}

void venue_clear(Venue *venue) {
    detour_free(venue->detour);
    g_clear_pointer(&venue->finder, rn_pathfinder_free);
    rn_nav_free(venue->nav);
    rn_arena_free(&venue->arena);
    ronda_level_free(venue->level);
    g_free(venue->head);
}

RnPlace random_place(const RnMesh *mesh, int32_t polygon, GRand *dice) {
    const RnPolygon *shape = &mesh->polygons.items[polygon];
    RondaVector sum = {0, 0};
    double weights = 0;
    for (int i = 0; i < shape->count; i++) {
        double weight = 0.001 + pow(g_rand_double(dice), 3);
        sum = rn_add(sum, rn_scale(shape->points[i], weight));
        weights += weight;
    }
    RondaVector point = rn_scale(sum, 1 / weights);
    return (RnPlace){point, .z = rn_mesh_height(mesh, polygon, point)};
}

VenuePlace venue_place(const Venue *venue, int32_t polygon, GRand *dice) {
    RnPlace place = random_place(venue->mesh, polygon, dice);
    place.z = rn_mesh_floor(venue->mesh, venue->overlay.scene, polygon, place.position);
    return (VenuePlace){
        place, {{(float)place.position.x, (float)place.position.y, (float)place.z}, polygon}};
}

GArray *venue_trips(const Venue *venue, int count) {
    const RnMesh *mesh = venue->mesh;
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    GArray *ends = g_array_new(FALSE, FALSE, sizeof(VenuePlace));
    while (ends->len < 2U * count) {
        int32_t from = g_rand_int_range(dice, 0, mesh->polygons.count);
        int32_t to = g_rand_int_range(dice, 0, mesh->polygons.count);
        VenuePlace trip[] = {venue_place(venue, from, dice), venue_place(venue, to, dice)};
        if (mesh->islands[from] == mesh->islands[to])
            g_array_append_vals(ends, trip, 2);
    }
    return ends;
}

double venue_detour_length(const Venue *venue, const VenuePlace ends[2]) {
    float points[DETOUR_LONGEST][3];
    int count = detour_way(venue->detour, ends[0].theirs, ends[1].theirs, points);
    double reach = rn_floor_reach(venue->body.height, venue->body.step_height);
    double length = 0;
    RnPlace before = ends[0].ours;
    for (int i = 1; i + 1 < count; i++) {
        RnPlace corner = {rn_snap((RondaVector){points[i][0], points[i][1]}, venue->mesh->step),
                          .z = points[i][2]};
        rn_floor_between(venue->overlay.scene, corner.position, corner.z - reach, corner.z + reach,
                         &corner.z);
        length += rn_places_apart(before, corner);
        before = corner;
    }
    return count ? length + rn_places_apart(before, ends[1].ours) : INFINITY;
}
