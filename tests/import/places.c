/* What the sizes of things, their places and their company tell. */
#include "import/helpers.h"

/* 12 × 2 cells. */
#define STRIP                                                                                      \
    "<map orientation='orthogonal' width='12' height='2' tilewidth='10' tileheight='10'>%s</map>"
#define EMPTY_ROW ",0,0,0,0,0,0,0,0,0,0,0,0"
#define GUARD(x) POINT("class='Guard' y='5' x='" x "'", "")
#define SIZED(attributes, width, height)                                                           \
    "<object " attributes " width='" width "' height='" height "'/>"
#define WITH(attributes, fields)                                                                   \
    "<object width='10' height='10' " attributes ">" PROPERTIES(fields) "</object>"
#define POST(name, x) SIZED("name='" name "' x='" x "'", "2", "10")
#define THREE(text) text text text

static const struct {
    const char *map;
    const char *walks;
    const char *note;
} patrols[] = {
    /* Boxes of one kind and several widths. */
    {OBJECTS("o", SIZED("class='Guard'", "40", "20") SIZED("class='Guard' x='50'", "60", "20")),
     "20,10 35,10 5,10 >1; 80,10 105,10 55,10 >1", "pace across the region"},
    {OBJECTS("o", SIZED("class='Guard'", "40", "20") SIZED("class='Guard' x='50'", "40", "20")),
     "20,10 >0; 70,10 >0"},

    /* Fields that tell which way, and from where. */
    {OBJECTS("o",
             POINT("class='Guard' x='50'", VALUE("distance", "20") VALUE("isVertical", "true"))),
     "50,0 50,20 50,-20 >1"},
    {OBJECTS("o", POINT("class='Guard' x='50'", VALUE("range", "20") VALUE("goesLeft", "true"))),
     "50,0 70,0 30,0 >1"},
    {OBJECTS("o", POINT("class='Guard' x='50'", VALUE("range", "20"))), "50,0 >0"},

    /* Markers at which enemies turn. */
    {TILES("a", "1,0,0,0,0,1,0,1,0,0,0,1" EMPTY_ROW) OBJECTS("o", GUARD("25") GUARD("95")),
     "25,5 45,5 15,5 >1; 95,5 105,5 85,5 >1", "between the markers"},
    {TILES("Coins", "1,0,0,0,0,1,0,1,0,0,0,1" EMPTY_ROW) OBJECTS("o", GUARD("25") GUARD("95")),
     "25,5 >0; 95,5 >0"},
    {OBJECTS("o", POST("border_left", "18") POST("border_right", "60") GUARD("40") GUARD("90")),
     "40,5 55,5 25,5 >1; 90,5 115,5 67,5 >1"},
    {OBJECTS("o", POST("border_left", "0") POST("border_right", "118") GUARD("40")), "40,5 >0"},

    /* Beside a layer of enemies. */
    {OBJECTS("Enemies", POINT("name='a'", ""))
         OBJECTS("Enemy positions", POINT("name='a' x='50'", "") POINT("name='a' x='90'", "")),
     "0,0 50,0 90,0 >1"},
    {OBJECTS("Enemy positions", POINT("x='50'", "") POINT("x='90'", "")), "50,0 >0; 90,0 >0"},
    {OBJECTS("Enemies", POINT("", "")) OBJECTS("Animals", POINT("name='bat' x='50'", "")), "0,0 >0",
     "“bat” may be an enemy"},

    /* The one route that is left passes near the one enemy, though it starts far off. */
    {OBJECTS("o",
             GUARD("400") "<object class='Path' y='50'><polyline points='0,0 390,0'/></object>"),
     "400,5 0,50 390,50 >1", "the nearest route"},

    /* Unknown things that are built like known ones. */
    {OBJECTS("o", BOX("class='altered' name='Wasp'") BOX("class='altered' name='Zog' x='50'")
                      BOX("class='altered' name='Crate' x='90'")),
     "5,5 >0; 55,5 >0"},
    {OBJECTS("o",
             BOX("class='Player'") BOX("class='Zog' x='50'") SIZED("class='Wibble'", "20", "20")),
     "55,5 >0", "--take class:Zog=nothing"},
    {OBJECTS("o", BOX("class='Player'") BOX("class='Zog' x='50'") GUARD("90")), "90,5 >0"},

    /* What may be otherwise is said. */
    {OBJECTS("o", POINT("class='PatrollingGuard'", "")), "0,0 >0", "the map has no route for it"},
    {OBJECTS("o", POINT("class='Guard'", VALUE("state", "patrolling"))), "0,0 >0",
     "its field “state” gave no route"},
    {TILES("Trapdoors", "1,0,0,0,0,0,0,0,0,0,0,0" EMPTY_ROW), "", "--take layer:Trapdoors=door"},
    {OBJECTS("o", GUARD("5")), "5,5 >0", "Found no player's start."},
    {OBJECTS("o", GUARD("5") WITH("name='Zog' x='50'", VALUE("solid", "true"))), "5,5 >0",
     "it may be an enemy. --take name:Zog=enemy"},
    {OBJECTS("o", WITH("class='Wall'", VALUE("left", "8"))), "", "whatever their fields say"},
    {OBJECTS("o", WITH("class='Door'", VALUE("nextLevel", "cave"))), "", "--take class:Door=goal"},
    {OBJECTS("o", THREE(THREE(BOX("class='Ice'")))), "",
     "“Ice” may be solid, and was left. --take class:Ice=wall"},
};

