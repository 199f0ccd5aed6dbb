/* What the reader relies on libxml2 for, and where its releases differ. */
#include "support/test.h"

enum {
    PIECE_SIZE = 4000, /* What libxml2 reads at a time. */
};

/* libxml2 leaves the last two to iconv, and is built for Windows without it. */
static const char *const encodings[] = {
    "UTF-8",        "UTF-16",  "UTF-16BE", "ISO-8859-1",
#ifndef G_OS_WIN32
    "windows-1252", "GB18030",
#endif
};

TEST_EACH(a_level_reads_the_same_in_any_encoding_wherever_a_piece_ends, RN_COUNT(encodings)) {
    static const char body[] = "<!-- é\r\nñ -->\r\n<?tool é\r\nñ?>\r\n<defaults/>\r\n"
                               "<property name='é&amp;#38;&#38;&#x20AC;' value='a\r\nb&#10;ñ'/>";
    g_autoptr(RondaLevel) plain = test_level(body);
    g_autofree char *expected = test_level_text(plain);
    assert_contains(expected, "name=\"é&amp;#38;&amp;€\" value=\"a b&#10;ñ\"");
    for (gsize count = 0; count < PIECE_SIZE + 100; count++) {
        g_autofree char *text =
            g_strdup_printf("<?xml version='1.0' encoding='%s'?><level version='1'>%*s%s</level>",
                            encodings[_i], (int)count, "", body);
        gsize length;
        g_autofree char *bytes = g_convert(text, -1, encodings[_i], "UTF-8", NULL, &length, NULL);
        RondaError error;
        g_autoptr(RondaLevel) level = ronda_level_parse(bytes, length, "a", NULL, &error);
        require(level, "after %zu blanks: %s", count, error.message);
        g_autofree char *written = test_level_text(level);
        require(g_str_equal(written, expected), "after %zu blanks: %s", count, written);
        require(rn_level_first(level, RN_KIND_DEFAULTS)->line == 5, "after %zu blanks", count);
    }
}

static RondaError refusal_of(const char *bytes, size_t length) {
    RondaError error;
    require(!ronda_level_parse(bytes, length, "a", NULL, &error), "it was read");
    require(error.code == RONDA_ERROR_MALFORMED_XML, "%s", error.message);
    return error;
}

TEST(a_broken_encoding_is_refused_wherever_it_breaks) {
    for (int good = 0; good < 3 * PIECE_SIZE; good += 250) {
        g_autofree char *text = g_strdup_printf("<level version='1'>%*sabcd</level>", good, "");
        gsize length;
        g_autofree char *bytes = g_convert(text, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
        memset(bytes + length - 2 * strlen("abcd</level>"), 0xD8, 8);
        refusal_of(bytes, length);
    }
}

TEST_EACH(a_letter_that_is_not_the_declared_ascii_is_not_the_end, 2) {
    g_autofree char *text =
        g_strconcat("<?xml version='1.0' encoding='us-ascii'?>\n",
                    _i ? "<level version='1'/>é" : "<level version='1' name='é'/>", NULL);
    RondaError error = refusal_of(text, strlen(text));
    assert_contains(error.message, "declared encoding");
}

TEST(an_encoding_that_is_not_known_is_named) {
    static const char text[] = "<?xml version='1.0' encoding='runes'?><level version='1'/>";
    RondaError error = refusal_of(text, strlen(text));
    assert_contains(error.message, "runes");
}

TEST(a_nul_is_not_the_end) {
    static const char text[] = "<level version='1'/>\0<level version='1'/>";
    refusal_of(text, sizeof text - 1);
}

TEST(lines_are_counted_past_sixteen_bits) {
    g_autofree char *lines = g_strnfill(70000, '\n');
    g_autofree char *body = g_strconcat(lines, "<defaults/>", NULL);
    g_autoptr(RondaLevel) level = test_level(body);
    ck_assert_int_eq(rn_level_first(level, RN_KIND_DEFAULTS)->line, 70001);
    g_autofree char *broken = g_strconcat(lines, "<level version='1'></a>", NULL);
    ck_assert_int_eq(refusal_of(broken, strlen(broken)).line, 70001);
}

static const char *const holders[][2] = {
    {"<!--", "-->"}, {"<?tool a", "?>"}, {"<property name='a' value='&amp;", "'/>"}};

TEST_EACH(text_may_be_longer_than_libxml2_usually_allows, RN_COUNT(holders)) {
    g_autofree char *letters = g_strnfill(10000001, 'a');
    g_autofree char *body = g_strconcat(holders[_i][0], letters, holders[_i][1], NULL);
    g_autoptr(RondaLevel) level = test_level(body);
    g_autofree char *written = test_level_text(level);
    ck_assert_uint_gt(strlen(written), strlen(letters));
}

/* Each of these would take libxml2 2.9 many minutes, far past the test's time limit. */
static const char *const floods[][4] = {{"<level version='1' name='", "&a", ";", "'/>"},
                                        {"<level version='1'><!--", " -- ", "", "--></level>"},
                                        {"<level version='1'", " a", "=''", "/>"},
                                        {"<level version='1'", " xmlns:a", "='a:a'", "/>"}};

TEST_EACH(a_flood_of_faults_is_refused_at_its_start, RN_COUNT(floods)) {
    g_autoptr(GString) text = g_string_new(floods[_i][0]);
    for (int i = 0; i < 1000000; i++)
        g_string_append_printf(text, "%s%d%s", floods[_i][1], i, floods[_i][2]);
    g_string_append(text, floods[_i][3]);
    ck_assert_ptr_null(ronda_level_parse(text->str, text->len, "a", NULL, NULL));
}
