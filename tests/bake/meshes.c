/* Which meshes a level gets, and when they change. */
#include "bake/bake.h"
#include "mesh/mesh.h"
#include "support/test.h"

#define WALL "<walls><wall points='50,0 50,60' layer='up'/><wall points='9,9 30,40'/></walls>"
#define GUARD "<nodes><node id='a' x='20' y='20' spawn='true'/></nodes>"

static RondaLevel *baked(const char *body) {
    RondaLevel *level = test_level(body);
    ck_assert(bake_level(level, NULL, NULL));
    return level;
}

static char *list_radii(const RondaLevel *level) {
    GString *list = g_string_new(NULL);
    RN_EACH (mesh, level, RN_KIND_NAVMESH)
        g_string_append_printf(list, "%g ", rn_number(mesh, RN_MESH_RADIUS));
    return g_string_free(list, FALSE);
}

TEST(each_radius_on_the_ladder_gets_one_mesh) {
    g_autoptr(RondaLevel) level =
        baked(WALL "<defaults radius='5'/><enemy-types><enemy-type id='big' radius='20'/>"
                   "<enemy-type id='spawned' radius='30'/></enemy-types><nodes>"
                   "<node id='a' x='0' y='0' spawn='1'/>"
                   "<node id='b' x='0' y='0' spawn='1' enemy='big'/>"
                   "<node id='c' x='0' y='0' spawn='1' enemy='big' radius='0'/>"
                   "<node id='d' x='0' y='0' spawn='1' radius='5'/>"
                   "<node id='e' x='0' y='0' radius='7'/></nodes>");
    g_autofree char *radii = list_radii(level);
    ck_assert_str_eq(radii, "0 5 20 30 ");
}

TEST(many_radii_share_a_few_meshes_that_are_little_larger) {
    g_autoptr(GString) text = g_string_new(WALL "<nodes>");
    for (int i = 0; i <= 1000; i++)
        g_string_append_printf(text, "<node id='%d' x='0' y='0' spawn='1' radius='%f'/>", i,
                               8 + i / 125.0);
    g_autoptr(RondaLevel) level = baked(g_string_append(text, "</nodes>")->str);
    g_autoptr(RnNav) nav = rn_nav_new(level, level, NULL, NULL);
    ck_assert_ptr_nonnull(nav);
    for (int i = 0; i <= 1000; i++)
        require(rn_nav_mesh(nav, RN_DISC(8 + i / 125.0))->radius < 1.1 * (8 + i / 125.0),
                "radius %d", i);
}

TEST(types_in_reserve_share_the_meshes_that_are_left) {
    g_autoptr(GString) text = g_string_new(WALL "<nodes>");
    for (int i = 1; i <= 7; i++)
        g_string_append_printf(text, "<node id='%d' x='0' y='0' spawn='1' radius='%d'/>", i, i);
    g_string_append(text, "</nodes><enemy-types>");
    for (int i = 0; i < 30; i++)
        g_string_append_printf(text, "<enemy-type id='t%d' radius='%d'/>", i, i);
    g_autoptr(RondaLevel) level = baked(g_string_append(text, "</enemy-types>")->str);
    g_autofree char *radii = list_radii(level);
    ck_assert_str_eq(radii, "1 2 3 4 5 6 7 29 ");
}

TEST(without_walls_or_enemies_there_is_nothing_to_bake) {
    g_autoptr(RondaLevel) open = baked(GUARD);
    g_autoptr(RondaLevel) empty = baked(WALL);
    ck_assert(!rn_level_first(open, RN_KIND_NAVMESH) && !rn_level_first(empty, RN_KIND_NAVMESH));
    ck_assert(!bake_fingerprint(open) && !bake_fingerprint(empty));
}

TEST(baking_again_or_a_copy_or_from_the_file_gives_the_same_bytes) {
    g_autoptr(RondaLevel) level = baked(WALL GUARD);
    g_autofree char *text = test_level_text(level);
    g_autoptr(RondaLevel) read = level_parse(text, strlen(text), "test", NULL);
    ck_assert(rn_nav_verify(read, NULL) && bake_level(read, NULL, NULL));
    g_autofree char *again = test_level_text(read);
    ck_assert_str_eq(again, text);

    g_autoptr(RondaLevel) plain = test_level(WALL GUARD);
    ck_assert_uint_eq(bake_fingerprint(plain), bake_fingerprint(read));
    bake_adopt(plain, level);
    g_autofree char *adopted = test_level_text(plain);
    ck_assert_str_eq(adopted, text);
    bake_adopt(plain, NULL);
    ck_assert_ptr_null(rn_level_first(plain, RN_KIND_NAVMESH));
}

static const struct {
    const char *old;
    const char *new;
    bool matters;
} edits[] = {
    {"30,40", "30,41", true},
    {"layer='up'", "layer='top'", true},
    {"layer='up'", "layer='up' closed='true'", true},
    {"layer='up'", "layer='up' blocks-movement='false'", true},
    {"spawn=", "radius='9' spawn=", true},
    {"x='20'", "x='500'", true},
    {"x='20'", "x='21' wait='3'", false},
    {"layer='up'", "layer='up' id='fence' blocks-sight='false'", false},
};

TEST_EACH(the_fingerprint_changes_with_what_baking_depends_on, RN_COUNT(edits)) {
    g_autoptr(GString) text = g_string_new(WALL GUARD);
    g_autoptr(RondaLevel) before = test_level(text->str);
    ck_assert_uint_eq(g_string_replace(text, edits[_i].old, edits[_i].new, 1), 1);
    g_autoptr(RondaLevel) after = test_level(text->str);
    ck_assert_int_eq(bake_fingerprint(before) != bake_fingerprint(after), edits[_i].matters);
}

TEST(a_cancelled_bake_leaves_the_level_as_it_was) {
    g_autoptr(RondaLevel) level = baked(WALL GUARD);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    ck_assert(!bake_level_for(level, RN_DISC(3), cancellable, &error));
    ck_assert(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
    g_autofree char *radii = list_radii(level);
    ck_assert_str_eq(radii, "8 ");
}

TEST(walls_that_cross_too_often_are_refused) {
    g_autoptr(GString) text = g_string_new(GUARD "<walls>");
    for (int i = 0; i < 3300; i++)
        g_string_append_printf(text, "<wall points='%d,-1 %d,4000'/><wall points='-1,%d 4000,%d'/>",
                               i, i, i, i);
    g_autoptr(RondaLevel) level = test_level(g_string_append(text, "</walls>")->str);
    g_autoptr(GError) error = NULL;
    ck_assert(!bake_level(level, NULL, &error));
    assert_contains(error->message, "10,000,000");
}
