/* The jumps and drops that are found for a body. */
#include "building.h"
#include "move/passage.h"
#include "support/test.h"

static RnMover jumper(double height, double distance) {
    RnMover body = HUMAN;
    body.jump_height = height;
    body.jump_distance = distance;
    return body;
}

static const struct {
    double gap;
    double drop;
    double roof; /* Over the upper ledge. */
    double distance;
    bool forth;
    bool back;
} leaps[] = {
    {2, 0, 9, 3, true, true},    {2, 0, 9, 0, false, false}, {2.7, 0, 9, 3, false, false},
    {2, 0, 2, 3, false, false},  {0, 1, 9, 3, true, true},   {0, 1.1, 9, 3, true, false},
    {0, 3.5, 9, 3, true, false}, {0, 4, 9, 3, false, false}, {1, 2, 9, 3, true, false},
};

TEST_EACH(a_body_crosses_what_it_can_jump_and_drops_further_than_it_climbs, RN_COUNT(leaps)) {
    g_auto(Building) building = {0};
    double low = -leaps[_i].drop;
    add_box(&building, AT(0, 0, -9), AT(5, 4, 0));
    add_box(&building, AT(5 + leaps[_i].gap, 0, -9), AT(12, 4, low));
    add_box(&building, AT(0, 0, leaps[_i].roof), AT(12, 4, 20));
    building_bake(&building, jumper(1, leaps[_i].distance), "", "");
    ck_assert_int_eq(isfinite(way_length(&building, AT(1, 2), AT(11, 2, low))), leaps[_i].forth);
    ck_assert_int_eq(isfinite(way_length(&building, AT(11, 2, low), AT(1, 2))), leaps[_i].back);
}

static const char *const barriers[] = {
    "<walls><wall points='6,-9 6,9'/></walls>",
    "<walls><wall points='6,-9 6,9' z='1.9' height='0.1'/></walls>",
    "<walls><wall points='-9,-9 19,-9 19,9 -9,9' closed='true' z='2' height='9'/></walls>",
};

TEST_EACH(nobody_jumps_through_a_drawn_wall, RN_COUNT(barriers)) {
    g_auto(Building) building = {0};
    add_box(&building, AT(0, 0, -1), AT(5, 4, 0));
    add_box(&building, AT(7, 0, -1), AT(12, 4, 0));
    building_bake(&building, jumper(1, 3), "", barriers[_i]);
    ck_assert_int_eq(building.mesh->jumps.count, 0);
}

TEST(nobody_jumps_between_bars_that_are_closer_than_its_width) {
    g_auto(Building) building = {0};
    add_box(&building, AT(0, 0, -1), AT(5, 4, 0));
    add_box(&building, AT(7, 0, -1), AT(12, 4, 0));
    for (int i = 0; i < 10; i++)
        add_box(&building, AT(6, 0.5 * i, -9), AT(6.01, 0.5 * i + 0.01, 9));
    building_bake(&building, jumper(1, 3), "", "");
    ck_assert_int_eq(building.mesh->jumps.count, 0);
}

TEST(a_long_ditch_has_jumps_far_apart_and_a_pothole_has_none) {
    g_auto(Building) ditch = {0};
    add_box(&ditch, AT(0, 0, -1), AT(60, 4, 0));
    add_box(&ditch, AT(0, 5, -1), AT(60, 9, 0));
    building_bake(&ditch, jumper(1, 3), "", "");
    ck_assert_int_le(ditch.mesh->jumps.count, 15);
    for (int x = 1; x < 60; x++)
        ck_assert_double_lt(way_length(&ditch, AT(x, 2), AT(x, 7)), 15);

    g_auto(Building) pothole = {0};
    for (int i = 0; i < 9; i++)
        if (i != 4)
            add_box(&pothole, AT(i % 3, floor(i / 3.0), -1), AT(i % 3 + 1, floor(i / 3.0) + 1, 0));
    building_bake(&pothole, jumper(1, 3), "", "");
    ck_assert_int_eq(pothole.mesh->jumps.count, 0);
}

TEST_EACH(the_body_clears_everything_on_each_arc, 4) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_auto(Building) building = {0};
    add_clutter(&building, dice);
    building_bake(&building, jumper(2, 4), "", "");
    const RnScene *scene = building.overlay.scene;
    ck_assert_int_gt(building.mesh->jumps.count, 3);
    for (int32_t i = 0; i < 2000 * building.mesh->jumps.count; i++) {
        const RondaPoint *ends = building.mesh->jumps.items[i / 2000].ends;
        RnPlace from = {rn_on_plan(ends[0]), .z = ends[0].z};
        RnPlace to = {rn_on_plan(ends[1]), .z = ends[1].z};
        require(rn_distance(from.position, to.position) <= 4, "too far");
        double share = g_rand_double(dice);
        double angle = g_rand_double_range(dice, 0, 7);
        RondaPoint feet = rn_mix3(ends[0], ends[1], share);
        feet.z += rn_arc_height(rn_jump_between(scene, &building.body, from, to).arch, share);
        RondaPoint middle = rn_add3(feet, AT(0, 0, g_rand_double_range(dice, 0.31, 1.78)));
        RondaPoint rim = rn_add3(middle, AT(0.26 * cos(angle), 0.26 * sin(angle)));
        require(
            !rn_triangles_block(scene->models, RN_FIRM, rn_add3(feet, AT(0, 0, 0.05)), middle) &&
                !rn_triangles_block(scene->models, RN_FIRM, middle, rim),
            "jump %d hits something at %g", i / 2000, share);
    }
}
