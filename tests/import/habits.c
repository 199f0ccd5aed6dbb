/* Ways in which games lay out their maps, and the report's last word on what was guessed. */
#include "import/helpers.h"

/* 12 × 2 cells. */
#define STRIP                                                                                      \
    "<map orientation='orthogonal' width='12' height='2' tilewidth='10' tileheight='10'>%s</map>"
#define EMPTY_ROW ",0,0,0,0,0,0,0,0,0,0,0,0"
#define AT(name, x) POINT("name='" name "' y='5' x='" x "'", "")
#define BODY(name, x) BOX("name='" name "' x='" x "'")
#define SMALL(name, x) "<object name='" name "' x='" x "' width='8' height='8'/>"
#define LINE(name) "<object name='" name "' y='5'><polyline points='0,0 90,0'/></object>"
#define TILE(id, properties) "<tile id='" id "'>" PROPERTIES(properties) "</tile>"
#define STOP(x, index) POINT("name='PatrolPoint' x='" x "'", VALUE("path_index", index))
#define GROUND "<object name='ground' y='10' width='120' height='10'/>"
#define HALF_SHAPE "<objectgroup><object y='5' width='10' height='5'/></objectgroup>"

static Import *import_strip(const char *body) {
    g_autofree char *map = g_strdup_printf(STRIP, body);
    return import_text(map);
}

