/* The public face of a level: looking things up by the names that they have in the file. */
#include "level/level.h"

static RnAttribute attribute_of(const RondaElement *element, const char *name,
                                bool (*is_wanted)(RnType)) {
    if (!element || !name)
        return RN_ATTRIBUTE_COUNT;
    RnAttribute attribute = rn_attribute_named(element->kind, name);
    bool found = attribute != RN_ATTRIBUTE_COUNT && is_wanted(rn_attributes[attribute].type);
    return found ? attribute : RN_ATTRIBUTE_COUNT;
}

void ronda_level_bounds(const RondaLevel *level, RondaVector *least, RondaVector *most) {
    RnBox bounds = rn_level_bounds(level);
    *least = bounds.least;
    *most = bounds.most;
}

static RnKind kind_of(const char *name) {
    RnKind kind = name ? rn_kind_named(name) : RN_KIND_COUNT;
    return kind == RN_KIND_COUNT || rn_kinds[kind].traits & RN_VERBATIM ? RN_KIND_COUNT : kind;
}

const RondaElement *ronda_level_first(const RondaLevel *level, const char *kind) {
    RnKind known = kind_of(kind);
    return known == RN_KIND_COUNT ? NULL : rn_level_first(level, known);
}

const RondaElement *ronda_element_child(const RondaElement *element, const char *kind) {
    return rn_element_child(element, kind_of(kind));
}

const RondaElement *ronda_level_find(const RondaLevel *level, const char *kind, const char *id) {
    const RondaElement *first = ronda_level_first(level, kind);
    return first ? rn_level_find(level, first->kind, id) : NULL;
}

const RondaElement *ronda_element_next(const RondaElement *element) {
    return element ? rn_element_next(element) : NULL;
}

double ronda_element_number(const RondaElement *element, const char *attribute) {
    RnAttribute known = attribute_of(element, attribute, rn_type_is_number);
    if (known == RN_ATTRIBUTE_COUNT)
        return NAN;
    bool absent = rn_attributes[known].traits & RN_UNSET && !rn_value(element, known);
    return absent ? NAN : rn_number(element, known);
}

const char *ronda_element_text(const RondaElement *element, const char *attribute) {
    RnAttribute known = attribute_of(element, attribute, rn_type_is_text);
    return known == RN_ATTRIBUTE_COUNT ? NULL : rn_string(element, known);
}

const RondaVector *ronda_element_points(const RondaElement *element, int32_t *count) {
    const RnValue *value = rn_value(element, RN_POINTS);
    *count = value ? value->count : 0;
    return value ? value->points : NULL;
}

const char *ronda_element_property(const RondaElement *element, const char *name) {
    RN_EACH_CHILD (property, element, RN_KIND_PROPERTY) {
        if (name && strcmp(rn_string(property, RN_PROPERTY_NAME), name) == 0) {
            const char *value = rn_string(property, RN_PROPERTY_VALUE);
            return value ? value : "";
        }
    }
    return NULL;
}
