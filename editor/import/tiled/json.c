/* Tiled's JSON recast as the tags that its XML has. */
#include "import/json.h"

#include "base/i18n.h"
#include "base/number.h"
#include "import/tiled/tags.h"

static Tag *convert(Map *map, json_t *node, const char *name);

typedef struct Family {
    Map *map;
    Tag **link; /* Where the next child goes. */
} Family;

static Tag *adopt(Family *family, Tag *child) {
    *family->link = child;
    family->link = &child->next;
    return child;
}

/* `pairs` is names and values in turn. */
static Tag *new_tag(Map *map, const char *name, int count, const char *const *pairs) {
    TagAttribute *attributes = rn_new(&map->arena, TagAttribute, count);
    for (int i = 0; i < count; i++)
        attributes[i] = (TagAttribute){pairs[2 * i], pairs[2 * i + 1]};
    Tag *tag = rn_new(&map->arena, Tag, 1);
    *tag = (Tag){.name = name, .attributes = attributes, .attribute_count = count};
    return tag;
}

static Tag *convert_properties(Map *map, json_t *node);

/* The value of a class is its members, by name; and that of a list, its items. */
static Tag *convert_property(Map *map, const char *kind, const char *name, json_t *typed,
                             json_t *value) {
    if (!typed && json_is_array(value)) /* Tiled never wrote one, so it was added by hand. */
        return new_tag(map, kind, 2,
                       (const char *[]){"name", name, "value", json_whole_text(map, value)});
    const char *pairs[] = {"name",         name,
                           "type",         json_text_at(map, typed, "type"),
                           "value",        json_text(map, value),
                           "propertytype", json_text_at(map, typed, "propertytype")};
    Tag *tag = new_tag(map, kind, 4, pairs);
    Family family = {map, &tag->first_child};
    if (json_is_object(value))
        adopt(&family, convert_properties(map, value));
    json_t *item;
    for (int i = 0; (item = json_array_get(value, i)); i++)
        adopt(&family, convert_property(map, "item", "", item, json_member(item, "value")));
    return tag;
}

/* A list, or before Tiled 1.2 an object. */
static Tag *convert_properties(Map *map, json_t *node) {
    Tag *tag = new_tag(map, "properties", 0, NULL);
    Family family = {map, &tag->first_child};
    json_t *item;
    for (int i = 0; (item = json_array_get(node, i)); i++)
        adopt(&family, convert_property(map, "property", json_text_at(map, item, "name"), item,
                                        json_member(item, "value")));
    const char *name;
    json_object_foreach (node, name, item)
        adopt(&family,
              convert_property(map, "property", map_text(map, name, strlen(name)), NULL, item));
    return tag;
}

static Tag *convert_points(Map *map, json_t *object, const char *name) {
    g_autoptr(GString) text = g_string_new(NULL);
    JSON_EACH (point, object, name)
        g_string_append_printf(text, "%s,%s ", json_text_at(map, point, "x"),
                               json_text_at(map, point, "y"));
    return new_tag(map, name, 1, (const char *[]){"points", map_text(map, text->str, text->len)});
}

static const char *cells_as_text(Map *map, json_t *holder) {
    if (!json_length(json_member(holder, "data")))
        return json_text_at(map, holder, "data");
    g_autoptr(GString) text = g_string_new(NULL);
    JSON_EACH (cell, holder, "data")
        g_string_append_c(g_string_append(text, rn_number_text(json_number(cell, -1)).text), ',');
    return map_text(map, text->str, text->len);
}

static Tag *convert_data(Map *map, json_t *layer) {
    const char *pairs[] = {"encoding", json_text_at(map, layer, "encoding"), "compression",
                           json_text_at(map, layer, "compression")};
    Tag *data = new_tag(map, "data", 2, pairs);
    data->text = cells_as_text(map, layer);
    Family family = {map, &data->first_child};
    JSON_EACH (chunk, layer, "chunks")
        adopt(&family, convert(map, chunk, "chunk"))->text = cells_as_text(map, chunk);
    return data;
}

