/* Monsters and their corners, in Quake and in the Dark Mod. */
#include "import/quake_maps.h"

#define ENTITY(class, origin, more)                                                                \
    "{\n'classname' '" class "'\n'origin' '" origin " 0'\n" more "\n}\n"
#define MONSTER(target) ENTITY("monster_dog", "0 0", "'target' '" target "'")
#define CORNER(name, origin, target)                                                               \
    ENTITY("path_corner", origin, "'targetname' '" name "' 'target' '" target "' 'wait' '3'")
#define STEP(class, name, origin, more) ENTITY(class, origin, "'name' '" name "' " more)
#define DARK(body) "Version 2\n" STEP("atdm:ai_guard", "ann", "0 0", "'target0' 'a'") body

static const struct {
    const char *map;
    const char *walks;
    const char *enemies;
} cases[] = {
    {MONSTER("a") CORNER("a", "1 2", "b") CORNER("b", "3 -4", "a"), "0,0 1,-2 3,4 >1"},
    {"// A classic Mac's line end\r" MONSTER("a") CORNER("a", "1 0", ""), "0,0 1,0 >1"},
    {MONSTER("a") CORNER("a", "1 0", "a") CORNER("a", "2 0", "a"), "0,0 1,0 >1"},
    {MONSTER("a") ENTITY("func_door", "1 0", "'targetname' 'a'"), "0,0 >0"},
    {MONSTER("a") ENTITY("func_door", "1 0", "'targetname' 'a'"), "0,0 >0", "class:monster_*"},
    {ENTITY("func_train", "0 0", "'target' 'a'") CORNER("a", "1 0", "a"), ""},
    {"// Game: Quake\r\n{\r\n'wad' 'c:\\wads\\'\r\n'message' 'a \\'b\\' \xE9'\r\n}" MONSTER("a")
         CORNER("a", "1 0", "a"),
     "0,0 1,0 >1"},
    {DARK(STEP("path_corner", "a", "1 0", "'target' 'w'")
              STEP("path_wait", "w", "9 9", "'wait' '1' 'target' 'b'")
                  STEP("path_corner", "b", "2 0", "'target3' 'a'")),
     "0,0 1,0 2,0 >1"},
    {DARK(STEP("path_corner", "a", "1 0", "'target' 't'")
              STEP("path_turn", "t", "9 9", "'target' 't'")),
     "0,0 1,0 1,0 >2"},
    {ENTITY("monster_dog", "0 0", "'target' 'b' 'target ' 'a'") CORNER("a", "1 0", "a")
         CORNER("b", "2 0", "b"),
     "0,0 1,0 >1"},
    {ENTITY("enemy_orc", "0 0", "'target' 'a'") ENTITY("info_waypoint", "1 0", "'targetname' 'a'"),
     "0,0 1,0 >1"},
    {DARK(STEP("path_corner ", "a ", "1 0", "'target' 'a  '")), "0,0 1,0 >1"},
};

TEST_EACH(monsters_follow_their_targets, RN_COUNT(cases)) {
    g_autoptr(Import) import = import_text(cases[_i].map, .enemies = cases[_i].enemies);
    ck_assert_str_eq(walks_of(import->level), cases[_i].walks);
}

TEST(a_corner_keeps_its_name_and_its_wait_is_a_property) {
    g_autoptr(Import) import = import_text(
        ENTITY("monster_dog", "0 0", "'targetname' 'a' 'target' 'a'") CORNER("a", "1 0", "a"));
    assert_contains(text_of(import->level), "<node id=\"a\" x=\"1\" y=\"0\" next=\"a\">\n"
                                            "      <property name=\"wait\" value=\"3\"/>");
}

TEST(waits_and_turns_join_their_corner) {
    g_autoptr(Import) import = import_text(
        DARK(STEP("path_corner", "a", "1 0", "'target' 't'")
                 STEP("path_turn", "t", "9 9", "'angle' '90' 'target' 'w'")
                     STEP("path_wait", "w", "9 9", "'wait' '2' 'wait_max' '5' 'target' 'a'")));
    assert_contains(text_of(import->level),
                    "id=\"a\" x=\"1\" y=\"0\" next=\"a\" wait=\"2\" wait-max=\"5\" facing=\"270\"");
}

#define HALTING(more)                                                                              \
    DARK(STEP("path_corner", "a", "100 0", "'target' 't'")                                         \
             STEP("path_waitfortrigger", "t", "9 9", "'target' 'b'")                               \
                 STEP("path_corner", "b", "200 0", "") more)
#define BO STEP("atdm:ai_guard", "bo", "0 50", "'target' 'a'")

