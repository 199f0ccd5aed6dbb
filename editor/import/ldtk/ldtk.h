/* What the parts of the LDtk reader share. */
#pragma once

#include "import/json.h"

typedef struct Ldtk {
    Map *map;
    GHashTable *definitions; /* Of layers, entities, fields and tilesets, by uid. */
    GHashTable *tiles;       /* Their indexes in the map, by what they were made from. */
    int level_count;         /* Read so far. */
    int32_t most_values;     /* In one IntGrid, whose cells are the map's tiles. */
} Ldtk;

/* A whole number that fits an index or a uid. */
static inline int32_t ldtk_whole(json_t *node) {
    return (int32_t)rn_clamp(json_number(node, RN_NONE), INT32_MIN, INT32_MAX);
}

/* The definition whose uid an instance has under this name. */
static inline json_t *ldtk_definition(const Ldtk *ldtk, json_t *instance, const char *name) {
    return g_hash_table_lookup(ldtk->definitions,
                               GINT_TO_POINTER(ldtk_whole(json_member(instance, name))));
}

/* An array of two numbers. */
static inline RondaVector ldtk_pair(json_t *object, const char *name) {
    json_t *pair = json_member(object, name);
    return (RondaVector){json_number(json_array_get(pair, 0), 0),
                         json_number(json_array_get(pair, 1), 0)};
}

void ldtk_read_values(Ldtk *ldtk, json_t *instance, MapLayer *layer);
void ldtk_read_tiles(Ldtk *ldtk, json_t *instance, MapLayer *layer);
const MapProperty *ldtk_read_fields(Map *map, json_t *holder);
void ldtk_read_entity(Ldtk *ldtk, json_t *entity, const MapLayer *layer);
