/* Moving and turning the selection. */
#include "editing.h"

#define SCENE                                                                                      \
    "<walls><wall id='w' points='0,0 40,0'/></walls><nodes><node id='a' x='0' y='20' "             \
    "facing='30'/>"                                                                                \
    "<node id='b' x='10' y='5'/><node id='c' x='0.1' y='0.123456789'/></nodes>"

TEST(a_move_leaves_tidy_numbers_and_the_other_axis_alone) {
    g_autoptr(RondaDocument) document = document_of(SCENE);
    select_ids(document, "c w");
    edit_move(document, AT(0.2, 0));
    assert_at(named(document, "c"), 0.3, 0.123456789);
    assert_stated(document, "w", RN_POINTS, "0.2,0 40.2,0");
    ck_assert_int_eq(undo_all(document), 1);
}

TEST(a_move_stops_whole_at_the_edge_of_the_world) {
    g_autoptr(RondaDocument) document = document_of(SCENE);
    select_ids(document, "w");
    edit_move(document, AT(5e6, 0));
    assert_stated(document, "w", RN_POINTS, "999960,0 1000000,0");
}

TEST(facings_follow_a_turn_and_four_quarters_come_home) {
    g_autoptr(RondaDocument) document = document_of(SCENE);
    g_autofree char *before = text_of(document);
    select_ids(document, "a b w");
    edit_rotate(document, 90);
    assert_at(named(document, "a"), 10, -10);
    assert_stated(document, "w", RN_POINTS, "30,-10 30,30");
    assert_stated(document, "a", RN_FACING, "120");
    assert_stated(document, "b", RN_FACING, "");
    for (int i = 0; i < 3; i++)
        edit_rotate(document, 90);
    g_autofree char *after = text_of(document);
    ck_assert_str_eq(after, before);
}

TEST(facings_follow_a_flip) {
    g_autoptr(RondaDocument) document = document_of(SCENE);
    select_ids(document, "a w");
    edit_flip(document, AXIS_X);
    assert_at(named(document, "a"), 40, 20);
    assert_stated(document, "a", RN_FACING, "150");
    edit_flip(document, AXIS_Y);
    assert_at(named(document, "a"), 40, 0);
    assert_stated(document, "a", RN_FACING, "210");
}

TEST(aligning_goes_by_the_edges_of_shapes) {
    g_autoptr(RondaDocument) document = document_of(SCENE);
    select_ids(document, "b w");
    edit_align(document, AXIS_X, ALIGN_MOST);
    assert_at(named(document, "b"), 40, 5);
    edit_align(document, AXIS_Y, ALIGN_MIDDLE);
    assert_stated(document, "w", RN_POINTS, "0,2.5 40,2.5");
}

TEST(distributing_gives_twins_one_place) {
    g_autoptr(RondaDocument) document = document_of(
        "<nodes><node id='a' x='0' y='0' next='b'/><node id='b' x='7' y='3' next='c'/>"
        "<node id='c' x='100' y='0' next='d'/><node id='d' x='7' y='3' next='a'/></nodes>");
    select_ids(document, "c a b");
    edit_distribute(document, AXIS_X);
    assert_at(named(document, "b"), 50, 3);
    assert_at(named(document, "d"), 50, 3);
    assert_at(named(document, "c"), 100, 0);
}
