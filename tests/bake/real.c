/* Navmeshes of other people's levels. */
#include "scene/floor.h"
#include "support/shared.h"
#include "venue.h"

enum {
    TRIPS = 2000,
};

static const char *const models[] = {
    "meshes/recast/dungeon.obj",
    "meshes/recast/nav_test.obj",
    "meshes/recast/undulating.obj",
    "meshes/godot-export/souls-castle.glb",
    "quake/id1/e1m1.map",
    "quake/darkmod/man2.map",
    "meshes/three-pathfinding/level.obj",
    "meshes/godot-demos/level_mesh.obj",
};

static void open_model(Venue *venue, int index) {
    g_autofree char *relative = g_build_filename("corpus", models[index], NULL);
    g_autofree char *path = test_shared(relative);
    g_autoptr(GError) error = NULL;
    require(venue_open(venue, path, 0, &error), "%s", error->message);
}

/* Ours is taut on the plan. Where its corners lie high or low, a slack way of Detour's that turns
 * in the open is now and then shorter in space. */
TEST_EACH(wherever_detour_finds_a_way_ours_is_as_short, RN_COUNT(models)) {
    g_auto(Venue) venue = {0};
    open_model(&venue, _i);
    g_autoptr(GArray) trips = venue_trips(&venue, TRIPS);
    int longer = 0;
    for (guint i = 0; i < trips->len; i += 2) {
        const VenuePlace *ends = &g_array_index(trips, VenuePlace, i);
        double theirs = venue_detour_length(&venue, ends);
        RnPath ours = rn_find_path(venue.finder, &venue.body, ends[0].ours, ends[1].ours);
        require(ours.count && ours.length <= 1.1 * theirs, "%s, trip %u: %g against %g", models[_i],
                i / 2, ours.length, theirs);
        longer += ours.length > theirs + venue.body.radius / 10;
    }
    require(longer <= TRIPS / 100, "%s: %d are longer", models[_i], longer);
}

TEST_EACH(polygons_keep_to_the_floor, RN_COUNT(models)) {
    g_auto(Venue) venue = {0};
    open_model(&venue, _i);
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    double reach = rn_max(venue.body.height / 4, venue.body.step_height);
    int32_t samples = 20 * venue.mesh->polygons.count;
    int32_t strays = 0;
    for (int32_t i = 0; i < samples; i++) {
        RnPlace place = random_place(venue.mesh, i / 20, dice);
        strays += !rn_floor_between(venue.overlay.scene, place.position, place.z - reach,
                                    place.z + reach, &place.z);
    }
    /* A mesh leads over cracks that are narrower than a cell. */
    require(strays <= samples / 500, "%s: %d of %d", models[_i], strays, samples);
}
