/* The tools among models: what is picked, and on which floor things land. */
#include "gestures.h"
#include "play/run.h"
#include "support/house.h"

#define STACKED                                                                                    \
    "<nodes><node id='down' x='7' y='7' z='0' next='yard' spawn='true'/>"                          \
    "<node id='yard' x='14' y='7' z='0' next='down'/>"                                             \
    "<node id='up' x='7.1' y='7' z='3' next='up' spawn='true'/></nodes>"

static void show_storey(const Desk *desk, int storey) {
    ronda_document_set_cut(desk->document,
                           ronda_document_get_storeys(desk->document)->cuts[storey]);
}

static Desk house_desk(const char *body, ToolId tool, int storey) {
    Desk desk = desk_with(ronda_document_new(house_level(body)), tool);
    desk.pointer.zoom = 30;
    show_storey(&desk, storey);
    return desk;
}

static RondaElement *picked(Desk *desk, RondaVector spot) {
    desk->pointer.position = spot;
    return pick_at(desk->document, desk->pointer).element;
}

static RondaVector seen_at(const Desk *desk, double x, double y, double z) {
    return to_sheet(&desk->pointer.orbit, (RondaPoint){x, y, z});
}

#define assert_newest(desk, kind, attribute, expected)                                             \
    ck_assert_str_eq(stated((desk).document, newest(&(desk), kind), attribute), expected)

TEST(what_is_on_the_shown_storey_is_picked_before_what_is_nearer) {
    g_auto(Desk) desk = house_desk(STACKED, TOOL_SELECT, 0);
    ck_assert_ptr_eq(picked(&desk, AT(7.1, 7)), named(desk.document, "down"));
    show_storey(&desk, 1);
    ck_assert_ptr_eq(picked(&desk, AT(7, 7)), named(desk.document, "up"));
    ck_assert_ptr_eq(picked(&desk, AT(14, 7)), named(desk.document, "yard"));
    drag(&desk, AT(-1, -1), AT(21, 11));
    assert_selected(desk.document, "up");
}

TEST(a_click_lands_on_the_floor_that_is_shown_even_over_a_node) {
    g_auto(Desk) desk = house_desk("<nodes><node id='a' x='7' y='7'/></nodes>", TOOL_NODE, 1);
    click(&desk, 7, 7);
    assert_newest(desk, RN_KIND_NODE, RN_Z, "3");
    click(&desk, 14, 7);
    assert_newest(desk, RN_KIND_NODE, RN_Z, "0");
    show_storey(&desk, 0);
    tools_choose(desk.tools, TOOL_GOAL);
    click(&desk, 15, 1);
    assert_newest(desk, RN_KIND_GOAL, RN_Z, "0.6");
    ck_assert_int_eq(undo_all(desk.document), 3);
}

TEST(a_route_is_drawn_across_storeys_and_a_link_that_fails_is_red) {
    g_auto(Desk) desk = house_desk("", TOOL_ROUTE, 0);
    click(&desk, 18, 1);
    show_storey(&desk, 1);
    ck_assert_int_eq(hover(&desk, 5, 8)->lines[0].style, OVERLAY_BLOCKED);
    ck_assert_int_eq(hover(&desk, 5, 1)->lines[0].style, OVERLAY_LINK);
    click(&desk, 5, 1);
    click(&desk, 18, 1);
    assert_links(desk.document, "*!>* *>*");
    assert_codes(desk.document, "");
    tools_choose(desk.tools, TOOL_NODE);
    click(&desk, 11, 1);
    assert_codes(desk.document, "");
    ck_assert_double_eq(rn_number(ronda_document_get_selection(desk.document)->pdata[0], RN_Z),
                        2.6);
}

