/* Choices in place of guesses: in a request, in the file beside the maps, and for a whole folder.
 */
#include "import/helpers.h"

#define THING(class, x, width)                                                                     \
    "<object class='" class "' x='" x "' width='" width                                            \
                            "' height='10'>" PROPERTIES(VALUE("nap", "1500")) "</object>"
#define YARD                                                                                       \
    TMX(TILESET("<tile id='0' type='Rock'/>") TILES("Ground", "0,0,0,0,0,0,0,0,1,2,0,0")           \
            OBJECTS("Things", THING("Wibble", "0", "10") THING("Wibble", "10", "10") THING(        \
                                  "Guard", "20", "8")) OBJECTS("Loot", THING("Coin", "30", "10")))

static const ImportHolding *holding_of(const Import *import, const char *selector) {
    for (guint i = 0; i < import->holdings->len; i++)
        if (g_str_equal(((ImportHolding *)import->holdings->pdata[i])->selector, selector))
            return import->holdings->pdata[i];
    ck_abort_msg("nothing is listed as %s", selector);
    return NULL;
}

TEST(the_map_is_listed_with_what_became_of_it) {
    g_autoptr(Import) import = import_text(YARD);
    g_autofree char *outcome = import_holding_outcome(holding_of(import, "layer:Things"));
    ck_assert_str_eq(outcome, "Enemy (1), Nothing (2)");
    ck_assert_int_eq(holding_of(import, "class:Wibble")->count, 2);
    ck_assert_int_eq(holding_of(import, "class:Rock")->shelf, IMPORT_TILES);
    ck_assert_int_eq(import->fields->len, 1);
}

TEST_EACH(whatever_is_listed_takes_the_role_that_is_chosen_for_it, IMPORT_ROLE_COUNT - 1) {
    static const char *const selectors[] = {"class:Wibble", "class:Guard", "class:Rock",
                                            "layer:Ground"};
    ImportRole role = _i + 1;
    for (int i = 0; i < RN_COUNT(selectors); i++) {
        g_autofree char *choice =
            g_strdup_printf("take %s=%s", selectors[i], import_role_word(role));
        g_autoptr(Import) import = import_text(YARD, .choices = choice);
        const ImportHolding *holding = holding_of(import, selectors[i]);
        ck_assert_int_eq(holding->chosen, role);
        bool has_room_for_all = role != IMPORT_START && role != IMPORT_ROUTE;
        require(!has_room_for_all || holding->became[role] == holding->count, "%s", choice);
    }
}

TEST(a_choice_for_a_class_outranks_one_for_its_layer_and_leaves_the_other_guesses) {
    g_autoptr(Import) import = import_text(
        YARD,
        .choices = "take class:Wibble=enemy\ntake layer:Things=nothing\nfield nap=wait*0.001");
    ck_assert_str_eq(walks_of(import->level), "5,5 >0; 15,5 >0");
    assert_contains(text_of(import->level), "wait=\"1.5\"");
}

TEST_EACH(the_file_is_followed_from_a_folder_above_until_a_request_says_otherwise, 2) {
    g_mkdir_with_parents("maps", 0777);
    write_quoted("maps/a.tmx", YARD);
    test_write(
        "ronda-import.txt",
        "\xEF\xBB\xBF\r\n# Ours\r  TAKE class:wibble = Enemy \r\ntake class:Absent=wall\r\n");
    g_autoptr(Import) import = import_with(
        (ImportRequest){"maps/a.tmx", .choices = _i ? "take class:Wibble=guess" : NULL});
    ck_assert_int_eq(count_of(import->level, RN_KIND_NODE), _i ? 1 : 3);
    ck_assert(!strstr(notes_of(import), "selects nothing"));
    assert_contains(text_of(import->level), "<source-file map=\"ronda-import.txt\"");
}

static const char *const bad_lines[][2] = {
    {"take class:A=baddie", "ronda-import.txt:2: “class:A=baddie” must end in"},
    {"take A=enemy", ":2: “A” is not a selector"},
    {"field a=sped", ":2: “a=sped” is not a field and a setting"},
    {"field a=wait*x", ":2: “a=wait*x” is not a field and a setting"},
    {"field a=x", ":2: “a=x” is not a field and a setting"},
    {"view front", ":2: “front” is not one of top, side"},
    {"tkae a", ":2: “tkae” is not one of take"},
    {"take \xFF", "ronda-import.txt: this is not UTF-8"},
};

TEST_EACH(a_bad_choice_is_refused_with_its_line, RN_COUNT(bad_lines)) {
    write_quoted("map", YARD);
    g_autofree char *text = g_strconcat("view top\n", bad_lines[_i][0], NULL);
    test_write("ronda-import.txt", text);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(import_map(&(ImportRequest){"map"}, NULL, &error));
    assert_contains(error->message, bad_lines[_i][1]);
}

TEST(kept_choices_replace_those_on_their_subjects_and_spare_the_rest) {
    write_quoted("a.tmx", YARD);
    test_write("ronda-import.txt", "# Ours\ntake class:wibble=wall\nview side\n");
    g_auto(Run) wrong = run_ronda("import", "a.tmx", "--list", "--keep", "--take", "Wibble=enemy");
    ck_assert_int_eq(wrong.status, 2);
    g_auto(Run) run =
        run_ronda("import", "a.tmx", "--list", "--keep", "--take", "class:Wibble=enemy");
    assert_contains(run.out, "2  class:Wibble → Enemy");
    g_autofree char *kept = test_read("ronda-import.txt");
    ck_assert_str_eq(kept, "# Ours\nview side\ntake class:Wibble=enemy\n");
}

TEST(a_refresh_repeats_the_levels_own_choices) {
    g_autoptr(Import) first = import_text(YARD, .choices = "take class:Wibble=wall");
    g_autoptr(Import) second =
        import_refresh(first->level, &(ImportRequest){.level_path = "out.ronda"}, NULL, NULL);
    ck_assert_str_eq(floor_plan(second->level), "##.. .... ....");
}

TEST(a_folder_imports_past_a_bad_map_and_then_refreshes_without_loss) {
    g_mkdir_with_parents("maps/caves", 0777);
    write_quoted("maps/a.tmx", YARD);
    write_quoted("maps/a.json", "{'tilewidth':1,'tileheight':1,'layers':[]}");
    write_quoted("maps/package.json", "{'name':'game'}");
    write_quoted("maps/bad.tmx", "<map");
    write_quoted("maps/caves/B.TMX", YARD);
    g_auto(Run) first = run_ronda("import", "maps/", "-o", "levels");
    ck_assert_int_eq(first.status, 2);
    assert_contains(first.err, "bad.tmx:1: ");
    ck_assert(!strstr(first.out, "package"));
    g_autofree char *text = test_read("levels/caves/B.ronda");
    g_autoptr(GString) edited = g_string_new(text);
    ck_assert(g_string_replace(edited, "route=\"Guard\"", "route=\"Mine\"", 1));
    test_write("levels/caves/B.ronda", edited->str);

    g_auto(Run) second = run_ronda("import", "maps", "-o", "levels");
    assert_contains(second.out, "Walls added: 0. Changed: 0.");
    g_autofree char *after = test_read("levels/caves/B.ronda");
    ck_assert_str_eq(after, edited->str);
    g_autofree char *own = test_read("levels/a.ronda");
    assert_contains(own, "map=\"../maps/a.tmx\"");
    ck_assert(g_file_test("levels/a.json.ronda", G_FILE_TEST_EXISTS));
}
