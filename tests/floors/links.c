/* Nodes and links among models. */
#include "bake/bake.h"
#include "bake/bends.h"
#include "check/check.h"
#include "floors/blocks.h"
#include "move/floor_walk.h"
#include "patrol/paths.h"

#define THERE_AND_BACK(from, to)                                                                   \
    "<nodes><node id='g' " from " next='b' spawn='true'/><node id='b' " to " next='g'/></nodes>"
#define UPSTAIRS THERE_AND_BACK("x='28' y='3.5'", "x='2' y='3.5' z='3'")

typedef struct LinkCase {
    const char *body;
    const char *straight; /* The codes of its errors, with straight links and with path links. */
    const char *by_path;
} LinkCase;

static const LinkCase cases[] = {
    {UPSTAIRS, "", ""},
    {THERE_AND_BACK("x='2' y='12'", "x='20' y='12' z='1.5'"), "", ""},
    {THERE_AND_BACK("x='2' y='12'", "x='9' y='12' z='3'"), "link-blocked link-blocked ", ""},
    {THERE_AND_BACK("x='2' y='12'", "x='2' y='12' z='3'"), "link-blocked link-blocked ", ""},
    {THERE_AND_BACK("x='9' y='12' z='3'", "x='20' y='12'"), "link-impassable link-blocked ", ""},
    {THERE_AND_BACK("x='20' y='10'", "x='28' y='10'"), "link-blocked link-blocked ", ""},
    {THERE_AND_BACK("x='20' y='10'", "x='24' y='10'"), "node-in-wall ", "node-in-wall "},
    {THERE_AND_BACK("x='20' y='15'", "x='34' y='15'"), "node-in-air ", "node-in-air "},
    {THERE_AND_BACK("x='20' y='15'", "x='24' y='10' z='5'"), "link-blocked link-impassable ",
     "no-way no-way "},
    {WALL("6,8 6,16", "z='3' height='2'") THERE_AND_BACK("x='2' y='12'", "x='9' y='12'"), "", ""},
    {WALL("6,8 6,16", "z='3' height='2'")
         THERE_AND_BACK("x='2' y='12' z='3'", "x='9' y='12' z='3'"),
     "link-blocked link-blocked ", ""},
    {"<areas><area id='pool' terrain='water' z='1.5' depth='2' points='18,13 22,13 22,18 "
     "18,18'/></areas>" THERE_AND_BACK("x='15' y='15'", "x='26' y='15'"),
     "link-needs-swimmer link-needs-swimmer ", ""},
    {"<areas><area id='pool' terrain='water' points='18,13 22,13 22,18 "
     "18,18'/></areas>" THERE_AND_BACK("x='15' y='15'", "x='26' y='15'"),
     "link-needs-swimmer link-needs-swimmer ", ""},
    {"<areas><area id='pier' terrain='ground' points='29,14 36,14 36,16 "
     "29,16'/></areas>" THERE_AND_BACK("x='20' y='15'", "x='34' y='15'"),
     "", ""},
    {THERE_AND_BACK("x='2' y='12' layer='cellar'", "x='9' y='12'"), "models-need-one-layer ", NULL},
};

static char *errors_of(RondaLevel *level) {
    require(bake_level(level, NULL, NULL), "the level does not bake");
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    GString *codes = g_string_new(NULL);
    for (int32_t i = 0; i < report.error_count; i++)
        g_string_append_printf(codes, "%s ", report.problems.items[i].type->code);
    return g_string_free(codes, FALSE);
}

TEST_EACH(a_link_that_cannot_be_walked_is_an_error_that_a_path_mends, G_N_ELEMENTS(cases)) {
    g_autofree Blocks *house = house_new();
    for (int by_path = 0; by_path < 1 + (cases[_i].by_path != NULL); by_path++) {
        g_autoptr(RondaLevel) level =
            blocks_level(house, by_path ? "link='path'" : "", cases[_i].body);
        g_autofree char *errors = errors_of(level);
        ck_assert_str_eq(errors, by_path ? cases[_i].by_path : cases[_i].straight);
        if (*errors)
            continue;
        g_autoptr(Play) play = play_level(g_steal_pointer(&level), "");
        if (!strstr(cases[_i].body, "pier"))
            play_watched(play, house, 2000);
    }
}

TEST(a_dragged_node_has_the_ways_that_a_first_check_finds_and_the_meshes_are_read_once) {
    g_autofree Blocks *house = house_new();
    g_autoptr(RondaLevel) level =
        blocks_level(house, "link='path'", THERE_AND_BACK("x='20' y='10'", "x='28' y='10'"));
    require(bake_level(level, NULL, NULL), "the level does not bake");
    g_auto(RnReport) kept = {0};
    rn_check(&kept, level);
    RondaElement *node = kept.graph.nodes[0].element;
    const RnNav *nav = NULL;
    for (int step = 0; step < 6; step++) {
        rn_set(level, node, rn_number_value(RN_X, 17 + step * 0.5));
        rn_check_moved(&kept, &node, 1);
        nav = nav ? nav : kept.graph.paths->nav;
        ck_assert(nav && nav == kept.graph.paths->nav);
        g_auto(RnReport) fresh = {0};
        rn_check(&fresh, level);
        ck_assert_int_gt(rn_piece_count(&kept.graph, 0), 1);
        for (int32_t link = 0; link < 2; link++)
            ck_assert_double_eq(rn_link_travel(&kept.graph, link).length,
                                rn_link_travel(&fresh.graph, link).length);
    }
}

