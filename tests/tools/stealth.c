/* The stealth tools: one placement each, and joining senders to what they work. */
#include "gestures.h"

#include "level/stealth.h"
#include "level/wires.h"
#include "scene/light.h"

#define HALL                                                                                       \
    "<doors><door id='vault' points='300,100 300,200'/></doors>"                                   \
    "<nodes><node id='g' x='0' y='400' next='h' spawn='true'/>"                                    \
    "<node id='h' x='200' y='400' next='g'/></nodes><intruder x='0' y='0'/>"

static const RnScene *scene_of(const Desk *desk) {
    return ronda_document_get_graph(desk->document)->scene;
}

static double light_at(const Desk *desk, double x, double y) {
    return rn_light_at(&(RnOverlay){scene_of(desk)}, (RnPlace){{x, y}}, 16);
}

static RondaVector handle_at(Desk *desk, HandleKind kind) {
    const Overlay *overlay = hover(desk, -500, -500);
    for (int32_t i = overlay->handle_count; i-- > 0;)
        if (overlay->handles[i].kind == kind)
            return overlay->handles[i].position;
    ck_abort_msg("there is no such handle");
    return AT(0, 0);
}

/* A world of the level as it is, in which a player has been to a place. */
static RondaWorld *visited(const Desk *desk, RondaVector place) {
    RondaWorld *world = ronda_world_new(ronda_document_get_level(desk->document), NULL, NULL);
    for (int tick = 0; tick < 30; tick++) {
        RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p", .position = place};
        ck_assert(ronda_world_tell(world, &move, NULL));
        ronda_world_step(world);
    }
    return world;
}

static bool opens_vault(const Desk *desk, RondaVector place) {
    g_autoptr(RondaWorld) world = visited(desk, place);
    return ronda_world_door_is_open(world, named(desk->document, "vault"));
}

TEST_EACH(each_is_one_step_that_leaves_no_problem, TOOL_SWITCH - TOOL_LIGHT + 1) {
    g_auto(Desk) desk = desk_with(document_of(HALL), TOOL_LIGHT + _i);
    g_autofree char *before = text_of(desk.document);
    drag(&desk, AT(100, 100), AT(TOOL_LIGHT + _i >= TOOL_KEY ? 300 : 200, 150));
    assert_codes(desk.document, "");
    ck_assert_ptr_eq(ronda_document_get_selection(desk.document)->pdata[0],
                     newest(&desk, tool_rows[TOOL_LIGHT + _i].kind));
    ck_assert_int_eq(undo_all(desk.document), 1);
    g_autofree char *after = text_of(desk.document);
    ck_assert_str_eq(after, before);
}

TEST(an_area_is_dark_in_a_bright_level_and_a_lamp_makes_the_level_dark) {
    g_auto(Desk) desk = desk_with(document_of(HALL), TOOL_LIGHT);
    drag(&desk, AT(0, 0), AT(100, 100));
    tools_choose(desk.tools, TOOL_LAMP);
    click(&desk, 90, 90);
    ck_assert_double_eq(light_at(&desk, 900, 900), 1);
    ck_assert_double_lt(light_at(&desk, 1, 1), 0.5);
    click(&desk, 600, 600);
    ck_assert_double_lt(light_at(&desk, 900, 900), 0.5);
    ck_assert_double_eq(light_at(&desk, 620, 600), 1);
    tools_choose(desk.tools, TOOL_LIGHT);
    drag(&desk, AT(850, 850), AT(950, 950));
    ck_assert_double_eq(light_at(&desk, 900, 900), 1);
}

