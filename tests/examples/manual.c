/* The manual's code is the examples' own, and so is compiled and run. */
#include "support/test.h"

static char *without_spaces(const char *text) {
    g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
    return g_strjoinv("", words);
}

/* Holds each block of code in a page to the last example or test that is linked before it. */
static int check_quotes(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *page = test_read(path);
    g_autoptr(GRegex) pattern = g_regex_new("\\]\\(((?:\\.\\./)?(?:examples|tests)/[^)#]+)\\)|"
                                            "```(?:c|lua|csharp|python)\n(.*?)```",
                                            G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *link = NULL;
    int count = 0;
    for (g_regex_match(pattern, page, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *block = g_match_info_fetch(match, 2);
        if (!block || !*block) {
            g_free(link);
            link = g_match_info_fetch(match, 1);
            continue;
        }
        ck_assert_msg(link != NULL, "%s links no example before “%.80s”", name, block);
        g_autofree char *source_path = g_build_filename(folder, link, NULL);
        g_autofree char *source = test_read(source_path);
        g_autofree char *whole = without_spaces(source);
        g_autofree char *quote = without_spaces(block);
        ck_assert_msg(strstr(whole, quote) != NULL, "%s: “%.200s” is not in %s", name, block, link);
        count++;
    }
    return count;
}

TEST(all_code_in_the_manual_is_quoted_from_the_file_linked_before_it) {
    g_autofree char *top = test_source(".");
    g_autofree char *docs = test_source("docs");
    int count = check_quotes(top, "README.md");
    g_autoptr(GDir) pages = g_dir_open(docs, 0, NULL);
    for (const char *name; (name = g_dir_read_name(pages));)
        if (g_str_has_suffix(name, ".md"))
            count += check_quotes(docs, name);
    ck_assert_int_gt(count, 0);
}
