/* Reading levels as people save them, and refusing what cannot be read. */
#include "support/test.h"

#include <stdio.h>

#define HEAD "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

static const char clean[] =
    HEAD "<level version=\"1\" name=\"R&amp;D\">\n"
         "  <walls>\n"
         "    <wall points=\"0,0 1.5,-2\"/>\n"
         "  </walls>\n"
         "  <nodes>\n"
         "    <node id=\"puerta-ñ\" x=\"100\" y=\"5\" wait=\"0.5\" spawn=\"true\"/>\n"
         "  </nodes>\n"
         "</level>\n";

static void assert_reads_clean(const char *text, gsize length) {
    g_autoptr(GError) error = NULL;
    g_autoptr(RondaLevel) level = level_parse(text, length, "test", &error);
    require(level, "%s", error->message);
    g_autofree char *written = test_level_text(level);
    ck_assert_str_eq(written, clean);
}

static const char *const spellings[][2] = {
    {HEAD, "\uFEFF" HEAD},
    {HEAD, "\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?>"},
    {HEAD, "\uFEFF<?xml version='1.0' encoding='utf-16'?>"},
    {HEAD, ""},
    {"\n", "\r\n"},
    {"\"", "'"},
    {"x=\"100\" y=\"5\"", "y=\"+5\"\n x=\"1e2\""},
    {"\"0.5\"", "\" .5 \""},
    {"\"true\"", "\"True\""},
    {"\"true\"", "\"TRUE\""},
    {"\"true\"", "\"1\" next=\"\""},
    {"-2\"", "-2\" closed=\"0\""},
    {"0,0 1.5,-2", " -0, 0.0\n15e-1 , -2. "},
    {"&amp;", "&#38;"},
    {"  </nodes>", "</nodes><nodes></nodes>"},
};

TEST_EACH(another_spelling_reads_the_same, RN_COUNT(spellings)) {
    g_autoptr(GString) text = g_string_new(clean);
    ck_assert(g_string_replace(text, spellings[_i][0], spellings[_i][1], 0));
    assert_reads_clean(text->str, text->len);
}

#define LEVEL(body) "<level version='1'>\n" body "\n</level>"
#define NODE(attributes) LEVEL("<nodes>\n<node id='a' x='0' y='0' " attributes "/></nodes>")
#define WALL(points) LEVEL("<walls>\n<wall points='" points "'/></walls>")

