/* Maps that are refused, and maps that lack a part. */
#include "import/helpers.h"

#define PACKED(compression, text)                                                                  \
    TMX("<layer><data encoding='base64' compression='" compression "'>" text "</data></layer>")

static const struct {
    const char *map;
    const char *cause;
    ImportRequest choices;
} cases[] = {
    {" \n", "map: the file is empty"},
    {"type octile\nheight 2", "map: this is not a Tiled, LDtk or Quake-family map"},
    {"{'name':'a package'}", "not a Tiled, LDtk or Quake-family map"},
    {"<svg/>", "map:1: this is not a Tiled map"},
    {"<map>\n<layer name='a", "map:2: the file is cut off"},
    {"<map><layer></map>", "map:1: the XML is not well formed"},
    {"{'layers':[\n{", "map:2: the file is cut off"},
    {"{'layers':[]}\n{'layers':[],'tilewidth':1}",
     "map:2: the JSON is not well formed: there is more"},
    {"{'layers':\n[,]}", "map:2: the JSON is not well formed: unexpected token near ','"},
    {"{'layers':\n'éééééééééééééééééééééééééééééé':1}", "map:2: the JSON is not well formed"},
    {"{'layers':\n'-ééééééééééééééééééééééééééééé':1}", "map:2: the JSON is not well formed"},
    {"{'a':\n9223372036854775808}",
     "map:2: the number that ends in column 19 does not fit 64 bits"},
    {"{'a':-9223372036854775809}", "does not fit 64 bits"},
    {"{'a':1.5e999}", "the number that ends in column 12 does not fit"},
    {"{'a':010}", "map:1: the JSON is not well formed: invalid token near '0'"},
    {"{'a':-0x10}", "map:1: the JSON is not well formed: '}' expected near 'x'"},
    {"{'a':'C:\\data'}", "invalid escape near '\"C:\\d'"},
    {"{'a':'C:\\été'}", "invalid escape"},
    {"{'a':'b\\u0000c'}", "“\\u0000” stands for no character"},
    {"{'a':1,'b\\u0000c':1}", "“\\u0000” stands for no character"},
    {"{'a':'\\ud83dx'}", "invalid Unicode '\\uD83D'"},
    {"{'a':'\\ude00'}", "invalid Unicode '\\uDE00'"},
    {"{'a':\n'caf\xE9 noir'}", "map:2: this is not UTF-8 text"},
    {"// Exported\n{'layers':[],'tilewidth':1}", "map:1: JSON cannot have comments"},
    {"\xEF\xBB\xBF\r\n/* A\r\n*/ {'defs':{},'levels':[]}", "map:2: JSON cannot have comments"},
    {"{\n// The 'layers'\n'layers':[]}", "map:2: JSON cannot have comments"},
    {"{'layers':[]}\n\n// The end", "map:3: JSON cannot have comments"},
    {TMX("<tileset source='noted.json'/>"), "noted.json:1: JSON cannot have comments"},
    {"{'defs':{},'levels':[{'externalRelPath':'noted.json'}]}", "noted.json:1: JSON cannot have"},
    {"{'a':tr", "the file is cut off"},
    {"{'a':'\\u00", "the file is cut off"},
    {"<!DOCTYPE map SYSTEM 'map.dtd'><map class='caf&eacute;'/>", "eacute"},
    {"{\n'classname' 'worldspawn'\n{\n( 0 0", "map:4: the file is cut off"},
    {"{\n'classname' 'worldspawn'\n{\n( 0 x 0 )\n} }", "map:4: expected a number, not “x”"},
    {"{ {\npatchDef2 { a ( 4 3 0 0 0 ) ( ) } } }", "map:2: a patch cannot have 4 by 3 points"},
    {"{ { patchDef2 { a ( 3 3 0 0 0 ) (\n( ( 0 0 0 0 0 ) ) ) } } }",
     "map:2: expected “(”, not “)”"},
    {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "declares an entity"},
    {TMX(OBJECTS("o", "<object template='self.tx'/>")), "self.tx:1: the template includes itself"},
    {TMX("<tileset source='self.tx'/>"), "self.tx: this is not a Tiled file of the kind “tileset”"},
    {TMX(TILES("a", "1,2,3")), "cut off after 3 of its 12 cells"},
    {TMX(TILES("a", "1,x")), "“a” is damaged"},
    {TMX("<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>"), "is damaged"},
    {PACKED("zlib", "eJxjYCANAAAAMAAC"), "is damaged"}, /* In its checksum alone. */
    {PACKED("zlib", "eJxjYCANAAAA"), "is damaged"},
    {PACKED("zstd", "KLUv/SAwgQEAAAAA"), "is damaged"},
    {TMX("<layer><data encoding='base64' compression='lz4'>AAAA</data></layer>"),
     "unknown encoding “lz4”"},
    {TMX("<layer><data encoding='base64' "
         "compression='zlib'>eJxjYBgFo2AUDHcAAAPoAAE=</data></layer>"),
     "inflates past the limit"},
    {TMX("<layer width='90000' height='90000'><data>1</data></layer>"),
     "limit of 67,108,864 cells"},
    {TMX(OBJECTS("o", "<object x='1,5'/>")), "“x” must be a number, not “1,5”"},
    {TMX(OBJECTS("o", "<object class='Guard' x='2e6'/>")), "beyond the limit of ±1,000,000"},
    {TMX(OBJECTS("o", "<object><polygon points='0,0 5'/></object>")), "is not a point"},
    {"<map orientation='round' tilewidth='1' tileheight='1'/>", "orientation “round”"},
    {"{'maps':[{'fileName':'self.tx','x':'1,5'}]}", "map: “x” must be a number, not “1,5”"},
    {"{'patterns':[{'regexp':'(a)(b)','offsetY':'n/a'}]}", "“offsetY” must be a number"},
    {"<map/>", "“tilewidth” must be a whole number"},
    {TMX(""), "“colour:red” is not a selector", {.walls = "colour:red"}},
    {TMX(""), "only an LDtk project has levels", {.level = "A"}},
    {"{'defs':{},'levels':[{'identifier':'A'}]}", "no level “B”; its levels are A", {.level = "B"}},
    {"{'defs':{},'levels':[{'externalRelPath':'gone.ldtkl'}]}", "gone.ldtkl: cannot read"},
};

