/* The ways that teams store patrols in Tiled. */
#include "import/helpers.h"

#define LINE "<polyline points='0,0 10,0 10,10'/>"
#define THERE_AND_BACK "0,0 10,0 10,10 10,0 >0"
#define GUARD(link) POINT("id='1' type='Guard' x='5' y='5'", link)

static const struct {
    const char *map;
    const char *walks;
    ImportRequest choices;
} cases[] = {
    /* Shapes, by class, name, layer and group. */
    {OBJECTS("o", "<object class='Patrol'>" LINE "</object>"), THERE_AND_BACK},
    {OBJECTS("o", "<object type='enemy_path'>" LINE "</object>"), THERE_AND_BACK},
    {OBJECTS("o", "<object name='NPCGuard2'>" LINE "</object>"), THERE_AND_BACK},
    {OBJECTS("enemypaths", "<object>" LINE "</object>"), THERE_AND_BACK},
    {"<group name='Enemies'>" OBJECTS("east", "<object>" LINE "</object>") "</group>",
     THERE_AND_BACK},
    {OBJECTS("Routes", "<object><polygon points='0,0 10,0 10,10'/></object>"), "0,0 10,0 10,10 >0"},
    {OBJECTS("Routes", "<object><polyline points='0,0 9,0 9,9 0,0'/></object>"), "0,0 9,0 9,9 >0"},
    {OBJECTS("o", "<object name='river'>" LINE "</object>"), ""},
    {OBJECTS("o", "<object name='sympathy'>" LINE "</object>"), ""},
    {OBJECTS("Enemies", "<object class='GuardZone'>" LINE "</object>"), ""},
    {OBJECTS("o", "<object name='Guard of the east door'>" LINE "</object>"), THERE_AND_BACK},
    {OBJECTS("o", "<object name='zone of the guard'>" LINE "</object>"), ""},
    {OBJECTS("o", "<object name='guard_no_2'>" LINE "</object>"), THERE_AND_BACK},
    {OBJECTS("o", "<object name='no guard 2'>" LINE "</object>"), ""},
    {OBJECTS("o", "<object class='WallGuard'>" LINE "</object>"), THERE_AND_BACK},
    {OBJECTS("o", "<object class='GuardWall'>" LINE "</object>"), ""},
    {OBJECTS("Patrols", "<object name='North wall'>" LINE "</object>"), THERE_AND_BACK},
    {OBJECTS("Patrols", "<object class='Wall'>" LINE "</object>"), ""},

    /* A guard that names a shape. */
    {OBJECTS("o", GUARD(LINK("beat", "2")) "<object id='2'>" LINE "</object>"),
     "5,5 0,0 10,0 10,10 10,0 >1"},
    {OBJECTS("Paths", GUARD(VALUE("route", "east")) "<object name='east'>" LINE "</object>"),
     "5,5 0,0 10,0 10,10 10,0 >1"},
    {OBJECTS("o",
             POINT("name='Ann' x='5' y='5'", LINK("path", "2")) "<object id='2'>" LINE "</object>"),
     "5,5 0,0 10,0 10,10 10,0 >1"},
    {OBJECTS("o", GUARD(LINK("path", "2")) "<object id='2' name='door area'>" LINE "</object>"),
     "5,5 0,0 10,0 10,10 10,0 >1"},
    {OBJECTS("o", GUARD(LINK("path", "0"))), "5,5 >0"},
    {OBJECTS("o", GUARD(LINK("path", "9"))), "5,5 >0"},
    {OBJECTS("o", POINT("class='Platform'", LINK("path", "2")) "<object id='2' name='path'>" LINE
                                                               "</object>"),
     ""},

    /* Chains of points. */
    {OBJECTS("o",
             POINT("id='1' x='1'", LINK("next", "2")) POINT("id='2' x='2'", LINK("next", "1"))),
     "1,0 2,0 >0"},
    {OBJECTS("o",
             POINT("id='2' x='2'", LINK("next", "0")) POINT("id='1' x='1'", LINK("next", "2"))),
     "1,0 2,0 end"},
    {OBJECTS("o", POINT("id='2' x='2'", LINK("next", "3")) POINT("id='3' x='3'", LINK("next", "2"))
                      GUARD(LINK("start", "3"))),
     "5,5 3,0 2,0 >1"},
    {OBJECTS("Waypoints",
             POINT("id='1' x='1'", LINK("prev", "3") LINK("to", "2"))
                 POINT("id='2' x='2'", LINK("to", "3")) POINT("id='3' x='3'", LINK("to", "1"))),
     "1,0 2,0 3,0 >0"},
    {OBJECTS("Guards",
             POINT("id='1' x='1'", LINK("next", "2")) POINT("id='2' x='2'", LINK("next", "1"))),
     "1,0 2,0 >0"},
    {OBJECTS("o",
             POINT("id='1' class='Portal'", LINK("next", "2")) POINT("id='2' class='Portal'", "")),
     ""},
    {OBJECTS("o", GUARD(LINK("target", "2")) POINT("id='2' x='2'", LINK("target", "3"))
                      POINT("id='3' x='3'", LINK("target", "4")) POINT("id='4' x='4'", "")),
     "5,5 2,0 3,0 4,0 end"},
    {OBJECTS("o", POINT("id='1' x='1' class='Stop'", LINK("nextStop", "2"))
                      POINT("id='2' x='2' class='Stop'", LINK("nextStop", "1"))),
     "1,0 2,0 >0"},
    {OBJECTS("o", POINT("id='1' name='lever'", LINK("opens", "2")) POINT("id='2'", "")), ""},
    {OBJECTS("o", POINT("id='1' name='warp'", LINK("to", "2"))
                      POINT("id='2' name='warp'", LINK("to", "1"))),
     ""},

    /* Numbered waypoints. */
    {OBJECTS("Waypoints", POINT("name='Door 1' x='1'", "") POINT("name='Door 2' x='2'", "")),
     "1,0 2,0 >0"},
    {OBJECTS("o", GUARD(LINK("path", "2")) POINT("id='2' name='Tower 1' x='1'", "")
                      POINT("name='Tower 2' x='2'", "")),
     "5,5 1,0 2,0 >1"},
    {OBJECTS("o", POINT("name='Ann' class='Guard'", "") POINT("name='Ann 1' x='1'", "")
                      POINT("name='Ann 2' x='2'", "")),
     "0,0 1,0 2,0 >1"},
    {OBJECTS("Waypoints", POINT("name='Cook 10' x='10'", "") POINT("name='Cook 2' x='2'", "")
                              POINT("name='Cook 1' x='1'", "")),
     "1,0 2,0 10,0 >0"},
    {OBJECTS("o", "<object name='Cook' x='4' y='4' width='2' height='2'/>" POINT(
                      "type='WAYPOINT' name='Cook 1' x='1'", "")
                      POINT("type='WAYPOINT' name='Cook 2' x='2'", "")),
     "5,5 1,0 2,0 >1"},
    {OBJECTS("Patrols", POINT("name='Guard 1' x='1'", "") POINT("name='Guard 2' x='2'", "")),
     "1,0 2,0 >0"},
    {OBJECTS("o", POINT("name='Coin 1'", "") POINT("name='Coin 2'", "")), ""},

    /* Sentries. */
    {OBJECTS("o", POINT("name='Guard 1' x='1'", "") POINT("name='Guard 2' x='2'", "")),
     "1,0 >0; 2,0 >0"},
    {OBJECTS("o", POINT("class='SecurityCamera' x='7'", "")), "7,0 >0"},
    {OBJECTS("o", "<object name='camera bounds' width='9' height='9'/>"), ""},

    /* Selectors. */
    {OBJECTS("Rails", "<object>" LINE "</object>")
         OBJECTS("Paths", "<object x='3'>" LINE "</object>"),
     THERE_AND_BACK,
     {.routes = "layer:rail*"}},
    {OBJECTS("o", GUARD("") POINT("class='Ghost' x='7'", "")),
     "7,0 >0",
     {.enemies = "class:Ghost"}},
    {OBJECTS("o", POINT("x='7'", VALUE("evil", "true")) POINT("x='8'", VALUE("evil", "false"))),
     "7,0 >0",
     {.enemies = "property:evil"}},
    {OBJECTS("o", GUARD("") "<object class='Path'>" LINE "</object>"), "", {.enemies = "none"}},
};

