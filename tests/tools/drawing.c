/* The tools that make things. */
#include "gestures.h"

#define FENCE "<walls><wall id='w' points='200,-50 200,50'/></walls>"

static const char *newest_points(const Desk *desk, RnKind kind) {
    return stated(desk->document, newest(desk, kind), RN_POINTS);
}

static void click_triangle(Desk *desk) {
    click(desk, 0, 0);
    click(desk, 100.2, 0.4);
    click(desk, 100, 100);
}

TEST(clicks_and_a_click_on_the_chain_make_a_closed_patrol) {
    g_auto(Desk) desk = desk_with(document_of(""), TOOL_ROUTE);
    click_triangle(&desk);
    assert_codes(desk.document, "no-cycle");
    click(&desk, 2, 2);
    assert_links(desk.document, "*!>* *>* *>*");
    assert_codes(desk.document, "");
    assert_at(newest(&desk, RN_KIND_NODE)->previous, 100, 0);
    ck_assert_int_eq(hover(&desk, 50, 200)->line_count, 0);
    ck_assert_int_eq(undo_all(desk.document), 4);
}

TEST(escape_leaves_a_route_open_and_a_click_on_it_carries_on) {
    g_auto(Desk) desk = desk_with(document_of(""), TOOL_ROUTE);
    click_triangle(&desk);
    ck_assert(tools_cancel(desk.tools));
    assert_links(desk.document, "*!>* *>* *>");
    click(&desk, 100, 0);
    click(&desk, 0, 100);
    ck_assert(tools_finish(desk.tools));
    assert_links(desk.document, "*!>* *>* *>* *>*");
    assert_codes(desk.document, "");
}

TEST(a_route_carries_on_from_what_undo_and_backspace_leave) {
    g_auto(Desk) desk = desk_with(document_of(""), TOOL_ROUTE);
    click_triangle(&desk);
    ronda_document_undo(desk.document);
    ck_assert(rn_same(hover(&desk, 50, 50)->lines[0].segment.from, AT(100, 0)));
    ck_assert(tools_step_back(desk.tools));
    double_click(&desk, 0, 70);
    assert_links(desk.document, "*!>* *>*");
    assert_codes(desk.document, "");
}

TEST(the_pending_link_turns_red_across_a_wall_of_its_layer) {
    g_auto(Desk) desk = desk_with(document_of(FENCE), TOOL_ROUTE);
    click(&desk, 100, 0);
    ck_assert_int_eq(hover(&desk, 190, 0)->lines[0].style, OVERLAY_LINK);
    ck_assert_int_eq(hover(&desk, 210, 0)->lines[0].style, OVERLAY_BLOCKED);
    tools_cancel(desk.tools);
    ronda_document_set_layer(desk.document, "roof");
    click(&desk, 100, 0);
    ck_assert_int_eq(hover(&desk, 210, 0)->lines[0].style, OVERLAY_LINK);
}

TEST(nodes_and_spawns_are_placed_inserted_or_converted) {
    g_auto(Desk) desk = desk_with(document_of(SQUARE("", "", "", "")), TOOL_SPAWN);
    click(&desk, 120, 0);
    click(&desk, 60, 122);
    tools_choose(desk.tools, TOOL_NODE);
    ck_assert_int_eq(hover(&desk, 300, 0)->ghost, RN_KIND_NODE);
    double_click(&desk, 300, 0);
    assert_links(desk.document, "a>b b!>c c>* *!>d d>a *>");
    ck_assert_int_eq(undo_all(desk.document), 3);
}

TEST_EACH(a_click_places_a_marker_as_finely_as_the_zoom_shows, 3) {
    ToolId tool = (ToolId[]){TOOL_NOTE, TOOL_INTRUDER, TOOL_GOAL}[_i];
    g_auto(Desk) desk = desk_with(document_of(""), tool);
    desk.pointer.zoom = 10;
    click(&desk, 1.234, 5.678);
    RondaElement *marker = newest(&desk, tool_rows[tool].kind);
    assert_at(marker, 1.2, 5.7);
    ck_assert(ronda_document_is_selected(desk.document, marker));
    ck_assert_int_eq(undo_all(desk.document), 1);
}

TEST(links_are_dragged_clicked_branched_and_dropped) {
    g_auto(Desk) desk = desk_with(document_of(SQUARE("", "", "", "")), TOOL_LINK);
    drag(&desk, AT(0, 0), AT(120, 120));
    click(&desk, 120, 0);
    click(&desk, 0, 120);
    assert_links(desk.document, "a>c b>d c>d d>a");
    drag(&desk, AT(0, 0), AT(300, 300));
    drag(&desk, AT(60, 120), AT(60, 300));
    double_click(&desk, 0, 120);
    assert_links(desk.document, "a>c b>d c> d>d");
    desk.pointer.shift = true;
    drag(&desk, AT(0, 0), AT(120, 0));
    assert_links(desk.document, "a>c|b b>d c> d>d");
    ck_assert_int_eq(undo_all(desk.document), 5);
}

