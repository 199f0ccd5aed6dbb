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
    bool includes = level->shared && rn_level_first(level, RN_KIND_INCLUDE);
    return (rn_element_fingerprint(level->root) + (level->triangles ? level->triangles->hash : 0) +
            (includes ? rn_element_fingerprint(level->shared) : 0)) |
           1;
}

uint64_t rn_values_fingerprint(const RondaElement *element, const RnAttribute *attributes,
                               int count) {
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        const RnValue *value = rn_value(element, attributes[i]);
        hash += value ? hash_value(value) : 0;
    }
    return hash;
}

static const RnKind landmark_kinds[] = {RN_KIND_NODE, RN_KIND_WALL};

static uint64_t landmark_of(const RondaElement *element) {
    static const RnAttribute place[] = {RN_X, RN_Y, RN_POINTS, RN_ID};
    return rn_values_fingerprint(element, place, element->kind == RN_KIND_NODE ? 4 : 3);
}

/* The greatest digests are a fair sample, and one that the order of the elements does not sway. */
static void sample_landmark(uint64_t *sample, uint64_t landmark) {
    for (int i = RN_LANDMARKS - 1; i >= 0 && sample[i] < landmark; i--) {
        if (i + 1 < RN_LANDMARKS)
            sample[i + 1] = sample[i];
        sample[i] = landmark;
    }
}

RnLikeness rn_level_likeness(const RondaLevel *level) {
    static const RnKind shapes[] = {RN_KIND_WALL, RN_KIND_DOOR, RN_KIND_GAP, RN_KIND_AREA};
    const RondaElement *root = level->root;
    RnLikeness likeness = {rn_values_fingerprint(root, (RnAttribute[]){RN_LEVEL_NAME}, 1)};
    for (const RnValue *value = root->values; value < root->values + root->value_count; value++)
        if (counts(value->attribute) && value->attribute != RN_LEVEL_NAME &&
            !is_implied(root, value))
            likeness.shape += hash_value(value);
    likeness.shape += level->triangles ? level->triangles->hash : 0;
    for (int i = 0; i < RN_COUNT(shapes); i++)
        RN_EACH (shape, level, shapes[i])
            likeness.shape += rn_element_fingerprint(shape);
    for (int i = 0; i < RN_COUNT(landmark_kinds); i++)
        RN_EACH (element, level, landmark_kinds[i])
            sample_landmark(likeness.landmarks, landmark_of(element));
    return likeness;
}

bool rn_level_has_landmark(const RondaLevel *level, const RnLikeness *other) {
    if (!other->landmarks[0])
        return true;
    for (int i = 0; i < RN_COUNT(landmark_kinds); i++)
        RN_EACH (element, level, landmark_kinds[i]) {
            uint64_t landmark = landmark_of(element);
            for (int k = 0; k < RN_LANDMARKS; k++)
                if (other->landmarks[k] == landmark)
                    return true;
        }
    return false;
}
