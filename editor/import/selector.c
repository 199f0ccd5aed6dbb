/* Selectors, with which a designer says which things are meant. */
#include "import/selector.h"

#include "import/words.h"

typedef enum Field {
    FIELD_LAYER,
    FIELD_CLASS,
    FIELD_TYPE, /* Tiled's other word for a class. */
    FIELD_NAME,
    FIELD_TAG,
    FIELD_PROPERTY,
    FIELD_COUNT,
} Field;

static const char *const prefixes[FIELD_COUNT] = {
    "layer:", "class:", "type:", "name:", "tag:", "property:"};

struct Selector {
    Field field;
    GPatternSpec *pattern;
    GPatternSpec *value; /* Of a property, or NULL for any that affirms. */
    Selector *inner;     /* What a thing in the layer must be too, or NULL. */
    bool is_for_unnamed; /* It ends in "/name:", for what has neither a name nor a class. */
};

static char *fold(const char *text, gssize length) {
    g_autofree char *valid = g_utf8_make_valid(text, length);
    g_autofree char *folded = g_utf8_casefold(g_strstrip(valid), -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT_COMPOSE);
}

static GPatternSpec *pattern_of(const char *text, gssize length) {
    g_autofree char *folded = fold(text, length);
    return g_pattern_spec_new(folded);
}

static bool matches(GPatternSpec *pattern, const char *text) {
    g_autofree char *folded = fold(text, -1);
    return g_pattern_spec_match_string(pattern, folded);
}

static Field field_at(const char *text) {
    Field field = 0;
    while (field < FIELD_COUNT &&
           g_ascii_strncasecmp(text, prefixes[field], strlen(prefixes[field])) != 0)
        field++;
    return field;
}

/* Where the part on the things within a layer begins, at its slash; or NULL. */
static const char *find_inner(const char *name) {
    const char *slash = strchr(name, '/');
    while (slash && (field_at(slash + 1) == FIELD_LAYER || field_at(slash + 1) == FIELD_COUNT))
        slash = strchr(slash + 1, '/');
    return slash;
}

Selector *selector_parse(const char *text) {
    Field field = field_at(text);
    const char *name = field < FIELD_COUNT ? text + strlen(prefixes[field]) : NULL;
    if (!name || (!*name && field != FIELD_LAYER))
        return NULL;
    const char *equals = field == FIELD_PROPERTY ? strchr(name, '=') : NULL;
    const char *slash = field == FIELD_LAYER ? find_inner(name) : NULL;
    const char *end = equals ? equals : slash;
    bool is_for_unnamed = slash && !g_ascii_strcasecmp(slash + 1, prefixes[FIELD_NAME]);
    Selector *inner = slash ? selector_parse(slash + 1) : NULL;
    if (slash && !inner && !is_for_unnamed)
        return NULL;
    Selector selector = {field, pattern_of(name, end ? end - name : -1),
                         equals ? pattern_of(equals + 1, -1) : NULL, inner, is_for_unnamed};
    return g_memdup2(&selector, sizeof selector);
}

void selector_free(Selector *selector) {
    if (!selector)
        return;
    g_pattern_spec_free(selector->pattern);
    g_clear_pointer(&selector->value, g_pattern_spec_free);
    selector_free(selector->inner);
    g_free(selector);
}

static bool has_property(const Selector *selector, const MapLabel *label) {
    for (const MapProperty *property = label->properties; property; property = property->next)
        if (matches(selector->pattern, property->name) &&
            !map_property_is_hidden(label, property) &&
            (selector->value ? matches(selector->value, property->value)
                             : words_affirm(property->value)))
            return true;
    return false;
}

static bool has_tag(const Selector *selector, const char *tags) {
    g_auto(GStrv) each = g_strsplit(tags, " ", -1);
    for (char **tag = each; *tag; tag++)
        if (matches(selector->pattern, *tag))
            return true;
    return matches(selector->pattern, tags);
}

/* `named_by` is the field that means this label's name. */
static bool picks(const Selector *selector, const MapLabel *label, Field named_by) {
    if (selector->field == FIELD_CLASS || selector->field == FIELD_TYPE)
        return matches(selector->pattern, label->class);
    if (selector->field == FIELD_PROPERTY)
        return has_property(selector, label);
    if (selector->field == FIELD_TAG)
        return label->tags && has_tag(selector, label->tags);
    return selector->field == named_by && matches(selector->pattern, label->name);
}

