/* The select tool, and picking. */
#include "gestures.h"

#define SCENE                                                                                      \
    "<walls><wall id='w' points='200,0 300,0 300,100 200,100' closed='1'/></walls>"                \
    "<goals><goal id='g' x='250' y='50' layer='roof'/></goals>" SQUARE("spawn='1'", "", "", "")

static Desk scene(void) {
    return desk_with(document_of(SCENE), TOOL_SELECT);
}

static Pointer pointing(double x, double y, double zoom) {
    return (Pointer){{x, y}, zoom};
}

TEST(reach_is_in_pixels_and_small_things_come_first) {
    g_autoptr(RondaDocument) document = document_of(SCENE);
    ck_assert_ptr_eq(pick_at(document, pointing(-9, 0, 1)).element, named(document, "a"));
    ck_assert_ptr_null(pick_at(document, pointing(-9, 0, 2)).element);
    ck_assert(!pick_at(document, pointing(9, 0, 1)).link &&
              pick_at(document, pointing(9, 0, 2)).link);
    ck_assert_ptr_eq(pick_at(document, pointing(252, 50, 1)).element, named(document, "g"));
    ck_assert_ptr_eq(pick_at(document, pointing(220, 50, 1)).element, named(document, "w"));
    ck_assert_int_eq(pick_at(document, pointing(197, 50, 1)).edge, 3);
}

TEST(what_is_hidden_locked_or_on_another_layer_is_not_picked) {
    g_autoptr(RondaDocument) document = document_of(SCENE);
    ronda_document_set_hidden(document, named(document, "a"), TRUE);
    ronda_document_set_locked(document, named(document, "w"), TRUE);
    ck_assert_ptr_null(pick_node(document, pointing(120, 0, 1)));
    ck_assert_ptr_null(pick_at(document, pointing(60, 0, 1)).element);
    ck_assert_ptr_null(pick_at(document, pointing(220, 50, 1)).element);
    ronda_document_set_layer(document, "");
    g_autoptr(GPtrArray) within = pick_within(document, rn_box_of(AT(-9, -9), AT(999, 999)));
    ck_assert_uint_eq(within->len, 0);
}

TEST(each_link_of_a_pair_is_picked_from_its_own_side) {
    g_autoptr(RondaDocument) document = document_of(
        "<nodes><node id='a' x='0' y='0' next='b'/><node id='b' x='99' y='0' next='a'/></nodes>");
    ck_assert_ptr_eq(pick_at(document, pointing(50, 3, 1)).element, named(document, "a"));
    ck_assert_ptr_eq(pick_at(document, pointing(50, -3, 1)).element, named(document, "b"));
}

TEST(clicks_and_boxes_select_add_and_toggle) {
    g_auto(Desk) desk = scene();
    click(&desk, 120, 0);
    desk.pointer.shift = true;
    click(&desk, 0, 120);
    assert_selected(desk.document, "b d");
    desk.pointer = (Pointer){.zoom = 1, .control = true};
    click(&desk, 120, 0);
    assert_selected(desk.document, "d");
    drag(&desk, AT(-20, -20), AT(20, 140));
    assert_selected(desk.document, "a");
    desk.pointer.control = false;
    press(&desk, 100, -20);
    ck_assert(rn_box_holds(hover(&desk, 290, 140)->box, AT(200, 100)));
    release(&desk, 290, 140);
    assert_selected(desk.document, "g b c");
    click(&desk, 120, 120);
    assert_selected(desk.document, "c");
    click(&desk, 500, 500);
    assert_selected(desk.document, "");
    ck_assert_int_eq(undo_all(desk.document), 0);
}

TEST(a_drag_moves_the_whole_selection_as_one_step) {
    g_auto(Desk) desk = scene();
    select_ids(desk.document, "b w");
    drag(&desk, AT(122, 1), AT(132.3, 21.4));
    assert_at(named(desk.document, "b"), 130, 20);
    assert_stated(desk.document, "w", RN_POINTS, "210,20 310,20 310,120 210,120");
    ck_assert_int_eq(undo_all(desk.document), 1);
}

TEST(a_tremor_is_a_click_and_escape_takes_back_a_drag) {
    g_auto(Desk) desk = scene();
    drag(&desk, AT(120, 0), AT(122, 1));
    press(&desk, 120, 0);
    hover(&desk, 150, 30);
    assert_at(named(desk.document, "b"), 150, 30);
    ck_assert(tools_cancel(desk.tools));
    release(&desk, 160, 40);
    assert_at(named(desk.document, "b"), 120, 0);
    ck_assert(!tools_cancel(desk.tools));
    ck_assert_int_eq(undo_all(desk.document), 0);
}

