/* The brushes, patches and doors of Quake-family maps. */
#include "import/quake_maps.h"
#include "model/model.h"
#include "scene/floor.h"

#define CUBE(after) FACES(0, 0, 32, 64, 64, 96, after)
#define QUAKE(texture) WORLD(FLOOR("stone") BRUSH_BOX(0, 0, 32, 64, 64, 96, texture))
#define QUAKE_2(face) WORLD(FLOOR("e1u1/stone") "{" CUBE(face) "}")
#define QUAKE_3(texture) WORLD(FLOOR("common/caulk") BRUSH_BOX(0, 0, 32, 64, 64, 96, texture))
#define PLANE(equation, texture) "( " equation " ) ( ( 1 0 0 ) ( 0 1 0 ) ) '" texture "' 0 0 0\n"
#define DOOM_CUBE(top, rest)                                                                       \
    "{ brushDef3 {" PLANE("1 0 0 -64", rest) PLANE("-1 0 0 0", rest) PLANE("0 1 0 -64", rest)      \
        PLANE("0 -1 0 0", rest) PLANE("0 0 1 -96", top) PLANE("0 0 -1 32", rest) "} }\n"
#define DOOM(entities) "Version 2\n" WORLD(FLOOR("textures/stone")) entities
#define DOOM_WORLD(top, rest)                                                                      \
    "Version 2\n" WORLD(FLOOR("textures/stone") DOOM_CUBE("textures/" top, "textures/" rest))
#define MOVER(class, keys)                                                                         \
    WORLD(FLOOR("stone")) THING(class, keys BRUSH_BOX(0, 0, 32, 64, 64, 96, "a"))

enum {
    NOTHING = -1,
};

/* What is first met straight down from high above a point, unless that is the floor. */
static int material_under(const RondaLevel *level, double x, double y, double *z) {
    RnTriangleHit hit = rn_triangles_cast(level->triangles, RN_FIRM | RN_WET,
                                          (RondaPoint){x, -y, 1025}, (RondaPoint){x, -y, 1});
    if (hit.triangle == RN_NONE)
        return NOTHING;
    ck_assert_double_gt(rn_triangle_normal(level->triangles, hit.triangle).z, 0);
    *z = 1025 - 1024 * hit.share;
    return level->triangles->items[hit.triangle].material;
}

static const struct {
    const char *map;
    int material;
} cubes[] = {
    {QUAKE("stone"), RN_SOLID},
    {QUAKE("SKY4"), RN_SOLID},
    {QUAKE("skip"), RN_SOLID},
    {QUAKE("CLIP"), RN_CLIP},
    {QUAKE("*slime0"), RN_LIQUID},
    {QUAKE("id1/*slime0"), RN_LIQUID},
    {QUAKE("hint"), NOTHING},
    {QUAKE("trigger"), NOTHING},
    {QUAKE("origin"), NOTHING},
    {WORLD("{" CUBE("{fence [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1") "}"), RN_SOLID},
    {WORLD("{" CUBE("stone 0 0 0 1 1") CUBE("stone 0 0 0 1 1") "}"), RN_SOLID},
    {QUAKE_2("e1u1/clip 0 0 0 1 1"), RN_CLIP},
    {QUAKE_2("e1u1/clip 0 0 0 1 1 65536 128 0"), NOTHING},
    {QUAKE_2("e1u1/clip 0 0 0 1 1 131072 128 0"), RN_CLIP},
    {QUAKE_2("e1u1/goo 0 0 0 1 1 16 8 0"), RN_LIQUID},
    {QUAKE_2("e1u1/goo [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1 16 8 0"), RN_LIQUID},
    {QUAKE_2("e1u1/water4 0 0 0 1 1"), RN_LIQUID},
    {QUAKE_2("e1u1/waterpipe 0 0 0 1 1"), RN_SOLID},
    {QUAKE_2("e1u1/pane 0 0 0 1 1 0 16 0"), RN_CLIP},
    {QUAKE_2("e1u1/stone 0 0 0 1 1 134217728 0 0"), RN_SOLID},
    {QUAKE_3("common/clip"), RN_CLIP},
    {QUAKE_3("common/areaportal"), NOTHING},
    {QUAKE_3("common/botclip"), NOTHING},
    {QUAKE_3("liquids/lavahell"), RN_LIQUID},
    {QUAKE_3("skies/portal"), RN_SOLID},
    {WORLD("{ brushDef { 'group' 'hall'\n" CUBE("( ( 1 0 0 ) ( 0 1 0 ) ) a/b 0 0 0") "} }"),
     RN_SOLID},
    {DOOM_WORLD("common/caulk", "common/nodraw"), RN_SOLID},
    {DOOM_WORLD("editor/visportal", "common/nodraw"), NOTHING},
    {DOOM_WORLD("darkmod/decals/dirt", "common/nodraw"), NOTHING},
    {DOOM_WORLD("water_source/clear", "common/nodraw"), RN_LIQUID},
    {DOOM_WORLD("common/monster_clip", "common/monster_clip"), RN_CLIP},
    {DOOM_WORLD("common/player_clip", "common/player_clip"), NOTHING},
    {DOOM_WORLD("common/tdm_nodrawsolid_wood", "common/nodraw"), RN_CLIP},
    {DOOM(THING("func_static", DOOM_CUBE("a/b", "a/b"))), RN_SOLID},
    {DOOM(THING("func_static", "'solid' '0'" DOOM_CUBE("a/b", "a/b"))), NOTHING},
    {DOOM(THING("atdm:liquid_water", DOOM_CUBE("a/b", "common/nodraw"))), RN_LIQUID},
    {DOOM(THING("atdm:target_set_frobable", DOOM_CUBE("a/b", "a/b"))), NOTHING},
    {MOVER("func_wall", ""), RN_SOLID},
    {MOVER("func_detail", ""), RN_SOLID},
    {MOVER("func_group", ""), RN_SOLID},
    {MOVER("func_wall", "'spawnflags' '1792'"), NOTHING},
    {MOVER("func_illusionary", ""), NOTHING},
    {MOVER("func_detail_illusionary", ""), NOTHING},
    {MOVER("trigger_once", ""), NOTHING},
    {MOVER("func_group", "'_tb_type' '_tb_layer' '_tb_layer_omit_from_export' '1'"), NOTHING},
};