static const char *const patrols[][2] = {
    /* Who is an enemy. */
    {OBJECTS("Obstacles", BODY("wall", "0") BODY("slime", "50")), "55,5 >0"},
    {OBJECTS("Enemy collision", BODY("slime", "50")), ""},
    {OBJECTS("o", POINT("class='Entity'", VALUE("entityType", "Bat"))), "0,0 >0"},
    {OBJECTS("o", POINT("class='Spawner'", VALUE("spawned", "Coin")) AT("Player", "9")), ""},
    {OBJECTS("o", POINT("", VALUE("guard spawner", "a"))), "0,0 >0"},
    {OBJECTS("o", AT("GoblinHouse", "0") AT("TreeGoblin", "50")), "50,5 >0"},
    {OBJECTS("o", AT("Witches", "0") AT("Mummies", "50")), "0,5 >0; 50,5 >0"},
    {OBJECTS("o", AT("BossArena", "0") AT("CameraAnchor", "50")), ""},
    {OBJECTS("NPCs", POINT("name='Orc'", VALUE("hp", "9")) AT("Knight", "50")), "0,0 >0"},
    {OBJECTS("o", POINT("class='Say'", VALUE("text", "Hi") VALUE("needSight", "true"))), ""},
    {OBJECTS("o", AT("Player", "0") AT("spawn 1", "50")), "50,5 >0"},
    {TILES("Creatures", "1,0,0,0,0,0,0,0,0,0,0,0" EMPTY_ROW), "5,5 >0"},
    {TILESET(TILE("0", VALUE("name", "ogre")) TILE("1", VALUE("name", "ogre statue")))
         TILES("Things", "1,0,0,0,2,0,0,0,0,0,0,0" EMPTY_ROW),
     "5,5 >0"},
    {OBJECTS("o", POINT("name='Zog'", VALUE("sprite", "enemy2.png"))
                      POINT("name='Zap' x='50'", VALUE("sprite", "enemy_bullet.png"))),
     "0,0 >0"},
    {OBJECTS("o", POINT("class='spawner'", VALUE("spawnID", "zog"))
                      POINT("class='spawner' x='50'", VALUE("spawnID", "apple"))),
     "0,0 >0"},
    {OBJECTS("o", AT("CameraHint", "0")), ""},
    {OBJECTS("o", AT("Player", "0") AT("Prisoner", "50") AT("Prisoner", "90")), ""},

    /* Where each kind has its own name, what is built like one of them is another. */
    {OBJECTS("o", BODY("Wolf", "0") BODY("Fox", "50") BODY("Coin", "70") AT("Player", "9")),
     "5,5 >0; 55,5 >0"},
    {OBJECTS("o", BODY("Monster", "0") BODY("Fox", "50") BODY("Coin", "70") AT("Player", "9")),
     "5,5 >0"},
    {OBJECTS("o", BODY("Wolf", "0") BODY("Zog", "30") BODY("Zog", "50") SMALL("Coin", "70")),
     "5,5 >0; 35,5 >0; 55,5 >0"},
    {OBJECTS("o", BODY("Wolf", "0") BODY("Zog", "30") BODY("Zog", "50") BODY("Coin", "70")),
     "5,5 >0"},

    /* Tower defence. */
    {OBJECTS("o", AT("Spawn", "-40") LINE("Path")), "-40,5 0,5 90,5 >2"},
    {OBJECTS("o", AT("Player", "-40") LINE("Path")), "0,5 90,5 >0"},
    {OBJECTS("o", AT("Spawn", "-40") LINE("Patrol")), "0,5 90,5 >0"},

    /* Routes that are not for enemies. */
    {OBJECTS("o", LINE("door_path") LINE("hatch path")), ""},
    {OBJECTS("o", LINE("door patrol")), "0,5 90,5 >0"},
    {TILES("raft", "1,0,0,0,0,0,0,0,0,0,0,0" EMPTY_ROW) OBJECTS("o", LINE("raft_path")), ""},
    {OBJECTS("Gateways", BODY("1", "0") BODY("2", "50")), ""},

    /* An index that no two points share is their order. */
    {OBJECTS("o", STOP("0", "1") STOP("90", "3") STOP("40", "2")), "0,0 40,0 90,0 >0"},
    {OBJECTS("o", STOP("0", "1") STOP("20", "1") STOP("70", "2") STOP("90", "2")),
     "0,0 20,0 >0; 70,0 90,0 >0"},

    /* Pacing. */
    {OBJECTS("o", POINT("name='Guard' y='5'", VALUE("leftX", "0") VALUE("rightX", "0")
                                                  VALUE("topY", "2") VALUE("bottomY", "18"))),
     "0,5 0,18 0,2 >1"},
    {OBJECTS("o", AT("Enemy", "50") BODY("collider", "0") BODY("collider", "100") GROUND),
     "50,5 95,5 15,5 >1"},
    {OBJECTS("o", AT("Enemy", "50") BODY("collider", "0") BODY("collider", "100")), "50,5 >0"},
    {OBJECTS("EnemySpawn", "<object width='100' height='10'/>"), "50,5 >0"},
    {OBJECTS("EnemyDirection", BOX("")), ""},
    {OBJECTS("o", "<object name='Turret' width='100' height='10'/>"), "50,5 >0"},
    {OBJECTS("o", AT("Guard", "50")) OBJECTS("limit_enemy", BOX("") BOX("x='100'")),
     "50,5 95,5 15,5 >1"},
    {OBJECTS("o", AT("Guard", "50") BODY("EnemyFlip", "0") BODY("EnemyFlip", "100")),
     "50,5 95,5 15,5 >1"},
    {OBJECTS("o", AT("Enemy", "50") BODY("bumper", "0") BODY("bumper", "100")),
     "50,5 95,5 15,5 >1"},
    {OBJECTS("o", AT("Enemy", "50") BODY("left", "0") BODY("right", "100") BODY("up", "70")),
     "50,5 >0"},
    {OBJECTS("Enemies", POINT("name='Patrol' x='50'", VALUE("minX", "40") VALUE("maxX", "90"))),
     "50,0 90,0 40,0 >1"},
    {OBJECTS("o", POINT("name='Guard'", VALUE("minX", "40") VALUE("maxX", "90"))),
     "0,0 90,0 40,0 >1"},
    {OBJECTS("o", POINT("name='Turret'", VALUE("range", "40") VALUE("direction", "left"))),
     "0,0 >0"},
};

TEST_EACH(enemies_and_patrols_are_told_from_what_resembles_them, RN_COUNT(patrols)) {
    g_autoptr(Import) import = import_strip(patrols[_i][0]);
    ck_assert_str_eq(walks_of(import->level), patrols[_i][1]);
}

