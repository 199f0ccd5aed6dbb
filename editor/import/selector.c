/* Selectors, with which a designer overrules a guess: "layer:Collision,class:Fence*". */
#include "import/selector.h"

#include "base/i18n.h"
#include "import/words.h"

typedef enum Field {
    FIELD_LAYER,
    FIELD_CLASS,
    FIELD_TYPE, /* Tiled's other word for a class. */
    FIELD_NAME,
    FIELD_PROPERTY,
    FIELD_COUNT,
} Field;

static const char *const prefixes[FIELD_COUNT] = {
    "layer:", "class:", "type:", "name:", "property:"};

typedef struct Term {
    const char *text;
    Field field;
    GPatternSpec *pattern;
    GPatternSpec *value; /* Of a property, or NULL for any that affirms. */
    bool has_picked;
} Term;

struct Selector {
    RN_ARRAY(Term) terms;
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

static bool add_term(Map *map, Selector *selector, const char *text) {
    for (Field field = 0; field < FIELD_COUNT; field++) {
        size_t length = strlen(prefixes[field]);
        if (g_ascii_strncasecmp(text, prefixes[field], length) != 0 || !text[length])
            continue;
        const char *name = text + length;
        const char *equals = field == FIELD_PROPERTY ? strchr(name, '=') : NULL;
        array_push(&selector->terms, (Term){map_printf(map, "%s", text), field,
                                            pattern_of(name, equals ? equals - name : -1),
                                            equals ? pattern_of(equals + 1, -1) : NULL});
        return true;
    }
    return map_refuse(map, map->path, 0,
                      _("“%s” is not a selector; write layer:NAME, class:NAME, name:NAME, "
                        "property:NAME, property:NAME=VALUE or none"),
                      text);
}

Selector *selector_parse(Map *map, const char *text) {
    if (!text || !rn_text_trim(rn_text(text)).length)
        return NULL;
    g_autoptr(Selector) selector = g_new0(Selector, 1);
    g_auto(GStrv) terms = g_strsplit(text, ",", -1);
    for (char **term = terms; *term; term++)
        if (!rn_text_is(rn_text(g_strstrip(*term)), "none") && !add_term(map, selector, *term))
            return NULL;
    return g_steal_pointer(&selector);
}

void selector_free(Selector *selector) {
    if (!selector)
        return;
    MAP_EACH (Term, term, selector->terms) {
        g_pattern_spec_free(term->pattern);
        g_clear_pointer(&term->value, g_pattern_spec_free);
    }
    g_free(selector->terms.items);
    g_free(selector);
}

bool selector_is_none(const Selector *selector) {
    return selector && !selector->terms.count;
}

static bool has_property(const Term *term, const MapLabel *label) {
    for (const MapProperty *property = label->properties; property; property = property->next)
        if (matches(term->pattern, property->name) && !map_property_is_hidden(label, property) &&
            (term->value ? matches(term->value, property->value) : words_affirm(property->value)))
            return true;
    return false;
}

/* `named_by` is the field that means this label's name. */
static bool picks(Selector *selector, const MapLabel *label, Field named_by) {
    bool picked = false;
    MAP_EACH (Term, term, selector->terms) {
        bool hit = term->field == named_by && matches(term->pattern, label->name);
        if (term->field == FIELD_CLASS || term->field == FIELD_TYPE)
            hit = matches(term->pattern, label->class);
        else if (term->field == FIELD_PROPERTY)
            hit = has_property(term, label);
        term->has_picked |= hit;
        picked |= hit;
    }
    return picked;
}

bool selector_picks_layer(Selector *selector, const MapLayer *layer) {
    bool picked = false;
    for (; layer; layer = layer->group)
        picked |= picks(selector, &layer->label, FIELD_LAYER);
    return picked;
}

bool selector_picks_label(Selector *selector, const MapLabel *label) {
    return picks(selector, label, FIELD_NAME);
}

bool selector_picks(Selector *selector, const MapObject *object) {
    bool by_layer = selector_picks_layer(selector, object->layer);
    MapLabel label = object->label;
    MapProperty route = {object->route_field, "true", .next = label.properties};
    if (object->route_field)
        label.properties = &route;
    return selector_picks_label(selector, &label) || by_layer;
}

void selector_warn_of_misses(Map *map, const Selector *selector) {
    for (int i = 0; selector && i < selector->terms.count; i++)
        if (!selector->terms.items[i].has_picked)
            map_warn(map, map->path, 0, _("“%s” selects nothing"), selector->terms.items[i].text);
}
