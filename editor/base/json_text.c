/* JSON as text that any reader takes. */
#include "base/json_text.h"

#include <glib.h>

json_t *json_from_text(const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    return valid ? json_string(valid) : json_null();
}

char *json_format(const json_t *value) {
    return json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
}
