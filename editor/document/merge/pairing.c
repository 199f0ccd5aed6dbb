/* Telling which children are versions of one another: by name where there is one, and otherwise by
 * ever weaker likenesses. Each round is one pass over a hash table. */
#include "document/merge/siblings.h"

#include "base/hash.h"

/* A child that has no counterpart yet. */
typedef struct Candidate {
    const RondaElement *element;
    Sibling **entry;       /* In its side's list. */
    const Sibling *anchor; /* The nearest child before it that has one. */
    guint nameless;        /* How many candidates without a name follow that anchor. */
    guint64 key;
    struct Candidate *next_alike;
} Candidate;

/* Candidates of one kind with the same key are paired, in order. A key of 0 pairs with nothing. */
typedef guint64 (*Likeness)(const Candidate *candidate);

static guint64 hash_value(guint64 hash, const RnValue *value) {
    RnType type = rn_attributes[value->attribute].type;
    hash = rn_hash_word(hash, value->attribute);
    if (rn_type_is_number(type))
        return rn_hash_number(hash, value->number);
    if (rn_type_is_text(type))
        return rn_hash_text(hash, rn_text(value->text));
    for (int32_t i = 0; i < value->count; i++)
        hash = rn_hash_number(rn_hash_number(hash, value->points[i].x), value->points[i].y);
    return hash;
}

const char *element_name(const RondaElement *element) {
    return rn_string(element, element->kind == RN_KIND_PROPERTY ? RN_PROPERTY_NAME : RN_ID);
}

static guint64 by_name(const Candidate *candidate) {
    const char *name = element_name(candidate->element);
    if (rn_kinds[candidate->element->kind].traits & (RN_SECTION | RN_SINGLE))
        return 1;
    return name ? rn_hash_text(1, rn_text(name)) : 0;
}

static guint64 by_values(const Candidate *candidate) {
    guint64 hash = 1;
    for (int i = 0; i < candidate->element->value_count; i++)
        hash = hash_value(hash, &candidate->element->values[i]);
    return hash;
}

static guint64 by_values_and_anchor(const Candidate *candidate) {
    return rn_hash_word(by_values(candidate), (guintptr)candidate->anchor);
}

/* Finds what was renamed. */
static guint64 by_position(const Candidate *candidate) {
    const RondaElement *element = candidate->element;
    const RnValue *points = rn_value(element, RN_POINTS);
    RondaVector position = rn_position(element);
    if (points)
        return hash_value(1, points);
    return rn_value(element, RN_X) ? rn_hash_number(rn_hash_number(1, position.x), position.y) : 0;
}

/* Finds what has no name and was changed, provided that nothing came or went beside it. */
static guint64 by_anchor(const Candidate *candidate) {
    return element_name(candidate->element)
               ? 0
               : rn_hash_word(rn_hash_word(1, candidate->nameless), (guintptr)candidate->anchor);
}

static const Likeness with_base[] = {
    by_name, by_values_and_anchor, by_values, by_position, by_anchor, NULL,
};
static const Likeness among_additions[] = {by_name, by_values_and_anchor, NULL};

static GArray *gather(Siblings *siblings, Side side, Side other, Likeness likeness) {
    GArray *gathered = g_array_new(FALSE, FALSE, sizeof(Candidate));
    GPtrArray *list = siblings->lists[side];
    const Sibling *anchor = NULL;
    for (guint i = 0; i < list->len; i++) {
        Sibling **entry = (Sibling **)&list->pdata[i];
        const RondaElement *const *of = (*entry)->versions.of;
        Candidate candidate = {of[side], entry, anchor};
        if (of[other])
            anchor = *entry;
        else if (side == BASE || !of[BASE])
            g_array_append_val(gathered, candidate);
    }
    Candidate *candidates = (Candidate *)gathered->data;
    for (guint start = 0, end = 0; start < gathered->len;) {
        guint nameless = 0;
        for (; end < gathered->len && candidates[end].anchor == candidates[start].anchor; end++)
            nameless += !element_name(candidates[end].element);
        for (; start < end; start++) {
            candidates[start].nameless = nameless;
            guint64 key = likeness(&candidates[start]);
            candidates[start].key = key ? rn_hash_word(key, candidates[start].element->kind) : 0;
        }
    }
    return gathered;
}

static void pair_alike(Siblings *siblings, Side first, Side second, Likeness likeness) {
    g_autoptr(GArray) firsts = gather(siblings, first, second, likeness);
    if (!firsts->len)
        return;
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = firsts->len; i-- > 0;) {
        Candidate *candidate = &g_array_index(firsts, Candidate, i);
        candidate->next_alike = g_hash_table_lookup(by_key, &candidate->key);
        if (candidate->key)
            g_hash_table_insert(by_key, &candidate->key, candidate);
    }
    g_autoptr(GArray) seconds = gather(siblings, second, first, likeness);
    for (guint i = 0; i < seconds->len; i++) {
        const Candidate *candidate = &g_array_index(seconds, Candidate, i);
        Candidate *match = g_hash_table_lookup(by_key, &candidate->key);
        if (!match || match->element->kind != candidate->element->kind)
            continue;
        g_hash_table_insert(by_key, &match->key, match->next_alike);
        (*match->entry)->versions.of[second] = candidate->element;
        *candidate->entry = *match->entry;
    }
}

static void pair_sides(Siblings *siblings, Side first, Side second, const Likeness *likenesses) {
    for (; *likenesses; likenesses++)
        pair_alike(siblings, first, second, *likenesses);
}

static const RondaElement *first_child(const RondaElement *parent) {
    return parent ? parent->first_child : NULL;
}

void siblings_pair(Siblings *siblings, Versions parent) {
    guint total = 0;
    for (Side side = BASE; side < SIDE_COUNT; side++)
        for (const RondaElement *child = first_child(parent.of[side]); child; child = child->next)
            total++;
    *siblings = (Siblings){.all = g_new0(Sibling, total)};
    for (Side side = BASE; side < SIDE_COUNT; side++) {
        siblings->lists[side] = g_ptr_array_new();
        for (const RondaElement *child = first_child(parent.of[side]); child; child = child->next) {
            Sibling *sibling = &siblings->all[siblings->count++];
            sibling->versions.of[side] = child;
            g_ptr_array_add(siblings->lists[side], sibling);
        }
    }
    pair_sides(siblings, BASE, OURS, with_base);
    pair_sides(siblings, BASE, THEIRS, with_base);
    pair_sides(siblings, OURS, THEIRS, among_additions);
}

void siblings_clear(Siblings *siblings) {
    for (Side side = BASE; side < SIDE_COUNT; side++)
        g_clear_pointer(&siblings->lists[side], g_ptr_array_unref);
    g_free(siblings->all);
}
