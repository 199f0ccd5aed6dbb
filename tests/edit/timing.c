/* Timetables, phases and laps, held to what the runtime's world really does. */
#include "level/timing.h"
#include "editing.h"

static RondaWorld *world_at(RondaDocument *document, int64_t tick) {
    RondaWorld *world = ronda_world_new(ronda_document_get_level(document), NULL, NULL);
    ck_assert(ronda_world_seek(world, tick));
    return world;
}

static RondaPatrol patrol_at(RondaDocument *document, int64_t tick) {
    g_autoptr(RondaWorld) world = world_at(document, tick);
    RondaPatrol patrol = {sizeof patrol};
    ck_assert(ronda_enemy_patrol(world, ronda_world_enemies(world)->handles[0], &patrol));
    return patrol;
}

/* A spawn "n0", perhaps a lead-in, and a cycle of two nodes or more. */
static RondaDocument *random_patrol(GRand *dice) {
    int count = g_rand_int_range(dice, 2, 9);
    int entry = g_rand_int_range(dice, 0, count - 1);
    g_autoptr(GString) body = g_string_new("<nodes>");
    for (int i = 0; i < count; i++)
        g_string_append_printf(body, "<node id='n%d' x='%d' y='%d' next='n%d' wait='%d' %s/>", i,
                               i * 50, g_rand_int_range(dice, 0, 4) * 50,
                               i + 1 < count ? i + 1 : entry, g_rand_int_range(dice, 0, 5) / 3,
                               !i       ? "spawn='1' speed='70'"
                               : i == 2 ? "pace='1.5'"
                                        : "");
    return document_of(g_string_append(body, "</nodes>")->str);
}

TEST_EACH(a_timetable_tells_what_the_world_does, 20) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaDocument) document = random_patrol(dice);
    g_auto(Timetable) timetable =
        timetable_for(&ronda_document_get_report(document)->graph, named(document, "n0"));
    ck_assert_int_eq(timetable.lap, patrol_at(document, 0).lap);
    ck_assert_int_eq(timetable.lead_in, timetable.legs[timetable.cycle].start);
    for (const Leg *leg = timetable.legs; leg < timetable.legs + timetable.count; leg++) {
        RondaPatrol patrol = patrol_at(document, leg->start + leg->wait + 1);
        ck_assert_ptr_eq(patrol.node, leg->node);
        ck_assert_int_eq(patrol.elapsed, 1);
        ck_assert_int_eq(patrol.duration, leg->travel);
    }
}

TEST_EACH(a_lap_is_made_exact_to_the_tick, 30) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaDocument) document =
        _i < 3 ? document_of(SQUARE("spawn='1'", "", "", "")) : random_patrol(dice);
    RondaElement *spawn = rn_level_first(ronda_document_get_level(document), RN_KIND_NODE);
    for (int i = 0; i < 20; i++) {
        int64_t ticks = g_rand_int_range(dice, 2000, 9000);
        g_autoptr(GError) error = NULL;
        require(edit_set_lap(document, spawn, (double)ticks / 60, _i % 3, &error), "%s",
                error->message);
        ck_assert_int_eq(patrol_at(document, 0).lap, ticks);
        ck_assert_int_le(undo_all(document), 1);
    }
}

TEST(a_lap_takes_the_plainest_numbers_that_do) {
    g_autoptr(RondaDocument) document =
        document_of(SQUARE("spawn='1'", "wait='1'", "wait='3'", ""));
    ck_assert(edit_set_lap(document, named(document, "a"), 14, LAP_BY_EITHER, NULL));
    assert_stated(document, "b", RN_WAIT, "1.5");
    assert_stated(document, "c", RN_WAIT, "4.5");
    ck_assert(edit_set_lap(document, named(document, "a"), 7, LAP_BY_EITHER, NULL));
    ck_assert_int_eq(patrol_at(document, 0).lap, 420);
    ck_assert(edit_set_lap(document, named(document, "a"), 18, LAP_BY_SPEED, NULL));
    assert_stated(document, "a", RN_SPEED, "40");
}

