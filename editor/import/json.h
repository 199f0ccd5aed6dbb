/* Reading JSON whose shape cannot be trusted: a value of the wrong type counts as absent. */
#pragma once

#include "import/map.h"

#include <jansson.h>

/* The parsed text, or NULL once the map is refused. */
json_t *json_read(Map *map, const char *path, GBytes *contents);

/* All of these take NULL for a node. */
json_t *json_member(json_t *object, const char *name);
double json_number(json_t *node, double otherwise); /* It may be in quotes. */

/* A string, a number or a flag as text that lasts as long as the map; anything else is empty. */
const char *json_text(Map *map, json_t *node);

/* The same, but an array or an object is written out as JSON. */
const char *json_whole_text(Map *map, json_t *value);

static inline int json_length(json_t *array) {
    return (int)json_array_size(array);
}

static inline bool json_is_container(json_t *node) {
    return json_is_object(node) || json_is_array(node);
}

static inline double json_number_at(json_t *object, const char *name, double otherwise) {
    return json_number(json_member(object, name), otherwise);
}

static inline const char *json_text_at(Map *map, json_t *object, const char *name) {
    return json_text(map, json_member(object, name));
}

/* Each item of the array that an object has under a name. */
#define JSON_EACH(item, object, name)                                                              \
    for (JsonCursor item##_at = {json_member(object, name), 0}; !item##_at.index;                  \
         item##_at.index++)                                                                        \
        for (json_t * item; (item = json_array_get(item##_at.array, item##_at.index));             \
             item##_at.index++)

typedef struct JsonCursor {
    json_t *array;
    int index;
} JsonCursor;
