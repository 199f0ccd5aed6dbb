/* What is guessed from place and from fields, where names and links do not tell. */
#include "import/helpers.h"

#define LINE(attributes) "<object " attributes "><polyline points='0,0 100,0'/></object>"

static const struct {
    const char *map;
    const char *walks;
    const char *note;
    const char *choices;
} patrols[] = {
    /* Which enemy walks which route. */
    {OBJECTS("Enemies", POINT("name='Ann' y='500'", "") POINT("name='Bo' y='900'", ""))
         OBJECTS("Paths", LINE("name='bo_path'") LINE("name='AnnRoute' y='50'")),
     "0,500 0,50 100,50 >1; 0,900 0,0 100,0 >1"},
    {OBJECTS("Enemies", POINT("name='enemy_02' y='500'", "") POINT("name='enemy_3' y='900'", ""))
         OBJECTS("Paths", LINE("name='Guard2Path'")),
     "0,500 0,0 100,0 >1; 0,900 >0", "the route that has its number. --take 'name:enemy*=sentry'"},
    {OBJECTS("o", POINT("class='Guard' y='500'", VALUE("path", "1")) LINE("id='1' name='path2'")
                      LINE("id='2' name='path1' y='50'")),
     "0,500 0,50 100,50 >1; 0,0 100,0 >0"},
    {OBJECTS("o", POINT("class='Guard' x='2'", "") LINE("")), "2,0 0,0 100,0 >1",
     "the route that it stands on"},
    {OBJECTS("o", POINT("class='Wibble' x='2'", "") LINE("class='Path'")), "2,0 0,0 100,0 >1",
     "“Wibble” for an enemy"},
    {OBJECTS("o", POINT("class='Guard' x='50'", "") LINE("class='Path'")), "50,0 100,0 0,0 >1"},
    {OBJECTS("o", POINT("class='Guard' y='90'", "") LINE("class='Path'")), "0,90 0,0 100,0 >1",
     "the nearest route"},
    {OBJECTS("o", POINT("class='Camera' y='20'", "") LINE("class='Path'")), "0,20 >0; 0,0 100,0 >0",
     "Put an enemy on each route"},
    {OBJECTS("o", POINT("class='Guard'", "") "<object><polygon points='0,0 50,9 50,-9'/></object>"),
     "0,0 >0"},
    {OBJECTS("o", POINT("class='Lift'", "") LINE("class='Path'")), "", "“Path” may be a route"},
    {OBJECTS("o", LINE("name='PlatformPath'") LINE("name='camera_path'")), ""},
    {OBJECTS("o", POINT("class='Guard'", "") LINE("class='Path' x='1'")), "0,0 >0; 1,0 101,0 >0",
     NULL, "take class:Guard=sentry"},

    /* Waypoints that nothing links. */
    {OBJECTS("Enemies", POINT("name='7' y='9'", "")) OBJECTS(
         "Marks", POINT("name='7' class='2' x='200'", "") POINT("name='7' class='1' x='100'", "")),
     "0,9 100,0 200,0 >1"},
    {OBJECTS("o", POINT("class='Guard' y='900'", VALUE("route", "b"))
                      POINT("class='Waypoint' x='1'", VALUE("route", "b") VALUE("order", "2"))
                          POINT("class='Waypoint' x='2'", VALUE("route", "b") VALUE("order", "1"))),
     "0,900 2,0 1,0 >1"},
    {OBJECTS("Waypoints", POINT("x='1'", "") POINT("x='50'", "") POINT("x='20'", "")),
     "1,0 50,0 20,0 >0", "in the order in which the map lists them"},
    {OBJECTS("o", POINT("class='Guard' y='9'", VALUE("waypoints", "b, a"))
                      POINT("name='a' x='1'", "") POINT("name='b' x='2'", "")),
     "0,9 2,0 1,0 >1"},
    {OBJECTS("o",
             POINT("class='Guard' y='9'", "<property name='beat' type='list'><item type='object' "
                                          "value='3'/><item type='object' value='2'/></property>")
                 POINT("id='2' x='1'", "") POINT("id='3' x='2'", "")),
     "0,9 2,0 1,0 >1"},

    {OBJECTS("Enemies", POINT("id='4' name='waypoint' y='900'", VALUE("hitPoints", "5")))
         OBJECTS("Paths", LINE("y='890'") "<object>" PROPERTIES(
                              VALUE("parentId", "4")) "<polyline points='0,0 100,0'/></object>"),
     "0,900 0,0 100,0 >1; 0,890 100,890 >0"},
    {OBJECTS("o", "<object class='Guard' y='20' width='10' height='10'>" PROPERTIES(
                      LINK("path", "2")) "</object>" POINT("id='2' x='60' y='20'", "")),
     "5,25 65,25 >0"},
    {OBJECTS("o", "<object class='CameraTransition' width='10' height='90'/>"), ""},
    {TILESET(
         "<tile id='0'>" PROPERTIES(VALUE("guardSpawn", "up")) "</tile><tile id='1'>" PROPERTIES(
             VALUE("guardPoint", "left")) "</tile>") TILES("t", "1,0,0,2,0,0,0,0,0,0,0,0"),
     "5,5 >0", "may be a route"},

    {TILESET("<tile id='0' class='EnemyCover'/>") TILES("t", "1,0,0,0,0,0,0,0,0,0,0,0"), ""},
    {TILESET("<tile id='0' class='EnemyWibble'/>") TILES("t", "1,0,0,0,0,0,0,0,0,0,0,0"), "5,5 >0",
     "may only mark"},

    /* Routes in fields. */
    {OBJECTS("o", POINT("class='Guard' x='90'",
                        VALUE("boundary_left", "50") VALUE("boundary_right", "100"))),
     "90,0 100,0 50,0 >1"},
    {OBJECTS("o", POINT("class='Guard' x='90'",
                        VALUE("boundary_left", "5") VALUE("boundary_right", "9"))),
     "90,0 >0", "“boundary_left” gave no route"},
    {OBJECTS("o",
             POINT("class='Guard' x='50' y='5'", "") "<object width='100' height='10'>" PROPERTIES(
                 VALUE("type", "patrol_area")) "</object>"),
     "50,5 95,5 5,5 >1"},
    {OBJECTS("o", POINT("class='Guard' x='90'", VALUE("patrolEndX", "200"))), "90,0 200,0 >0"},
    {OBJECTS("o", POINT("class='Guard' x='90'", VALUE("start", "7") VALUE("end", "9"))), "90,0 >0",
     "its field “end” gave no route"},
    {OBJECTS("o", POINT("class='Guard' x='90' y='90'", VALUE("patrol", "100,90; 100,200"))),
     "90,90 100,90 100,200 >1", "as pixels"},
    {OBJECTS("o", POINT("class='Guard' x='90' y='90'", VALUE("patrol", "[[9,9],[9,20]]"))),
     "90,90 95,95 95,205 >1", "as columns and rows"},
    {OBJECTS("o", POINT("class='Guard' x='90'", VALUE("patrolDistance", "3"))),
     "90,0 120,0 60,0 >1"},
    {OBJECTS("o", POINT("class='Guard' x='90'", VALUE("minX", "50") VALUE("maxX", "100"))),
     "90,0 100,0 50,0 >1"},
    {OBJECTS("Walls", BOX("x='110' y='-5'"))
         OBJECTS("o", POINT("class='Guard' x='90'", VALUE("patrolRange", "50"))),
     "90,0 102.5,0 40,0 >1"},
    {OBJECTS("Enemies", POINT("x='50' y='5'", "") BOX("name='invisible wall'")
                            BOX("name='invisible wall' x='100'")),
     "50,5 95,5 15,5 >1"},
    {TILES("Enemy collision", "1,0,0,1,0,0,0,0,0,0,0,0")
         OBJECTS("Enemies", POINT("x='18' y='5'", "")),
     "18,5 25,5 15,5 >1"},
    {OBJECTS("o", POINT("class='Guard' x='30' y='9'",
                        "") "<object class='PatrolRegion' width='100' height='60'/>"),
     "30,9 95,9 5,9 >1", "across the region"},
    {OBJECTS("o", POINT("class='Guard' x='90'", VALUE("walking_distance", "30"))),
     "90,0 120,0 60,0 >1"},
    {OBJECTS("o", POINT("class='Guard' x='90'", VALUE("rangeLeft", "1") VALUE("rangeRight", "4"))),
     "90,0 130,0 80,0 >1"},
    {OBJECTS("o", POINT("class='Guard' x='50' y='-25'", "") BOX("name='enemy wall'")
                      BOX("name='enemy wall' x='100'") BOX("name='enemy wall' x='140'")),
     "50,-5 95,-5 15,-5 >1", "Walls: 0."},
    {OBJECTS("o", POINT("class='Guard'", "") "<object><polyline points='0,0 0,10'/></object>"),
     "0,0 >0"},
    {OBJECTS("o", POINT("class='Guard'", VALUE("rangeY", "3"))), "0,0 >0",
     "“rangeY” gave no route"},
    {OBJECTS("o", POINT("class='Guard' x='50' y='5'", "") BOX("name='left'")
                      BOX("name='right' x='100'")),
     "50,5 95,5 15,5 >1"},
    {OBJECTS("o", POINT("class='Guard'", "") POINT("name='pistol'", "")
                      POINT("name='pistol' x='50'", "")),
     "0,0 >0"},
    {OBJECTS("player", POINT("name='BatEntity'", "") POINT("name='mainPlayer' x='9'", "")),
     "0,0 >0"},
    {OBJECTS("o", POINT("class='LavaSlime'", "")), "0,0 >0"},
    {OBJECTS("o", POINT("class='Guard'", VALUE("patrolMode", "wander"))), "0,0 >0",
     "“patrolMode” gave no route"},

    /* Ends. */
    {OBJECTS("Paths", "<object><polyline points='0,0 50,0 50,50'/></object>"),
     "0,0 50,0 50,50 50,0 >0", "--ends loop"},
    {OBJECTS("Paths", "<object><polyline points='0,0 50,0 50,50'/></object>"), "0,0 50,0 50,50 >0",
     NULL, "ends loop"},
    {OBJECTS("Paths", "<object><polyline points='0,0 50,0 50,50'/></object>"), "0,0 50,0 50,50 >2",
     NULL, "ends stop"},
    {OBJECTS("Waypoints", POINT("name='a1' x='1'", VALUE("mode", "ping-pong"))
                              POINT("name='a2' x='2'", "") POINT("name='a3' x='3'", "")),
     "1,0 2,0 3,0 2,0 >0"},
    {OBJECTS("o", POINT("id='1' x='1'", LINK("next", "2")) POINT("id='2' x='2'", "")), "1,0 2,0 >0",
     NULL, "ends back"},

    /* Who is an enemy. */
    {OBJECTS("o", POINT("class='Wibble'", VALUE("sightRange", "90"))), "0,0 >0",
     "the fields of one"},
    {OBJECTS("o", POINT("class='Crate'", VALUE("health", "9"))
                      POINT("class='Spikes'", VALUE("damage", "9"))),
     ""},
    {OBJECTS("o", POINT("class='SpawnPoint'", VALUE("of", "Monster"))), "0,0 >0"},
    {OBJECTS("o", "<object name='Camera' width='320' height='200'/>"), "",
     "“Camera” may be an enemy"},
    {OBJECTS("o", POINT("class='NPC'", "")), "", "was left. --take class:NPC=enemy"},
    {OBJECTS("o",
             POINT("class='Wibble'", "") POINT("class='Coin'", "") POINT("class='Player'", "")),
     "", "“Wibble” may be an enemy, and was left. --take class:Wibble=enemy"},
    {OBJECTS("o", POINT("class='Guard'", "") POINT("class='Wibble'", "") POINT("class='Zog'", "")
                      POINT("class='Tree'", "")),
     "0,0 >0", "enemies among these, which were left: “Wibble”, “Zog”. --take"},
    {TILESET("<tile id='0'><image source='enemies/a.png' width='10' height='10'/></tile>")
         OBJECTS("o", BOX("class='Wibble' gid='1' y='10'") BOX("class='Coin' gid='1'")),
     "5,5 >0", "its picture is among"},
    {OBJECTS("o", POINT("class='WibbleSpawn'", "") POINT("class='FruitSpawn' x='9'", "")), "0,0 >0",
     "spawns something"},
    {OBJECTS("o", POINT("class='WibbleSpawn'", "") POINT("class='Guard' x='9'", "")), "9,0 >0",
     "“WibbleSpawn” may be an enemy"},
    {OBJECTS("triggers", POINT("name='wolfPos'", "")), "0,0 >0"},
    {OBJECTS("o", POINT("class='Guard' x='90' y='90'",
                        VALUE("Path1", "100,200") VALUE("Path0", "100,90"))),
     "90,90 100,90 100,200 >1"},
    {OBJECTS("o", POINT("name='spawner1'", "") POINT("name='player' x='9'", "")), "0,0 >0"},
    {OBJECTS("o", POINT("name='spawner1'", "")), ""},
    {TILES("Enemies", "1,0,0,0,0,0,1,0,0,0,0,0"), "5,5 >0; 25,15 >0",
     "may only mark where enemies turn"},
    {TILES("Boss", "1,1,1,0,1,1,1,0,0,0,0,0"), "", "“Boss” may be an enemy"},
};