TEST(a_wait_for_a_trigger_halts_each_enemy_that_comes_to_it_until_the_signal) {
    g_autoptr(Import) import =
        import_text(HALTING(BO STEP("atdm:ai_guard", "cy", "0 90", "'target' 'b'")));
    ck_assert_str_eq(walks_of(import->level), "0,0 100,0 >1; 0,-50 100,0 >1; 0,-90 200,0 >1");
    assert_contains(text_of(import->level), "<node id=\"t\" x=\"100\" y=\"0\" next=\"b\"");
    assert_contains(text_of(import->level), "on=\"t\" who=\"ann\" do=\"route\" node=\"t\"");
    assert_contains(text_of(import->level), "on=\"t\" who=\"bo\" do=\"route\" node=\"t\"");
    ck_assert_int_eq(count_of(import->level, RN_KIND_ORDER), 2);
    g_auto(RnReport) report = {0};
    rn_check(&report, import->level);
    ck_assert_int_eq(report.problems.count, 0);
}

TEST(the_orders_of_a_halt_come_and_go_with_its_enemies) {
    const ImportRequest request = {.level_path = "out.ronda", .with_patrols = TRUE};
    g_autoptr(Import) first = import_text(HALTING(""));
    write_quoted("map", HALTING(BO));
    g_autoptr(Import) more = import_refresh(first->level, &request, NULL, NULL);
    ck_assert_int_eq(count_of(more->level, RN_KIND_ORDER), 2);
    write_quoted("map", HALTING(""));
    g_autoptr(Import) fewer = import_refresh(more->level, &request, NULL, NULL);
    ck_assert_int_eq(count_of(fewer->level, RN_KIND_ORDER), 1);
    g_auto(RnReport) report = {0};
    rn_check(&report, fewer->level);
    ck_assert_int_eq(report.problems.count, 0);
}

TEST(several_targets_are_branches_weighted_by_chance) {
    g_autoptr(Import) import = import_text(
        DARK(STEP("path_corner", "a", "1 0", "'target0' 'b' 'target1' 'w'")
                 STEP("path_corner", "b", "2 0", "")
                     STEP("path_wait", "w", "9 9", "'wait' '2' 'chance' '0.25' 'target' 'b'")));
    assert_contains(text_of(import->level),
                    "next=\"b\" weight=\"0.75\">\n      <branch next=\"w\" weight=\"0.25\"/>");
    assert_contains(text_of(import->level),
                    "<node id=\"w\" x=\"1\" y=\"0\" next=\"b\" wait=\"2\"/>");
}

#define FORK(first, second)                                                                        \
    DARK(STEP("path_corner", "a", "1 0", "'target0' 'b' 'target1' 'c'")                            \
             STEP("path_corner", "b", "2 0", "'chance' '" first "'")                               \
                 STEP("path_corner", "c", "3 0", "'chance' '" second "'"))
#define AFTER_CORNER(class, more)                                                                  \
    DARK(STEP("path_corner", "a", "1 0", "'target' 'd'") STEP(class, "d", "9 9", more))

static const char *const as_in_the_game[][2] = {
    {FORK("0.1", "0.2"), "<branch next=\"c\" weight=\"0.9\"/>"},
    {FORK("0.75", "0.75"), "<branch next=\"c\" weight=\"0.25\"/>"},
    {AFTER_CORNER("path_turn", ""), "facing=\"0\""},
    {AFTER_CORNER("path_wait", "'wait' '5' 'wait_max' '2'"), "wait=\"2\" wait-max=\"5\""},
    {AFTER_CORNER("path_wait", "'wait' '5' 'wait_max' '0'"), "wait=\"5\"/>"},
};

TEST_EACH(odd_chances_turns_and_waits_mean_what_they_do_in_the_game, RN_COUNT(as_in_the_game)) {
    g_autoptr(Import) import = import_text(as_in_the_game[_i][0]);
    assert_contains(text_of(import->level), as_in_the_game[_i][1]);
}

TEST_EACH(a_corners_wait_counts_where_textures_lie_in_folders_as_in_quake_ii, 2) {
    g_autoptr(Import) import =
        import_text(_i ? WORLD(FLOOR("e1u1/stone")) MONSTER("a") CORNER("a", "1 0", "a")
                       : WORLD(FLOOR("stone")) MONSTER("a") CORNER("a", "1 0", "a"));
    ck_assert_double_eq(rn_number(rn_level_find(import->level, RN_KIND_NODE, "a"), RN_WAIT),
                        3 * _i);
    assert_contains(notes_of(import), _i ? "--field wait=property" : "--field wait=wait");
}