SelectorHit selector_pick(const Selector *selector, const MapLayer *layer, const MapLabel *label) {
    if (label && picks(selector, label, FIELD_NAME))
        return PICK_OWN;
    while (layer && !picks(selector, &layer->label, FIELD_LAYER))
        layer = layer->group;
    if (layer && selector->is_for_unnamed)
        return label && !*label->name && !*label->class ? PICK_OWN : PICK_NONE;
    if (!layer || !selector->inner)
        return layer ? PICK_LAYER : PICK_NONE;
    return label && picks(selector->inner, label, FIELD_NAME) ? PICK_OWN : PICK_NONE;
}

char *selector_write(const char *field, const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    for (char *c = g_strstrip(valid); *c; c++)
        *c = g_ascii_iscntrl(*c) ? '?' : *c;
    return g_strconcat(field, ":", valid, NULL);
}

static Category category_of(Map *map, const char *field, const char *name) {
    g_autofree char *selector = selector_write(field, name);
    return (Category){name, map_text(map, selector, strlen(selector)), g_str_equal(field, "layer")};
}

static const char *starred(Map *map, RnText stem) {
    char *text = memcpy(rn_new(&map->arena, char, stem.length + 2), stem.start, stem.length);
    text[stem.length] = '*';
    return text;
}

/* A sheet may hold the pictures of all sorts of things, so that their layer tells more. */
static bool is_cut_from_sheet(const MapObject *object) {
    const MapTile *tile = object->stamp ? object->stamp->tile : NULL;
    const char *tags = object->label.tags;
    return tile && (words_include(tags, "tileset tilemap spritesheet atlas") ||
                    (tile->image && tile->part.width < tile->image->width &&
                     words_in(object->layer->label.name) & ~(SAYS_NOTHING | SAYS_ORDINAL) &&
                     !(words_in(tags) & (SAYS_KIND | SAYS_CREATURE)) && !words_liveliness(tags)));
}

Category selector_category(Map *map, const MapObject *object) {
    const MapLabel *label = &object->label;
    if (object->tile)
        return selector_tile_category(map, object->layer, &object->tile->label);
    RnText name = rn_text_trim(rn_text(label->name));
    RnText stem = words_stem(label->name, NULL);
    if (*label->class && !(object->has_vague_class && stem.length))
        return category_of(map, "class", label->class);
    if (stem.length)
        return category_of(map, "name",
                           stem.length < name.length ? starred(map, stem) : label->name);
    if (object->stamp && words_of_flags(label) & (SAYS_PLAYER | SAYS_ENEMY))
        return selector_tile_category(map, &(MapLayer){object->layer->label}, label);
    if (label->tags && *label->tags && !is_cut_from_sheet(object)) {
        const char *last = strrchr(label->tags, ' ');
        return category_of(map, "tag", last && !object->stamp ? last + 1 : label->tags);
    }
    return category_of(map, "layer", object->layer->label.name);
}

Category selector_tile_category(Map *map, const MapLayer *layer, const MapLabel *label) {
    Category whole = category_of(map, "layer", layer->label.name);
    if (layer->is_logical)
        return (Category){map_printf(map, "%s: %s", layer->label.name,
                                     *label->class ? label->class : label->name),
                          map_printf(map, "%s/name:%s", whole.selector, label->name)};
    if (*label->class)
        return category_of(map, "class", label->class);
    const char *type = map_property(label, "type");
    if (type && *type)
        return (Category){type,
                          category_of(map, "property", map_printf(map, "type=%s", type)).selector};
    for (const MapProperty *property = label->properties; property; property = property->next) {
        const char *value = property->value;
        if (!words_affirm(value) || strchr(property->name, '='))
            continue;
        bool is_word = !value[strspn(value, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-")] &&
                       !words_include(value, "true yes") && !map_number(value, &(double){0}) &&
                       !words_direction(value, &(double){0});
        return category_of(map, "property",
                           is_word ? map_printf(map, "%s=%s", property->name, value)
                                   : property->name);
    }
    return whole;
}
