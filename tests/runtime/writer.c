/* The canonical form, and what a game reads of a level. */
#include "support/test.h"

static const char canonical[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<?xml-model href=\"level.xsd\"?>\n"
    "<!-- before -->\n"
    "<level version=\"1\" name=\"Yard\" bounds=\"0,0 640,480\" export=\"yard.xml\">\n"
    "  <nodes>\n"
    "    <!-- two\n  lines -->\n"
    "    <node id=\"gate\" x=\"20\" y=\"60\" next=\"a\" spawn=\"true\" enemy=\"guard\"/>\n"
    "    <node id=\"a\" x=\"0.1\" y=\"-60\" next=\"a\" wait=\"1.5\" facing=\"270\">\n"
    "      <property name=\"says\" value=\" &lt;b&gt;&quot;&amp;#38;'&#9;&#10;&#13; \"/>\n"
    "    </node>\n"
    "  </nodes>\n"
    "  <notes>\n"
    "    <note x=\"1\" y=\"2\" text=\"secret\"/>\n"
    "  </notes>\n"
    "  <enemy-types>\n"
    "    <enemy-type id=\"guard\" speed=\"90\" radius=\"8\"/>\n"
    "  </enemy-types>\n"
    "  <walls>\n"
    "    <wall id=\"well\" points=\"120,120 160,120 160,160\" closed=\"true\"/>\n"
    "  </walls>\n"
    "  <intruder x=\"40\" y=\"440\" speed=\"80\" radius=\"6\"/>\n"
    "</level>\n"
    "<!--after-->\n";

static RondaLevel *read_canonical(void) {
    return level_parse(canonical, strlen(canonical), "test", NULL);
}

TEST(a_canonical_file_and_its_copy_are_written_back_byte_for_byte) {
    g_autoptr(RondaLevel) level = read_canonical();
    g_autoptr(RondaLevel) copy = rn_level_copy(level);
    g_autofree char *text = test_level_text(level);
    g_autofree char *copy_text = test_level_text(copy);
    ck_assert_str_eq(text, canonical);
    ck_assert_str_eq(copy_text, canonical);
}

TEST(moving_a_node_changes_one_line) {
    g_autoptr(RondaLevel) level = read_canonical();
    rn_set(level, rn_level_find(level, RN_KIND_NODE, "gate"), rn_number_value(RN_X, 0.1 + 0.2));
    g_autoptr(GString) expected = g_string_new(canonical);
    g_string_replace(expected, "x=\"20\"", "x=\"0.30000000000000004\"", 1);
    g_autofree char *text = test_level_text(level);
    ck_assert_str_eq(text, expected->str);
}

TEST(a_game_gets_nothing_that_only_the_editor_needs) {
    g_autoptr(RondaLevel) level = read_canonical();
    g_autofree char *text = rn_level_write(level, RN_FOR_GAME, NULL);
    ck_assert(!strstr(text, "<!--") && !strstr(text, "note") && !strstr(text, "yard.xml") &&
              !strstr(text, "xml-model"));
    assert_contains(text, "<property name=\"says\"");
}

TEST(a_game_reads_elements_by_their_names_in_the_file) {
    g_autoptr(RondaLevel) level = read_canonical();
    const RondaElement *gate = ronda_level_first(level, "node");
    const RondaElement *a = ronda_level_find(level, "node", "a");
    ck_assert(ronda_element_next(gate) == a && !ronda_element_next(a));
    ck_assert_str_eq(ronda_element_property(a, "says"), " <b>\"&#38;'\t\n\r ");
    ck_assert_str_eq(ronda_element_text(ronda_level_first(level, "level"), "name"), "Yard");
    ck_assert(ronda_element_number(a, "wait") == 1.5 && ronda_element_number(a, "pace") == 1);
    ck_assert(isnan(ronda_element_number(gate, "facing")) && isnan(ronda_element_number(a, "id")));
    ck_assert(!ronda_element_property(gate, "says") && !ronda_element_property(NULL, "says"));
    ck_assert(!ronda_level_first(level, "dragon") && !ronda_level_first(level, "(file)"));
    int32_t count;
    const RondaVector *points = ronda_element_points(ronda_level_first(level, "wall"), &count);
    ck_assert(count == 3 && points[1].x == 160);
}

TEST(the_settings_stand_together_in_the_table) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        ck_assert_int_eq(!!(rn_attributes[attribute].traits & RN_SETTING),
                         attribute >= RN_SPEED && attribute <= RN_TREE);
}