TEST(an_impossible_lap_is_refused_with_the_reason) {
    g_autoptr(RondaDocument) document = document_of(SQUARE("spawn='1'", "wait='2'", "", ""));
    RondaElement *a = named(document, "a");
    assert_refused(document, edit_set_lap(document, a, 7, LAP_BY_WAITS, &error), "takes 8 s");
    assert_refused(document, edit_set_lap(document, a, 2, LAP_BY_EITHER, &error), "than 2.07 s");
    assert_refused(document, edit_set_lap(document, a, 1e6, LAP_BY_WAITS, &error), "a day");
    assert_refused(document, edit_set_lap(document, a, 1e9, LAP_BY_SPEED, &error), "slow enough");
    assert_refused(document, edit_set_lap(document, a, NAN, LAP_BY_SPEED, &error), "more than 0");
    edit_branch(document, a, named(document, "c"));
    assert_refused(document, edit_set_lap(document, a, 20, LAP_BY_EITHER, &error), "laps differ");
    edit_unlink(document, (RondaElement *[]){named(document, "d")}, 1);
    assert_refused(document, edit_set_lap(document, a, 20, LAP_BY_EITHER, &error), "closed");
}

TEST(seconds_for_ticks_read_back_as_those_ticks) {
    for (int64_t ticks = 0; ticks < 20000; ticks++)
        require(rn_wait_ticks(seconds_for_ticks(ticks)) == ticks, "%d", (int)ticks);
    ck_assert_double_eq(seconds_for_ticks(1), 0.02);
}

TEST_EACH(a_phase_puts_the_enemy_at_the_point, 20) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaDocument) document = random_patrol(dice);
    int64_t now = _i % 2 ? g_rand_int_range(dice, 0, 9000) : 0;
    g_autoptr(RondaWorld) later = world_at(document, now + g_rand_int_range(dice, 0, 2000));
    RondaVector point = ronda_world_enemies(later)->positions[0];
    edit_set_phase_at(document, named(document, "n0"), point, now);
    g_autoptr(RondaWorld) world = world_at(document, now);
    ck_assert_double_lt(rn_distance(ronda_world_enemies(world)->positions[0], point), 1);
}

TEST(a_phase_keeps_to_its_own_leg_of_a_there_and_back) {
    g_autoptr(RondaDocument) document =
        document_of("<nodes><node id='a' x='0' y='0' next='b' spawn='1' phase='3'/>"
                    "<node id='b' x='120' y='0' next='a'/></nodes>");
    edit_set_phase_at(document, named(document, "a"), AT(30, 9), 0);
    assert_stated(document, "a", RN_PHASE, "3.5");
    edit_set_phase_at(document, named(document, "a"), AT(-9, 0), 0);
    assert_stated(document, "a", RN_PHASE, "");
}

TEST(a_lap_with_jumps_is_timed_and_set_as_it_is_played) {
    g_autoptr(RondaDocument) document = document_of(
        "<walls><wall points='0,100 200,100'/><wall points='260,80 400,80'/></walls><nodes>"
        "<node id='a' x='0' y='0' next='b' spawn='1'/><node id='b' x='190' y='60' next='c'/>"
        "<node id='c' x='270' y='0' next='d'/><node id='d' x='180' y='90' next='a'/></nodes>");
    RondaLevel *level = ronda_document_get_level(document);
    ronda_document_set_string(document, level->root, RN_VIEW, "side");
    RondaElement *spawn = rn_level_first(level, RN_KIND_NODE);
    g_auto(Timetable) timetable = timetable_for(&ronda_document_get_report(document)->graph, spawn);
    ck_assert(timetable.legs[1].extent.leapt && !timetable.legs[0].extent.leapt);
    ck_assert_int_eq(timetable.lap, patrol_at(document, 0).lap);
    ck_assert(edit_set_lap(document, spawn, 5, LAP_BY_EITHER, NULL));
    ck_assert_int_eq(patrol_at(document, 0).lap, 300);
}

TEST(laps_and_phases_go_by_a_paths_bends) {
    g_autoptr(RondaDocument) document = document_of(
        "<defaults link='path'/><walls><wall points='60,-92 60,200'/></walls><nodes><node id='a' "
        "x='0' y='0' next='b' spawn='1'/><node id='b' x='120' y='0' next='a'/></nodes>");
    RondaElement *spawn = named(document, "a");
    ck_assert(edit_set_lap(document, spawn, 10, LAP_BY_SPEED, NULL));
    edit_set_phase_at(document, spawn, AT(60, -120), 0);
    g_autoptr(RondaWorld) world = ronda_world_new(ronda_document_get_level(document), NULL, NULL);
    ronda_world_seek(world, 6000);
    ck_assert_double_lt(rn_distance(ronda_world_enemies(world)->positions[0], AT(60, -100)), 2);
}
