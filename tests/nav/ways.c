/* What a caller of the pathfinder relies on, case by case. */
#include "base/hash.h"
#include "move/step.h"
#include "nav/scenes.h"
#include "support/test.h"

#define FENCE "<walls><wall points='50,0 50,100'/></walls>"
#define DOORWAY "<walls><wall points='50,0 50,40'/><wall points='50,60 50,100'/></walls>"
#define WELL "<walls><wall points='30,30 70,30 70,70 30,70' closed='true'/></walls>"

static RnPlace place_on(const Scene *scene, const char *layer, double x, double y) {
    return (RnPlace){{x, y}, rn_symbols_find(&scene->level->symbols, rn_text(layer))};
}

TEST(a_clear_way_is_its_two_exact_ends) {
    g_auto(Scene) scene = scene_with(DOORWAY, 4);
    RnPath way = scene_way(&scene, 10.1, 50.3, 90.7, 50.3);
    ck_assert_int_eq(way.count, 2);
    ck_assert(rn_same(way.points[0].place.position, (RondaVector){10.1, 50.3}));
    ck_assert(rn_same(way.points[1].place.position, (RondaVector){90.7, 50.3}));
    way = scene_way(&scene, 10, 10, 10, 10);
    ck_assert(way.count == 2 && way.length == 0);
}

TEST(a_level_without_walls_needs_no_mesh_for_any_body) {
    g_auto(Scene) scene = scene_with("", 500);
    ck_assert_ptr_null(rn_level_first(scene.level, RN_KIND_NAVMESH));
    ck_assert_double_eq(scene_way(&scene, 0, 0, 30, 40).length, 50);
}

TEST(a_body_larger_than_every_mesh_has_no_way_among_walls) {
    g_auto(Scene) scene = scene_with(DOORWAY, 4);
    scene.radius = 3;
    ck_assert_int_eq(scene_way(&scene, 10, 50, 20, 50).count, 2);
    scene.radius = 5;
    ck_assert_int_eq(scene_way(&scene, 10, 50, 20, 50).count, 0);
}

TEST(an_end_just_off_the_area_moves_to_its_nearest_point) {
    g_auto(Scene) scene = scene_with(WELL, 4);
    RnPath way = scene_way(&scene, 31, 50, -2, 50);
    ck_assert_int_eq(way.count, 2);
    ck_assert_double_eq_tol(way.points[0].place.position.x, 26, 0.001);
    ck_assert_double_eq_tol(way.points[1].place.position.x, 0, 0.001);
}

TEST_EACH(an_end_far_off_the_area_has_no_way, 6) {
    g_auto(Scene) scene = scene_with(WELL, 4);
    double x = (double[]){50, -10, 1e9, 1e308, -INFINITY, NAN}[_i];
    ck_assert_int_eq(scene_way(&scene, 10, 10, x, 50).count, 0);
    ck_assert_int_eq(scene_way(&scene, x, 50, 10, 10).count, 0);
}

TEST(locating_finds_the_polygon_that_holds_a_place) {
    g_auto(Scene) scene = scene_with(WELL, 4);
    int32_t count;
    const RnPolygon *polygons = rn_nav_polygons(scene.nav, RN_DISC(4), &count);
    ck_assert_int_gt(count, 3);
    for (int32_t i = 0; i < count; i++) {
        RondaVector middle = {0, 0};
        for (int k = 0; k < polygons[i].count; k++)
            middle = rn_mix(middle, polygons[i].points[k], 1.0 / (k + 1));
        ck_assert_int_eq(rn_nav_locate(scene.nav, RN_DISC(4), (RnPlace){middle}), i);
    }
    ck_assert_int_eq(rn_nav_locate(scene.nav, RN_DISC(4), (RnPlace){{28, 50}}), RN_NONE);
}

TEST(a_one_way_gap_is_marked_and_cannot_be_taken_back) {
    g_auto(Scene) scene = scene_with(FENCE "<gaps><gap points='5,5 5,9'/>"
                                           "<gap points='40,50 60,50' one-way='true'/></gaps>",
                                     4);
    RnPath way = scene_way(&scene, 10, 50, 90, 50);
    ck_assert_int_eq(way.count, 4);
    for (int i = 0; i < 4; i++)
        ck_assert_int_eq(way.points[i].gap, i == 2 ? 1 : RN_NONE);
    ck_assert_int_eq(scene_way(&scene, 90, 50, 10, 50).count, 0);
}

TEST(stairs_lead_over_a_wall_by_another_layer) {
    g_auto(Scene) scene = scene_with(FENCE "<gaps><gap points='30,50 30,50' to-layer='roof'/>"
                                           "<gap points='70,50 70,50' to-layer='roof'/></gaps>",
                                     4);
    RnPath way = scene_way(&scene, 10, 50, 90, 50);
    ck_assert_double_eq(way.length, 80);
    ck_assert_int_eq(way.count, 6);
    ck_assert_int_eq(way.points[2].place.layer, place_on(&scene, "roof", 0, 0).layer);
    ck_assert_int_eq(way.points[4].place.layer, 0);
}