static const struct {
    const char *text;
    RondaErrorCode code;
    int line;
    const char *says;
} refusals[] = {
    {"", RONDA_ERROR_EMPTY_FILE, 0, "empty"},
    {" \n", RONDA_ERROR_EMPTY_FILE, 0, "empty"},
    {HEAD, RONDA_ERROR_EMPTY_FILE, 0, "empty"},
    {"<level version='1'>\n<nodes>\n", RONDA_ERROR_CUT_OFF_FILE, 3, "<nodes>"},
    {"<level version='1'>\n<nodes>\n<node id='a' x='1", RONDA_ERROR_CUT_OFF_FILE, 3, "cut off"},
    {"<level version='1'>\n<nodes>\n<node id='a' x='1' ", RONDA_ERROR_CUT_OFF_FILE, 3, "cut off"},
    {"<level version='1'>\n<nodes>\n<no", RONDA_ERROR_CUT_OFF_FILE, 3, "cut off"},
    {"<level version='1'>\n</lev", RONDA_ERROR_CUT_OFF_FILE, 2, "cut off"},
    {"{\"nodes\": []}", RONDA_ERROR_MALFORMED_XML, 1, "XML"},
    {LEVEL("<nodes></walls>"), RONDA_ERROR_MALFORMED_XML, 2, "mismatch"},
    {LEVEL("") "\n<level/>", RONDA_ERROR_MALFORMED_XML, 4, "Extra"},
    {NODE("route='\xF1'"), RONDA_ERROR_MALFORMED_XML, 3, "UTF-8"},
    {NODE("route='&nbsp;'"), RONDA_ERROR_MALFORMED_XML, 3, "nbsp"},
    {"<!DOCTYPE level [<!ENTITY a 'b'>]>" LEVEL(""), RONDA_ERROR_DOCTYPE, 1, "DOCTYPE"},
    {LEVEL("<<<<<<< HEAD\n=======\n>>>>>>> x"), RONDA_ERROR_CONFLICT_MARKER, 2, "<<<<<<<"},
    {LEVEL("  <<<<<<< HEAD\n"), RONDA_ERROR_CONFLICT_MARKER, 2, "<<<<<<<"},
    {LEVEL("\n=======\n"), RONDA_ERROR_CONFLICT_MARKER, 3, "======="},
    {"<level mood='new' version='2'><future/></level>", RONDA_ERROR_NEWER_VERSION, 1, "version 2"},
    {"<level/>", RONDA_ERROR_MISSING_ATTRIBUTE, 1, "version"},
    {"<map version='1.8'/>", RONDA_ERROR_UNKNOWN_ELEMENT, 1, "<level>"},
    {LEVEL("<nodse/>"), RONDA_ERROR_UNKNOWN_ELEMENT, 2, "<nodes>"},
    {LEVEL("<node id='a' x='0' y='0'/>"), RONDA_ERROR_MISPLACED_ELEMENT, 2, "<nodes>"},
    {LEVEL("<defaults/>\n<defaults/>"), RONDA_ERROR_REPEATED_ELEMENT, 3, "line 2"},
    {LEVEL("\nhello\n"), RONDA_ERROR_STRAY_TEXT, 3, "hello"},
    {LEVEL("<nodes id='a'/>"), RONDA_ERROR_MISPLACED_ATTRIBUTE, 2, "“id”"},
    {LEVEL("<nodes>\n<node id='a' x='0'/></nodes>"), RONDA_ERROR_MISSING_ATTRIBUTE, 3, "“y”"},
    {"<level version='1' xmlns='urn:a'/>", RONDA_ERROR_UNKNOWN_ATTRIBUTE, 1, "xmlns"},
    {"<level version='1' bounds='9,9 0,0'/>", RONDA_ERROR_BAD_BOX, 1, "least first"},
    {NODE("wiat='1'"), RONDA_ERROR_UNKNOWN_ATTRIBUTE, 3, "“wait”"},
    {NODE("Speed='1'"), RONDA_ERROR_UNKNOWN_ATTRIBUTE, 3, "“speed”"},
    {NODE("wait='1,5'"), RONDA_ERROR_DECIMAL_COMMA, 3, "decimal comma"},
    {NODE("wait=',5'"), RONDA_ERROR_DECIMAL_COMMA, 3, "decimal comma"},
    {NODE("wait='nan'"), RONDA_ERROR_NOT_A_NUMBER, 3, "nan"},
    {NODE("wait='inf'"), RONDA_ERROR_NOT_A_NUMBER, 3, "inf"},
    {NODE("wait='0x10'"), RONDA_ERROR_NOT_A_NUMBER, 3, "0x10"},
    {NODE("wait=''"), RONDA_ERROR_NOT_A_NUMBER, 3, "wait"},
    {NODE("wait='-1'"), RONDA_ERROR_TOO_SMALL, 3, "wait"},
    {NODE("wait='86400.01'"), RONDA_ERROR_TOO_LARGE, 3, "86,400"},
    {NODE("wait='1e999'"), RONDA_ERROR_TOO_LARGE, 3, "86,400"},
    {NODE("pace='0.0009'"), RONDA_ERROR_TOO_SMALL, 3, "0.001"},
    {NODE("speed='0'"), RONDA_ERROR_TOO_SMALL, 3, "0.001"},
    {NODE("z='-1000001'"), RONDA_ERROR_TOO_SMALL, 3, "-1,000,000"},
    {NODE("count='1.5'"), RONDA_ERROR_NOT_WHOLE, 3, "1.5"},
    {NODE("spawn='yes'"), RONDA_ERROR_NOT_A_CHOICE, 3, "true, false"},
    {NODE("search='go nap'"), RONDA_ERROR_NOT_A_CHOICE, 3, "“nap”"},
    {NODE("next='a#2'"), RONDA_ERROR_BAD_ID, 3, "a#2"},
    {NODE("next='a b'"), RONDA_ERROR_BAD_ID, 3, "a b"},
    {NODE("spawn='1' count='2000000'/>\n<node id='b' x='0' y='0' spawn='1'"),
     RONDA_ERROR_ENEMY_LIMIT, 4, "2,000,000"},
    {WALL("1,2"), RONDA_ERROR_TOO_FEW_POINTS, 3, "at least 2"},
    {WALL("1,2 3"), RONDA_ERROR_BAD_POINTS, 3, "“3”"},
    {WALL("1,5,2 3,4"), RONDA_ERROR_DECIMAL_COMMA, 3, "1,5,2"},
    {WALL("0,0 2e6,0"), RONDA_ERROR_TOO_LARGE, 3, "1,000,000"},
};

