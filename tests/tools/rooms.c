/* Rooms, snapping, and placing enemies of a type. */
#include "gestures.h"

#define ROOM "<walls><wall id='r' points='0,0 160,0 160,96 0,96 0,0'/></walls>"

static const char *newest_points(const Desk *desk, RnKind kind) {
    return stated(desk->document, newest(desk, kind), RN_POINTS);
}

static Desk snapping_desk(const char *body, ToolId tool) {
    Desk desk = desk_with(document_of(body), tool);
    ronda_document_set_snapping(desk.document, TRUE);
    return desk;
}

TEST(a_room_has_four_walls_and_a_patrol_fits_inside) {
    g_auto(Desk) desk = snapping_desk("", TOOL_ROOM);
    drag(&desk, AT(3, -2), AT(158, 99));
    ck_assert_str_eq(newest_points(&desk, RN_KIND_WALL), "0,0 160,0 160,96 0,96 0,0");
    tools_choose(desk.tools, TOOL_ROUTE);
    click(&desk, 32, 32);
    double_click(&desk, 128, 64);
    assert_codes(desk.document, "");
    ck_assert_int_eq(undo_all(desk.document), 4);
}

TEST(solid_and_hollow_keep_every_side) {
    g_autoptr(RondaDocument) document = document_of(ROOM);
    RondaElement *wall = named(document, "r");
    ck_assert(edit_set_text(document, &wall, 1, RN_CLOSED, "true", NULL));
    assert_stated(document, "r", RN_POINTS, "0,0 160,0 160,96 0,96");
    ck_assert(edit_set_text(document, &wall, 1, RN_CLOSED, "false", NULL));
    assert_stated(document, "r", RN_POINTS, "0,0 160,0 160,96 0,96 0,0");
    ck_assert_int_eq(undo_all(document), 2);
}

TEST(the_first_corner_of_a_room_is_one_corner) {
    g_auto(Desk) desk = desk_with(document_of(ROOM), TOOL_SELECT);
    select_ids(desk.document, "r");
    drag(&desk, AT(0, 0), AT(-30, -20));
    assert_stated(desk.document, "r", RN_POINTS, "-30,-20 160,0 160,96 0,96 -30,-20");
    double_click(&desk, -30, -20);
    assert_stated(desk.document, "r", RN_POINTS, "160,0 160,96 0,96 160,0");
    assert_refused(desk.document,
                   edit_remove_corner(desk.document, named(desk.document, "r"), 1, &error),
                   "no corner to spare");
}

TEST(a_door_leaves_a_room_in_one_piece) {
    g_auto(Desk) desk = snapping_desk(ROOM, TOOL_DOOR);
    drag(&desk, AT(162, 30), AT(157, 66));
    ck_assert_ptr_eq(newest(&desk, RN_KIND_WALL), named(desk.document, "r"));
    assert_stated(desk.document, "r", RN_POINTS, "160,64 160,96 0,96 0,0 160,0 160,32");
    assert_codes(desk.document, "");
}

TEST(corners_and_sides_draw_a_wall_off_the_grid) {
    g_auto(Desk) desk = snapping_desk("<walls><wall points='5.5,3 5.5,203'/></walls>", TOOL_WALL);
    ck_assert(hover(&desk, 9, 66)->snapped);
    ck_assert(!hover(&desk, 40, 66)->snapped);
    click(&desk, 9, 66);
    click(&desk, 99, 99);
    double_click(&desk, 8, 200);
    ck_assert_str_eq(newest_points(&desk, RN_KIND_WALL), "5.5,64 96,96 5.5,203");
    desk.pointer.control = true;
    ck_assert(!hover(&desk, 9, 130)->snapped);
}

TEST(a_moved_wall_meets_another_and_not_itself) {
    g_auto(Desk) desk = snapping_desk(
        "<walls><wall points='205,3 205,203'/><wall id='w' points='0,0 96,0'/></walls>",
        TOOL_SELECT);
    drag(&desk, AT(80, 0), AT(186, 2));
    assert_stated(desk.document, "w", RN_POINTS, "109,3 205,3");
}

TEST(the_grid_puts_no_node_in_a_wall) {
    g_auto(Desk) desk = snapping_desk(
        "<walls><wall points='0,0 160,0'/><wall points='0,16 160,16'/></walls>", TOOL_NODE);
    click(&desk, 33, 6);
    assert_at(newest(&desk, RN_KIND_NODE), 32, 8);
}

TEST(only_a_level_that_was_drawn_off_the_grid_opens_without_snapping) {
    g_autoptr(RondaDocument) empty = document_of("");
    g_autoptr(RondaDocument) tidy = document_of(ROOM);
    g_autoptr(RondaDocument) loose = document_of("<nodes><node id='a' x='3' y='50'/></nodes>");
    ck_assert(ronda_document_keeps_to_grid(empty) && ronda_document_keeps_to_grid(tidy));
    ck_assert(!ronda_document_keeps_to_grid(loose));
}

TEST(every_ready_type_is_placed_by_a_click_with_no_problem) {
    g_auto(Desk) desk = desk_with(document_of(""), TOOL_SPAWN);
    int count = 0;
    for (const ReadyType *ready = ready_types; ready->id; ready++) {
        tools_choose_type(desk.tools, edit_add_ready_type(desk.document, ready));
        click(&desk, 100 * count++, 0);
        ck_assert_str_eq(rn_string(newest(&desk, RN_KIND_NODE), RN_ENEMY), ready->id);
        assert_codes(desk.document, "");
    }
    ck_assert_ptr_nonnull(ronda_playback_get_world(desk.playback));
    ck_assert_int_eq(undo_all(desk.document), 2 * (intmax_t)count);
    ck_assert_ptr_null(tools_type(desk.tools));
}

TEST(a_posted_guard_can_be_given_a_route) {
    g_auto(Desk) desk = desk_with(document_of(""), TOOL_SPAWN);
    tools_choose_type(desk.tools, edit_add_ready_type(desk.document, ready_types));
    click(&desk, 0, 0);
    tools_choose(desk.tools, TOOL_ROUTE);
    click(&desk, 0, 0);
    click(&desk, 100, 0);
    click(&desk, 0, 0);
    ck_assert_int_eq(ronda_document_get_graph(desk.document)->route_count, 1);
    assert_links(desk.document, "*!>* *>*");
    assert_codes(desk.document, "");
}