TEST_EACH(a_brush_is_what_its_game_makes_of_it, RN_COUNT(cubes)) {
    g_autoptr(Import) import = import_text(cubes[_i].map);
    double z = 96;
    ck_assert_int_eq(material_under(import->level, 10, 50, &z), cubes[_i].material);
    ck_assert_double_eq(z, 96);
    ck_assert_int_eq(material_under(import->level, 10, -50, &z), NOTHING);
    ck_assert_int_eq(import->pictures->len, 0);
    assert_contains(text_of(import->level), "<model id=\"map\" file=\"map\"/>");
}

#define CORNER THING("path_corner", "'targetname' 'a' 'origin' '200 100 10'")

static const struct {
    const char *map;
    RondaPoint top; /* A point of the cube's top, near its lowest x and y. */
} moved[] = {
    {MOVER("func_plat", ""), {1, 1, 40}},
    {MOVER("func_plat", "'height' '20'"), {1, 1, 76}},
    {MOVER("func_plat", "'targetname' 'b'"), {1, 1, 96}},
    {MOVER("func_train", "'target' 'a'") CORNER, {201, 101, 74}},
    {MOVER("func_door", "'angle' '-2'"), {1, 1, 96}},
    {MOVER("func_door", "'angle' '-1' 'spawnflags' '1' 'lip' '4'"), {1, 1, 156}},
};

TEST_EACH(lifts_and_trains_stand_where_they_start, RN_COUNT(moved)) {
    g_autoptr(Import) import = import_text(moved[_i].map);
    RondaPoint top = moved[_i].top;
    double z;
    ck_assert_int_eq(material_under(import->level, top.x, top.y - 2, &z), NOTHING);
    ck_assert_int_eq(material_under(import->level, top.x - 2, top.y, &z), NOTHING);
    ck_assert_int_eq(material_under(import->level, top.x, top.y, &z), RN_SOLID);
    ck_assert_double_eq(z, top.z);
    assert_contains(notes_of(import), "Took 1 lift");
}

TEST(a_doom_3_entity_turns_its_brushes_and_lends_them_to_others) {
    g_autoptr(Import) import = import_text(DOOM(
        THING("func_static", "'name' 'a' 'model' 'a' 'origin' '200 0 4' "
                             "'rotation' '0 1 0 -1 0 0 0 0 1'" DOOM_CUBE("a/b", "a/b"))
            THING("func_static", "'model' 'a' 'origin' '0 200 8' 'rotation' '-1 0 0 0 1 0 0 0 1'")
                THING("func_static", "'model' 'models/vase.lwo'")
                    THING("func_static", "'model' 'models/vase.lwo'")));
    double z;
    ck_assert_int_eq(material_under(import->level, 190, 10, &z), RN_SOLID);
    ck_assert_double_eq(z, 100);
    ck_assert_int_eq(material_under(import->level, -10, 210, &z), RN_SOLID);
    ck_assert_double_eq(z, 104);
    assert_contains(notes_of(import), "names 1 model that it does not hold");
    assert_contains(notes_of(import), "models/vase.lwo (2)");
}

