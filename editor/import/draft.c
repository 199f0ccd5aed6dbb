/* The level that an import is filling in. Whatever is added through here will read back. */
#include "import/draft.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "base/number.h"

enum {
    ID_LENGTH_LIMIT = 200,
};

static const char shape_prefix[] = "shape-";

void draft_clear(Draft *draft) {
    g_free(draft->node_objects.items);
    for (int kind = 0; kind < RN_KIND_COUNT; kind++) {
        g_clear_pointer(&draft->ids[kind], g_hash_table_unref);
        g_clear_pointer(&draft->named[kind], g_hash_table_unref);
    }
}

static GHashTable *table_at(GHashTable **table) {
    if (!*table)
        *table = g_hash_table_new(g_str_hash, g_str_equal);
    return *table;
}

/* Takes a character off the text. A byte that is no UTF-8 reads as Latin-1, as in old maps. */
static gunichar take_character(const char **text) {
    gunichar c = (guchar) * *text < 0x80 ? (guchar) * *text : g_utf8_get_char_validated(*text, -1);
    if (c > 0x10FFFF)
        return (guchar) * (*text)++;
    *text = g_utf8_next_char(*text);
    return c;
}

static bool fits_xml(gunichar c) {
    return c < ' ' ? c == '\t' || c == '\n' || c == '\r' : c != 0xFFFE && c != 0xFFFF;
}

void draft_set_text(Draft *draft, RondaElement *element, RnAttribute attribute, const char *text) {
    g_autoptr(GString) clean = g_string_new(NULL);
    while (*text) {
        gunichar c = take_character(&text);
        g_string_append_unichar(clean, fits_xml(c) ? c : 0xFFFD);
    }
    rn_set_string(draft->level, element, attribute, clean->str);
}

const char *draft_id(RondaLevel *level, GHashTable *ids, const char *name) {
    char id[ID_LENGTH_LIMIT + 32];
    int length = 0;
    for (bool after_gap = false; *name && length < ID_LENGTH_LIMIT;) {
        gunichar c = take_character(&name);
        bool is_gap = c == '#' || !fits_xml(c) || g_unichar_isspace(c);
        if (!is_gap && after_gap && length)
            id[length++] = '-';
        if (!is_gap)
            length += g_unichar_to_utf8(c, id + length);
        after_gap = is_gap;
    }
    if (!length)
        id[length++] = '_';
    id[length] = '\0';

    gpointer base;
    gpointer tried;
    if (g_hash_table_lookup_extended(ids, id, &base, &tried)) {
        int suffix = MAX(GPOINTER_TO_INT(tried), 1);
        do
            g_snprintf(id + length, sizeof id - length, "-%d", ++suffix);
        while (g_hash_table_contains(ids, id));
        g_hash_table_insert(ids, base, GINT_TO_POINTER(suffix));
    }
    RnValue value;
    rn_text_value(level, RN_ID, rn_text(id), &value);
    g_hash_table_insert(ids, (char *)value.text, NULL);
    return value.text;
}

static void count(Draft *draft, RnKind kind) {
    if (++draft->counts[kind] > RN_COUNT_LIMIT)
        map_refuse(draft->map, draft->map->path, 0,
                   _("it would make more “%s” elements than the limit of %s"), rn_kinds[kind].name,
                   rn_limit_text(RN_COUNT_LIMIT).text);
}

RondaElement *draft_add(Draft *draft, RnKind kind, const char *name) {
    count(draft, kind);
    RondaElement *element = rn_level_add(draft->level, kind);
    rn_element_reserve(draft->level, element, 6);
    rn_set_string(draft->level, element, RN_ID,
                  draft_id(draft->level, table_at(&draft->ids[kind]), name));
    return element;
}

RondaElement *draft_add_child(Draft *draft, RondaElement *parent, RnKind kind) {
    count(draft, kind);
    RondaElement *child = rn_element_new(draft->level, kind);
    rn_element_attach(child, parent, parent->last_child);
    return child;
}

RondaElement *draft_named(Draft *draft, RnKind kind, const char *name) {
    RondaElement *element = g_hash_table_lookup(table_at(&draft->named[kind]), name);
    if (!element) {
        element = draft_add(draft, kind, name);
        g_hash_table_insert(draft->named[kind], (char *)name, element);
    }
    return element;
}

static const char *id_of_named(Draft *draft, RnKind kind, const char *name) {
    return *name ? rn_string(draft_named(draft, kind, name), RN_ID) : name;
}

void draft_add_floor(Draft *draft, const char *floor) {
    id_of_named(draft, RN_KIND_LAYER, floor);
}

void draft_set_floor(Draft *draft, RondaElement *element, const char *floor) {
    if (*floor)
        rn_set_string(draft->level, element, RN_LAYER, id_of_named(draft, RN_KIND_LAYER, floor));
}

RnSymbol draft_floor_symbol(Draft *draft, const char *floor) {
    return *floor ? rn_symbol(g_hash_table_lookup(draft->named[RN_KIND_LAYER], floor), RN_ID) : 0;
}

static double tidy(double number) {
    return round(number * 1000) / 1000 + 0.0;
}

