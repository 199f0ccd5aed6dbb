/* Things whose names say nothing that is known. */
#include "import/helpers.h"

#define ONE(class, fields) POINT("class='" class "'", fields)
#define TWO(class, fields) ONE(class, fields) POINT("class='" class "' x='50'", fields)
#define PLAYER POINT("class='Player' x='99'", "")
#define GUARD(fields) POINT("class='Guard' x='70'", fields)
#define COIN ONE("Coin", "")

static const struct {
    const char *map;
    const char *walks;
    const char *choices;
} enemies[] = {
    {OBJECTS("o", TWO("Swordfish", "") GUARD("") COIN), "0,0 >0; 50,0 >0; 70,0 >0"},
    {OBJECTS("o", TWO("Werewolf", "") PLAYER), "0,0 >0; 50,0 >0"},
    {OBJECTS("o", TWO("Stomper", "") PLAYER), "0,0 >0; 50,0 >0"},
    {OBJECTS("o", TWO("Stomper", "") GUARD("") COIN), "70,0 >0"},
    {OBJECTS("o", TWO("Stomper", VALUE("message", "Hello")) PLAYER), ""},
    {OBJECTS("o", TWO("Stomper", "") PLAYER), "", "take class:Stomper=nothing"},
    {OBJECTS("o", TWO("Zog", "") PLAYER), "0,0 >0; 50,0 >0"},
    {OBJECTS("o", TWO("Zog", "") ONE("Wibble", "") PLAYER COIN), ""},
    {OBJECTS("Spawns", ONE("AssassinCap", "") GUARD("") PLAYER COIN), "70,0 >0"},
    {OBJECTS("o", TWO("Zog", VALUE("speed", "40")) PLAYER), "0,0 >0; 50,0 >0"},
    {OBJECTS("Spawns", TWO("Zog", "") PLAYER), "0,0 >0; 50,0 >0"},
    {OBJECTS("o", TWO("Zog", VALUE("mood", "1")) GUARD(VALUE("mood", "2")) COIN),
     "0,0 >0; 50,0 >0; 70,0 >0"},
    {OBJECTS("o", TWO("Zog", VALUE("mood", "1")) GUARD(VALUE("mood", "2"))
                      ONE("Coin", VALUE("mood", "3"))),
     "70,0 >0"},
};

TEST_EACH(enough_signs_of_life_make_an_enemy, RN_COUNT(enemies)) {
    g_autofree char *map = g_strdup_printf(TMX("%s"), enemies[_i].map);
    g_autoptr(Import) import = import_text(map, .choices = enemies[_i].choices);
    ck_assert_str_eq(walks_of(import->level), enemies[_i].walks);
    ck_assert_int_eq(strstr(notes_of(import), "seems to be alive. --take class:") != NULL,
                     g_str_has_prefix(enemies[_i].walks, "0,0"));
}

static const struct {
    const char *objects;
    const char *start;
} starts[] = {
    {POINT("class='Zog' x='7'", "") GUARD("") COIN, "<intruder x=\"7\""},
    {ONE("Zog", "") POINT("class='Fox' x='7'", "") COIN, "<intruder x=\"7\""},
    {POINT("name='knight' x='7'", VALUE("player", "yes")), "<intruder x=\"7\""},
    {ONE("Zog", "") PLAYER, "<intruder x=\"99\""},
    {ONE("Zog", "") ONE("Wibble", "")},
    {TWO("Zog", "")},
    {ONE("Stomper", "")},
    {ONE("Zog", VALUE("destination", "cave"))},
};

TEST_EACH(one_of_a_kind_stands_in_for_a_missing_start, RN_COUNT(starts)) {
    g_autofree char *map = g_strdup_printf(TMX(OBJECTS("o", "%s")), starts[_i].objects);
    g_autoptr(Import) import = import_text(map);
    ck_assert_int_eq(count_of(import->level, RN_KIND_INTRUDER), starts[_i].start != NULL);
    if (starts[_i].start)
        assert_contains(text_of(import->level), starts[_i].start);
}

static const struct {
    int step;
    int size;
    bool is_doubted;
} rows[] = {{30, 10, true}, {10, 10}, {30, 4}};

TEST_EACH(what_is_tiny_or_laid_in_rows_is_no_doubt, RN_COUNT(rows)) {
    g_autoptr(GString) objects = g_string_new(NULL);
    for (int i = 0; i < 9; i++)
        g_string_append_printf(objects, "<object class='Zog' x='%d' width='%d' height='%d'/>",
                               i * rows[_i].step, rows[_i].size, rows[_i].size);
    g_autofree char *map = g_strdup_printf(TMX(OBJECTS("o", "%s")), objects->str);
    g_autoptr(Import) import = import_text(map);
    ck_assert_int_eq(strstr(notes_of(import), "may be an enemy") != NULL, rows[_i].is_doubted);
    assert_contains(notes_of(import), "Zog (9)");
}
