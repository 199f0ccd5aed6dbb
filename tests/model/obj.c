/* Reading OBJ, cutting polygons into triangles, and choosing collision meshes. */
#include "helpers.h"

static const char *const floors[] = {
    FLOOR_OBJ,
    "\xEF\xBB\xBFv 0 1 0\r\nv 0 1 2\r\nv 4 1 2\r\nv 4 1 0\r\n\r\nf 1 2 3 4",
    "v 0 1 0\rv 0 1 2\rv 4 1 2\rv 4 1 0\rf 1 2 3\rf 1 3 4\r",
    ("mtllib no.mtl\n  v\t0 +1. 0 1\nv 0 1e0 2 .5 .5 .5\nv 4 1 2 # corner\nv 4 1 0\nvn 0 1 0\n"
     "vt 0 0\nusemtl x\ns off\nl 1 2\nf 1/1/1 2//1 3/1 4 # a quad\n"),
    "# In C:\\\nv 0 1 0\nv 0 1 \\\n2\nv 4 1 2\nv 4 1 0\n\tf\t1 2 \\\r\n 3 4\n",
};

TEST_EACH(x_z_and_y_become_x_y_and_z_and_a_floor_faces_up, RN_COUNT(floors)) {
    g_autoptr(Model) model = good_model_from("Floor.OBJ", floors[_i]);
    ck_assert_int_eq(model->triangles.count, 2);
    assert_volume(bounds_of(model), (RnVolume){{0, 0, 1}, {4, 2, 1}}, 0);
    ck_assert_double_eq(floor_area_of(model), 8);
}

static const struct {
    const char *text;
    int line;
    const char *cause;
} refusals[] = {
    {"", 0, "no triangles"},
    {"v 0 0 0\nv 1 0 0\nl 1 2\n", 0, "no triangles"},
    {FLOOR_OBJ "v 1,5 0 0\n", 6, "three numbers"},
    {FLOOR_OBJ "v 1 0\n", 6, "three numbers"},
    {FLOOR_OBJ "v\n", 6, "three numbers"},
    {FLOOR_OBJ "v nan 0 0\n", 6, "three numbers"},
    {FLOOR_OBJ "\nv 1.#IND 0 0\n", 7, "three numbers"},
    {FLOOR_OBJ "v 1e999 0 0\n", 6, "three numbers"},
    {FLOOR_OBJ "f 1 2\n", 6, "three vertices"},
    {FLOOR_OBJ "f ", 6, "three vertices"},
    {FLOOR_OBJ "f 1 2 3x\n", 6, "three vertices"},
    {FLOOR_OBJ "f 1 2 4294967299\n", 6, "three vertices"},
    {FLOOR_OBJ "f 1 2 5\n", 6, "vertex 5,"},
    {FLOOR_OBJ "f 0 1 2\n", 6, "vertex 0,"},
    {FLOOR_OBJ "f 1 2 -5\n", 6, "vertex -5,"},
    {FLOOR_OBJ "surf 0 1 0 1 1 2 3 4\n", 6, "free-form"},
};

TEST_EACH(what_would_be_misread_is_refused_with_its_line, RN_COUNT(refusals)) {
    g_autoptr(Model) model = model_from("a.obj", refusals[_i].text);
    ck_assert_ptr_nonnull(model->fault);
    assert_contains(model->fault, refusals[_i].cause);
    ck_assert_int_eq(model->line, refusals[_i].line);
}

/* A star on whole numbers, so that corners often fall in line. */
TEST_EACH(a_concave_face_is_covered_exactly, 60) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    static const RondaVector rays[] = {{1, 0},  {2, 1},   {1, 1},  {0, 1},  {-1, 1}, {-2, 1},
                                       {-1, 0}, {-1, -1}, {0, -1}, {1, -2}, {1, -1}};
    enum {
        COUNT = RN_COUNT(rays)
    };
    RondaVector corners[COUNT];
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < COUNT; i++) {
        corners[i] = rn_scale(rays[(i + _i) % COUNT], g_rand_int_range(dice, 1, 5));
        g_string_append_printf(text, "v %g 0 %g\n", corners[i].x, corners[i].y);
    }
    double area = 0;
    g_string_append(text, "f");
    for (int i = 0; i < COUNT; i++) {
        area += rn_cross(corners[i], corners[(i + 1) % COUNT]) / 2;
        g_string_append_printf(text, " %d", COUNT - i);
    }
    g_autoptr(Model) model = good_model_from("a.obj", text->str);
    ck_assert_double_eq(floor_area_of(model), area);
    ck_assert_double_eq(area_of(model), area);
}

static const struct {
    const char *names;
    const char *solid;
} namings[] = {
    {"Floor Wall protocol UCXfile", "Floor Wall protocol UCXfile"},
    {"Floor-col Bush Wall Wall-colonly", "Floor-col Wall-colonly"},
    {"a-convcol b-convcolonly.001 c_COL d$col e", "a-convcol b-convcolonly.001 c_COL d$col"},
    {"Floor Walk-navmesh Rig-noimp Hide-occonly Seen-occ", "Floor Seen-occ"},
    {"Floor Wall UCX_Wall_01 UCX_Wall_02", "Floor UCX_Wall_01 UCX_Wall_02"},
    {"Wall Wall_01 UBX_Wall_01_00", "Wall UBX_Wall_01_00"},
    {"Ball Post Door1 USP_Ball UCP_Post.001 UCX_Door12", "Door1 USP_Ball UCP_Post.001 UCX_Door12"},
    {"Floor Wall UCX_House_00", "UCX_House_00"},
};

TEST_EACH(collision_meshes_are_preferred_as_their_engine_would, RN_COUNT(namings)) {
    g_auto(GStrv) names = g_strsplit(namings[_i].names, " ", -1);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; names[i]; i++)
        g_string_append_printf(text, "%c %s\nv %d 0 0\nv 0 0 1\nv 0 1 0\nf -3 -2 -1\n",
                               _i % 2 ? 'o' : 'g', names[i], i);
    g_autoptr(Model) model = good_model_from("a.obj", text->str);
    g_autoptr(GString) solid = g_string_new(NULL);
    for (int32_t i = 0; i < model->triangles.count; i++)
        g_string_append_printf(solid, "%s%s", i ? " " : "",
                               names[model->triangles.items[i].corners[0] / 3]);
    ck_assert_str_eq(solid->str, namings[_i].solid);
    ck_assert_int_eq(model->left_out + model->triangles.count, g_strv_length(names));
}
