/* Merging three trees of elements into one. What only one side changed is changed. */
#include "document/merge/tree.h"

#include "base/i18n.h"
#include "document/merge/ancestor.h"
#include "document/merge/doubts.h"
#include "level/elements.h"

typedef struct TreeMerge {
    RondaLevel *level;
    Side winner;
    GPtrArray *messages;
    GHashTable *doubtful;
} TreeMerge;

static void merge_children(TreeMerge *merge, Versions versions, RondaElement *into);

static void append(RondaElement *element, RondaElement *parent) {
    rn_element_attach(element, parent, parent->last_child);
}

/* Such as `<node id="gate">`, which reads the same in any language. */
static char *describe(Versions versions) {
    const RondaElement *element = versions.of[versions.of[OURS] ? OURS : THEIRS];
    const char *kind = rn_kinds[element->kind].name;
    const char *name = element_name(element);
    if (rn_kinds[element->kind].traits & RN_VERBATIM)
        return g_strdup(g_str_has_prefix(rn_string(element, RN_CONTENT), "<?") ? "<? ?>"
                                                                               : "<!-- -->");
    if (!name)
        return g_strdup_printf("<%s>", kind);
    return g_strdup_printf("<%s %s=\"%s\">", kind,
                           rn_attributes[name_attribute(element->kind)].name, name);
}

/* The pattern's {0} is the element, and {1} the detail. */
static void add_conflict(TreeMerge *merge, Versions versions, RondaElement *into,
                         const char *pattern, const char *detail) {
    char message[1024];
    g_autofree char *subject = describe(versions);
    rn_text_expand(message, sizeof message, pattern, (const char *[3]){subject, detail});
    g_ptr_array_add(merge->messages, g_strdup(message));
    append(conflict_sign_new(merge->level), into);
}

static void clash(TreeMerge *merge, Versions versions, RondaElement *into, const char *pattern) {
    add_conflict(merge, versions, into, pattern, NULL);
    if (versions.of[merge->winner])
        append(rn_element_copy(merge->level, versions.of[merge->winner]), into);
}

/* Returns the names of the attributes in conflict, or NULL. */
static char *merge_values(TreeMerge *merge, Versions versions, RondaElement *element) {
    const RnValue *values[RN_ATTRIBUTE_COUNT][SIDE_COUNT] = {0};
    for (Side side = BASE; side < SIDE_COUNT; side++)
        for (int i = 0; versions.of[side] && i < versions.of[side]->value_count; i++)
            values[versions.of[side]->values[i].attribute][side] = &versions.of[side]->values[i];

    const RondaElement *old_dispute = dispute_of(versions.of[BASE]);
    char *disputed = NULL;
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        const RnValue **of = values[attribute];
        if (!of[OURS] && !of[THEIRS])
            continue;
        Side side = rn_values_equal(of[BASE], of[OURS]) ? THEIRS : OURS;
        gboolean both_changed = (side == OURS && !rn_values_equal(of[BASE], of[THEIRS])) ||
                                (old_dispute && rn_value(old_dispute, attribute));
        if (both_changed && !rn_values_equal(of[OURS], of[THEIRS])) {
            g_autofree char *others = disputed;
            const char *name = rn_attributes[attribute].name;
            disputed = others ? g_strconcat(others, ", ", name, NULL) : g_strdup(name);
            side = merge->winner;
        }
        RnValue value = of[side] ? *of[side] : (RnValue){0};
        if (of[side] && rn_value_adopt(merge->level, &value))
            rn_set(merge->level, element, value);
    }
    return disputed;
}

static RondaElement *merge_both(TreeMerge *merge, Versions versions, RnKind kind,
                                RondaElement *into) {
    RondaElement *element = rn_element_new(merge->level, kind);
    g_autofree char *disputed = merge_values(merge, versions, element);
    if (disputed)
        add_conflict(merge, versions, into,
                     rn_kinds[kind].traits & RN_VERBATIM
                         ? _("both sides changed {0} in different ways")
                         : _("both sides changed {0} in different ways: {1}"),
                     disputed);
    append(element, into);
    merge_children(merge, versions, element);
    return element;
}

static void merge_element(TreeMerge *merge, const Sibling *sibling, RondaElement *into) {
    Versions versions = sibling->versions;
    const RondaElement *base = versions.of[BASE];
    const RondaElement *ours = versions.of[OURS];
    const RondaElement *theirs = versions.of[THEIRS];
    const RondaElement *either = ours ? ours : theirs;
    unsigned traits = rn_kinds[either->kind].traits;
    gboolean removed = base && !(ours && theirs);
    gboolean sides_agree = ours && theirs && elements_equal(ours, theirs);
    gboolean doubts_ours = g_hash_table_contains(merge->doubtful, ours);
    gboolean doubts_theirs = g_hash_table_contains(merge->doubtful, theirs);

    if (traits & RN_SECTION) {
        /* A section that one side removed is only an empty one: the other may have added to it. */
        RondaElement *section = merge_both(merge, versions, either->kind, into);
        if (removed && !section->first_child)
            rn_element_detach(section);
    } else if (sibling->is_contested) {
        clash(merge, versions, into,
              ours ? _("we have {0} at this place in the order, and they do not")
                   : _("they have {0} at this place in the order, and we do not"));
    } else if ((doubts_ours || doubts_theirs) && removed) {
        clash(merge, versions, into,
              ours ? _("they removed {0}, or changed it into another that is in conflict")
                   : _("we removed {0}, or changed it into another that is in conflict"));
    } else if ((doubts_ours || doubts_theirs) && !sides_agree) {
        clash(merge, versions, into,
              doubts_ours
                  ? _("our {0} is either new, or one that they too have changed or removed")
                  : _("their {0} is either new, or one that we too have changed or removed"));
    } else if (removed) {
        if (!elements_equal(base, either))
            clash(merge, versions, into,
                  ours ? _("we changed {0}, and they removed it")
                       : _("we removed {0}, and they changed it"));
    } else if (!ours || !theirs || sides_agree) {
        append(rn_element_copy(merge->level, either), into);
    } else if (base || traits & RN_SINGLE) {
        merge_both(merge, versions, either->kind, into);
    } else {
        /* Two things that only share a name must not be blended into one. */
        clash(merge, versions, into, _("both sides added {0}, and the two differ"));
    }
}

static void merge_children(TreeMerge *merge, Versions versions, RondaElement *into) {
    g_auto(Siblings) siblings = {0};
    siblings_pair(&siblings, versions);
    siblings_order(&siblings);
    for (const GList *link = siblings.order.head; link; link = link->next)
        merge_element(merge, link->data, into);
}

RondaLevel *merge_trees(Versions files, Side winner, GPtrArray *messages) {
    g_autoptr(GHashTable) doubtful = doubtful_elements(files);
    TreeMerge merge = {level_new(), winner, messages, doubtful};
    rn_element_detach(merge.level->root);
    merge_children(&merge, files, merge.level->file);
    merge.level->root = rn_element_child(merge.level->file, RN_KIND_LEVEL);
    return merge.level;
}
