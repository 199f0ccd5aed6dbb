/* JSON as text that any reader takes. */
#include "base/json_text.h"

/* json-glib 1.6 leaves U+001F bare in a string, and writes 1e-08 as "1e-08.0". */
char *json_format(JsonNode *node) {
    g_autofree char *raw = json_to_string(node, FALSE);
    GString *text = g_string_new(NULL);
    gboolean in_string = FALSE;
    gboolean in_exponent = FALSE;
    for (const char *c = raw; *c; c++) {
        in_string ^= *c == '"';
        in_exponent = !in_string && (*c == 'e' || (in_exponent && strchr("+-.0123456789", *c)));
        if (*c == '\\')
            g_string_append_len(text, c++, 2);
        else if (*c == '\x1F')
            g_string_append(text, "\\u001f");
        else if (*c == '.' && in_exponent)
            c++;
        else
            g_string_append_c(text, *c);
    }
    return g_string_free(text, FALSE);
}
