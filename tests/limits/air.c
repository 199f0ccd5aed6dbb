/* The limits of flyers' searches among models. */
#include "flight/aviary.h"
#include "nav/air_planner.h"
#include "world/world.h"

/* Both ends have more sky than a search may look at. */
TEST(a_search_ends_at_its_limit) {
    g_autoptr(Aviary) aviary = aviary_new();
    add_sheet(aviary, (RnBox){{-900, -900}, {900, 900}}, 0);
    RnArena arena = {0};
    RnOverlay overlay = {rn_scene_new(&arena, aviary_level(aviary, ""))};
    RnPlanning planning = {.overlay = &overlay};
    RnMover mover = {RN_FLIES, .radius = 0.25, .height = 0.5};
    for (int i = 0; i < 2; i++) {
        RnFlightQuery query = {&mover, {.z = 1}, {.z = -2}, RN_AIR_EFFORT, RN_PATH_POINTS};
        ck_assert_int_eq(rn_find_flight(&planning, &query).count, 0);
        ck_assert_int_eq(query.outcome, RN_AIR_TOO_HARD);
        ck_assert_int_le(planning.airspaces[0]->weight, 1.01 * RN_AIR_EFFORT);
    }
    rn_planning_free(&planning);
    rn_arena_free(&arena);
}

TEST(a_further_size_of_flyer_takes_the_place_of_another) {
    g_autoptr(Aviary) aviary = aviary_new();
    add_sheet(aviary, (RnBox){{-2, -2}, {2, 2}}, 0);
    RnArena arena = {0};
    RnOverlay overlay = {rn_scene_new(&arena, aviary_level(aviary, ""))};
    RnPlanning planning = {.overlay = &overlay};
    double lengths[RN_AIRSPACE_LIMIT + 2];
    for (int i = 0; i < RN_COUNT(lengths); i++) {
        RnMover mover = {RN_FLIES, .radius = 0.25,
                         .height = 0.5 + i % (RN_AIRSPACE_LIMIT + 1) / 64.0};
        lengths[i] =
            rn_air_planner.find_path(&planning, &mover, (RnPlace){.z = 1}, (RnPlace){.z = -2})
                .length;
        ck_assert_double_gt(lengths[i], 5);
    }
    ck_assert_double_eq(lengths[RN_AIRSPACE_LIMIT + 1], lengths[0]);
    rn_planning_free(&planning);
    rn_arena_free(&arena);
}

/* Each has a wall between it and the player. */
TEST_EACH(a_flyers_search_counts_as_thirty_two_of_a_ticks, 2) {
    const int searches = 256 / 32;
    g_autoptr(Aviary) aviary = aviary_new();
    add_sheet(aviary, (RnBox){{-9, -9}, {9, 9}}, 0);
    add_box(aviary, (RondaPoint){2, -8, 0}, (RondaPoint){3, 8, 3});
    g_autoptr(GString) nodes = g_string_new("<nodes>");
    for (int i = 0; i < searches + _i; i++)
        g_string_append_printf(nodes, "<node id='%d' x='0' y='%d' next='%d' spawn='1'/>", i, i - 4,
                               i);
    aviary_open(aviary, g_string_append(nodes, "</nodes>")->str);
    aviary_move_player(aviary, (RondaPoint){6, 0, 0});
    for (int tick = 0; tick < 2; tick++) {
        aviary_run(aviary, 1);
        int walking = 0;
        for (int i = 0; i < searches + _i; i++)
            walking += aviary->world->minds.minds[i].follower.progress == RN_WALKING;
        ck_assert_int_eq(walking, searches + tick * _i);
    }
}