static const char *const starts[] = {
    OBJECTS("o", POINT("class='Gadgets' x='7'", VALUE("Gadget", "Start"))
                     POINT("class='Gadgets'", VALUE("Gadget", "Zog"))),
    OBJECTS("o", AT("Wibble", "0") AT("level_2_Spawn", "7") AT("Guard", "50")),
    OBJECTS("o", AT("p2start", "0") AT("p1start", "7")),
    OBJECTS("Solid", POINT("x='7'", VALUE("name", "Start"))),
    OBJECTS("o", AT("PlayerShadow", "0") AT("Player", "7")),
    OBJECTS("o", AT("PreviousHeroPoint", "0") AT("Start", "7")),
    OBJECTS("o", AT("zog_start", "7") AT("Wibble", "0") AT("Coin", "0")),
    OBJECTS("o", POINT("class='Exit' name='start' x='7'", "")),
    OBJECTS("o", POINT("x='7'", VALUE("player spawn", "a"))),
    OBJECTS("o", "<object name='spawn' x='7'><polygon points='0,0 10,5 0,10'/></object>"),
    OBJECTS("o", AT("Checkpoint", "7") AT("Checkpoint", "90")),
    OBJECTS("o", AT("Checkpoint", "0") AT("Player", "7")),
};

TEST_EACH(the_start_is_found, RN_COUNT(starts)) {
    g_autoptr(Import) import = import_strip(starts[_i]);
    assert_contains(text_of(import->level), "<intruder x=\"7\"");
}

TEST(a_quake_entity_that_is_named_for_the_player_is_the_start) {
    g_autoptr(Import) import = import_text("{\n'classname' 'worldspawn'\n}\n"
                                           "{\n'classname' 'spawn_player'\n'origin' '7 0 0'\n}\n");
    assert_contains(text_of(import->level), "<intruder x=\"7\"");
}

#define ROW "1,1,2,0,0,0,0,0,0,0,0,0"

static const char *const walls[][2] = {
    {TILESET(TILE("0", VALUE("solid", ""))) TILES("a", ROW), "##.. .... ...."},
    {TILESET(TILE("0", VALUE("blocks", "1"))) TILES("a", ROW), "##.. .... ...."},
    {TILESET(TILE("0", VALUE("solid", "true"))) TILES("Collision", ROW), "##.. .... ...."},
    {TILESET(TILE("1", VALUE("special", "noCollide"))) TILES("Walls", ROW), "##.. .... ...."},
    {TILESET("<tile id='0'>" HALF_SHAPE "</tile>") TILES("Enemies", "1,1,1,1,0,0,0,0,0,0,0,0"),
     ".... .... ...."},
    {TILES("NonWalkable", ROW), "###. .... ...."},
    {TILES("Walkable", "0,1,1,0,0,1,1,1,0,0,0,0") OBJECTS("Enemies", BOX("x='10' y='10'")),
     "#..# #... ####"},
    {TILES("Movable", "0,1,1,0,0,0,0,0,0,0,0,0") OBJECTS("Enemies", BOX("y='20'")),
     ".... .... ...."},
    {TILES("Boundaries", ROW), "###. .... ...."},
    {OBJECTS("Circles", "<object width='10' height='10'><ellipse/></object>"), "#... .... ...."},
    {TILESET("") OBJECTS("Bricks", BOX("gid='1' y='10'")), "#... .... ...."},
    {OBJECTS("Obstacles",
             BODY("wall", "0") BODY("crate", "10") BODY("zog", "20") BODY("player", "30")),
     "##.. .... ...."},
    {OBJECTS("o", "<object name='coin' width='10' height='10'>" PROPERTIES(
                      VALUE("solid", "true")) "</object>"),
     ".... .... ...."},
    {OBJECTS("o", "<object name='Floor' y='20' width='40' height='10'/>" POINT(
                      "name='Guard' x='5' y='28'", "") POINT("name='Guard' x='25' y='15'", "")),
     ".... .... ####"},
    {TILESET("<tile id='0'>" HALF_SHAPE "</tile>") TILES("a", "1,0,0,0,0,0,0,0,2,2,2,2")
         OBJECTS("Enemies", BOX("x='10' y='10'") BOX("x='30' y='10'")),
     "#... .... ####"},
    {TILES("Ground", "0,0,0,0,0,0,0,0,1,1,1,1") TILES("Ground back", ROW)
         OBJECTS("Enemies", BOX("x='10' y='10'") BOX("x='30' y='10'")),
     ".... .... ####"},
    {TILES("Ground", "0,0,0,0,0,0,0,0,1,1,1,1")
         OBJECTS("Enemies", BOX("x='10' y='10'") BOX("x='30' y='20'")),
     ".... .... ####"},
};