TEST(shapes_stand_on_the_shown_floor_and_reach_its_ceiling) {
    g_auto(Desk) desk = house_desk("", TOOL_WALL, 1);
    drag(&desk, AT(2, 3), AT(2, 9));
    assert_newest(desk, RN_KIND_WALL, RN_Z, "3");
    assert_newest(desk, RN_KIND_WALL, RN_WALL_HEIGHT, "2.7");
    tools_choose(desk.tools, TOOL_GAP);
    drag(&desk, AT(9, 8), AT(12, 8));
    assert_newest(desk, RN_KIND_GAP, RN_Z, "3");
    assert_newest(desk, RN_KIND_GAP, RN_TO_Z, "0");

    show_storey(&desk, 0);
    tools_choose(desk.tools, TOOL_DOOR);
    drag(&desk, AT(2, 5), AT(2, 7));
    assert_newest(desk, RN_KIND_DOOR, RN_Z, "0");
    assert_newest(desk, RN_KIND_DOOR, RN_WALL_HEIGHT, "2.75");
    assert_newest(desk, RN_KIND_WALL, RN_POINTS, "2,3 2,9");
    assert_codes(desk.document, "");
}

TEST(a_dragged_node_takes_the_stairs_and_otherwise_keeps_to_its_storey) {
    g_auto(Desk) desk = house_desk(STACKED, TOOL_SELECT, 0);
    press(&desk, 14, 7);
    hover(&desk, 3, 8);
    assert_stated(desk.document, "yard", RN_Z, "0");
    hover(&desk, 18, 4);
    hover(&desk, 18, 1);
    hover(&desk, 13, 1);
    assert_stated(desk.document, "yard", RN_Z, "1.6");
    hover(&desk, 8, 1);
    hover(&desk, 8, 5);
    hover(&desk, 14, 5);
    assert_stated(desk.document, "yard", RN_Z, "0");
    release(&desk, 3, 8);
    assert_stated(desk.document, "yard", RN_Z, "3");
    assert_codes(desk.document, "link-blocked link-blocked");
    ck_assert_int_eq(undo_all(desk.document), 1);
    assert_stated(desk.document, "yard", RN_Z, "0");
    assert_codes(desk.document, "");
}

TEST(nodes_over_each_other_do_not_move_as_one) {
    g_auto(Desk) desk = house_desk("<nodes><node id='a' x='7' y='7' next='b'/>"
                                   "<node id='b' x='7' y='7' z='3' next='a'/></nodes>",
                                   TOOL_SELECT, 1);
    drag(&desk, AT(7, 7), AT(8, 8));
    assert_at(named(desk.document, "a"), 7, 7);
    assert_at(named(desk.document, "b"), 8, 8);
}

TEST_EACH(in_the_3d_view_a_node_is_dragged_to_the_floor_under_the_pointer, 4) {
    g_auto(Desk) desk = house_desk(STACKED, TOOL_SELECT, 1);
    desk.pointer.orbit = orbit_new(20 + 35 * _i, 50);
    drag(&desk, seen_at(&desk, 14, 7, 0), seen_at(&desk, 3, 2, 3));
    assert_at(named(desk.document, "yard"), 3, 2);
    assert_stated(desk.document, "yard", RN_Z, "3");
    drag(&desk, seen_at(&desk, 3, 2, 3), seen_at(&desk, 9.5, 4, 0));
    assert_at(named(desk.document, "yard"), 9.5, 4);
    assert_stated(desk.document, "yard", RN_Z, "0");
    ck_assert_int_eq(undo_all(desk.document), 2);
}