static const struct {
    const char *body;
    int tight;
} squeezes[] = {
    {WALL("6,8 6,11.9", "") THERE_AND_BACK("x='2' y='12'", "x='9' y='12'"), 2},
    {WALL("6,8 6,11.5", "") THERE_AND_BACK("x='2' y='12'", "x='9' y='12'"), 0},
    {WALL("6,8 6,11.9", "z='3'") THERE_AND_BACK("x='2' y='12'", "x='9' y='12'"), 0},
    {WALL("6,8 6,16", "height='0.2'") THERE_AND_BACK("x='2' y='12'", "x='9' y='12'"), 0},
    {WALL("11,0 11,3.4", "z='3'") UPSTAIRS, 2},
    {WALL("11,0 11,3.4", "height='2.5'") UPSTAIRS, 0},
};

TEST_EACH(a_link_is_tight_beside_a_wall_on_its_own_storey, G_N_ELEMENTS(squeezes)) {
    g_autofree Blocks *house = house_new();
    g_autoptr(RondaLevel) level = blocks_level(house, "", squeezes[_i].body);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    ck_assert_int_eq(report.problems.count, squeezes[_i].tight);
    for (int32_t i = 0; i < report.problems.count; i++)
        ck_assert_ptr_eq(report.problems.items[i].type, &rn_link_tight);
}

#define FLYING(from, to)                                                                           \
    "<nodes><node id='g' " from                                                                    \
    " next='b' spawn='true' moves='fly' altitude='2'/><node id='b' " to " next='g'/></nodes>"

static const struct {
    const char *body;
    const RnProblemType *warning;
} brushes[] = {
    {THERE_AND_BACK("x='20' y='8.8'", "x='28' y='8.8'"), &rn_link_near_model},
    {THERE_AND_BACK("x='20' y='8.7'", "x='28' y='8.7'")},
    {THERE_AND_BACK("x='13' y='5.1'", "x='20' y='5.1'"), &rn_link_near_model},
    {THERE_AND_BACK("x='17.5' y='5.1'", "x='20' y='5.1'")},
    {THERE_AND_BACK("x='12.1' y='8'", "x='12.1' y='18'")},
};

TEST_EACH(a_link_is_tight_beside_a_wall_of_a_model_but_not_a_kerb_or_a_ceiling,
          G_N_ELEMENTS(brushes)) {
    g_autofree Blocks *house = house_new();
    for (int by_path = 0; by_path < 2; by_path++) {
        g_autoptr(RondaLevel) level =
            blocks_level(house, by_path ? "link='path'" : "", brushes[_i].body);
        require(bake_level(level, NULL, NULL), "the level does not bake");
        g_auto(RnReport) report = {0};
        rn_check(&report, level);
        if (by_path && _i == 2) /* A node itself is that near. */
            continue;
        ck_assert_int_eq(report.problems.count, brushes[_i].warning && !by_path ? 2 : 0);
        for (int32_t i = 0; i < report.problems.count; i++)
            ck_assert_ptr_eq(report.problems.items[i].type, brushes[_i].warning);
    }
}

static double distance_to(Block block, RnSegment line) {
    double least = INFINITY;
    for (int i = 0; i <= 1000; i++) {
        RondaVector at = rn_mix(line.from, line.to, i / 1000.0);
        RondaVector nearest = {rn_clamp(at.x, block.least.x, block.most.x),
                               rn_clamp(at.y, block.least.y, block.most.y)};
        least = rn_min(least, rn_distance(at, nearest));
    }
    return least;
}

TEST(the_nearest_flank_is_the_nearest_block_that_is_beside_the_body) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    const RnMover human = {.radius = 0.3, .height = 1.8, .step_height = 0.4, .max_slope = 45};
    int found = 0;
    for (int i = 0; i < 300; i++) {
        double bottom = g_rand_double_range(dice, -2, 3);
        Block block = {{4, 4, bottom}, {6, 6, bottom + g_rand_double_range(dice, 0.1, 4)}};
        RnPlace from = {{g_rand_double_range(dice, 3, 7), g_rand_double_range(dice, 3.5, 4)}};
        RnPlace to = {{g_rand_double_range(dice, 3, 7), g_rand_double_range(dice, 3.5, 4)}};
        g_autofree Blocks *yard = g_new0(Blocks, 1);
        blocks_add(yard, block);
        g_autoptr(RondaLevel) level = blocks_level(yard, "", "");
        g_auto(RnArena) arena = {0};
        RnFlank flank = rn_nearest_flank(rn_scene_new(&arena, level), &human, from, to, 0.3);
        bool is_beside = block.most.z > 0.8 && bottom < 0.95 * 1.8;
        double distance = distance_to(block, (RnSegment){from.position, to.position});
        ck_assert_double_eq_tol(flank.distance, rn_min(is_beside ? distance : 1, 0.297), 0.002);
        found += flank.model != NULL;
    }
    ck_assert_int_gt(found, 50);
}

