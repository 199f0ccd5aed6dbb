/* Adding waves, and their bars on the timeline. */
#include "edit/editing.h"

#define TWO_NODES "<nodes><node id='a' x='0' y='0' next='b'/><node id='b' x='90' y='0'/></nodes>"

TEST(a_new_wave_plays_as_it_is_and_is_one_step) {
    g_autoptr(RondaDocument) document = document_of(TWO_NODES);
    RondaElement *first = edit_add_wave(document);
    assert_codes(document, "");
    ck_assert_str_eq(rn_string(first->first_child, RN_SQUAD_TYPE), "lunger");
    select_ids(document, "b");
    RondaElement *second = edit_add_wave(document);
    ck_assert_str_eq(rn_string(second, RN_CUE), "cleared");
    ck_assert_str_eq(rn_string(second->first_child, RN_FROM), "b");
    ck_assert_int_eq(undo_all(document), 2);
}

TEST(a_wave_takes_the_place_of_the_spawn_of_an_open_route_only) {
    g_autoptr(RondaDocument) document = document_of(
        "<nodes><node id='a' x='0' y='0' next='b' spawn='1'/><node id='b' x='90' y='0'/>"
        "<node id='post' x='0' y='90' next='post' spawn='1'/></nodes>");
    select_ids(document, "post");
    edit_add_wave(document);
    ck_assert(rn_flag(named(document, "post"), RN_SPAWN));
    assert_codes(document, "no-cycle");
    select_ids(document, "a");
    edit_add_wave(document);
    assert_codes(document, "");
    ck_assert_int_eq(undo_all(document), 2);
    ck_assert(rn_flag(named(document, "a"), RN_SPAWN));
}

TEST(a_squad_follows_its_node_when_that_is_renamed_or_deleted) {
    g_autoptr(RondaDocument) document = document_of(TWO_NODES);
    RondaElement *squad = edit_add_wave(document)->first_child;
    ck_assert(edit_rename(document, named(document, "a"), "gate", NULL));
    ck_assert_str_eq(rn_string(squad, RN_FROM), "gate");
    select_ids(document, "gate");
    edit_delete_selection(document);
    ck_assert_str_eq(rn_string(squad, RN_FROM), "b");
}

TEST(bars_lie_by_their_times_and_dragging_sets_those) {
    g_autoptr(RondaDocument) document = document_of(
        TWO_NODES "<waves><wave id='one' delay='1'><squad from='a' count='21' delay='2'/></wave>"
                  "<wave id='two' cue='cleared' delay='3'><squad from='a'/></wave>"
                  "<wave id='three' delay='5'><squad from='a'/></wave></waves>");
    g_auto(WavePlan) plan = wave_plan_new(ronda_document_get_level(document));
    WaveBar squad = *wave_plan_bar(&plan, 1);
    ck_assert(squad.start == 3 * 60 && squad.end == 23 * 60 && squad.lane == 1);
    ck_assert(wave_plan_bar(&plan, 2)->start > 26 * 60 && wave_plan_bar(&plan, 2)->lane == 0);
    ck_assert(wave_plan_bar(&plan, 4)->start == 5 * 60 && wave_plan_bar(&plan, 4)->lane == 2);

    edit_move_bar(document, *wave_plan_bar(&plan, 2), 31);
    assert_stated(document, "two", RN_DELAY, "3.5");
    edit_move_bar(document, squad, -9999);
    edit_stretch_bar(document, squad, -15 * 60);
    ck_assert(rn_number(squad.element, RN_DELAY) == 0 &&
              rn_number(squad.element, RN_EVERY) == 0.25);
}