TEST(the_cut_that_shows_a_point_is_its_storey_or_else_just_over_it) {
    g_auto(Desk) desk = house_desk("", TOOL_SELECT, 0);
    const Storeys *storeys = ronda_document_get_storeys(desk.document);
    Cutaway view = ronda_document_get_cutaway(desk.document, (Orbit){0});
    ck_assert_int_eq(storey_of_cut(storeys, cut_showing(&view, storeys, (RondaPoint){7, 7, 3})), 1);
    ck_assert_int_eq(storey_of_cut(storeys, cut_showing(&view, storeys, (RondaPoint){14, 7, 9})),
                     0);
    view.cut = whole_cut(0);
    ck_assert(isinf(cut_showing(&view, storeys, (RondaPoint){14, 7, 0}).top));
    ck_assert_int_eq(storey_of_cut(storeys, cut_showing(&view, storeys, (RondaPoint){7, 7, 0})), 0);
    Storeys one = {{whole_cut(0)}, .count = 1};
    ck_assert_double_lt(cut_showing(&view, &one, (RondaPoint){7, 7, 0}).top, 2.75);
}

TEST(what_is_pasted_lands_on_the_shown_floor) {
    g_auto(Desk) desk = house_desk(STACKED, TOOL_SELECT, 1);
    select_ids(desk.document, "yard");
    g_autofree char *text = edit_copy(desk.document);
    ck_assert(edit_paste(desk.document, text, &AT(2, 2), NULL));
    assert_newest(desk, RN_KIND_NODE, RN_Z, "3");
}

TEST(a_node_in_a_model_is_moved_out_and_no_link_is_led_round) {
    g_auto(Desk) desk = house_desk("<walls><wall points='14,4 14,9'/></walls><nodes>"
                                   "<node id='a' x='4.8' y='4.5' z='0' next='a' spawn='true'/>"
                                   "<node id='b' x='12' y='6' next='c' spawn='true'/>"
                                   "<node id='c' x='16' y='6' next='c'/></nodes>",
                                   TOOL_SELECT, 0);
    assert_codes(desk.document, "node-in-wall link-blocked");
    const RnReport *report = ronda_document_get_report(desk.document);
    Fixes fixes = fixes_for(report, &report->problems.items[1]);
    for (int i = 0; i < fixes.count; i++)
        ck_assert_str_ne(fixes.items[i]->name, "go-round");
    const RnProblem *buried = &report->problems.items[0];
    ck_assert(edit_fix(desk.document, buried, fixes_for(report, buried).items[0], NULL));
    assert_codes(desk.document, "link-blocked");
    assert_stated(desk.document, "a", RN_Z, "0");
    ck_assert_double_lt(rn_distance(rn_position(named(desk.document, "a")), AT(4.8, 4.5)), 1);
}

TEST(a_link_through_a_floor_is_mended_by_finding_its_way) {
    g_auto(Desk) desk = house_desk("<nodes><node id='a' x='7' y='7' next='b' spawn='true'/>"
                                   "<node id='b' x='3' y='7' z='3' next='b'/></nodes>",
                                   TOOL_SELECT, 0);
    assert_codes(desk.document, "link-blocked");
    const RnReport *report = ronda_document_get_report(desk.document);
    const RnProblem *problem = &report->problems.items[0];
    ck_assert(edit_fix(desk.document, problem, fixes_for(report, problem).items[0], NULL));
    assert_stated(desk.document, "a", RN_LINK, "path");
}

TEST(the_intruder_walks_up_the_stairs) {
    g_auto(Desk) desk =
        house_desk("<intruder x='18' y='1' speed='6' radius='0.3'/>", TOOL_SELECT, 0);
    ronda_playback_set_steering(desk.playback, TRUE);
    ronda_playback_steer(desk.playback, (Course){{-1, 0}});
    for (gint64 time = 1; ronda_playback_get_tick(desk.playback) < 120; time += 16667) {
        while (ronda_playback_get_delay(desk.playback) != DELAY_NONE)
            g_main_context_iteration(NULL, TRUE);
        ronda_playback_advance(desk.playback, time);
    }
    RondaPlayer intruder;
    ck_assert(intruder_find(ronda_playback_get_world(desk.playback), &intruder));
    ck_assert_double_lt(intruder.position.x, 8);
    ck_assert_double_eq_tol(intruder.z, 3, 1e-6);
}
