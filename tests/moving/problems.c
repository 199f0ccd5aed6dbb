/* What validation says of nodes and links on terrain, and in a side view. */
#include "check/check.h"
#include "level/sharing.h"
#include "moving/scenes.h"

#define FLOOR BLOCK(-100, 100, 400, 120, "")
#define PIT WALLS(BLOCK(-100, 100, 20, 900, "") BLOCK(160, 100, 400, 900, ""))
#define LOFT WALLS(FLOOR BLOCK(8, -100, 400, -90, ""))
#define FENCE(more) WALLS("<wall points='50,-50 50,50' " more "/>")
#define BOTH(code) code " g, " code " b"

static const struct {
    const char *level;
    const char *problems;
} cases[] = {
    {SIDE WALLS(FLOOR) SHUTTLE(0, 100, "", 300, 0, ""), ""},
    {SIDE WALLS(FLOOR) SHUTTLE(0, 110, "", 500, 0, ""), "node-in-wall g, node-in-air b"},
    {SIDE SHUTTLE(0, 0, "moves='fly'", 500, 0, ""), ""},
    {SIDE PIT SHUTTLE(10, 92, "", 170, 92, ""), BOTH("link-impassable")},
    {SIDE PIT SHUTTLE(10, 92, "jump-distance='160'", 170, 92, ""), ""},
    {SIDE PIT SHUTTLE(10, 92, "jump-distance='160'", 170, 92, "spawn='true'"),
     BOTH("link-impassable")},
    {SIDE WALLS(FLOOR BLOCK(40, 20, 100, 100, "")) SHUTTLE(0, 92, "", 50, 12, ""),
     "link-impassable g"},
    {SIDE WALLS(FLOOR BLOCK(40, -99, 60, 100, "")) SHUTTLE(0, 92, "", 100, 92, ""),
     BOTH("link-impassable")},
    {SIDE WALLS(FLOOR BLOCK(40, 0, 60, 100, "")) SHUTTLE(0, 50, "moves='fly'", 100, 50, ""),
     BOTH("link-blocked")},
    {SIDE LOFT SHUTTLE(0, 92, "", 0, -108, "") LADDER(-8, -100, 8, 100), "link-needs-climber g"},
    {SIDE LOFT SHUTTLE(0, 92, "climbs='true'", 0, -108, "") LADDER(-8, -100, 8, 100), ""},
    {SIDE PIT SHUTTLE(10, 92, "", 90, 150, "") WATER(20, 110, 160, 900), "node-in-water b"},
    {SIDE WALLS(FLOOR BLOCK(-100, 80, 400, 90, "layer='back'"))
         SHUTTLE(0, 92, "", 300, 72, "layer='back'"),
     BOTH("link-impassable")},
    {FENCE("height='24'") SHUTTLE(0, 0, "", 100, 0, ""), BOTH("link-blocked")},
    {FENCE("height='24'") SHUTTLE(0, 0, "moves='fly'", 100, 0, ""), ""},
    {FENCE("height='40'") SHUTTLE(0, 0, "moves='fly'", 100, 0, ""), BOTH("link-blocked")},
    {FENCE("height='40'") SHUTTLE(0, 0, "moves='fly'", 100, 0, "z='40'"), ""},
    {FENCE("height='12'") SHUTTLE(0, 0, "moves='hop'", 100, 0, ""), ""},
    {FENCE("height='40'") SHUTTLE(0, 0, "", 100, 0, "") LADDER(40, -9, 60, 9),
     BOTH("link-needs-climber")},
    {WALLS(BLOCK(40, -50, 60, 50, "kind='roof' z='40'")) SHUTTLE(0, 0, "", 100, 0, ""), ""},
    {WALLS(BLOCK(40, -50, 60, 50, "kind='roof' z='40'")) SHUTTLE(0, 0, "moves='fly'", 100, 0, ""),
     BOTH("link-blocked")},
    {SHUTTLE(0, 0, "", 100, 0, "") WATER(40, -50, 60, 50), BOTH("link-needs-swimmer")},
    {SHUTTLE(0, 0, "swims='true'", 50, 0, "") WATER(40, -50, 60, 50), ""},
    {WALLS("<wall points='50,4 50,50' height='9'/>") SHUTTLE(0, 0, "", 100, 0, ""),
     BOTH("link-tight")},
};

static char *list_problems(const RnReport *report) {
    GString *text = g_string_new(NULL);
    for (int32_t i = 0; i < report->problems.count; i++)
        g_string_append_printf(text, "%s%s %s", i ? ", " : "", report->problems.items[i].type->code,
                               rn_string(report->problems.items[i].element, RN_ID));
    return g_string_free(text, FALSE);
}

TEST_EACH(each_route_is_judged_for_those_who_take_it, RN_COUNT(cases)) {
    g_autoptr(RondaLevel) level = scene_level(cases[_i].level);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    g_autofree char *found = list_problems(&report);
    ck_assert_str_eq(found, cases[_i].problems);
}

TEST(checking_moved_nodes_finds_what_a_whole_check_does) {
    g_autofree char *path = test_source("examples/levels/platformer.ronda");
    g_autoptr(RondaLevel) level = level_load(path, NULL);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_auto(RnReport) patched = {0};
    rn_check(&patched, level);
    for (int round = 0; round < 200; round++) {
        RondaElement *moved =
            patched.graph.nodes[g_rand_int_range(dice, 0, patched.graph.node_count)].element;
        RnAttribute axis = round % 2 ? RN_X : RN_Y;
        rn_set(level, moved,
               rn_number_value(axis, rn_number(moved, axis) + 8 * g_rand_int_range(dice, -6, 7)));
        g_auto(RnReport) whole = {0};
        require(rn_check_moved(&patched, &moved, 1) && rn_check(&whole, level), "out of memory");
        g_autofree char *found = list_problems(&patched);
        g_autofree char *expected = list_problems(&whole);
        ck_assert_str_eq(found, expected);
    }
    ck_assert_int_gt(patched.error_count, 5);
}