TEST(walls_are_drawn_as_lines_polygons_and_rectangles) {
    g_auto(Desk) desk = desk_with(document_of(""), TOOL_WALL);
    click_triangle(&desk);
    click(&desk, 2, 1);
    ck_assert_str_eq(newest_points(&desk, RN_KIND_WALL), "0,0 100,0 100,100");
    ck_assert(shape_is_closed(newest(&desk, RN_KIND_WALL)));

    click(&desk, 102, 97);
    click(&desk, 900, 900);
    ck_assert(tools_step_back(desk.tools));
    double_click(&desk, 300, 100);
    ck_assert_str_eq(newest_points(&desk, RN_KIND_WALL), "100,100 300,100");
    ck_assert(!shape_is_closed(newest(&desk, RN_KIND_WALL)));

    drag(&desk, AT(400, 0), AT(450, 30));
    ck_assert_str_eq(newest_points(&desk, RN_KIND_WALL), "400,0 450,0 450,30 400,30");
    ck_assert_int_eq(undo_all(desk.document), 3);
}

TEST(escape_drops_an_unfinished_wall_and_another_tool_keeps_it) {
    g_auto(Desk) desk = desk_with(document_of(""), TOOL_WALL);
    click_triangle(&desk);
    ck_assert(tools_cancel(desk.tools));
    ck_assert_ptr_null(newest(&desk, RN_KIND_WALL));
    click_triangle(&desk);
    tools_choose(desk.tools, TOOL_SELECT);
    ck_assert_str_eq(newest_points(&desk, RN_KIND_WALL), "0,0 100,0 100,100");
}

TEST(a_door_on_a_wall_cuts_it_in_the_same_step_and_a_moved_one_does_not) {
    g_auto(Desk) desk =
        desk_with(document_of("<walls><wall id='w' points='200,0 200,400'/></walls>"), TOOL_DOOR);
    drag(&desk, AT(202, 80), AT(197, 120));
    ck_assert_str_eq(newest_points(&desk, RN_KIND_DOOR), "200,80 200,120");
    assert_stated(desk.document, "w", RN_POINTS, "200,0 200,80");
    ck_assert_str_eq(newest_points(&desk, RN_KIND_WALL), "200,120 200,400");
    assert_codes(desk.document, "");

    tools_choose(desk.tools, TOOL_SELECT);
    drag(&desk, AT(200, 90), AT(200, 290));
    ck_assert_str_eq(newest_points(&desk, RN_KIND_WALL), "200,120 200,400");
    assert_codes(desk.document, "door-on-wall");
    ck_assert_int_eq(undo_all(desk.document), 2);
    ck_assert_str_eq(newest_points(&desk, RN_KIND_WALL), "200,0 200,400");
}

TEST(a_door_cuts_neither_a_locked_wall_nor_a_tunnel) {
    g_auto(Desk) desk =
        desk_with(document_of("<walls><wall id='w' points='0,0 0,400'/>"
                              "<wall points='200,0 400,0 400,200 200,200' closed='1'/></walls>"),
                  TOOL_DOOR);
    ronda_document_set_locked(desk.document, named(desk.document, "w"), TRUE);
    drag(&desk, AT(2, 80), AT(2, 120));
    ck_assert_str_eq(newest_points(&desk, RN_KIND_DOOR), "2,80 2,120");
    drag(&desk, AT(200, 80), AT(200, 120));
    assert_codes(desk.document, "door-on-wall door-on-wall");
}

TEST(a_door_has_two_ends_and_an_area_is_always_closed) {
    g_auto(Desk) desk = desk_with(document_of(""), TOOL_DOOR);
    drag(&desk, AT(0, 200), AT(30, 240));
    ck_assert_str_eq(newest_points(&desk, RN_KIND_DOOR), "0,200 30,240");
    tools_choose(desk.tools, TOOL_GAP);
    click(&desk, 0, 300);
    click(&desk, 50, 300);
    ck_assert_str_eq(newest_points(&desk, RN_KIND_GAP), "0,300 50,300");
    tools_choose(desk.tools, TOOL_AREA);
    click(&desk, 0, 0);
    double_click(&desk, 50, 0);
    ck_assert_ptr_null(newest(&desk, RN_KIND_AREA));
    click_triangle(&desk);
    tools_finish(desk.tools);
    ck_assert_int_eq(shape_edge_count(newest(&desk, RN_KIND_AREA)), 3);
}