TEST_EACH(place_and_fields_make_patrols, RN_COUNT(patrols)) {
    g_autofree char *map = g_strdup_printf(TMX("%s"), patrols[_i].map);
    g_autoptr(Import) import = import_text(map, .choices = patrols[_i].choices);
    ck_assert_str_eq(walks_of(import->level), patrols[_i].walks);
    if (patrols[_i].note)
        assert_contains(notes_of(import), patrols[_i].note);
}

#define FLOOR "0,0,0,0,0,0,0,0,1,1,1,1"
#define ALL "1,1,1,1,1,1,1,1,1,1,1,1"
#define SHAPES                                                                                     \
    "<object width='30' height='10'/><object y='10' width='10' height='20'/>" BOX("x='30' y='20'")
#define EIGHT(thing) thing thing thing thing thing thing thing thing
#define STANDING OBJECTS("Enemies", BOX("y='10'") BOX("x='10' y='10'") BOX("x='30' y='10'"))

static const struct {
    const char *map;
    const char *plan;
    bool is_side;
    const char *choices;
} grounds[] = {
    {TILES("Sky", ALL) TILES("Ground", FLOOR) STANDING, ".... .... ####", true},
    {TILES("Tile Layer 1", FLOOR) STANDING, ".... .... ####", true},
    {TILES("Ground", FLOOR) STANDING, ".... .... ####", false, "view top"},
    {TILES("Ground", ALL) STANDING, ".... .... ...."},
    {TILES("Walls", "1,1,1,1,0,0,0,0,1,1,1,1") STANDING, "#### .... ####"},
    {TILES("Ground", FLOOR) TILES("Collision", "1,0,0,0,0,0,0,0,0,0,0,0") STANDING,
     "#... .... ...."},
    {OBJECTS("Platforms", "<object y='20' width='40' height='10'/>") STANDING, ".... .... ####",
     true},
    {OBJECTS("Floor", "<object width='40' height='30'/>") STANDING, ".... .... ...."},
    {TILES("a", "1,1,1,1,1,0,0,1,1,1,1,1") OBJECTS("Enemies", BOX("x='10' y='10'")),
     "#### #..# ####"},
    {PROPERTIES(VALUE("gravity", "9")), ".... .... ....", true},
    {TILES("Blocks", "0,0,0,0,1,1,1,0,1,1,1,0"), ".... ###. ###."},
    {TILES("Floor", "0,0,0,0,1,1,1,0,1,1,1,0"), ".... .... ...."},
    {TILESET("<tile id='0'><objectgroup>" BOX("") "</objectgroup></tile>") TILES("Coins", FLOOR),
     ".... .... ...."},
    {TILESET("<tile id='0'>" PROPERTIES(VALUE("type", "wall")) "</tile>")
         TILES("a", "1,2,2,2,2,2,2,2,2,2,2,2"),
     "#... .... ...."},
    {TILESET("<tile id='0'>" PROPERTIES(VALUE("walkable", "true")) "</tile>")
         TILES("a", "2,2,2,2,2,1,1,2,2,1,1,2"),
     "#### #..# #..#"},
    {OBJECTS("death_collision", BOX("")), ".... .... ...."},
    {TILES("BackGround", ALL) TILES("BlocksLayer", "0,0,0,0,1,1,1,0,1,1,1,0"), ".... ###. ###."},
    {TILES("Grass", ALL) OBJECTS("o", SHAPES BOX("name='Solid' x='30'")), "#### #... #..#"},
    {TILES("noncollide2", FLOOR), ".... .... ...."},
    {OBJECTS("o", BOX("class='Boundary'") BOX("class='Boundary' x='30'")), "#..# .... ...."},
    {OBJECTS("o", BOX("class='Boundary'")), ".... .... ...."},
    {OBJECTS("Walls", "<object x='-9' y='-9' width='60' height='50'/>") STANDING, ".... .... ...."},
    {OBJECTS("Walls", "<object x='-9' y='-9' width='60' height='50'/>"), "#### #### ####"},
    {OBJECTS("One-way", BOX("")), ".... .... ....", true},
    {TILES("Below", ALL) TILES("World", "0,1,0,0,0,0,0,1,0,0,0,0") TILES("Above", FLOOR),
     ".#.. ...# ...."},
    {TILESET("<tile id='0' type='wall'/>") TILES("Background", "0,0,0,0,1,1,0,0,0,0,0,0")
         TILES("a", FLOOR) STANDING,
     ".... .... ####", true},
    {OBJECTS("Obstacles",
             BOX("name='tree'") BOX("name='health' x='10'") BOX("name='teleport' x='20'")
                 BOX("name='key' x='30'") BOX("name='player' x='20' y='20'")),
     "#... .... ...."},
    {OBJECTS("o", "<object name='fallingPlatform' y='20' width='40' height='10'/>") STANDING,
     ".... .... ####", true},
    {TILES("Walls", ALL) OBJECTS("o", EIGHT(BOX("name='wall' y='20'"))) STANDING, ".... .... #..."},
    {OBJECTS("o", SHAPES), "###. #... #..#"},
    {OBJECTS("o", SHAPES) OBJECTS("Enemies", BOX("")), ".... .... ...."},
    {OBJECTS("o", BOX("") BOX("x='10'") BOX("x='20'")), ".... .... ...."},
    {OBJECTS("o", SHAPES) TILES("Floor", ALL) TILES("Walls", FLOOR), ".... .... ####"},
    {TILESET("") TILES("a", "1,2,2,1,1,2,2,1,1,1,1,1"), "#..# #..# ####", false,
     "take layer:a/name:#0=wall"},
};

