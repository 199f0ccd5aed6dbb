/* A digest of what a level says. It goes by names, since the table's numbers may change. */
#include "level/fingerprint.h"

#include "base/hash.h"
#include "level/scaled.h"

static uint64_t hash_value(const RnValue *value) {
    const RnAttributeRow *row = &rn_attributes[value->attribute];
    uint64_t hash = rn_hash_text(0, rn_text(row->name));
    if (rn_type_is_number(row->type))
        return rn_hash_number(hash, value->number);
    if (rn_type_is_text(row->type))
        return rn_hash_text(hash, rn_text(value->text));
    for (int32_t i = 0; i < value->count; i++)
        hash = rn_hash_number(rn_hash_number(hash, value->points[i].x), value->points[i].y);
    return hash;
}

/* A level that is saved again in a later version of the format is still the same level, and so
 * is one that is only analysed more closely. */
static bool counts(RnAttribute attribute) {
    return !(rn_attributes[attribute].traits & RN_EDITOR_ONLY) && attribute != RN_VERSION &&
           attribute != RN_ANALYSIS_CELL && attribute != RN_ANALYSIS_TIME;
}

/* In a level of another scale, an export states what its level leaves built in. */
static bool is_implied(const RondaElement *element, const RnValue *value) {
    if (!rn_has_scaled_built_in(element->kind, value->attribute))
        return false;
    double scale = rn_element_scale(element);
    return scale != 1 && value->number == rn_built_in(value->attribute, scale);
}

static uint64_t hash_values(const RondaElement *element) {
    uint64_t values = 0;
    for (const RnValue *v = element->values; v < element->values + element->value_count; v++)
        if (counts(v->attribute) && !is_implied(element, v))
            values += hash_value(v);
    return values;
}

static bool is_implied_whole(const RondaElement *element) {
    return element->kind == RN_KIND_DEFAULTS && rn_element_scale(element) != 1 &&
           !hash_values(element);
}

uint64_t rn_element_fingerprint(const RondaElement *element) {
    uint64_t hash = rn_hash_text(hash_values(element), rn_text(rn_kinds[element->kind].name));
    /* Order matters among those of one kind; sections may come in any order, or be empty. */
    uint64_t kinds[RN_KIND_COUNT] = {0};
    uint64_t children = 0;
    for (const RondaElement *child = element->first_child; child; child = child->next) {
        unsigned traits = rn_kinds[child->kind].traits;
        if (traits & (RN_VERBATIM | RN_EDITOR_ONLY | RN_BAKED) || is_implied_whole(child))
            continue;
        uint64_t own = rn_element_fingerprint(child);
        if (traits & RN_SECTION) {
            children += own;
        } else {
            kinds[child->kind] = rn_hash_word(kinds[child->kind], own);
            children += kinds[child->kind];
        }
    }
    return rn_kinds[element->kind].traits & RN_SECTION ? children : rn_hash_word(hash, children);
}

uint64_t rn_level_fingerprint(const RondaLevel *level) {
    return (rn_element_fingerprint(level->root) +
            (level->shared ? rn_element_fingerprint(level->shared) : 0)) |
           1;
}