TEST_EACH(cover_hides_one_who_crouches_and_not_one_who_stands, 2) {
    g_autofree char *level = g_strdup_printf("<intruder x='0' y='0' radius='%d'/>", _i ? 6 : 8);
    g_auto(Desk) desk = desk_with(document_of(level), TOOL_COVER);
    drag(&desk, AT(100, -50), AT(110, 50));
    RnOverlay overlay = {scene_of(&desk)};
    RnEye guard = {.forward = {1, 0}, .range = 160, .height = 14.4};
    double tall = intruder_height(overlay.scene->level);
    ck_assert(rn_sees(&overlay, &guard, (RnPlace){{120, 0}}, tall));
    ck_assert(!rn_sees(&overlay, &guard, (RnPlace){{120, 0}}, tall * RN_CROUCH_SHARE));
}

TEST_EACH(a_key_or_a_switch_opens_the_door_that_it_was_dragged_to, 2) {
    g_auto(Desk) desk = desk_with(document_of(HALL), _i ? TOOL_SWITCH : TOOL_KEY);
    press(&desk, 100, 100);
    ck_assert_ptr_eq(hover(&desk, 290, 150)->hovered, named(desk.document, "vault"));
    release(&desk, 290, 150);
    assert_stated(desk.document, "vault", RN_LOCKED, "true");
    ck_assert(opens_vault(&desk, AT(100, 100)) && !opens_vault(&desk, AT(100, 200)));
}

TEST(a_key_is_joined_later_shares_a_door_and_is_parted_from_it) {
    g_auto(Desk) desk = desk_with(document_of(HALL), TOOL_KEY);
    drag(&desk, AT(100, 100), AT(300, 150));
    click(&desk, 100, 200);
    assert_codes(desk.document, "signal-never-heard");
    tools_choose(desk.tools, TOOL_SELECT);
    drag(&desk, handle_at(&desk, HANDLE_WIRE), AT(300, 150));
    ck_assert(opens_vault(&desk, AT(100, 100)) && opens_vault(&desk, AT(100, 200)));

    RondaVector plug = handle_at(&desk, HANDLE_WIRE);
    double_click(&desk, plug.x, plug.y);
    ck_assert(is_key(newest(&desk, RN_KIND_GOAL)));
    ck_assert(opens_vault(&desk, AT(100, 100)) && !opens_vault(&desk, AT(100, 200)));
    ck_assert_int_eq(undo_all(desk.document), 4);
}

TEST(a_goal_that_is_joined_to_a_door_stays_an_end) {
    g_auto(Desk) desk = desk_with(document_of(HALL), TOOL_GOAL);
    click(&desk, 100, 100);
    tools_choose(desk.tools, TOOL_SELECT);
    drag(&desk, handle_at(&desk, HANDLE_WIRE), AT(300, 150));
    ck_assert(opens_vault(&desk, AT(100, 100)) && !is_key(newest(&desk, RN_KIND_GOAL)));
}

TEST(escape_takes_a_key_back) {
    g_auto(Desk) desk = desk_with(document_of(HALL), TOOL_KEY);
    press(&desk, 100, 100);
    hover(&desk, 300, 150);
    tools_cancel(desk.tools);
    release(&desk, 300, 150);
    ck_assert_ptr_null(newest(&desk, RN_KIND_GOAL));
    ck_assert_int_eq(undo_all(desk.document), 0);
}

TEST(a_switch_works_a_lamp_both_ways_and_is_picked_by_its_middle) {
    g_auto(Desk) desk = desk_with(document_of(HALL), TOOL_LAMP);
    click(&desk, 200, 0);
    tools_choose(desk.tools, TOOL_SWITCH);
    drag(&desk, AT(100, 100), AT(200, 0));
    const RondaElement *lamp = newest(&desk, RN_KIND_LAMP);
    g_autoptr(RondaWorld) world = visited(&desk, AT(100, 100));
    ck_assert(!ronda_world_lamp_is_lit(world, lamp));
    ck_assert_int_eq(rn_symbol(lamp, RN_LIGHT_ON), rn_symbol(lamp, RN_DOUSE_ON));
    tools_choose(desk.tools, TOOL_SELECT);
    ronda_document_select_only(desk.document, NULL);
    ck_assert_ptr_eq(hover(&desk, 100, 100)->hovered, newest(&desk, RN_KIND_AREA));
}

