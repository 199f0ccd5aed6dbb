/* Where the actors are and what lies beside a layer outweigh its name. */
#include "import/helpers.h"

#define GUARD_AT(x, y) POINT("class='Guard' x='" x "' y='" y "'", "")
#define FLAGGED(id, name, value) "<tile id='" id "'>" PROPERTIES(VALUE(name, value)) "</tile>"

static const struct {
    const char *map;
    const char *plan;
    int walls;
} plans[] = {
    {TILESET(FLAGGED("0", "ok", "false") FLAGGED("1", "ok", "true") FLAGGED("2", "ok", "true"))
         TILES("Ground and walls", "1,1,1,1,1,2,3,1,1,1,1,1") OBJECTS("o", GUARD_AT("15", "16")),
     "#### #..# ####"},
    {TILESET("") TILES("Platforms", "0,0,0,0,0,0,0,0,1,1,1,0")
         TILES("Foreground", "0,0,0,1,0,0,0,0,0,0,0,0")
             OBJECTS("o", GUARD_AT("5", "15") GUARD_AT("15", "15")),
     ".... .... ###."},
    {OBJECTS("Coin bricks", BOX("x='10'")), ".#.. .... ...."},
    {TILESET("") TILES("Solid", "0,0,0,0,0,0,0,0,1,1,1,1")
         TILES("Platforms", "0,0,0,0,0,1,1,0,0,0,0,0"),
     ".... .... ####", 2},
    {TILESET("") TILES("Solid", "0,0,0,0,0,0,0,0,1,1,1,1")
         TILES("Platforms", "0,0,0,0,0,1,0,0,1,1,1,1"),
     ".... .... ####", 1},
    {TILESET(FLAGGED("0", "collides", "true") FLAGGED("1", "collidesTop", "true"))
         TILES("Tiles", "0,0,0,0,0,2,2,0,1,1,1,1"),
     ".... .... ####", 2},
};

TEST_EACH(actors_get_room_and_footing, RN_COUNT(plans)) {
    g_autofree char *map = g_strdup_printf(TMX("%s"), plans[_i].map);
    g_autoptr(Import) import = import_text(map);
    ck_assert_str_eq(floor_plan(import->level), plans[_i].plan);
    if (plans[_i].walls)
        ck_assert_int_eq(count_of(import->level, RN_KIND_WALL), plans[_i].walls);
}

static const struct {
    const char *map;
    const char *walks;
} enemies[] = {
    {TILESET("") TILES("Enemy reverse", "0,0,0,1,0,0,0,0,0,0,0,0")
         OBJECTS("Enemies", POINT("x='15' y='25'", "")),
     "15,25 >0"},
    {TILESET("") TILES("Bees", "0,1,0,0,0,0,0,0,0,0,0,0")
         TILES("EnemyBoundaries", "0,0,0,0,0,0,0,0,0,0,0,1"),
     "15,5 >0"},
    {TILESET(FLAGGED("0", "tag", "zombie")) TILES("Things", "0,1,0,0,0,0,0,0,0,0,0,0"), "15,5 >0"},
    {OBJECTS("o", POINT("class='Mob' x='20' y='5'", VALUE("roam_len", "20"))), "20,5 30,5 10,5 >1"},
};

TEST_EACH(enemies_are_told_from_what_is_there_for_them, RN_COUNT(enemies)) {
    g_autofree char *map = g_strdup_printf(TMX("%s"), enemies[_i].map);
    g_autoptr(Import) import = import_text(map);
    ck_assert_str_eq(walks_of(import->level), enemies[_i].walks);
}

TEST(a_player_may_be_many_tiles_high) {
    g_autoptr(Import) import =
        import_text(TMX(OBJECTS("Player", "<object width='46' height='45'/>")));
    ck_assert_int_eq(count_of(import->level, RN_KIND_INTRUDER), 1);
}

TEST(one_tile_in_a_layer_of_spawns_is_the_start) {
    g_autoptr(Import) import =
        import_text(TMX(TILESET("") TILES("Spawn", "0,1,0,0,0,0,0,0,0,0,0,0")));
    assert_contains(text_of(import->level), "<intruder x=\"15\" y=\"5\"");
}

TEST(a_map_with_hardly_any_walls_names_the_likeliest_layer) {
    g_autoptr(Import) import = import_text(TMX(TILESET("") TILES("Back", "1,1,1,1,1,1,1,1,1,1,1,1")
                                                   TILES("Main", "1,0,1,0,0,1,0,0,0,0,0,1")
                                                       TILES("Bits", "0,0,0,0,0,0,0,0,0,1,0,0")));
    assert_contains(notes_of(import), "Layer “Main” may have them. --take layer:Main=wall");
}

TEST(things_of_the_class_entity_go_by_their_names) {
    g_autoptr(Import) import = import_text(TMX(
        OBJECTS("o", BOX("class='Entity' name='Rat'") BOX("class='Entity' name='Zog' x='30'"))));
    assert_contains(notes_of(import), "built like one. --take name:Zog=nothing");
}

TEST(tiles_are_accounted_for_by_the_word_in_a_property) {
    g_autoptr(Import) import =
        import_text(TMX(TILESET(FLAGGED("0", "sort", "zog") FLAGGED("1", "sort", "wib"))
                            TILES("Things", "0,1,0,2,0,0,0,0,0,0,0,0")));
    assert_contains(notes_of(import), "property:sort=zog (1), property:sort=wib (1)");
}
