/* What every test file includes: check, a way to declare tests, and levels and files to try. */
#pragma once

#include "base/runtime.h"

#include <check.h>

/* TEST(name) { ... } declares a test. TEST_EACH(name, n) runs with `_i` from 0 below n, for the
 * rows of a table or as a seed. CK_RUN_CASE=file_name runs one file's tests alone. */
#define TEST(name) TEST_EACH(name, 1)
#define TEST_EACH(name, count)                                                                     \
    static void name(int _i);                                                                      \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        test_add(&test, count);                                                                    \
    }                                                                                              \
    static void name(G_GNUC_UNUSED int _i)

void test_add(const TTest *test, int count);

/* How many seeds to try: as many as RONDA_SEEDS says, or else the usual number. The sanitizers,
 * under which each takes several times as long, get a quarter of it. */
int seeds(int usual);

/* Called from a constructor. Unless the need is met, all the program's tests count as skipped. */
void tests_need(gboolean is_met, const char *need);

/* As ck_assert_msg, but silent while it holds, which makes it cheap enough for inner loops. */
#define require(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "“%s” is not in “%.900s”", part, text)

/* A level from its whole text, or from what goes inside <level>, which starts on line 1. */
RondaLevel *test_level(const char *body);

/* A level's canonical text. Free with g_free. */
char *test_level_text(const RondaLevel *level);

/* Each test runs in an empty folder of its own, so plain file names will do. */
void test_write(const char *path, const char *contents);
char *test_read(const char *path);

/* A path in the source tree. Free with g_free. */
char *test_source(const char *relative);

/* The path of each level in examples/levels, in order. Free with g_strfreev. */
char **test_examples(void);

/* Whether xmllint finds a file valid against schemas/level.xsd. */
gboolean test_fits_schema(const char *path);

/* What came of running `ronda`. Declare it g_auto(Run). */
typedef struct Run {
    int status;
    char *out;
    char *err;
} Run;

#define run_ronda(...) run_ronda_with(NULL, (const char *[]){__VA_ARGS__, NULL})
Run run_ronda_with(const char *input, const char *const *arguments);
void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)
