/* Levels that have models: placing them, checking, exporting, importing and merging. */
#include "helpers.h"

#include "level/sharing.h"

#include <glib/gstdio.h>
#include <jansson.h>

TEST(a_model_is_scaled_and_then_moved) {
    test_write("floor.obj", FLOOR_OBJ);
    g_autoptr(RondaLevel) level =
        level_from("<model file='floor.obj' x='10' y='20' z='30' scale='2'/>");
    assert_volume(level->triangles->bounds, (RnVolume){{10, 20, 32}, {18, 24, 32}}, 0);
    ck_assert_double_gt(rn_triangle_normal(level->triangles, 0).z, 0);
}

TEST(vertices_are_welded_and_triangles_of_no_area_dropped) {
    test_write("floor.obj", FLOOR_OBJ "v 4.000001 1 0\nv 4 1 2\nv 6 1 2\nv 2 1 0\nv 9e9 0 0\n"
                                      "f 5 6 7\nf 1 8 4\nf 4 5 1\nf 2 2 3\n");
    g_autoptr(RondaLevel) level = level_from("<model file='floor.obj'/>");
    ck_assert_int_eq(level->triangles->count, 3);
    ck_assert_int_eq(level->triangles->vertex_count, 5);
}

static void write_rubble(const char *path, GRand *dice, double size) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 1; i <= 600; i++) {
        g_string_append_printf(text, "v %.9g %.9g %.9g\n", g_rand_double_range(dice, -size, size),
                               g_rand_double(dice), g_rand_double_range(dice, -size, size));
        g_string_append_printf(text, "f %d %d %d\n", i, g_rand_int_range(dice, 0, i) + 1,
                               g_rand_int_range(dice, 0, i) + 1);
    }
    test_write(path, text->str);
}

TEST_EACH(an_export_has_the_very_same_triangles_and_needs_no_other_file, 3) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    write_rubble("rubble.obj", dice, pow(30, _i));
    test_write("floor.obj", FLOOR_OBJ);
    g_autoptr(RondaLevel) level = level_from("<model id='a' file='rubble.obj' x='0.1' scale='1.3'/>"
                                             "<model id='b' file='floor.obj' z='-0.7'/>");
    g_auto(Run) first = run_ronda("export", "a.ronda", "-o", "a.xml");
    ck_assert_msg(first.status == 0, "%s", first.err);
    g_unlink("rubble.obj");
    g_auto(Run) second = run_ronda("export", "a.xml", "-o", "b.xml");
    ck_assert_msg(second.status == 0, "%s", second.err);

    g_autoptr(RondaLevel) export = ronda_level_load("b.xml", NULL, NULL);
    const RnTriangles *ours = level->triangles, *theirs = export->triangles;
    ck_assert_int_eq(theirs->count, ours->count);
    ck_assert_uint_eq(theirs->hash, ours->hash);
    for (int32_t i = 0; i < 3 * ours->count; i++)
        require(rn_distance3(rn_corner(ours, i / 3, i % 3), rn_corner(theirs, i / 3, i % 3)) == 0 &&
                    ours->items[i / 3].model == theirs->items[i / 3].model,
                "triangle %d differs", i / 3);
}

TEST(an_export_stores_no_more_digits_than_its_vertices_need) {
    test_write("floor.obj", FLOOR_OBJ);
    ronda_level_free(level_from("<model file='floor.obj' x='0.5'/>"));
    g_auto(Run) run = run_ronda("export", "a.ronda", "-o", "a.json");
    ck_assert_int_eq(run.status, 0);
    json_auto_t *root = json_load_file("a.json", 0, NULL);
    int precision;
    const char *vertices, *triangles;
    ck_assert_int_eq(json_unpack(root, "{s: {s: i, s: [{s: s}], s: [{s: s}]}}", "geometry",
                                 "precision", &precision, "vertices", "data", &vertices, "polygons",
                                 "data", &triangles),
                     0);
    ck_assert_int_eq(precision, 1);
    ck_assert_str_eq(vertices, "1 0 2 8 0 0 0 4 0 -8 0 0");
    ck_assert_str_eq(triangles, "0 1 1 -2 2 1");
}

static const struct {
    const char *attributes;
    const char *cause;
} faults[] = {
    {"file='gone.obj'", "gone.obj: cannot read the file"},
    {"file='bad.obj'", "bad.obj:6: a vertex"},
    {"file='a.fbx'", "a.fbx: a model must be"},
    {"", "names no file"},
    {"file='floor.obj' scale='0.000001'", "floor.obj: none of its triangles"},
    {"file='floor.obj' scale='1000000'", "floor.obj: a model must lie within"},
};