TEST_EACH(size_place_and_company_tell_patrols, RN_COUNT(patrols)) {
    g_autofree char *map = g_strdup_printf(STRIP, patrols[_i].map);
    g_autoptr(Import) import = import_text(map);
    ck_assert_str_eq(walks_of(import->level), patrols[_i].walks);
    if (patrols[_i].note)
        assert_contains(notes_of(import), patrols[_i].note);
}

#define SOLID_TILE TILESET("<tile id='0'>" PROPERTIES(VALUE("solid", "true")) "</tile>")

static const struct {
    const char *map;
    RnKind kind;
    int count;
} fixtures[] = {
    {OBJECTS("o", BOX("class='ExitTrigger'")), RN_KIND_GOAL, 1},
    {TILESET("<tile id='0' type='exit'/>")
         TILES("a", "1,1,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,1"),
     RN_KIND_GOAL, 2},
    {OBJECTS("o", BOX("class='Boundary'") BOX("class='Boundary' x='20'")
                      BOX("class='Boundary' name='Checkpoint' x='40'")),
     RN_KIND_WALL, 2},
    {OBJECTS("Artifact", POINT("", VALUE("type", "1"))) OBJECTS("o", GUARD("50")), RN_KIND_INTRUDER,
     0},
    {OBJECTS("Floor", BOX("") BOX("name='Chasm' x='50'")), RN_KIND_WALL, 1},
    {OBJECTS("o", BOX("class='FloorSwitch'")), RN_KIND_WALL, 0},
    {OBJECTS("Obstacles", BOX("name='Laser'") BOX("name='Zog' x='50'")), RN_KIND_WALL, 1},
    {OBJECTS("o",
             BOX("name='ground'") "<object name='ground'><polyline points='10,0 50,9'/></object>"),
     RN_KIND_WALL, 2},
    {OBJECTS("o", BOX("class='Link' name='entrance'") BOX("class='Link' name='cave'")),
     RN_KIND_INTRUDER, 1},
    {SOLID_TILE TILES("Background", "2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1")
         TILES("a", "1,1,1,1,1,1,1,1,1,1,0,0" EMPTY_ROW),
     RN_KIND_WALL, 1},
};

TEST_EACH(size_place_and_company_tell_fixtures, RN_COUNT(fixtures)) {
    g_autofree char *map = g_strdup_printf(STRIP, fixtures[_i].map);
    g_autoptr(Import) import = import_text(map);
    ck_assert_int_eq(count_of(import->level, fixtures[_i].kind), fixtures[_i].count);
}

TEST(a_solid_layer_that_the_actors_are_in_is_the_floor) {
    g_autofree char *map =
        g_strdup_printf(STRIP, SOLID_TILE TILES("a", "1,1,1,1,1,1,1,1,1,1,1,1" EMPTY_ROW)
                                   TILES("b", "0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1")
                                       OBJECTS("o", GUARD("25") GUARD("55") GUARD("95")));
    g_autoptr(Import) import = import_text(map);
    ck_assert(!is_in_wall(import->level, 5, 5));
    ck_assert(is_in_wall(import->level, 5, 15));
}

TEST(a_route_written_into_json_from_0_0_counts_from_its_enemy) {
    g_autoptr(Import) import = import_text(
        "{'orientation':'orthogonal','width':9,'height':9,'tilewidth':10,'tileheight':10,'layers':["
        "{'type':'objectgroup','name':'o','objects':[{'type':'Guard','x':50,'y':50,"
        "'properties':{'path':[{'x':0,'y':0},{'x':-30,'y':5}]}}]}]}");
    ck_assert_str_eq(walks_of(import->level), "50,50 20,55 >0");
}

TEST(a_pace_that_would_end_in_a_layer_leaves_it_solid) {
    g_autofree char *map = g_strdup_printf(
        STRIP, TILES("Ground", "1,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1")
                   OBJECTS("o", POINT("class='Guard' x='60' y='5'", VALUE("distance", "55"))));
    g_autoptr(Import) import = import_text(map);
    ck_assert(is_in_wall(import->level, 5, 5));
}
