/* JSON as text that any reader takes. */
#pragma once

#include <json-glib/json-glib.h>

/* On one line. Free with g_free. */
char *json_format(JsonNode *node);