TEST(a_door_shuts_and_opens_with_no_baking) {
    g_auto(Scene) scene = scene_with(DOORWAY, 4);
    const RnMover walker = {.radius = 4};
    RnObstacle door = {{{50, 40}, {50, 60}}, .present = true};
    scene_set_obstacles(&scene, &door, 1);
    ck_assert_int_eq(scene_way(&scene, 10, 20, 90, 20).count, 0);
    ck_assert(!rn_is_straight(scene.overlay, &walker, (RnPlace){{10, 50}}, (RnPlace){{90, 50}}));
    ck_assert_double_eq_tol(scene_way(&scene, 49, 50, 10, 50).length, 36, 0.001);
    door.present = false;
    scene_set_obstacles(&scene, &door, 1);
    ck_assert_int_gt(scene_way(&scene, 10, 20, 90, 20).count, 2);
    ck_assert(rn_is_straight(scene.overlay, &walker, (RnPlace){{10, 50}}, (RnPlace){{90, 50}}));
    ck_assert(!rn_is_straight(scene.overlay, &walker, (RnPlace){{10, 20}}, (RnPlace){{90, 20}}));
}

TEST(meshes_from_an_older_copy_keep_to_their_layers) {
    g_auto(Scene) old = scene_with("<walls><wall points='50,0 50,100' layer='a'/>"
                                   "<wall points='0,50 100,50' layer='b'/></walls>",
                                   4);
    Scene now = {test_level("<nodes><node id='n' x='50' y='50' layer='a'/></nodes>"
                            "<walls><wall points='0,50 100,50' layer='b'/></walls>")};
    now.nav = rn_nav_new(now.level, old.level, NULL, NULL);
    ck_assert_int_ne(rn_nav_locate(now.nav, RN_DISC(4), place_on(&now, "a", 50, 20)), RN_NONE);
    ck_assert_int_ne(rn_nav_locate(now.nav, RN_DISC(4), place_on(&now, "b", 50, 20)), RN_NONE);
    ck_assert_int_eq(rn_nav_locate(now.nav, RN_DISC(4), place_on(&now, "b", 20, 50)), RN_NONE);
    scene_clear(&now);
}

static uint64_t hash_way(RnPath way) {
    uint64_t hash = rn_hash_number(0, way.length);
    for (int i = 0; i < way.count; i++)
        hash = rn_hash_number(rn_hash_number(hash, way.points[i].place.position.x),
                              way.points[i].place.position.y);
    return hash;
}

/* Thin posts in the open see so many others that the pathfinder cannot remember them all. */
TEST(a_way_does_not_depend_on_what_was_asked_before) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new("<walls><wall points='50,2 50,98'/>");
    for (int i = 0; i < 400; i++) {
        RondaVector post = random_point(dice, 0);
        g_string_append_printf(text, "<wall points='%f,%f %f,%f'/>", post.x, post.y, post.x,
                               post.y);
    }
    g_auto(Scene) scene = scene_with(g_string_append(text, "</walls>")->str, 0.01);
    for (int i = 0; i < 40; i++) {
        RnPlace from = {random_point(dice, 0)};
        RnPlace to = {random_point(dice, 0)};
        g_autoptr(RnPathfinder) fresh = rn_pathfinder_new(scene.nav, scene.overlay);
        RnPath way = rn_find_path(scene.finder, RN_DISC(0.01), from, to);
        ck_assert_int_ge(way.count, 2);
        ck_assert_uint_eq(hash_way(way), hash_way(rn_find_path(fresh, RN_DISC(0.01), from, to)));
    }
}

typedef struct Budget {
    int left; /* Allocations that will still succeed. */
    int live;
} Budget;

static void *allocate(void *context, void *block, size_t size) {
    Budget *budget = context;
    if (size && budget->left-- <= 0)
        return NULL;
    budget->live += !block - !size;
    return g_realloc(block, size);
}

TEST(loading_survives_any_lack_of_memory_and_searching_needs_none) {
    g_auto(Scene) scene = scene_with(WELL "<gaps><gap points='5,5 9,9'/></gaps>", 4);
    scene_set_obstacles(&scene, &(RnObstacle){{{15, 50}, {15, 50}}, 3, .present = true}, 1);
    bool ready = false;
    for (int allowed = 0; !ready; allowed++) {
        Budget budget = {allowed};
        RondaError error;
        RnNav *nav =
            rn_nav_new(scene.level, scene.level, &(RondaAllocator){allocate, &budget}, &error);
        ck_assert(nav || error.code == RONDA_ERROR_OUT_OF_MEMORY);
        RnPathfinder *finder = nav ? rn_pathfinder_new(nav, scene.overlay) : NULL;
        ready = finder && rn_pathfinder_reserve(finder, 2);
        if (ready) {
            ck_assert_int_gt(
                rn_find_path(finder, RN_DISC(4), (RnPlace){{5, 50}}, (RnPlace){{90, 50}}).count, 4);
            ck_assert_int_eq(budget.left, 0);
        }
        rn_pathfinder_free(finder);
        rn_nav_free(nav);
        ck_assert_int_eq(budget.live, 0);
    }
}
