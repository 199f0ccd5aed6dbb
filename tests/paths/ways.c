/* Which way a path link takes, and what is said where it has none. */
#include "paths/levels.h"

#define FENCE(more) "<wall points='150,-500 150,500' " more "/>"
#define BOUNDED(view, body)                                                                        \
    "<level version='1' bounds='-50,-200 350,200' view='" view "'>" body "</level>"
#define SLIT(half)                                                                                 \
    WALLS("<wall points='150,-500 150,-" #half "'/><wall points='150," #half " 150,500'/>")
#define GAP(more) "<gaps><gap points='130,90 170,90' " more "/></gaps>"
#define CELL "<wall points='280,-20 320,-20 320,20 280,20 280,-20'/>"

static const struct {
    const char *level;
    const char *codes;
    double length; /* Of the first link, to within half a unit; 0 for no way. */
} cases[] = {
    {SHUTTLE("", ""), "", 300},
    {WALLS(BLOCK) SHUTTLE("", ""), "", 314.2},
    {WALLS(BLOCK) SHUTTLE("link='straight'", ""), "link-blocked", 300},
    {WALLS(BLOCK) SHUTTLE("", "spawn='true' radius='30'"), "", 335.2},
    {WALLS(BLOCK CELL) SHUTTLE("", ""), "no-way no-way", 0},
    {WALLS("<wall points='290,-9 310,-9 300,9' closed='true'/>") SHUTTLE("", ""), "node-in-wall",
     0},
    {WALLS("<wall points='-50,4 350,4'/>") SHUTTLE("", ""), "link-tight link-tight", 300},
    {WALLS(BLOCK "<wall points='304,-30 304,30'/>") SHUTTLE("", ""), "link-tight link-tight",
     314.2},
    {WALLS(FENCE("blocks-movement='false'")) SHUTTLE("", ""), "", 300},
    {"<doors><door id='d' points='150,-9 150,9' locked='true' game-opens='true'/></doors>" SHUTTLE(
         "", ""),
     "", 300},
    {BOUNDED("top", SLIT(8) SHUTTLE("", "")), "", 300},
    {BOUNDED("top", SLIT(7.9) SHUTTLE("", "")), "no-way no-way", 0},
    {WALLS(FENCE("")) SHUTTLE("", ""), "", 1064.7},
    {BOUNDED("top", WALLS(FENCE("")) GAP("") SHUTTLE("", "")), "", 356.2},
    {BOUNDED("top", WALLS(FENCE("")) GAP("one-way='true'") SHUTTLE("", "")), "no-way", 356.2},
    {BOUNDED("top", WALLS(FENCE("")) "<gaps><gap points='149,0 151,0'/></gaps>" SHUTTLE("", "")),
     "", 300},
    {SHUTTLE("", "layer='up'"), "no-way no-way", 0},
    {GAP("to-layer='up'") SHUTTLE("", "layer='up'"), "", 356.2},
    {"<gaps><gap points='0,0 0,0' to-layer='up'/></gaps>" SHUTTLE("", "layer='up'"), "", 300},
    {"<areas><area id='w' terrain='water' points='100,-50 200,-50 200,30 100,30'/></areas>" SHUTTLE(
         "", ""),
     "", 314.2},
    {"<areas><area id='w' terrain='water' points='100,-50 200,-50 200,30 100,30'/></areas>" SHUTTLE(
         "swims='true'", ""),
     "", 300},
    {WALLS(BLOCK "<wall points='50,-500 50,500' height='10'/>") SHUTTLE("moves='hop'", ""), "",
     314.2},
    {WALLS(BLOCK "<wall points='50,-500 50,500' height='20'/>") SHUTTLE("moves='fly'", ""), "",
     314.2},
    {BOUNDED("top", WALLS(FENCE("height='40'")) SHUTTLE("moves='fly'", "")), "no-way no-way", 0},
    {BOUNDED("side", WALLS(BLOCK) SHUTTLE("moves='fly'", "")), "", 314.2},
};

static char *codes_of(const RnReport *report) {
    GString *codes = g_string_new(NULL);
    for (int32_t i = 0; i < report->problems.count; i++)
        g_string_append_printf(codes, "%s%s", i ? " " : "", report->problems.items[i].type->code);
    return g_string_free(codes, FALSE);
}

TEST_EACH(a_path_goes_where_its_routes_enemies_can, RN_COUNT(cases)) {
    g_autoptr(RondaLevel) level = test_level(cases[_i].level);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    g_autofree char *codes = codes_of(&report);
    ck_assert_str_eq(codes, cases[_i].codes);
    const RnLinkPath *path = rn_graph_path(&report.graph, 0);
    bool lost = path && path->outcome == RN_LINK_NO_PATH;
    ck_assert_double_eq_tol(lost ? 0 : rn_link_travel(&report.graph, 0).length, cases[_i].length,
                            0.5);
}

TEST(a_body_turns_corners_in_corridors_that_it_just_fills) {
    g_autoptr(RondaLevel) level = test_level(WALLS(
        "<wall points='-8,-8 308,-8 308,208 292,208 292,8 -8,8 -8,-8'/>") "<nodes><node id='a' "
                                                                          "x='0' y='0' next='b' "
                                                                          "spawn='true' "
                                                                          "link='path'/>"
                                                                          "<node id='b' x='300' "
                                                                          "y='200' next='a' "
                                                                          "link='path'/></nodes>");
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    ck_assert_int_eq(report.problems.count, 0);
    ck_assert_double_eq_tol(rn_link_travel(&report.graph, 0).length, 292 + 192 + 4 * G_PI, 0.2);
}

TEST(a_climber_goes_by_a_ladder_that_is_off_its_line) {
    g_autoptr(RondaLevel) level = test_level(BOUNDED(
        "top",
        WALLS(FENCE("height='40'")) "<areas><area id='l' terrain='ladder' "
                                    "points='130,80 170,80 170,120 130,120'/></areas>" SHUTTLE(
                                        "climbs='true'", "")));
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    ck_assert_int_eq(report.problems.count, 0);
    ck_assert_double_gt(rn_link_travel(&report.graph, 0).length, 340);
}

TEST(no_way_names_both_ends) {
    g_autoptr(RondaLevel) level = test_level(WALLS(CELL) SHUTTLE("", ""));
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    g_autofree char *message = problem_message(&report, &report.problems.items[0]);
    assert_contains(message, "from “a” to “b”");
}

/* The effort that the link of a shuttle takes, with so many rows of posts beyond its nodes. */
static int64_t effort_among(int rows, const char *walls, RnLinkOutcome outcome, int64_t most) {
    g_autoptr(GString) text = g_string_new("<walls>");
    for (int i = 0; i < rows * rows; i++)
        g_string_append_printf(text, "<wall points='%d,%d %d,%d'/>", i % rows * 53,
                               300 + i / rows * 47, i % rows * 53 + 9, 311 + i / rows * 47);
    g_string_append_printf(text, "%s</walls>" SHUTTLE("", ""), walls);
    g_autoptr(RondaLevel) level = test_level(text->str);
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnLinkPlanner planner;
    rn_link_planner_init(&planner, rn_scene_new(&arena, level), &glib_allocator, most);
    RnLinkQuery query = {{.radius = 8}, {{0, 0}}, {{300, 0}}};
    RnBox concern;
    ck_assert_int_eq(rn_plan_link(&planner, &query, &concern), outcome);
    int64_t effort = most - planner.effort_left;
    rn_link_planner_free(&planner);
    return effort;
}

TEST(the_rest_of_a_level_costs_nothing_even_where_the_goal_is_shut_in) {
    ck_assert_int_le(effort_among(100, BLOCK, RN_LINK_BENT, RN_LINK_EFFORT),
                     2 * effort_among(10, BLOCK, RN_LINK_BENT, RN_LINK_EFFORT));
    ck_assert_int_le(effort_among(100, CELL, RN_LINK_NO_PATH, RN_LINK_EFFORT),
                     2 * effort_among(30, CELL, RN_LINK_NO_PATH, RN_LINK_EFFORT));
}

TEST(a_search_past_its_limit_does_not_claim_that_there_is_no_way) {
    effort_among(10, BLOCK, RN_LINK_TOO_HARD, 20);
}

static void *allocate_at_most(void *left, void *block, size_t size) {
    if (size && (*(int *)left)-- <= 0)
        return NULL;
    return g_realloc(block, size);
}

TEST_EACH(a_lack_of_memory_is_never_taken_for_a_lack_of_a_way, 2) {
    g_autofree char *path = test_source(_i ? "tests/compatibility/0.2/ledges.ronda"
                                           : "tests/compatibility/0.2/paths.ronda");
    int left = INT_MAX;
    RondaLevelOptions options = {sizeof options, {allocate_at_most, &left}};
    g_autoptr(RondaLevel) level = ronda_level_load(path, &options, NULL);
    g_auto(RnReport) whole = {0};
    g_auto(RnReport) report = {0};
    rn_check(&whole, level);
    int allowed = 0;
    for (left = 0; !rn_check(&report, level); left = ++allowed)
        rn_report_free(&report);
    ck_assert_int_gt(allowed, 5);
    require_same_paths(&report.graph, &whole.graph);
}

TEST(a_level_in_metres_has_the_same_paths) {
    g_autoptr(RondaLevel) level = test_level(WALLS(BLOCK) SHUTTLE("", ""));
    g_autoptr(RondaLevel) metres = test_level(
        "<level version='1' units-per-metre='1'><defaults link='path'/><walls><wall "
        "points='3.125,-1.5625 6.25,-1.5625 6.25,0.9375 3.125,0.9375' closed='true'/></walls>"
        "<nodes><node id='a' x='0' y='0' next='b' spawn='true'/><node id='b' x='9.375' y='0' "
        "next='a'/></nodes></level>");
    g_auto(RnReport) usual = {0};
    g_auto(RnReport) small = {0};
    ck_assert(rn_check(&usual, level) && rn_check(&small, metres));
    ck_assert_double_eq(rn_link_travel(&usual.graph, 0).length,
                        32 * rn_link_travel(&small.graph, 0).length);
}