TEST(a_drag_snaps_unless_control_is_down_and_shift_keeps_it_straight) {
    g_auto(Desk) desk = scene();
    RondaElement *b = named(desk.document, "b");
    ronda_document_set_snapping(desk.document, TRUE);
    press(&desk, 123, 0);
    hover(&desk, 150, 29);
    assert_at(b, 144, 32);
    desk.pointer.control = true;
    hover(&desk, 150, 29);
    assert_at(b, 147, 29);
    desk.pointer.shift = true;
    release(&desk, 183, 9);
    assert_at(b, 180, 0);
    tools_nudge(desk.tools, AT(0, 1), false);
    assert_at(b, 180, 16);
}

TEST(clicking_again_goes_through_the_nodes_on_one_spot) {
    g_auto(Desk) desk = desk_with(
        document_of("<nodes><node id='a' x='0' y='0'/><node id='b' x='0' y='0'/></nodes>"),
        TOOL_SELECT);
    for (int i = 0; i < 3; i++) {
        click(&desk, 0, 0);
        assert_selected(desk.document, i == 1 ? "b" : "a");
    }
}

TEST(a_double_click_inserts_on_a_link_and_selects_a_route_from_a_node) {
    g_auto(Desk) desk = scene();
    double_click(&desk, 40, 3);
    assert_links(desk.document, "a!>* *>b b>c c>d d>a");
    assert_at(named(desk.document, "a")->next, 40, 0);
    assert_selected(desk.document, "*");
    double_click(&desk, 120, 120);
    assert_selected(desk.document, "c a * b d");
    ck_assert_int_eq(undo_all(desk.document), 1);
}

TEST(a_wall_is_reshaped_by_its_handles) {
    g_auto(Desk) desk = scene();
    click(&desk, 220, 50);
    ck_assert_int_eq(hover(&desk, 0, 500)->handle_count, 8);
    drag(&desk, AT(301, 1), AT(320, -10));
    drag(&desk, AT(200, 50), AT(170, 50));
    assert_stated(desk.document, "w", RN_POINTS, "200,0 320,-10 300,100 200,100 170,50");
    double_click(&desk, 200, 100);
    assert_stated(desk.document, "w", RN_POINTS, "200,0 320,-10 300,100 170,50");
    ck_assert_int_eq(undo_all(desk.document), 3);
}

static RondaVector handle_at(Desk *desk, HandleKind kind) {
    const Overlay *overlay = hover(desk, 900, 900);
    for (int32_t i = 0; i < overlay->handle_count; i++)
        if (overlay->handles[i].kind == kind)
            return overlay->handles[i].position;
    ck_abort_msg("no handle of kind %d", kind);
}

TEST(a_handle_turns_a_node_and_a_double_click_turns_it_back) {
    g_auto(Desk) desk = scene();
    click(&desk, 120, 0);
    drag(&desk, handle_at(&desk, HANDLE_FACING), AT(120, -70));
    assert_stated(desk.document, "b", RN_FACING, "270");
    RondaVector handle = handle_at(&desk, HANDLE_FACING);
    ck_assert_str_eq(hover(&desk, handle.x, handle.y)->caption, "270°");
    double_click(&desk, handle.x, handle.y);
    assert_stated(desk.document, "b", RN_FACING, "");
    ck_assert_int_eq(undo_all(desk.document), 2);
}

TEST(dragging_an_enemy_along_its_route_sets_its_phase) {
    g_auto(Desk) desk = scene();
    click(&desk, 0, 0);
    drag(&desk, handle_at(&desk, HANDLE_PHASE), AT(130, 60));
    assert_stated(desk.document, "a", RN_PHASE, "3");
    ck_assert(rn_same(handle_at(&desk, HANDLE_PHASE), AT(120, 60)));

    click(&desk, 500, 500);
    hover(&desk, 121, 61);
    ck_assert_str_eq(tools_cursor(desk.tools), "grab");
    ronda_playback_seek(desk.playback, 120);
    drag(&desk, AT(60, 120), AT(60, 0));
    assert_stated(desk.document, "a", RN_PHASE, "7");
    ck_assert_int_eq(undo_all(desk.document), 2);
}
