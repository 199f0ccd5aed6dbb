/* Telling which children are versions of one another: by name where there is one, and otherwise by
 * ever weaker likenesses. Each round is one pass over a hash table. Children that could be paired
 * in more than one way are left alone, since a wrong guess would put an edit on the wrong one. */
#include "document/merge/siblings.h"

#include "base/hash.h"
#include "document/merge/ancestor.h"

/* A child that has no counterpart yet. */
typedef struct Candidate {
    const RondaElement *element;
    Sibling **entry; /* In its side's list. */
    guint64 key;
    struct Candidate *next_alike;
    /* In the first of those that are alike: how many each side has, and who is next in turn. */
    guint counts[2];
    struct Candidate *next_free;
} Candidate;

/* Candidates of one kind with the same key are alike. A key of 0 is like nothing. */
typedef guint64 (*Similarity)(const RondaElement *element);

/* Which groups of alike candidates are paired, in their order. */
typedef enum Grouping {
    ONE_TO_ONE,
    NONE_REMOVED,
    ANY_GROUP,
} Grouping;

typedef enum Reach {
    ANY_PLACE,
    IN_PLACE, /* After the same neighbour, of those that are paired already. */
} Reach;

typedef struct Round {
    Similarity likeness;
    Reach reach;
    Grouping grouping;
    gboolean (*confirms)(const RondaElement *a, const RondaElement *b); /* Or NULL. */
} Round;

static guint64 by_name(const RondaElement *element) {
    gboolean is_alone = rn_kinds[element->kind].traits & (RN_SECTION | RN_SINGLE);
    return is_alone ? 1 : element_name(element) ? hash_name(1, element) : 0;
}

static guint64 by_content(const RondaElement *element) {
    return hash_name(hash_content(element), element);
}

static guint64 by_values(const RondaElement *element) {
    return hash_name(hash_values(element), element);
}

/* Also finds what was renamed. */
static guint64 by_position(const RondaElement *element) {
    const RnValue *points = rn_value(element, RN_POINTS);
    if (points)
        return hash_shape(1, points, (RondaVector){0, 0});
    return rn_value(element, RN_X) ? hash_point(1, rn_position(element)) : 0;
}

static guint64 by_shape(const RondaElement *element) {
    const RnValue *points = rn_value(element, RN_POINTS);
    return points && !element_name(element) ? hash_shape(1, points, points->points[0]) : 0;
}

/* The first or the last corner of a shape, or child of anything else. */
static guint64 by_extremity(const RondaElement *element, gboolean last) {
    const RnValue *points = rn_value(element, RN_POINTS);
    const RondaElement *child = last ? element->last_child : element->first_child;
    if (element_name(element))
        return 0;
    if (points)
        return hash_point(1, points->points[last ? points->count - 1 : 0]);
    return child && !is_conflict_sign(child) ? by_content(child) : 0;
}

static guint64 by_start(const RondaElement *element) {
    return by_extremity(element, FALSE);
}

static guint64 by_end(const RondaElement *element) {
    return by_extremity(element, TRUE);
}

/* A shape that has nothing in common with the one in its place is more likely another. */
static guint64 by_kind(const RondaElement *element) {
    return !element_name(element) && !rn_value(element, RN_POINTS);
}

/* An element that differs in most things from the one whose place it has may be another too. */
static gboolean are_akin(const RondaElement *a, const RondaElement *b) {
    int same = 0;
    int different = !rn_same(rn_position(a), rn_position(b));
    for (int i = 0; i < a->value_count; i++) {
        const RnValue *value = &a->values[i];
        if (value->attribute == RN_X || value->attribute == RN_Y)
            continue;
        if (rn_values_equal(value, rn_value(b, value->attribute)))
            same++;
        else
            different++;
    }
    return different <= MAX(same, 1);
}

static const Round with_base[] = {
    {by_name, ANY_PLACE, ONE_TO_ONE},
    {by_content, ANY_PLACE, ONE_TO_ONE},
    {by_content, IN_PLACE, NONE_REMOVED},
    {by_content, ANY_PLACE, NONE_REMOVED},
    {by_position, ANY_PLACE, ONE_TO_ONE},
    {by_values, IN_PLACE, ONE_TO_ONE},
    {by_shape, IN_PLACE, ONE_TO_ONE, are_akin},
    {by_start, IN_PLACE, ONE_TO_ONE, are_akin},
    {by_end, IN_PLACE, ONE_TO_ONE, are_akin},
    {by_kind, IN_PLACE, ONE_TO_ONE, are_akin},
    {0},
};
static const Round without_base[] = {
    {by_name, ANY_PLACE, ONE_TO_ONE},
    {by_content, IN_PLACE, ANY_GROUP},
    {0},
};