TEST_EACH(the_walls_are_found, RN_COUNT(walls)) {
    g_autofree char *map = g_strdup_printf(TMX("%s"), walls[_i][0]);
    g_autoptr(Import) import = import_text(map);
    ck_assert_str_eq(floor_plan(import->level), walls[_i][1]);
}

TEST_EACH(patrols_that_would_need_flight_tell_against_a_side_view, 2) {
    g_autofree char *map = g_strdup_printf(
        TMX(OBJECTS("o", BODY("Spikes", "0") "<object class='%s'><polygon points='0,0 90,0 90,50 "
                                             "0,50 0,100'/></object>")),
        _i ? "Bat" : "Guard");
    g_autoptr(Import) import = import_text(map);
    ck_assert_int_eq(rn_is_side_view(import->level), _i);
}

TEST(a_round_patrol_is_no_sign_of_a_side_view) {
    g_autoptr(GString) map = g_string_new("<map tilewidth='10' tileheight='10'><objectgroup>");
    for (int i = 0; i < 10; i++)
        g_string_append(map, "<object class='Guard'><polygon points='30,0 21,21 0,30 -21,21 -30,0 "
                             "-21,-21 0,-30 21,-21'/></object>");
    g_autoptr(Import) import = import_text(g_string_append(map, "</objectgroup></map>")->str);
    ck_assert(!rn_is_side_view(import->level));
}

#define WALLS TILES("Walls", "1,1,1,1,0,0,0,0,0,0,0,0" EMPTY_ROW)

static const char *const remainders[][2] = {
    {OBJECTS("o", AT("enemy_zog", "0")), "“enemy_zog”. --take name:enemy_zog=nothing"},
    {OBJECTS("Collision", BODY("Zog", "0")), "their shapes: “Zog”. --take name:Zog=nothing"},
    {OBJECTS("o", AT("Spawn", "0")), "Took “Spawn” for the player's start. --take name:Spawn="},
    {OBJECTS("o", AT("Guard", "0") AT("Mushroom", "50")), "“Mushroom”. --take name:Mushroom=enemy"},
    {OBJECTS("o", BODY("Crate", "0") BODY("Tree", "50")), "“Crate”, “Tree”. --take SELECTOR=wall"},
    {WALLS TILES("Marks", "0,0,0,0,0,0,1,0,0,0,0,0" EMPTY_ROW), "--take layer:Marks=enemy"},
    {WALLS TILES("Things", "0,0,0,0,0,0,1,0,0,0,0,0" EMPTY_ROW) OBJECTS("o", AT("Guard", "90")),
     "--take layer:Things=wall"},
    {TILESET(TILE("0", VALUE("dir", "up"))) TILES("a", "1,0,0,0,0,0,0,0,0,0,0,0" EMPTY_ROW),
     "may be a route, and was left. --take property:dir=route"},
    {OBJECTS("o", AT("Guard", "0") BODY("Plant", "50")), "“Plant”. --take name:Plant=enemy"},
    {OBJECTS("o", AT("Guard", "0") AT("Laser", "50")), "“Laser”. --take name:Laser=enemy"},
    {OBJECTS("o", AT("Guard", "0") AT("BulletSpawner", "50")), "--take name:BulletSpawner=enemy"},
    {TILESET(TILE("0", VALUE("name", "zog"))) TILES("Items", "1,0,0,0,0,0,0,0,0,0,0,0" EMPTY_ROW),
     "--take property:name=zog=enemy"},
};

TEST_EACH(what_no_rule_spoke_of_is_named_with_its_option, RN_COUNT(remainders)) {
    g_autoptr(Import) import = import_strip(remainders[_i][0]);
    assert_contains(notes_of(import), remainders[_i][1]);
}

TEST(a_map_that_says_what_everything_is_leaves_only_the_view_to_guess) {
    g_autoptr(Import) import =
        import_strip(WALLS OBJECTS("o", AT("Guard", "70") AT("Player", "90") AT("Coin", "99")));
    for (guint i = 0; i < import->notes->len; i++) {
        const ImportNote *note = import->notes->pdata[i];
        require(!note->option || g_str_has_prefix(note->option, "--view"), "%s", note->text);
    }
}
