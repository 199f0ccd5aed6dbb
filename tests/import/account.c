/* The report's account of a map, and things that take their role from others like them. */
#include "import/helpers.h"

#define BODY(name, x) "<object name='" name "' x='" x "' width='10' height='16'/>"

static const char *account_of(const Import *import) {
    const char *notes = notes_of(import);
    for (guint i = 0; i < import->notes->len; i++) {
        const ImportNote *note = import->notes->pdata[i];
        if (note->kind == IMPORT_ACCOUNT)
            return strstr(notes, note->text);
    }
    return "";
}

/* Returns how many things it holds. */
static int write_random_map(GRand *random) {
    static const char *const layers[] = {"o", "Enemies", "Walls", "Two words", "Decor"};
    static const char *const words[] = {"", "Guard", "Zog", "Wall", "Coin", "Player", "Exit"};
    g_autoptr(GString) body = g_string_new(TILESET("<tile id='1' class='Spike'/>"));
    int count = 0;
    for (int layer = 0; layer < 4; layer++) {
        const char *name = layers[g_rand_int_range(random, 0, RN_COUNT(layers))];
        bool has_tiles = g_rand_boolean(random) && !g_str_equal(name, "Enemies");
        g_string_append_printf(
            body, has_tiles ? "<layer name='%s'><data encoding='csv'>" : "<objectgroup name='%s'>",
            name);
        for (int i = 0; i < 12; i++) {
            int pick = g_rand_int_range(random, 0, 4);
            count += pick > 0;
            if (has_tiles)
                g_string_append_printf(body, "%s%d", i ? "," : "", pick);
            else if (pick)
                g_string_append_printf(
                    body, "<object class='%s' name='%s' x='%d' width='10' height='10'/>",
                    words[g_rand_int_range(random, 0, RN_COUNT(words))],
                    words[g_rand_int_range(random, 0, RN_COUNT(words))], 30 * i);
        }
        g_string_append(body, has_tiles ? "</data></layer>" : "</objectgroup>");
    }
    g_autofree char *map = g_strdup_printf(TMX("%s"), body->str);
    write_quoted("map", map);
    return count;
}