static GArray *gather(Siblings *siblings, Side side, Side other, Round round) {
    GArray *gathered = g_array_new(FALSE, FALSE, sizeof(Candidate));
    GPtrArray *list = siblings->lists[side];
    const Sibling *neighbour = NULL;
    for (guint i = 0; i < list->len; i++) {
        Sibling **entry = (Sibling **)&list->pdata[i];
        const RondaElement *const *of = (*entry)->versions.of;
        if (of[other] && round.reach == IN_PLACE)
            neighbour = *entry;
        gboolean is_free = !of[other] && (side == BASE || !of[BASE]);
        guint64 key = is_free ? round.likeness(of[side]) : 0;
        if (!key)
            continue;
        key = rn_hash_word(rn_hash_word(rn_hash_word(0, key), of[side]->kind), (guintptr)neighbour);
        g_array_append_vals(gathered, &(Candidate){of[side], entry, key}, 1);
    }
    return gathered;
}

static gboolean may_pair(const Candidate *group, Grouping grouping) {
    if (grouping == ONE_TO_ONE)
        return group->counts[0] == 1 && group->counts[1] == 1;
    return grouping == ANY_GROUP || group->counts[0] <= group->counts[1];
}

static GHashTable *group_by_key(GArray *candidates) {
    GHashTable *groups = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = candidates->len; i-- > 0;) {
        Candidate *candidate = &g_array_index(candidates, Candidate, i);
        candidate->next_alike = g_hash_table_lookup(groups, &candidate->key);
        candidate->counts[0] = 1 + (candidate->next_alike ? candidate->next_alike->counts[0] : 0);
        candidate->next_free = candidate;
        g_hash_table_insert(groups, &candidate->key, candidate);
    }
    return groups;
}

static void pair_alike(Siblings *siblings, Side first, Side second, Round round) {
    g_autoptr(GArray) firsts = gather(siblings, first, second, round);
    if (!firsts->len)
        return;
    g_autoptr(GHashTable) groups = group_by_key(firsts);
    g_autoptr(GArray) seconds = gather(siblings, second, first, round);
    for (guint i = 0; i < seconds->len; i++) {
        Candidate *candidate = &g_array_index(seconds, Candidate, i);
        candidate->next_alike = g_hash_table_lookup(groups, &candidate->key);
        if (candidate->next_alike)
            candidate->next_alike->counts[1]++;
    }
    for (guint i = 0; i < seconds->len; i++) {
        const Candidate *candidate = &g_array_index(seconds, Candidate, i);
        Candidate *group = candidate->next_alike;
        Candidate *match = group && may_pair(group, round.grouping) ? group->next_free : NULL;
        if (!match || match->element->kind != candidate->element->kind ||
            (round.confirms && !round.confirms(match->element, candidate->element)))
            continue;
        group->next_free = match->next_alike;
        (*match->entry)->versions.of[second] = candidate->element;
        (*candidate->entry)->versions.of[second] = NULL;
        *candidate->entry = *match->entry;
    }
}

static void pair_sides(Siblings *siblings, Side first, Side second, const Round *rounds) {
    for (; rounds->likeness; rounds++)
        pair_alike(siblings, first, second, *rounds);
}

static const RondaElement *first_child(const RondaElement *parent) {
    return parent ? parent->first_child : NULL;
}

static void list_children(Siblings *siblings, Versions parent) {
    guint total = 0;
    for (Side side = BASE; side < SIDE_COUNT; side++)
        for (const RondaElement *child = first_child(parent.of[side]); child; child = child->next)
            total++;
    *siblings = (Siblings){.all = g_new0(Sibling, total),
                           .order_is_disputed = dispute_of(parent.of[BASE]) != NULL};
    for (Side side = BASE; side < SIDE_COUNT; side++) {
        siblings->lists[side] = g_ptr_array_new();
        for (const RondaElement *child = first_child(parent.of[side]); child; child = child->next) {
            Sibling *sibling = &siblings->all[siblings->count++];
            sibling->versions.of[side] = child;
            g_ptr_array_add(siblings->lists[side], sibling);
        }
    }
}

void siblings_pair_surely(Siblings *siblings, Versions parent) {
    list_children(siblings, parent);
    pair_sides(siblings, OURS, THEIRS, without_base);
}

void siblings_pair(Siblings *siblings, Versions parent) {
    list_children(siblings, parent);
    pair_sides(siblings, BASE, OURS, with_base);
    pair_sides(siblings, BASE, THEIRS, with_base);
    pair_sides(siblings, OURS, THEIRS, without_base);
    /* Additions that differ only in what they hold are a conflict, and not two things. */
    pair_alike(siblings, OURS, THEIRS, (Round){by_values, IN_PLACE, ANY_GROUP});
}

void siblings_clear(Siblings *siblings) {
    for (Side side = BASE; side < SIDE_COUNT; side++)
        g_clear_pointer(&siblings->lists[side], g_ptr_array_unref);
    g_free(siblings->all);
}
