/* Edits in a level that is in metres. */
#include "bake/bake.h"
#include "edit/attackers.h"
#include "edit/trees.h"
#include "editing.h"

#define IN_METRES(body) "<level version='1' units-per-metre='1'>" body "</level>"

TEST(what_is_pasted_keeps_its_size_in_metres) {
    g_autoptr(RondaDocument) pixels = document_of(
        "<nodes><node id='a' x='64' y='16' next='a' spawn='1' speed='96' wait='2'/></nodes>");
    g_autoptr(RondaDocument) metres = document_of(IN_METRES(""));
    select_ids(pixels, "a");
    g_autofree char *there = edit_copy(pixels);
    ck_assert(edit_paste(metres, there, NULL, NULL));
    assert_at(named(metres, "a"), 2, 0.5);
    assert_stated(metres, "a", RN_SPEED, "3");
    assert_stated(metres, "a", RN_WAIT, "2");

    g_autoptr(RondaDocument) other = document_of("");
    g_autofree char *back = edit_copy(metres);
    ck_assert(edit_paste(other, back, NULL, NULL));
    assert_at(named(other, "a"), 64, 16);
}

TEST(ready_made_attackers_and_new_leaves_come_in_the_units) {
    g_autoptr(RondaDocument) document = document_of(IN_METRES(""));
    edit_add_attacker(document, ATTACKER_SHOOTER);
    assert_stated(document, "shooter", RN_SPEED, "2");
    RondaElement *leaf =
        edit_add_part(document, named(document, "strafe"), RN_KIND_ACTION, "orbit", NULL);
    ck_assert_str_eq(stated(document, leaf, RN_LEAF_VALUE), "1.9");
}

TEST(shared_types_follow_a_change_of_units) {
    test_write("types.ronda", "<level version='1'><enemy-types><enemy-type id='t' speed='64'/>"
                              "</enemy-types></level>");
    g_autoptr(RondaDocument) document = document_of("");
    RondaLevel *level = ronda_document_get_level(document);
    g_autofree char *path = g_canonicalize_filename("types.ronda", NULL);
    ck_assert(edit_add_include(document, path, NULL));
    ronda_document_set_number(document, level->root, RN_UNITS_PER_METRE, 1);
    ck_assert(rn_number(rn_level_find(level, RN_KIND_ENEMY_TYPE, "t"), RN_SPEED) == 2);
    ronda_document_undo(document);
    ck_assert(rn_number(rn_level_find(level, RN_KIND_ENEMY_TYPE, "t"), RN_SPEED) == 64);
}

TEST(a_link_is_led_round_a_wall_by_tenths_of_a_metre) {
    g_autoptr(RondaDocument) document =
        document_of(IN_METRES("<walls><wall points='4,-1 5,-1 5,3 4,3' closed='true'/></walls>"));
    const RondaLevel *level = ronda_document_get_level(document);
    g_autoptr(GArray) corners = bake_way_round(level, 0, 0.25, AT(0, 0), AT(9, 0));
    ck_assert_uint_eq(corners->len, 2);
    ck_assert(rn_same(g_array_index(corners, RondaVector, 0), AT(3.7, -1.3)));
}
