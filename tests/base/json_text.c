/* The JSON that json-glib 1.6 writes wrongly. */
#include "base/json_text.h"

#include "support/test.h"

TEST(exponents_and_control_characters_are_written_as_json_has_them) {
    static const char text[] = "[1e-08,true,0.5,1e+21,2.0,\"\\u001f\\\\\",\"\\\"1e-08.0\",2e-08]";
    g_autoptr(JsonNode) node = json_from_string(text, NULL);
    g_autofree char *written = json_format(node);
    ck_assert_str_eq(written, text);
}
