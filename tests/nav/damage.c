/* Stored meshes that are not as they were baked. */
#include "mesh/stored.h"
#include "nav/scenes.h"
#include "support/test.h"

#define SQUARE "0 0 9 0 0 9 -9 0"

static const struct {
    const char *vertices;
    const char *polygons;
    int line;
    const char *cause;
} faults[] = {
    {SQUARE " 5", "4 0 1 1 1", 2, "number is missing"},
    {SQUARE " 1.5 2", "4 0 1 1 1", 2, "number is missing"},
    {SQUARE " 99999999999999999999999 0", "4 0 1 1 1", 2, "number is missing"},
    {SQUARE " 99999999 0", "4 0 1 1 1", 2, "out of range"},
    {SQUARE, "4 0 1 1", 3, "number is missing"},
    {SQUARE, "2 0 1", 3, "too few"},
    {SQUARE, "2000000000 0 1 1", 3, "too many"},
    {SQUARE, "4 0 1 1 2", 3, "not there"},
    {SQUARE, "3 0 -1 2", 3, "not there"},
    {SQUARE, "4 3 -1 -1 -1", 3, "not convex"},
    {SQUARE, "4 0 2 -1 2", 3, "not convex"},
    {SQUARE, "6 0 1 1 -2 1 1", 3, "not convex"},
    {"0 0 1 0 1 0", "3 0 1 1", 3, "not convex"},
    {SQUARE, "3 0 1 1 3 -2 1 2", 1, "overlap"},
    {SQUARE, "4 0 1 1 1", 1, "checksum"},
};

TEST_EACH(a_damaged_mesh_is_refused_with_its_line, RN_COUNT(faults)) {
    g_autofree char *text =
        g_strdup_printf("<level version='1'><navmesh radius='1' precision='0' checksum='0'>\n"
                        "<vertices data='%s'/>\n<polygons data='%s'/></navmesh></level>",
                        faults[_i].vertices, faults[_i].polygons);
    RondaError error = {0};
    g_autoptr(RondaLevel) level = ronda_level_parse(text, strlen(text), "test", NULL, &error);
    ck_assert(!level || !rn_nav_verify(level, &error));
    ck_assert_int_eq(error.code, RONDA_ERROR_DAMAGED_NAVMESH);
    ck_assert_int_eq(error.line, faults[_i].line);
    assert_contains(error.message, faults[_i].cause);
}

static Scene random_scene(GRand *dice) {
    g_autoptr(GString) text = g_string_new("<walls>");
    append_random_walls(text, dice, 4, 10, "");
    return scene_with(g_string_append(text, "</walls>")->str, 0);
}

TEST(a_repeated_mesh_is_refused) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(0);
    g_auto(Scene) scene = random_scene(dice);
    RondaElement *mesh = rn_level_first(scene.level, RN_KIND_NAVMESH);
    rn_element_attach(rn_element_copy(scene.level, mesh), mesh->parent, mesh);
    RondaError error;
    ck_assert_ptr_null(rn_nav_new(scene.level, scene.level, NULL, &error));
    ck_assert_int_eq(error.code, RONDA_ERROR_DAMAGED_NAVMESH);
}

static void wander(const RondaLevel *level, const RnNav *nav, GRand *dice) {
    g_auto(RnArena) arena = {0};
    RnOverlay overlay = {rn_scene_new(&arena, level)};
    g_autoptr(RnPathfinder) finder = rn_pathfinder_new(nav, &overlay);
    for (int i = 0; i < 10; i++) {
        RnPlace from = {random_point(dice, 5)};
        RnPath way = rn_find_path(finder, RN_DISC(0), from, (RnPlace){random_point(dice, 5)});
        require(way.count != 1 && isfinite(way.length), "the way is malformed");
    }
}

TEST_EACH(any_changed_digit_is_refused_and_harmless_even_with_the_checksum_mended, 8) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_auto(Scene) scene = random_scene(dice);
    int loaded = 0;
    for (int i = 0; i < 300; i++) {
        g_autoptr(RondaLevel) level = rn_level_copy(scene.level);
        RondaElement *mesh = rn_level_first(level, RN_KIND_NAVMESH);
        RondaElement *part = g_rand_boolean(dice) ? mesh->first_child : mesh->last_child;
        g_autofree char *data = g_strdup(rn_string(part, RN_MESH_DATA));
        char *digit = data + g_rand_int_range(dice, 0, (int)strlen(data));
        *digit = *digit == '1' ? '2' : '1';
        rn_set_string(level, part, RN_MESH_DATA, data);
        require(!rn_nav_verify(level, NULL), "the change went unnoticed");

        rn_set(level, mesh, rn_number_value(RN_MESH_CHECKSUM, rn_mesh_checksum(mesh)));
        g_autoptr(RnNav) nav = rn_nav_new(level, level, NULL, NULL);
        loaded += nav != NULL;
        if (nav)
            wander(level, nav, dice);
    }
    ck_assert_int_gt(loaded, 0);
}
