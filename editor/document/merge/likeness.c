/* What tells one element from another, across the versions of a level. */
#include "document/merge/likeness.h"

#include "base/hash.h"

RondaElement *conflict_sign_new(RondaLevel *level) {
    RondaElement *sign = rn_element_new(level, RN_KIND_COMMENT);
    rn_set_string(level, sign, RN_CONTENT, CONFLICT_SIGN);
    return sign;
}

gboolean is_conflict_sign(const RondaElement *element) {
    return element && element->kind == RN_KIND_COMMENT &&
           g_strcmp0(rn_string(element, RN_CONTENT), CONFLICT_SIGN) == 0;
}

RnAttribute name_attribute(RnKind kind) {
    switch (kind) {
    case RN_KIND_PROPERTY:
        return RN_PROPERTY_NAME;
    case RN_KIND_IMPORTED:
        return RN_ORIGIN;
    case RN_KIND_SOURCE_FILE:
        return RN_SOURCE_MAP;
    default:
        return RN_ID;
    }
}

const char *element_name(const RondaElement *element) {
    return rn_string(element, name_attribute(element->kind));
}

guint64 hash_name(guint64 hash, const RondaElement *element) {
    const char *name = element_name(element);
    return name ? rn_hash_text(hash, rn_text(name)) : hash;
}

guint64 hash_point(guint64 hash, RondaVector point) {
    return rn_hash_number(rn_hash_number(hash, point.x), point.y);
}

static guint64 hash_value(guint64 hash, const RnValue *value) {
    RnType type = rn_attributes[value->attribute].type;
    hash = rn_hash_word(hash, value->attribute);
    if (rn_type_is_number(type))
        return rn_hash_number(hash, value->number);
    if (rn_type_is_text(type))
        return rn_hash_text(hash, rn_text(value->text));
    for (int32_t i = 0; i < value->count; i++)
        hash = hash_point(hash, value->points[i]);
    return hash;
}

guint64 hash_values(const RondaElement *element) {
    guint64 hash = rn_hash_word(0, element->kind);
    for (int i = 0; i < element->value_count; i++)
        if (element->values[i].attribute != name_attribute(element->kind))
            hash = hash_value(hash, &element->values[i]);
    return hash;
}

guint64 hash_shape(guint64 hash, const RnValue *points, RondaVector origin) {
    for (int32_t i = 0; i < points->count; i++)
        hash = hash_point(hash, rn_subtract(points->points[i], origin));
    return hash;
}

guint64 hash_form(const RondaElement *element) {
    if (!rn_value(element, RN_X) && !rn_value(element, RN_POINTS))
        return 0;
    guint64 hash = rn_hash_word(1, element->kind);
    for (int i = 0; i < element->value_count; i++) {
        const RnValue *value = &element->values[i];
        RnAttribute attribute = value->attribute;
        gboolean is_own_id = attribute == RN_NEXT && value->symbol == rn_symbol(element, RN_ID);
        if (attribute == RN_POINTS)
            hash = hash_shape(hash, value, value->points[0]);
        else if (attribute != RN_ID && attribute != RN_X && attribute != RN_Y && !is_own_id)
            hash = hash_value(hash, value);
    }
    return hash;
}

guint64 hash_content(const RondaElement *element) {
    guint64 hash = hash_values(element);
    for (const RondaElement *child = element->first_child; child; child = child->next)
        if (!is_conflict_sign(child))
            hash = hash_name(rn_hash_word(hash + 1, hash_content(child)), child);
    return hash;
}

GHashTable *hash_set_new(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

void hash_set_add(GHashTable *set, guint64 hash) {
    g_hash_table_add(set, g_memdup2(&hash, sizeof hash));
}

gboolean hash_set_has(GHashTable *set, guint64 hash) {
    return g_hash_table_contains(set, &hash);
}