/* Were the level taken for a flat one, its link would run into the wall below. */
TEST_EACH(a_model_that_cannot_be_used_is_the_one_error_and_nothing_is_lost, RN_COUNT(faults)) {
    test_write("floor.obj", FLOOR_OBJ);
    test_write("bad.obj", FLOOR_OBJ "v 1\n");
    g_autofree char *body =
        g_strdup_printf("<model id='a' file='floor.obj'/>\n<model id='b' %s/>\n"
                        "<walls><wall points='2,0 2,2' z='-5' height='1'/></walls><nodes>"
                        "<node id='m' x='1' y='1' z='1' next='n' spawn='true'/>"
                        "<node id='n' x='3' y='1' z='1' next='m'/></nodes>",
                        faults[_i].attributes);
    g_autoptr(RondaLevel) level = level_from(body);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    ck_assert_int_eq(report.problems.count, 1);

    g_autofree char *before = test_read("a.ronda");
    g_auto(Run) check = run_ronda("check", "a.ronda", "--fix");
    ck_assert_int_eq(check.status, 1);
    assert_contains(check.out, "a.ronda:2: error");
    assert_contains(check.out, faults[_i].cause);
    g_autofree char *after = test_read("a.ronda");
    ck_assert_str_eq(after, before);
    g_auto(Run) export = run_ronda("export", "a.ronda", "-o", "a.xml");
    ck_assert_int_ne(export.status, 0);
    g_auto(Run) route = run_ronda_with("1 1 3 1\n", (const char *[]){"route", "a.ronda", NULL});
    ck_assert_int_eq(route.status, 2);
    assert_contains(route.err, faults[_i].cause);
    g_auto(Run) render = run_ronda("render", "a.ronda", "-o", "a.svg");
    assert_contains(render.err, faults[_i].cause);
}

TEST(an_import_is_in_metres_for_a_human_body_and_refers_to_its_file) {
    g_mkdir("art", 0777);
    g_mkdir("levels", 0777);
    test_write("art/great hall.obj", FLOOR_OBJ);
    g_auto(Run) run = run_ronda("import", "art/great hall.obj", "-o", "levels/a.ronda");
    ck_assert_msg(run.status == 0, "%s", run.err);
    assert_contains(run.out, "2 triangles, and is 4 by 2 metres");
    g_autofree char *text = test_read("levels/a.ronda");
    assert_contains(text, "units-per-metre=\"1\"");
    assert_contains(text, "body-height=\"1.8\" step-height=\"0.4\" max-slope=\"45\"");
    assert_contains(text, "<model id=\"great-hall\" file=\"../art/great hall.obj\"/>");
}

TEST_EACH(an_import_doubts_that_a_very_high_model_is_in_metres, 2) {
    test_write("a.obj", _i ? "v 0 0 0\nv 0 0 900\nv 900 300 0\nf 1 2 3\n"
                           : "v 0 0 0\nv 0 0 900\nv 900 30 0\nf 1 2 3\n");
    g_auto(Run) run = run_ronda("import", "a.obj", "-o", "a.ronda");
    ck_assert_int_eq(run.status, 0);
    ck_assert_int_eq(strstr(run.out, "centimetres") != NULL, _i);
}

TEST(importing_into_a_level_adds_the_model_once_in_the_levels_units) {
    test_write("floor.obj", FLOOR_OBJ);
    test_write("a.ronda", "<level version='1'><goals><goal id='g' x='1' y='1'/></goals></level>");
    for (int i = 0; i < 2; i++) {
        g_auto(Run) run = run_ronda("import", "floor.obj", "--into", "a.ronda");
        ck_assert_msg(run.status == 0, "%s", run.err);
    }
    g_autoptr(RondaLevel) level = level_load("a.ronda", NULL);
    ck_assert_ptr_nonnull(rn_level_find(level, RN_KIND_GOAL, "g"));
    ck_assert_int_eq(level->triangles->count, 2);
    assert_volume(level->triangles->bounds, (RnVolume){{0, 0, 32}, {128, 64, 32}}, 0);
}

TEST(a_damaged_model_is_not_imported) {
    test_write("bad.obj", FLOOR_OBJ "f 1 2 9\n");
    g_auto(Run) run = run_ronda("import", "bad.obj", "-o", "a.ronda");
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "bad.obj:6: a face names vertex 9");
    ck_assert(!g_file_test("a.ronda", G_FILE_TEST_EXISTS));
}

TEST(a_merge_takes_one_sides_file_and_the_others_place_and_looks_beside_the_level) {
    g_mkdir("levels", 0777);
    test_write("levels/old.obj", FLOOR_OBJ);
    test_write("levels/new.obj", FLOOR_OBJ);
    test_write("base", "<level version='1'><model id='m' file='old.obj'/></level>");
    test_write("ours", "<level version='1'><model id='m' file='new.obj'/></level>");
    test_write("theirs", "<level version='1'><model id='m' file='old.obj' z='3'/></level>");
    g_auto(Run) run = run_ronda("merge", "base", "ours", "theirs", "--name", "levels/a.ronda");
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.err, "");
    g_autofree char *text = test_read("ours");
    assert_contains(text, "<model id=\"m\" file=\"new.obj\" z=\"3\"/>");
}
