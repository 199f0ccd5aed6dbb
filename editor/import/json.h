/* Reading JSON whose shape cannot be trusted: a value of the wrong type counts as absent. */
#pragma once

#include "import/map.h"

#include <json-glib/json-glib.h>

/* The parsed text, or NULL once the map is refused. */
JsonNode *json_read(Map *map, const char *path, GBytes *contents);

/* All of these take NULL for a node. */
JsonNode *json_member(JsonNode *object, const char *name);
int json_length(JsonNode *array);
JsonNode *json_item(JsonNode *array, int index);
double json_number(JsonNode *node, double otherwise);

/* A string, a number or a flag as text that lasts as long as the map; anything else is empty. */
const char *json_text(Map *map, JsonNode *node);

static inline double json_number_at(JsonNode *object, const char *name, double otherwise) {
    return json_number(json_member(object, name), otherwise);
}

static inline const char *json_text_at(Map *map, JsonNode *object, const char *name) {
    return json_text(map, json_member(object, name));
}

/* Each item of the array that an object has under a name. */
#define JSON_EACH(item, object, name)                                                              \
    for (JsonCursor item##_at = {json_member(object, name), 0}; !item##_at.index;                  \
         item##_at.index++)                                                                        \
        for (JsonNode * item; (item = json_item(item##_at.array, item##_at.index));                \
             item##_at.index++)

typedef struct JsonCursor {
    JsonNode *array;
    int index;
} JsonCursor;