TEST_EACH(where_actors_stand_tells_the_walls_and_the_view, RN_COUNT(grounds)) {
    g_autofree char *map = g_strdup_printf(TMX("%s"), grounds[_i].map);
    g_autoptr(Import) import = import_text(map, .choices = grounds[_i].choices);
    ck_assert_str_eq(floor_plan(import->level), grounds[_i].plan);
    ck_assert_int_eq(rn_is_side_view(import->level), grounds[_i].is_side);
}

static const char *const doubts[][2] = {
    {OBJECTS("o", SHAPES) TILES("Walls", FLOOR),
     "“o” may be solid, and was left. --take layer:o=wall"},
    {TILES("Walls", FLOOR) TILES("Huts", "1,1,1,0,1,1,1,0,0,0,0,0") TILES("Sheds", ALL),
     "“Huts” may be solid"},
    {TILES("Floor", ALL) TILES("Walls", FLOOR), "Took it as seen from the top. --view side"},
    {TILES("Collision", FLOOR) TILES("Sight collision", "1,0,0,0,0,0,0,0,0,0,0,0"),
     "their shapes: “Sight collision”. --take 'layer:Sight collision=nothing'"},
    {TILES("Walls", ALL) STANDING, "“Walls” gave walls, but may not be solid"},
    {TILES("Ground", "0,0,0,0,1,1,1,1,1,1,1,1") TILES("Collision", "1,0,0,0,0,0,0,0,0,0,0,0"),
     "“Ground” may be solid"},
    {TILES("wall1", "1,0,0,0,0,0,0,0,0,0,0,0")
         OBJECTS("o", "<object name='wall' y='20' width='40' height='10'/>"),
     "“wall1” gave walls, but may not be solid"},
    {OBJECTS("Coins", BOX("")), "Objects left out: layer:Coins (1)"},
    {OBJECTS("o", BOX("name='LEFT'")), "“LEFT” may be a route"},
    {"<tileset firstgid='1' name='tileset' tilewidth='10' tileheight='10'/>" OBJECTS(
         "Yetis", BOX("gid='1'")),
     "“Yetis” for an enemy, since it seems to be alive. --take layer:Yetis=nothing"},
    {TILES("Walls", "1,0,0,0,1,0,0,0,1,1,1,1"), "but it may be a side view"},
    {TILESET("<tile id='0' type='wall'/>") TILES("a", "0,0,0,0,1,2,2,0,2,2,2,0"),
     "Only some tiles of layer “a”"},
    {OBJECTS("o", "<object name='Wibble' width='200' height='10'/>"), "“Wibble” may be an enemy"},
    {TILES("a", ALL), "but it may be a side view. --view side"},
    {"<tileset firstgid='1' name='platformer' tilewidth='10' tileheight='10'/>" TILES("Floor", ALL),
     "but it may be seen from the top. --view top"},
};

