/* JSON as text that any reader takes. */
#pragma once

#include <jansson.h>

/* A string with its bytes that are not UTF-8 replaced, or null for NULL. */
json_t *json_from_text(const char *text);

/* On one line. Free with g_free. */
char *json_format(const json_t *value);