/* A hump from x = 0 to 128, which is 32 high in the middle. Its far edge may be higher. */
#define ROW(x, y0, y1, y2, z, far)                                                                 \
    "( ( " #x " " #y0 " " #z " 0 0 ) ( " #x " " #y1 " " #z " 0 0 ) ( " #x " " #y2 " " #far         \
    " 0 0 ) )\n"
#define HUMP(kind, head, y0, y1, y2, far)                                                          \
    "{ " kind " { a/b ( 3 3 " head " 0 0 0 ) (\n" ROW(0, y0, y1, y2, 8, 8)                         \
        ROW(64, y0, y1, y2, 72, far) ROW(128, y0, y1, y2, 8, 8) ") } }\n"

TEST_EACH(a_patch_follows_its_curve_and_faces_up, 2) {
    g_autoptr(Import) import = import_text(
        _i ? DOOM(THING("func_static", "'origin' '9 9 9'" HUMP("patchDef3", "8 1", 0, 32, 64, 72)))
           : WORLD(HUMP("patchDef2", "", 0, 32, 64, 72)));
    for (int x = 1; x < 128; x += 3) {
        double z;
        ck_assert_int_eq(material_under(import->level, x, 20, &z), RN_SOLID);
        ck_assert_double_eq_tol(z, 8 + x * (128 - x) / 128.0, 2.01);
    }
}

TEST(patches_that_are_cut_differently_meet_without_a_crack) {
    g_autoptr(Import) import = import_text(
        WORLD(HUMP("patchDef2", "", -64, -32, 0, 72) HUMP("patchDef2", "", 0, 32, 64, 900)));
    for (int x = 1; x < 128; x += 3) {
        double before, after;
        ck_assert_int_eq(material_under(import->level, x, -1e-4, &before), RN_SOLID);
        ck_assert_int_eq(material_under(import->level, x, 1e-4, &after), RN_SOLID);
        ck_assert_double_eq_tol(before, after, 0.01);
    }
}

TEST_EACH(liquids_have_faces_just_where_the_water_ends, 20) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) map = g_string_new("{ 'classname' 'worldspawn'\n");
    bool is_wet[6][6][6] = {0};
    for (int brush = 0; brush < 6; brush++) {
        int from[3], to[3];
        for (int i = 0; i < 3; i++) {
            from[i] = g_rand_int_range(dice, 1, 5);
            to[i] = g_rand_int_range(dice, from[i] + 1, 6);
        }
        g_string_append(map, "{\n");
        for (int i = 0; i < 3; i++)
            g_string_append_printf(map, "( %d %d %d %d ) *a\n( %d %d %d %d ) *a\n", i == 0, i == 1,
                                   i == 2, -to[i], -(i == 0), -(i == 1), -(i == 2), from[i]);
        g_string_append(map, "}\n");
        for (int x = from[0]; x < to[0]; x++)
            for (int y = from[1]; y < to[1]; y++)
                for (int z = from[2]; z < to[2]; z++)
                    is_wet[x][y][z] = true;
    }
    g_autoptr(Import) import = import_text(g_string_append(map, "}")->str);
    const RnTriangles *triangles = import->level->triangles;
    double area = 0;
    for (int32_t i = 0; i < triangles->count; i++)
        area += rn_length3(rn_triangle_normal(triangles, i)) / 2;
    for (int i = 0; i < 5 * 5 * 5 * 3; i++) {
        int x = i % 5, y = i / 5 % 5, z = i / 25 % 5, axis = i / 125;
        bool ends = is_wet[x][y][z] != is_wet[x + (axis == 0)][y + (axis == 1)][z + (axis == 2)];
        RondaPoint from = {x + 0.4, -y - 0.3, z + 0.6};
        RondaPoint to = rn_add3(from, (RondaPoint){axis == 0, -(axis == 1), axis == 2});
        require(rn_triangles_block(triangles, RN_WET, from, to) == ends, "at %d %d %d", x, y, z);
        area -= ends;
    }
    ck_assert_double_eq_tol(area, 0, 1e-6);
}

