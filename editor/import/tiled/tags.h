/* A Tiled file as a light tree of tags. JSON is recast in the shape that XML has, so that one
 * reader serves maps, tilesets and templates in both. The tree lies in the map's arena. */
#pragma once

#include "import/map.h"

#include <jansson.h>

typedef struct TagAttribute {
    const char *name;
    const char *value;
} TagAttribute;

typedef struct Tag {
    const char *name;
    const char *text; /* Or NULL. Cells that are listed one by one become comma-separated text. */
    const TagAttribute *attributes;
    struct Tag *first_child;
    struct Tag *next;
    int32_t attribute_count;
    int32_t line;
} Tag;

/* The root, or NULL once the map is refused. */
const Tag *tags_from_xml(Map *map, const char *path, GBytes *contents);
const Tag *tags_from_json(Map *map, json_t *root, const char *name);

static inline bool tag_is(const Tag *tag, const char *name) {
    return *tag->name == *name && strcmp(tag->name, name) == 0;
}

static inline const Tag *tag_named(const Tag *tag, const char *name) {
    while (tag && !tag_is(tag, name))
        tag = tag->next;
    return tag;
}

/* These take NULL for a tag. */
static inline const Tag *tag_child(const Tag *tag, const char *name) {
    return tag ? tag_named(tag->first_child, name) : NULL;
}

static inline const char *tag_text(const Tag *tag, const char *name, const char *otherwise) {
    for (int i = 0; tag && i < tag->attribute_count; i++)
        if (*tag->attributes[i].name == *name && strcmp(tag->attributes[i].name, name) == 0)
            return tag->attributes[i].value;
    return otherwise;
}

#define TAG_EACH(child, tag, name)                                                                 \
    for (const Tag *child = tag_child(tag, name); child; child = tag_named(child->next, name))