static Tag *convert_image(Map *map, json_t *node) {
    const char *pairs[] = {"source", json_text_at(map, node, "image"),
                           "trans",  json_text_at(map, node, "transparentcolor"),
                           "width",  json_text_at(map, node, "imagewidth"),
                           "height", json_text_at(map, node, "imageheight")};
    return new_tag(map, "image", 4, pairs);
}

static Tag *convert_keyed_tile(Map *map, const char *id, json_t *node, json_t *properties) {
    const char *pairs[] = {"id", map_text(map, id, strlen(id)), "type",
                           json_text_at(map, node, "type")};
    Tag *tile = new_tag(map, "tile", 2, pairs);
    tile->first_child = convert_properties(map, properties);
    tile->first_child->next = convert(map, node, "tile")->first_child;
    return tile;
}

/* Before Tiled 1.2, tiles and their properties were two objects, each keyed by the tile's id. */
static void adopt_keyed_tiles(Family *family, json_t *tileset) {
    json_t *tiles = json_member(tileset, "tiles");
    json_t *properties = json_member(tileset, "tileproperties");
    const char *id;
    json_t *value;
    json_object_foreach (tiles, id, value)
        adopt(family, convert_keyed_tile(family->map, id, value, json_member(properties, id)));
    json_object_foreach (properties, id, value)
        if (!json_object_get(tiles, id))
            adopt(family, convert_keyed_tile(family->map, id, NULL, value));
}

static void adopt_children(Family *family, json_t *node, const char *name) {
    static const char *const lists[][2] = {
        {"tilesets", "tileset"}, {"tiles", "tile"}, {"objects", "object"}};
    static const char *const singles[] = {"tileset", "object",  "objectgroup", "tileoffset", "grid",
                                          "text",    "ellipse", "capsule",     "point"};
    static const char *const layer_types[] = {"tilelayer", "objectgroup", "imagelayer", "group",
                                              NULL};
    Map *map = family->map;
    for (int i = 0; i < RN_COUNT(lists); i++)
        JSON_EACH (item, node, lists[i][0])
            adopt(family, convert(map, item, lists[i][1]));
    for (int i = 0; i < RN_COUNT(singles); i++) {
        json_t *member = json_member(node, singles[i]);
        if (member && json_number(member, 1))
            adopt(family, convert(map, member, singles[i]));
    }
    JSON_EACH (layer, node, "layers") {
        const char *type = json_text_at(map, layer, "type");
        if (!g_strv_contains(layer_types, type))
            map_warn(map, map->path, 0, _("layer “%s” has the unknown type “%s”, and is left out"),
                     json_text_at(map, layer, "name"), type);
        adopt(family, convert(map, layer, g_str_equal(type, "tilelayer") ? "layer" : type));
    }
    if (json_member(node, "properties"))
        adopt(family, convert_properties(map, json_member(node, "properties")));
    if (json_member(node, "image"))
        adopt(family, convert_image(map, node));
    if (json_member(node, "polygon"))
        adopt(family, convert_points(map, node, "polygon"));
    if (json_member(node, "polyline"))
        adopt(family, convert_points(map, node, "polyline"));
    if (g_str_equal(name, "layer"))
        adopt(family, convert_data(map, node));
    if (g_str_equal(name, "tileset"))
        adopt_keyed_tiles(family, node);
}

static Tag *convert(Map *map, json_t *node, const char *name) {
    /* On all else, "type" is only what sort of JSON object this is. */
    bool type_is_class = g_str_equal(name, "object") || g_str_equal(name, "tile");
    g_autoptr(GPtrArray) pairs = g_ptr_array_new();
    const char *key;
    json_t *value;
    json_object_foreach (node, key, value) {
        if (json_is_null(value) || json_is_container(value) || g_str_equal(key, "data") ||
            (g_str_equal(key, "type") && !type_is_class))
            continue;
        g_ptr_array_add(pairs, (char *)map_text(map, key, strlen(key)));
        g_ptr_array_add(pairs, (char *)json_text(map, value));
    }
    Tag *tag = new_tag(map, name, (int)pairs->len / 2, (const char *const *)pairs->pdata);
    adopt_children(&(Family){map, &tag->first_child}, node, name);
    return tag;
}

const Tag *tags_from_json(Map *map, json_t *root, const char *name) {
    return convert(map, root, name);
}