static void expect_refusal(ImportRequest request, const char *cause) {
    request.map_path = "map";
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(import_map(&request, NULL, &error));
    assert_contains(error->message, cause);
}

TEST_EACH(a_bad_map_is_refused_with_its_cause, RN_COUNT(cases)) {
    write_quoted("self.tx", "<template><object template='self.tx'/></template>");
    write_quoted("noted.json", "// Exported\n{'a':1}");
    write_quoted("map", cases[_i].map);
    expect_refusal(cases[_i].choices, cases[_i].cause);
}

TEST_EACH(endless_nesting_is_refused, 2) {
    g_autoptr(GString) map = g_string_new(_i ? "<map>" : "{'a':");
    for (int i = 0; i < 100000; i++)
        g_string_append(map, _i ? "<group>" : "[");
    write_quoted("map", map->str);
    expect_refusal((ImportRequest){0}, _i ? "limit of 128 levels"
                                          : "map:1: it nests deeper than the limit of 2048 levels");
}

TEST(json_groups_may_nest_as_deep_as_json_may) {
    g_autoptr(GString) map = g_string_new("{'tilewidth':1,'tileheight':1,'layers':[");
    for (int i = 0; i < 1020; i++)
        g_string_append(map, "{'type':'group','layers':[");
    g_string_append(map, "{'type':'objectgroup','objects':[{'type':'Guard','x':3}]}");
    for (int i = 0; i <= 1020; i++)
        g_string_append(map, "]}");
    g_autoptr(Import) import = import_text(map->str);
    ck_assert_str_eq(walks_of(import->level), "3,0 >0");
}

TEST(a_map_that_breaks_its_encoding_is_refused) {
    g_autofree char *blanks = g_strnfill(600, ' ');
    g_autofree char *map =
        g_strconcat("\xFF\xFE<", blanks, "\xD8\xD8\xD8\xD8\xD8\xD8", blanks, NULL);
    test_write("map", map);
    expect_refusal((ImportRequest){0}, "the XML is not well formed");
}

static const char *const values[][2] = {
    {"9223372036854775807", "9223372036854775807"},
    {"-9223372036854775808", "-9223372036854775808"},
    {"9007199254740993", "9007199254740993"},
    {"1.25E+02", "125"},
    {"'first','p':'last'", "last"},
    {"'\\ud83d\\ude00\\u00e9\\\\d\\/ 010'", "😀é\\d/ 010"},
};

TEST_EACH(json_at_the_edge_of_what_is_refused_comes_whole, RN_COUNT(values)) {
    g_autofree char *map = g_strdup_printf(
        "{'tilewidth':1,'tileheight':1,'layers':[],'properties':{'p':%s}}", values[_i][0]);
    g_autoptr(Import) import = import_text(map);
    g_autofree char *expected = g_strdup_printf("value=\"%s\"", values[_i][1]);
    assert_contains(text_of(import->level), expected);
}

TEST(missing_parts_are_warnings_that_name_them) {
    g_autoptr(Import) import = import_text(TMX("<tileset firstgid='9' source='gone.tsx'/>" TILESET(
        "<image source='gone.png'/>") OBJECTS("Guards", "<object template='gone.tx' x='3'/>")));
    assert_contains(notes_of(import), "gone.tsx: cannot read the file");
    assert_contains(notes_of(import), "gone.png: the image is missing");
    assert_contains(notes_of(import), "gone.tx: cannot read the file");
    ck_assert_str_eq(walks_of(import->level), "3,0 >0");
}

TEST(a_layer_of_an_unknown_type_is_left_out_with_a_warning) {
    g_autoptr(Import) import =
        import_text("{'tilewidth':1,'tileheight':1,'layers':[{'name':'a','type':'Objects'}]}");
    assert_contains(notes_of(import), "layer “a” has the unknown type “Objects”");
}

TEST(a_list_of_lists_is_left_out_with_a_warning) {
    g_autoptr(Import) import =
        import_text(TMX(PROPERTIES("<property name='loot' type='list'><item type='list'><item "
                                   "value='key'/></item></property>")));
    assert_contains(notes_of(import), "“loot” is a list");
    ck_assert_int_eq(count_of(import->level, RN_KIND_PROPERTY), 0);
}

TEST(a_cancelled_import_gives_nothing) {
    write_quoted("map", TMX(""));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(import_map(&(ImportRequest){.map_path = "map"}, cancellable, &error));
    ck_assert(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
}
