/* Writing JSON. */
#include "base/json_text.h"

#include "base/i18n.h"
#include "support/test.h"

#include <locale.h>

TEST(exponents_and_control_characters_are_written_as_json_has_them) {
    static const char text[] = "[1e-8,true,0.5,1e21,2.0,\"\\u001F\\\\\",\"\\\"1e-08.0\",2e-8]";
    json_auto_t *value = json_loads(text, 0, NULL);
    g_autofree char *written = json_format(value);
    ck_assert_str_eq(written, text);
}

TEST(text_that_is_not_utf8_is_mended_and_no_text_is_null) {
    json_auto_t *value = json_pack("[oo]", json_from_text("caf\xE9"), json_from_text(NULL));
    g_autofree char *written = json_format(value);
    ck_assert_str_eq(written, "[\"caf\uFFFD\",null]");
}

#ifdef __GLIBC__ /* Which can be given a locale to order. */
TEST(numbers_are_the_same_where_the_decimal_point_has_two_bytes) {
    ck_assert(
        g_spawn_command_line_sync("localedef -i ps_AF -f UTF-8 ./ps_AF", NULL, NULL, NULL, NULL));
    g_autofree char *here = g_get_current_dir();
    g_setenv("LOCPATH", here, TRUE);
    g_setenv("LC_ALL", "ps_AF", TRUE);
    i18n_init();
    ck_assert_str_eq(setlocale(LC_TIME, NULL), "ps_AF");
    json_auto_t *value = json_loads("[2.75]", 0, NULL);
    g_autofree char *written = json_format(value);
    ck_assert_str_eq(written, "[2.75]");
}
#endif