TEST(a_camera_is_aimed_by_a_drag_and_its_handles_set_its_sweep_and_range) {
    g_auto(Desk) desk = desk_with(document_of(HALL), TOOL_CAMERA);
    drag(&desk, AT(0, 100), AT(200, 100));
    RondaElement *camera = newest(&desk, RN_KIND_NODE);
    CameraSweep sweep = camera_sweep(ronda_document_get_graph(desk.document), camera);
    ck_assert(sweep.facing == 0 && sweep.range == 200 && sweep.look > 0);
    tools_choose(desk.tools, TOOL_SELECT);
    drag(&desk, handle_at(&desk, HANDLE_SWEEP), AT(0, 200));
    drag(&desk, handle_at(&desk, HANDLE_RANGE), AT(150, 100));
    sweep = camera_sweep(ronda_document_get_graph(desk.document), camera);
    ck_assert(sweep.facing == 0 && sweep.range == 150 && sweep.look == 180);

    tools_choose(desk.tools, TOOL_CAMERA);
    click(&desk, 500, 500);
    const RondaElement *type = newest(&desk, RN_KIND_ENEMY_TYPE);
    ck_assert_ptr_eq(rn_level_first(ronda_document_get_level(desk.document), type->kind), type);
}

TEST(a_camera_shuts_a_door_and_a_switch_pauses_the_camera) {
    g_auto(Desk) desk = desk_with(
        document_of("<doors><door id='vault' points='300,100 300,200' open='true'/></doors>"),
        TOOL_CAMERA);
    drag(&desk, AT(0, 100), AT(200, 100));
    tools_choose(desk.tools, TOOL_SELECT);
    drag(&desk, handle_at(&desk, HANDLE_WIRE), AT(300, 150));
    ck_assert(!opens_vault(&desk, AT(100, 100)) && opens_vault(&desk, AT(-100, 100)));
    tools_choose(desk.tools, TOOL_SWITCH);
    drag(&desk, AT(60, 100), AT(0, 100));
    assert_codes(desk.document, "");
    ck_assert(opens_vault(&desk, AT(60, 100)));
}

TEST(a_click_on_a_route_has_its_guards_heed_evidence_or_no_longer) {
    g_auto(Desk) desk = desk_with(document_of(HALL), TOOL_EVIDENCE);
    click(&desk, 100, 400);
    assert_stated(desk.document, "g", RN_WARY_TIME, "20");
    click(&desk, 200, 400);
    assert_stated(desk.document, "g", RN_WARY_TIME, "");
    ck_assert_int_eq(undo_all(desk.document), 2);
}

TEST(every_attribute_that_names_a_signal_is_an_end_of_a_wire) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        if (!rn_signal_role(attribute))
            continue;
        g_autoptr(RondaDocument) document = document_of(
            HALL
            "<areas><area id='a' points='0,0 9,0 9,9'/></areas><goals><goal x='0' y='0'/></goals>"
            "<orders><order/></orders><lamp x='0' y='0'/><waves><wave id='w' cue='signal'/></waves>"
            "<structures><structure id='s' x='0' y='0'/></structures>"
            "<trees><tree id='t'><action name='signal'/></tree></trees>");
        RondaElement *owner = NULL;
        EACH_ELEMENT (element, ronda_document_get_level(document))
            owner = !owner && rn_kind_takes(element->kind, attribute) ? element : owner;
        ck_assert_msg(owner, "nothing takes %s", rn_attributes[attribute].name);
        ronda_document_set_string(document, owner, attribute, "bell");
        g_autoptr(GArray) ends = wire_ends_new(ronda_document_get_graph(document));
        ck_assert_msg(wire_has_end(ends, rn_symbol(owner, attribute), rn_signal_role(attribute)),
                      "%s has no end", rn_attributes[attribute].name);
    }
}
