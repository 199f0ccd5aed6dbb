/* The ancestor of a merge, where there are two that disagree. */
#include "document/merge/ancestor.h"

#include "document/merge/siblings.h"

const RondaElement *dispute_of(const RondaElement *element) {
    return element && is_conflict_sign(element->last_child) ? element->last_child : NULL;
}

static RondaElement *dispute(RondaLevel *level, RondaElement *element) {
    if (!dispute_of(element))
        rn_element_attach(conflict_sign_new(level), element, element->last_child);
    return element->last_child;
}

static void take_value(RondaLevel *level, RondaElement *element, RnValue value) {
    if (rn_value_adopt(level, &value))
        rn_set(level, element, value);
}

static void unite_values(RondaLevel *level, RondaElement *into, const RondaElement *element,
                         const RondaElement *other) {
    for (int i = 0; i < element->value_count; i++) {
        RnValue value = element->values[i];
        take_value(level, into, value);
        if (rn_values_equal(&value, other ? rn_value(other, value.attribute) : NULL))
            continue;
        RondaElement *sign = dispute(level, into);
        if (!rn_value(sign, value.attribute))
            take_value(level, sign, value);
    }
}

/* Of elements that are just alike, nobody can tell which is the one that a version lacks. */
static void dispute_twins(RondaLevel *level, RondaElement *parent) {
    g_autoptr(GHashTable) disputed = hash_set_new();
    for (RondaElement *child = parent->first_child; child; child = child->next)
        if (dispute_of(child))
            hash_set_add(disputed, hash_name(hash_content(child), child));
    for (RondaElement *child = parent->first_child; child; child = child->next)
        if (hash_set_has(disputed, hash_name(hash_content(child), child)))
            dispute(level, child);
}

static void unite_children(RondaLevel *level, Versions parent, RondaElement *into) {
    g_auto(Siblings) siblings = {0};
    siblings_pair_surely(&siblings, parent);
    siblings_order(&siblings);
    for (const GList *link = siblings.order.head; link; link = link->next) {
        Versions versions = ((const Sibling *)link->data)->versions;
        const RondaElement *first = versions.of[OURS];
        const RondaElement *second = versions.of[THEIRS];
        RondaElement *element = rn_element_new(level, (first ? first : second)->kind);
        rn_element_attach(element, into, into->last_child);
        unite_children(level, versions, element);
        if (second)
            unite_values(level, element, second, first);
        if (first)
            unite_values(level, element, first, second);
        if (!first || !second)
            dispute(level, element);
    }
    dispute_twins(level, into);
    if (siblings_orders_differ(&siblings))
        dispute(level, into);
}

RondaLevel *ancestor_between(const RondaLevel *first, const RondaLevel *second) {
    RondaLevel *level = level_new();
    rn_element_detach(level->root);
    unite_children(level, (Versions){{NULL, first->file, second->file}}, level->file);
    level->root = rn_element_child(level->file, RN_KIND_LEVEL);
    return level;
}