TEST_EACH(a_guess_between_two_readings_is_said_with_its_option, RN_COUNT(doubts)) {
    g_autofree char *map = g_strdup_printf(TMX("%s"), doubts[_i][0]);
    g_autoptr(Import) import = import_text(map);
    assert_contains(notes_of(import), doubts[_i][1]);
}

/* Ledges of 8 cells, or the same on their ends, on a map of 40 × 40 with nobody in it. */
TEST_EACH(a_lone_layer_is_the_walls_and_a_side_view_if_it_lies_in_ledges, 2) {
    g_autoptr(GString) map = g_string_new(
        "<map orientation='orthogonal' width='40' height='40' tilewidth='10' tileheight='10'>"
        "<layer name='a'><data encoding='csv'>");
    for (int i = 0; i < 40 * 40; i++) {
        int along = _i ? i % 40 : i / 40;
        int across = _i ? i / 40 : i % 40;
        g_string_append_printf(map, "%s%d", i ? "," : "", across % 3 == 1 && along % 10 < 8);
    }
    g_autoptr(Import) import = import_text(g_string_append(map, "</data></layer></map>")->str);
    ck_assert_int_eq(count_of(import->level, RN_KIND_WALL), 13 * 4);
    ck_assert_int_eq(rn_is_side_view(import->level), _i);
}