/* Many planes meet at each corner of it, and each is rounded as an editor would. */
TEST_EACH(no_line_gets_out_of_a_brush, 10) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) map = g_string_new("{ 'classname' 'worldspawn' {\n( 0 0 -1 -40 ) a\n");
    for (int i = 0; i < 5 + _i; i++) {
        double turn = 2 * G_PI * i / (5 + _i) + _i;
        g_string_append_printf(map, "( %d %d 3001 %d ) a\n", (int)(7e3 * cos(turn)),
                               (int)(7e3 * sin(turn)), -300100 + g_rand_int_range(dice, 0, 9));
    }
    g_autoptr(Import) import = import_text(g_string_append(map, "} }")->str);
    const RnTriangles *triangles = import->level->triangles;
    for (int i = 0; i < 3000; i++) {
        int32_t triangle = g_rand_int_range(dice, 0, triangles->count);
        RondaPoint on_edge =
            rn_mix3(rn_corner(triangles, triangle, i % 3),
                    rn_corner(triangles, triangle, (i + 1) % 3), i % 2 ? g_rand_double(dice) : 0);
        require(rn_triangles_block(triangles, RN_OPAQUE, (RondaPoint){0}, rn_scale3(on_edge, 2)),
                "line %d gets out", i);
    }
}

TEST(what_cannot_be_shaped_is_told_with_its_line) {
    g_autoptr(Import) import = import_text(
        "{ 'classname' 'worldspawn'\n{ ( 0 0 1 0 ) a }\n{ terrainDef { } }\n" FLOOR("a") "}");
    assert_contains(notes_of(import), "map:2: a brush whose faces enclose nothing");
    assert_contains(notes_of(import), "map:3: a shape that is neither");
    ck_assert_int_eq(import->level->triangles->count, 12);
}

TEST(a_map_that_breaks_is_a_model_with_a_fault) {
    write_quoted("a.map", "\xEF\xBB\xBF{\n{ ( 0 0 x");
    g_autoptr(Model) model = model_read("a.map");
    ck_assert_int_eq(model->line, 2);
    ck_assert_str_eq(model->fault, "the file is cut off");
}

#define DOOR(keys, ...) WORLD(FLOOR("stone")) THING("func_door", keys BRUSH_BOX(__VA_ARGS__, "a"))
#define HINGED(class, keys) DOOM(THING(class, "'name' 'a' 'origin' '100 0 2' " keys))
#define PANEL "'model' 'models/darkmod/architecture/doors/plain.lwo'"

static const char *const doors[][2] = {
    {DOOR("", 0, 0, 8, 20, 10, 72), "points=\"0,-5 20,-5\" z=\"8\" height=\"64\" origin"},
    {DOOR("'angle' '-1'", 0, 0, 0, 8, 90, 32), "points=\"4,-90 4,0\" z=\"0\" height=\"32\""},
    {DOOR("'spawnflags' '1'", 0, 0, 0, 64, 48, 96), "open=\"true\""},
    {HINGED("atdm:mover_door", PANEL), "points=\"100,0 52,0\" z=\"0\" height=\"96\""},
    {HINGED("atdm:6panel_104x56", "'rotation' '0 1 0 -1 0 0 0 0 1'"),
     "points=\"100,0 100,56\" z=\"0\" height=\"104\""},
    {HINGED("atdm:mover_door", PANEL) THING("func_static", BRUSH_BOX(0, -8, 0, 100, 8, 99, "a/b")),
     "points=\"100,0 148,0\""},
    {HINGED("atdm:mover_door", "'model' 'models/darkmod/furniture/wardrobe_door.lwo'"), NULL},
};

TEST_EACH(doors_are_doors_and_no_geometry, RN_COUNT(doors)) {
    g_autoptr(Import) import = import_text(doors[_i][0]);
    ck_assert_int_eq(count_of(import->level, RN_KIND_DOOR), doors[_i][1] != NULL);
    if (doors[_i][1])
        assert_contains(text_of(import->level), doors[_i][1]);
    ck_assert_int_eq(import->level->triangles->count,
                     strstr(doors[_i][0], "func_static") ? 24 : 12);
}

TEST(a_door_that_turns_a_corner_is_a_door_for_each_leaf) {
    g_autoptr(Import) import = import_text(
        DOOR("'angle' '-2'" BRUSH_BOX(16, 0, 0, 128, 16, 96, "a"), 0, 0, 0, 16, 128, 96));
    assert_contains(text_of(import->level), "points=\"16,-8 128,-8\"");
    assert_contains(text_of(import->level), "points=\"8,-128 8,0\"");
    ck_assert_int_eq(import->level->triangles->count, 12);
}