TEST_EACH(a_steep_flight_is_a_warning_until_it_finds_its_way, 2) {
    g_autofree Blocks *house = house_new();
    g_autoptr(RondaLevel) level = blocks_level(house, _i ? "link='path'" : "",
                                               FLYING("x='22.5' y='10'", "x='23.05' y='10' z='5'"));
    require(bake_level(level, NULL, NULL), "the level does not bake");
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    ck_assert_int_eq(report.problems.count, _i ? 0 : 2);
    for (int32_t i = 0; i < report.problems.count; i++)
        ck_assert_ptr_eq(report.problems.items[i].type, &rn_link_too_fast);
}

TEST(a_patrol_takes_a_ladder_at_its_own_speed) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play = play_level(
        blocks_level(house, "link='path'",
                     "<gaps><gap points='12.5,18 11.5,18' to-z='3'/></gaps>" THERE_AND_BACK(
                         "x='14' y='18'", "x='10' y='18' z='3'")),
        "");
    RondaPoint last = {14, 18, 0};
    for (int tick = 0; last.x > 10.1; tick++) {
        require(tick < 130, "it does not get up");
        play_until(play, tick);
        ck_assert_double_le(rn_distance3(last, play_feet(play, 0)), 3.0 / 60 * 1.02);
        last = play_feet(play, 0);
    }
}

TEST(a_patrol_inside_a_wide_block_is_an_error) {
    g_autofree Blocks *yard = g_new0(Blocks, 1);
    blocks_add(yard, (Block){{0, 0, -1}, {40, 40, 0}});
    blocks_add(yard, (Block){{5, 5, 0}, {35, 35, 6}});
    g_autoptr(RondaLevel) level =
        blocks_level(yard, "", THERE_AND_BACK("x='6' y='6'", "x='20' y='20'"));
    g_autofree char *errors = errors_of(level);
    ck_assert_str_eq(errors, "node-in-wall node-in-wall ");
}

TEST_EACH(a_slope_is_walked_only_if_it_is_gentle_enough, 4) {
    g_autofree Blocks *hill = g_new0(Blocks, 1);
    double height = _i % 2 ? 4.5 : 3.5;
    blocks_add(hill, (Block){{0, 0, -1}, {4, 4, 0}});
    blocks_add(hill, (Block){{4, 0, -1}, {8, 4, height}, height});
    blocks_add(hill, (Block){{8, 0, -1}, {12, 4, height}});
    g_autoptr(RondaLevel) level = blocks_level(hill, _i / 2 ? "max-slope='50'" : "",
                                               THERE_AND_BACK("x='2' y='2'", "x='10' y='2'"));
    g_autofree char *errors = errors_of(level);
    ck_assert_str_eq(errors, _i == 1 ? "link-impassable link-impassable " : "");
}

TEST(a_patrol_on_stairs_keeps_the_timetable_of_the_plan) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play = play_level(blocks_level(house, "", UPSTAIRS), "");
    for (int tick = 0; tick <= 520; tick++) {
        play_watched(play, house, tick);
        ck_assert_double_eq_tol(play_feet(play, 0).x, 28 - 26.0 * tick / 520, 1e-9);
    }
    ck_assert_double_eq(play_feet(play, 0).z, 3);
    play_expect(play, "26 metres at 3 a second", "arrive", "0 g arrive g, 520 g arrive b");
}

TEST_EACH(stored_bends_have_their_heights_and_give_the_same_walk, 2) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) planned =
        play_level(blocks_level(house, _i ? "link='path'" : "", cases[_i ? 2 : 0].body), "");
    RondaLevel *level = rn_level_copy(planned->level);
    bake_bends(level);
    int bends = 0;
    RN_EACH_CHILD (bend, rn_level_first(level, RN_KIND_NODE), RN_KIND_BEND) {
        RondaVector at = {rn_number(bend, RN_BEND_X), rn_number(bend, RN_BEND_Y)};
        ck_assert_double_eq_tol(blocks_floor(house, at, rn_number(bend, RN_BEND_Z) + 0.01),
                                rn_number(bend, RN_BEND_Z), 1e-9);
        bends++;
    }
    ck_assert(bends >= 2 && bends <= (_i ? 8 : 3));
    g_autoptr(Play) stored = play_level(level, "");
    for (int tick = 0; tick < 1200; tick++) {
        play_until(planned, tick);
        play_until(stored, tick);
        require(rn_distance3(play_feet(planned, 0), play_feet(stored, 0)) == 0,
                "they differ on tick %d", tick);
    }
}
