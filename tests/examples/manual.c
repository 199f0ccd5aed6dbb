/* The manual's code is the examples' own, and so is compiled and run. */
#include "support/test.h"

static char *read_source(const char *relative) {
    g_autofree char *path = test_source(relative);
    return test_read(path);
}

static char *without_spaces(const char *text) {
    g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
    return g_strjoinv("", words);
}

TEST(all_the_c_in_the_page_on_games_is_quoted_from_the_file_named_before_it) {
    g_autofree char *page = read_source("docs/games.md");
    g_auto(GStrv) parts = g_strsplit(page, "```c\n", -1);
    ck_assert_int_gt(g_strv_length(parts), 1);
    for (int i = 1; parts[i]; i++) {
        const char *link = g_strrstr(parts[i - 1], "(../examples/");
        ck_assert_msg(link != NULL, "no example is named before “%.80s”", parts[i]);
        link += strlen("(../");
        g_autofree char *name = g_strndup(link, strcspn(link, ")"));
        g_autofree char *source = read_source(name);
        g_autofree char *block = g_strndup(parts[i], strstr(parts[i], "```") - parts[i]);
        g_autofree char *whole = without_spaces(source);
        g_autofree char *quote = without_spaces(block);
        ck_assert_msg(strstr(whole, quote) != NULL, "“%.200s” is not in %s", block, name);
    }
}