RondaVector draft_point(Draft *draft, RondaVector point, int line) {
    if (fabs(point.x) <= RN_COORDINATE_LIMIT && fabs(point.y) <= RN_COORDINATE_LIMIT)
        return (RondaVector){tidy(point.x), tidy(point.y)};
    map_refuse(draft->map, draft->map->path, line,
               _("something lies at x %g, y %g, beyond the limit of ±%s"), point.x, point.y,
               rn_limit_text(RN_COORDINATE_LIMIT).text);
    return (RondaVector){0, 0};
}

bool draft_set_number(Draft *draft, RondaElement *element, RnAttribute attribute, double number) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    return (row->type == RN_TYPE_NUMBER || number == floor(number)) && number >= row->least &&
           number <= row->most && rn_set(draft->level, element, rn_number_value(attribute, number));
}

void draft_set_facing(Draft *draft, RondaElement *node, double degrees) {
    draft_set_number(draft, node, RN_FACING, tidy(fmod(fmod(degrees, 360) + 360, 360)));
}

void draft_set_points(Draft *draft, RondaElement *element, MapShape shape, int line) {
    g_autofree RondaVector *points = g_new(RondaVector, shape.count);
    for (int32_t i = 0; i < shape.count; i++)
        points[i] = draft_point(draft, shape.points[i], line);
    RnValue value;
    rn_points_value(draft->level, RN_POINTS, points, shape.count, &value);
    rn_set(draft->level, element, value);
}

void draft_set_shape_origin(RondaLevel *level, RondaElement *element) {
    const RnValue *points = rn_value(element, RN_POINTS);
    const char *layer = rn_string(element, RN_LAYER);
    uint64_t hash = rn_hash_text(0, rn_text(layer ? layer : ""));
    for (int32_t i = 0; i < points->count; i++)
        hash = rn_hash_number(rn_hash_number(hash, points->points[i].x), points->points[i].y);
    char origin[32];
    g_snprintf(origin, sizeof origin, "%s%012" G_GINT64_MODIFIER "x", shape_prefix, hash >> 16);
    rn_set_string(level, element, RN_ORIGIN, origin);
}

bool draft_is_shape_origin(const char *origin) {
    return g_str_has_prefix(origin, shape_prefix);
}

void draft_set_origin(Draft *draft, RondaElement *element, const MapObject *object, int index) {
    if (!object || !*object->key) {
        draft_set_shape_origin(draft->level, element);
        return;
    }
    g_autofree char *origin = index ? g_strdup_printf("object-%s.%d", object->key, index)
                                    : g_strdup_printf("object-%s", object->key);
    draft_set_text(draft, element, RN_ORIGIN, origin);
}

RondaElement *draft_defaults(Draft *draft) {
    RondaElement *defaults = rn_level_first(draft->level, RN_KIND_DEFAULTS);
    return defaults ? defaults : rn_level_add(draft->level, RN_KIND_DEFAULTS);
}

const char *draft_name_of(const MapObject *object, const char *otherwise) {
    const MapLabel *label = &object->label;
    return *label->name ? label->name : *label->class ? label->class : otherwise;
}

void draft_place(Draft *draft, RondaElement *element, const MapObject *object,
                 RondaVector position) {
    position = draft_point(draft, position, object->line);
    draft_set_number(draft, element, RN_X, position.x);
    draft_set_number(draft, element, RN_Y, position.y);
    if (object->z != 0)
        draft_set_number(draft, element, RN_Z, tidy(object->z));
    draft_set_floor(draft, element, object->layer->floor);
}

void draft_set_heights(Draft *draft, RondaElement *element, const MapObject *object) {
    draft_set_number(draft, element, RN_Z, tidy(object->z));
    draft_set_number(draft, element, RN_WALL_HEIGHT, tidy(object->height));
}

RondaElement *draft_add_node(Draft *draft, const MapObject *object, const char *name,
                             RondaVector position) {
    RondaElement *node = draft_add(
        draft, RN_KIND_NODE,
        name ? name : draft_name_of(object, role_is_enemy(object->role) ? "enemy" : "node"));
    draft_place(draft, node, object, position);
    array_push(&draft->node_objects, object);
    return node;
}

void draft_spawn(Draft *draft, RondaElement *node, const MapObject *object) {
    draft_set_number(draft, node, RN_SPAWN, true);
    if (object)
        rn_set_string(draft->level, node, RN_ENEMY,
                      id_of_named(draft, RN_KIND_ENEMY_TYPE, object->label.class));
}

void draft_link(Draft *draft, RondaElement *from, const RondaElement *to) {
    RnValue link = *rn_value(to, RN_ID);
    link.attribute = RN_NEXT;
    rn_set(draft->level, from, link);
}

void draft_add_property(Draft *draft, RondaElement *element, const MapProperty *property) {
    if (draft->map->error)
        return;
    RondaElement *child = draft_add_child(draft, element, RN_KIND_PROPERTY);
    draft_set_text(draft, child, RN_PROPERTY_NAME, property->name);
    draft_set_text(draft, child, RN_PROPERTY_VALUE, property->value);
}

void draft_add_properties(Draft *draft, RondaElement *element, const MapLabel *label) {
    for (const MapProperty *property = label->properties; property; property = property->next)
        if (!map_property_is_hidden(label, property))
            draft_add_property(draft, element, property);
}