TEST(tiles_that_say_nothing_are_listed_by_number_until_something_tells_the_walls) {
#define MIXED TILESET("") TILES("a", "1,2,2,1,1,2,2,1,1,1,1,1")
    g_autoptr(Import) bare = import_text(TMX(MIXED), .choices = "take layer:a/name:#0=wall");
    const ImportHolding *last = bare->holdings->pdata[bare->holdings->len - 1];
    ck_assert_str_eq(last->selector, "layer:a/name:#1");
    ck_assert_int_eq(last->count, 4);
    g_autoptr(Import) told = import_text(TMX(MIXED TILES("Walls", FLOOR)));
    ck_assert_uint_eq(told->holdings->len, 2);
}

TEST(a_patrol_along_the_surface_of_a_floor_is_lifted_onto_it) {
    g_autoptr(Import) import =
        import_text(TMX(TILES("Walls", FLOOR) OBJECTS(
                        "Guards", "<object x='5' y='21'><polyline points='0,0 30,0'/></object>")),
                    .choices = "view side");
    g_auto(RnReport) report = {0};
    rn_check(&report, import->level);
    ck_assert_int_eq(report.problems.count, 0);
    ck_assert(!strstr(text_of(import->level), "fly"));
    assert_contains(notes_of(import), "Moved 2 nodes");
}