TEST_EACH(every_thing_is_counted_once_under_a_selector_that_picks_it, 12) {
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    int count = write_random_map(random);
    g_autoptr(Import) import = import_with((ImportRequest){"map", .without_art = TRUE});
    g_autofree char *account = g_strdup(account_of(import));
    g_autoptr(GRegex) entry = g_regex_new("[:,] (\\w+:[^(,]*) \\((\\d+)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GString) choices = g_string_new(NULL);
    for (g_regex_match(entry, account, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *selector = g_match_info_fetch(match, 1);
        g_autofree char *number = g_match_info_fetch(match, 2);
        count -= (int)g_ascii_strtoll(number, NULL, 10);
        g_string_append_printf(choices, "take %s=nothing\n", selector);
    }
    ck_assert_int_eq(count, 0);

    g_autoptr(Import) emptied =
        import_with((ImportRequest){"map", .choices = choices->str, .without_art = TRUE});
    ck_assert(!strstr(notes_of(emptied), "selects nothing"));
    ck_assert(g_str_has_prefix(account_of(emptied), "Objects left out") ||
              g_str_has_prefix(account_of(emptied), "Tiles left out"));
}

TEST(a_class_that_fared_in_two_ways_is_told_apart_by_name) {
    g_autoptr(Import) import = import_text(TMX(OBJECTS(
        "o", POINT("class='Actor' name='Guard 1'", "") POINT("class='Actor' name='Coin'", ""))));
    assert_contains(account_of(import), "Standing Enemy: layer:o/name:Guard* (1)");
    assert_contains(account_of(import), "Objects left out: layer:o/name:Coin (1)");
}

TEST(what_has_no_name_is_picked_apart_from_its_neighbours) {
    const char *map =
        TMX(OBJECTS("o", POINT("class='Coin'", "") POINT("x='7'", "") POINT("x='9'", "")));
    g_autoptr(Import) guessed = import_text(map);
    assert_contains(account_of(guessed), "class:Coin (1), layer:o/name: (2)");
    g_autoptr(Import) import = import_text(map, .choices = "take layer:o/name:=enemy");
    ck_assert_str_eq(walks_of(import->level), "7,0 >0; 9,0 >0");
}

TEST(a_few_dabs_are_listed_by_their_numbers) {
    g_autoptr(Import) import =
        import_text(TMX(TILESET("") TILES("Entities", "0,0,0,0,0,3,0,4,0,0,0,3")));
    assert_contains(account_of(import), "layer:Entities/name:#2 (2), layer:Entities/name:#3 (1)");
}

TEST(what_is_missing_comes_before_doubts_and_guesses) {
    g_autoptr(Import) import = import_text(TMX(OBJECTS("o", POINT("class='Bat'", ""))));
    const char *notes = notes_of(import);
    const char *const order[] = {"Found no walls", "Found no player", "is a creature",
                                 "class:Bat (1)"};
    for (int i = 0; i < RN_COUNT(order); i++)
        ck_assert_ptr_nonnull(notes = strstr(notes, order[i]));
}

TEST_EACH(an_enemy_that_stands_still_can_be_made_to_pace, 2) {
    const char *map = TMX(OBJECTS("o", POINT("class='Guard' x='15' y='15'", VALUE("roam", "yes"))));
    g_autofree char *walled =
        g_strdup_printf(TMX("%s" OBJECTS("o", POINT("class='Guard' x='15' y='15'", ""))),
                        OBJECTS("Walls", "<object x='30' width='10' height='30'/>"));
    g_autoptr(Import) standing = import_text(map);
    assert_contains(notes_of(standing), "gave no route. --take class:Guard=pacer");
    g_autoptr(Import) import = import_text(_i ? walled : map, .choices = "take class:Guard=pacer");
    ck_assert_str_eq(walks_of(import->level), _i ? "15,15 22.5,15 5,15 >1" : "15,15 35,15 5,15 >1");
}

static const struct {
    const char *objects;
    int enemies;
} families[] = {
    {BODY("Zog_guard", "0") BODY("Zog_idle", "30") BODY("Zog_patrol_y", "60"), 3},
    {BODY("Zog_guard", "0") BODY("Zog_idle", "30") BODY("Zog_coin", "60"), 1},
    {BODY("Zog_guard", "0") BOX("name='Zog_idle' x='30'") BODY("Coin", "60"), 1},
    {BODY("Zog_guard", "0") BODY("Wib_idle", "30") BODY("Coin", "60"), 1},
};

TEST_EACH(what_is_named_and_built_like_an_enemy_is_one, RN_COUNT(families)) {
    g_autofree char *map = g_strdup_printf(TMX(OBJECTS("o", "%s")), families[_i].objects);
    g_autoptr(Import) import = import_text(map);
    ck_assert_int_eq(count_of(import->level, RN_KIND_NODE), families[_i].enemies);
}

TEST(walls_of_one_kind_come_in_together) {
    g_autoptr(Import) import = import_text(TMX(
        OBJECTS("o", "<object class='Zog.Platform' width='30' height='10'/>"
                     "<object class='Zog.Platform' x='30' y='10' width='10' height='20'/>"
                     "<object class='Zog.Platform' name='wall' y='20' width='10' height='10'/>")));
    ck_assert_str_eq(floor_plan(import->level), "###. ...# #..#");
}

TEST(a_solid_body_that_is_alive_is_no_wall) {
    g_autoptr(Import) import = import_text(TMX(OBJECTS(
        "o", "<object class='Creature' width='10' height='10'>" PROPERTIES(
                 VALUE("collision", "true")
                     VALUE("velocity", "10")) "</object>" POINT("class='Player' x='30'", ""))));
    ck_assert_str_eq(walks_of(import->level), "5,5 >0");
    ck_assert_int_eq(count_of(import->level, RN_KIND_WALL), 0);
}

TEST(beside_patrols_a_monster_without_a_path_is_left_and_named) {
    g_autoptr(Import) import =
        import_text("{\n'classname' 'worldspawn'\n}\n"
                    "{\n'classname' 'monster_dog'\n'origin' '0 0 0'\n}\n"
                    "{\n'classname' 'monster_army'\n'origin' '90 0 0'\n'target' 'a'\n}\n"
                    "{\n'classname' 'path_corner'\n'origin' '200 0 0'\n'targetname' 'a'\n}\n");
    assert_contains(notes_of(import), "have no path. --take 'class:monster_*=enemy'");
    assert_contains(account_of(import), "Objects left out: class:monster_dog (1)");
}