TEST_EACH(a_refusal_names_file_line_and_cause, RN_COUNT(refusals)) {
    RondaError error;
    const char *text = refusals[_i].text;
    ck_assert_ptr_null(ronda_level_parse(text, strlen(text), "bad.ronda", NULL, &error));
    ck_assert_msg(error.code == refusals[_i].code && error.line == refusals[_i].line, "%s",
                  error.message);
    g_autofree char *place = error.line ? g_strdup_printf("bad.ronda:%d: ", error.line) : NULL;
    ck_assert(g_str_has_prefix(error.message, place ? place : "bad.ronda: "));
    assert_contains(error.message, refusals[_i].says);
}

TEST(a_file_cut_anywhere_is_refused_as_cut_off) {
    const char *start = strstr(clean, "<walls");
    for (size_t length = start - clean; length < strlen(clean) - 1; length++) {
        RondaError error;
        require(!ronda_level_parse(clean, length, "cut", NULL, &error), "%zu bytes read", length);
        require(error.code == RONDA_ERROR_CUT_OFF_FILE, "%zu bytes: %s", length, error.message);
    }
}

static RondaErrorCode read_repeated(const char *start, const char *opening, const char *closing,
                                    int count, const char *end) {
    g_autoptr(GString) text = g_string_new(start);
    for (int i = 0; i < 2 * count; i++)
        g_string_append(text, i < count ? opening : closing);
    g_string_append(text, end);
    RondaError error = {0};
    ronda_level_free(ronda_level_parse(text->str, text->len, "big", NULL, &error));
    return error.code;
}

TEST_EACH(limits_admit_what_is_just_within_them, 2) {
    ck_assert_int_eq(read_repeated("<level version='1'><trees><tree id='t'>", "<selector>",
                                   "</selector>", RN_NESTING_LIMIT - 3 + _i,
                                   "</tree></trees></level>"),
                     _i ? RONDA_ERROR_NESTING_LIMIT : RONDA_OK);
    ck_assert_int_eq(read_repeated("<level version='1'><walls><wall points='", "100.5,100 ", "",
                                   RN_COUNT_LIMIT + _i, "'/></walls></level>"),
                     _i ? RONDA_ERROR_POINT_LIMIT : RONDA_OK);
    ck_assert_int_eq(read_repeated("<level version='1'><nodes>", "<node id='a' x='0' y='0'/>", "",
                                   RN_COUNT_LIMIT + _i, "</nodes></level>"),
                     _i ? RONDA_ERROR_ELEMENT_LIMIT : RONDA_OK);
}

TEST(nesting_is_named_whatever_the_elements) {
    ck_assert_int_eq(read_repeated("<level version='1'>", "<a>", "</a>", 10000, "</level>"),
                     RONDA_ERROR_NESTING_LIMIT);
}

TEST(files_that_cannot_be_read_say_why) {
    RondaError error;
    ck_assert(!ronda_level_load("missing.ronda", NULL, &error));
    ck_assert_str_eq(error.message,
                     "missing.ronda: cannot read the file: No such file or directory");
    ck_assert(!ronda_level_load(".", NULL, &error) && error.code == RONDA_ERROR_UNREADABLE_FILE);
    FILE *huge = fopen("huge.ronda", "wb");
    ck_assert(fseek(huge, (long)RN_FILE_LIMIT_MIB << 20, SEEK_SET) == 0 && fputc(0, huge) == 0);
    fclose(huge);
    ck_assert(!ronda_level_load("huge.ronda", NULL, &error));
    assert_contains(error.message, "256 MiB");
}