TEST_EACH(a_blocked_link_finds_its_way_if_there_is_one, 2) {
    g_autofree char *map = g_strdup_printf(
        TMX(TILES("Walls", "%s")
                OBJECTS("Guards", "<object x='5' y='5'><polyline points='0,0 20,0'/></object>")),
        _i ? "0,1,0,0,0,1,0,0,0,0,0,0" : "0,1,0,0,0,1,0,0,0,1,0,0");
    g_autoptr(Import) import = import_text(map);
    g_auto(RnReport) report = {0};
    rn_check(&report, import->level);
    ck_assert_int_eq(report.error_count, _i ? 0 : 2);
    ck_assert_int_eq(strstr(text_of(import->level), "link=\"path\"") != NULL, _i);
}

TEST(points_on_the_corners_of_tiles_stand_for_the_tiles) {
    g_autoptr(Import) import = import_text(TMX(TILES("Walls", "1,1,1,1,1,0,0,0,1,0,0,0") OBJECTS(
        "Guards", "<object x='10' y='10'><polygon points='0,0 20,0 20,10 0,10'/></object>")));
    ck_assert_str_eq(walks_of(import->level), "15,15 35,15 35,25 15,25 >0");
}

static const char *const fixtures[][2] = {
    {TILES("Walls", "0,1,0,0,0,0,0,0,0,1,0,0") OBJECTS("o", BOX("class='Door' x='10' y='10'")),
     "<door id=\"Door\" points=\"15,10 15,20\""},
    {TILES("Walls", "0,0,0,0,1,0,1,0,0,0,0,0")
         OBJECTS("Doors", POINT("x='15' y='15'", VALUE("locked", "true"))),
     "points=\"10,15 20,15\" locked=\"true\" game-opens=\"true\""},
    {TILESET("<tile id='0' type='door'/>") TILES("a", "1,1,0,0,0,0,0,0,0,0,0,0"),
     "points=\"0,5 20,5\""},
    {OBJECTS("o", POINT("name='spawn'", "") POINT("name='Player' x='7'", "")), "<intruder x=\"7\""},
    {OBJECTS("o", POINT("name='Starting Point' class='start' x='7'", "")), "<intruder x=\"7\""},
    {OBJECTS("o", BOX("name='LevelExit'")),
     "<goal id=\"LevelExit\" x=\"5\" y=\"5\" radius=\"5\"/>"},
    {OBJECTS("o", "<object class='floor' y='20' width='30'/>"), "points=\"0,20 30,20\""},
    {OBJECTS("Collider", POINT("", "") POINT("x='20'", "") POINT("x='20' y='9'", "")),
     "points=\"0,0 20,0 20,9\" origin"},
    {OBJECTS("Flag", BOX("")), "<goal"},
    {OBJECTS("One-way", BOX("")), "points=\"0,0 10,0\" kind=\"platform\""},
    {TILES("jumpThrough", "1,0,0,0,0,0,0,0,0,0,0,0"), "points=\"0,0 10,0\" kind=\"platform\""},
    {OBJECTS("Ladders", "<object width='10' height='30'/>"), "terrain=\"ladder\""},
};

TEST_EACH(doors_starts_goals_and_terrain_come_in, RN_COUNT(fixtures)) {
    g_autofree char *map = g_strdup_printf(TMX("%s"), fixtures[_i][0]);
    g_autoptr(Import) import = import_text(map);
    assert_contains(text_of(import->level), fixtures[_i][1]);
}

TEST(the_maps_of_a_world_lie_in_their_places_and_keep_their_ids_apart) {
    const char *map =
        TMX(OBJECTS("o", POINT("id='1' class='Guard'", LINK("to", "2")) POINT("id='2' x='9'", "")));
    write_quoted("a.tmx", map);
    write_quoted("m_2_1.tmx", map);
    g_autoptr(Import) import = import_text("{'maps':[{'fileName':'a.tmx','x':-40,'y':'5'}],'"
                                           "patterns':[{'regexp':'m_(\\\\d+)_(\\\\d+)',"
                                           "'multiplierX':40,'multiplierY':30,'offsetX':1}]}");
    ck_assert_str_eq(walks_of(import->level), "-40,5 -31,5 >0; 81,30 90,30 >0");
}