TEST_EACH(conventions_make_patrols, RN_COUNT(cases)) {
    g_autofree char *map = g_strdup_printf(TMX("%s"), cases[_i].map);
    g_autoptr(Import) import =
        import_text(map, .routes = cases[_i].choices.routes, .enemies = cases[_i].choices.enemies);
    ck_assert_str_eq(walks_of(import->level), cases[_i].walks);
}

TEST(properties_become_settings_or_stay_as_they_are) {
    g_autoptr(Import) import =
        import_text(TMX(OBJECTS("o", GUARD(VALUE("Wait_Time", "1.5") VALUE("fov", "60")
                                               VALUE("speed", "fast") VALUE("loot", "a&amp;b")))));
    assert_contains(
        text_of(import->level),
        "wait=\"1.5\" spawn=\"true\" enemy=\"Guard\" route=\"Guard\" sight-angle=\"60\"");
    assert_contains(text_of(import->level), "<property name=\"speed\" value=\"fast\"/>");
    assert_contains(text_of(import->level), "<property name=\"loot\" value=\"a&amp;b\"/>");
    assert_contains(notes_of(import), "“speed” cannot be “fast”");
}

TEST(names_become_valid_and_different_ids) {
    g_autoptr(Import) import =
        import_text(TMX(OBJECTS("Enemies", POINT("name=' Señor #1 '", "")
                                               POINT("name='Señor 1'", "") POINT("name='#'", ""))));
    ck_assert(rn_level_find(import->level, RN_KIND_NODE, "Señor-1"));
    ck_assert(rn_level_find(import->level, RN_KIND_NODE, "Señor-1-2"));
    ck_assert_int_eq(count_of(import->level, RN_KIND_NODE), 3);
}

TEST(the_report_says_what_was_taken_and_left) {
    g_autoptr(Import) import =
        import_text(TMX(OBJECTS("Things", GUARD(LINK("path", "9")) POINT("class='Key'", "")
                                              POINT("class='Key'", ""))),
                    .walls = "layer:Colision");
    assert_contains(notes_of(import), "Standing Enemy: class:Guard (1)");
    assert_contains(notes_of(import), "Objects left out: class:Key (2)");
    assert_contains(notes_of(import), "map:1: the property “path” names object 9");
    assert_contains(notes_of(import), "“layer:Colision” selects nothing");
}
