/* Flyers' nodes and links, among models. */
#include "check/check.h"
#include "flight/aviary.h"

#define SHUTTLE(to_z, more)                                                                        \
    "<nodes><node id='g' x='0' y='0' next='b' spawn='true' " more "/>"                             \
    "<node id='b' x='10' y='0' z='" #to_z "' next='g' " more "/></nodes>"

static Aviary *yard_new(RondaPoint least, RondaPoint most, RnMaterial material) {
    Aviary *aviary = aviary_new();
    add_sheet(aviary, (RnBox){{-20, -20}, {30, 20}}, 0);
    aviary->material = material;
    add_box(aviary, least, most);
    return aviary;
}

static const struct {
    RondaPoint least;
    RondaPoint most;
    RnMaterial material;
    const char *body;
    const RnProblemType *problem;
} cases[] = {
    {{4, -9, 0}, {5, 9, 1.4}, RN_SOLID, SHUTTLE(0, "")},
    {{4, -9, 0}, {5, 9, 1.6}, RN_SOLID, SHUTTLE(0, ""), &rn_link_meets_model},
    {{4, -9, 1.9}, {5, 9, 3}, RN_CLIP, SHUTTLE(0, ""), &rn_link_meets_model},
    {{4, -9, 0}, {5, 9, 3}, RN_SOLID, SHUTTLE(0, "link='path'")},
    {{4, -9, -1}, {15, 9, 3}, RN_LIQUID, SHUTTLE(0, ""), &rn_link_breaks_surface},
    {{4, -9, -1}, {15, 9, 3}, RN_LIQUID, SHUTTLE(0, "link='path'"), &rn_no_way},
    {{4, -9, -1}, {15, 9, 3}, RN_LIQUID, SHUTTLE(3, "link='path'")},
    {{-9, -9, 1}, {19, 9, 2}, RN_SOLID, SHUTTLE(0, "")},
    {{-9, -9, 1}, {19, 9, 2}, RN_SOLID, SHUTTLE(2, ""), &rn_link_meets_model},
    {{-9, -9, 1}, {19, 9, 2}, RN_SOLID, SHUTTLE(2, "link='path'")},
    {{9, -1, 0}, {11, 1, 8}, RN_SOLID, SHUTTLE(8, "link='path'")},
    {{9, 5, 0}, {11, 6, 8}, RN_SOLID, SHUTTLE(18, "link='path'")},
    {{9, 5, 0},
     {11, 6, 8},
     RN_SOLID,
     "<walls><wall points='5,-1 5,1'/></walls>" SHUTTLE(0, ""),
     &rn_link_blocked},
};

/* A link that has no problem is flown, under the watch. */
TEST_EACH(a_link_is_clear_or_has_its_problem, RN_COUNT(cases)) {
    g_autoptr(Aviary) aviary = yard_new(cases[_i].least, cases[_i].most, cases[_i].material);
    RnReport report = {0};
    ck_assert(rn_check(&report, aviary_level(aviary, cases[_i].body)));
    ck_assert_int_eq(report.error_count, cases[_i].problem ? 2 : 0);
    for (int i = 0; i < report.error_count; i++)
        ck_assert_str_eq(report.problems.items[i].type->pattern, cases[_i].problem->pattern);
    rn_report_free(&report);
    if (cases[_i].problem)
        return;
    aviary->world = ronda_world_new(aviary->level, NULL, NULL);
    ronda_world_step(aviary->world);
    RnVolume flown = aviary_run(aviary, 1500);
    ck_assert(flown.least.x <= 0 && flown.most.x >= 10);
}

TEST(a_path_keeps_its_altitude_over_a_low_hill) {
    g_autoptr(Aviary) aviary = yard_new((RondaPoint){3, -9, 0}, (RondaPoint){7, 9, 1.2}, RN_SOLID);
    aviary_open(aviary, SHUTTLE(0, "link='path'"));
    ck_assert_double_eq_tol(aviary_run(aviary, 200).most.z, 2.7, 0.05);
}

/* It starts shut in a box, and a noise outside reaches it while it is in the wall. */
TEST(one_that_is_startled_on_a_gap_link_goes_through_with_it) {
    g_autoptr(Aviary) aviary = yard_new((RondaPoint){2, -3, 0}, (RondaPoint){8, 3, 5}, RN_SOLID);
    add_box(aviary, (RondaPoint){-3, -3, 0}, (RondaPoint){-2, 3, 5});
    add_box(aviary, (RondaPoint){-3, -3, 0}, (RondaPoint){2, -2, 5});
    add_box(aviary, (RondaPoint){-3, 2, 0}, (RondaPoint){2, 3, 5});
    add_box(aviary, (RondaPoint){-3, -3, 4}, (RondaPoint){2, 3, 5});
    aviary_open(aviary, "<gaps><gap points='0,0 9,0' one-way='true'/></gaps><nodes>"
                        "<node id='g' x='0' y='0' next='b' spawn='true' link='path'/>"
                        "<node id='b' x='12' y='0' next='b'/></nodes>");
    aviary->least_room = 0;
    aviary_run(aviary, 80);
    ck_assert_double_eq_tol(aviary_feet(aviary, 0).x, 4, 0.1);
    aviary_tell(aviary, (RondaInput){.type = RONDA_INPUT_NOISE, .position = {12, 8}, .radius = 30});
    ronda_world_step(aviary->world); /* A leap is timed from a tick earlier than the rails. */
    aviary_run(aviary, 105);
    ck_assert_int_eq(aviary_state(aviary, 0), RONDA_STATE_SEARCH);
    ck_assert_double_ge(aviary_feet(aviary, 0).x, 9);
    aviary_run_until(aviary, RONDA_STATE_PATROL);
    ck_assert_double_ge(aviary_feet(aviary, 0).x, 9);
}
