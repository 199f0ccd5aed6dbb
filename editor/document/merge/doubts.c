/* Finding the elements that may not be as new, or as removed, as they seem. */
#include "document/merge/doubts.h"

#include "base/hash.h"
#include "document/merge/ancestor.h"
#include "level/elements.h"

typedef struct DoubtedElement {
    const RondaElement *element;
    const RondaElement *scope; /* The section, node, tree or the like that it is in. */
    Side side;                 /* That added or removed it. */
} DoubtedElement;

typedef struct DoubtSurvey {
    GHashTable *traces; /* Of what both sides lack: hashes that its new form might have. */
    GArray *newcomers;  /* Those that one side added, or that are paired by mere likeness. */
    GArray *removals;   /* Those that one side kept and the other lacks. */
} DoubtSurvey;

/* An element may change in all but its kind and its name while it stays in its scope. */
static guint64 hash_kind_in_scope(const RondaElement *element, const RondaElement *scope) {
    return rn_hash_word(rn_hash_word(0, (guintptr)scope), element->kind);
}

static void add_traces(GHashTable *traces, const RondaElement *gone, const RondaElement *scope) {
    if (is_conflict_sign(gone))
        return;
    hash_set_add(traces, hash_name(hash_kind_in_scope(gone, scope), gone));
    /* Or it may have gone elsewhere, or taken another name, and be otherwise the same. */
    const char *name = element_name(gone);
    gboolean is_only_a_name = name && gone->value_count == 1 && !gone->first_child;
    if (gone->kind != RN_KIND_PROPERTY && !is_only_a_name)
        hash_set_add(traces, hash_content(gone));
    for (const RondaElement *child = gone->first_child; child; child = child->next)
        add_traces(traces, child, name ? gone : scope);
}

static void survey_children(DoubtSurvey *survey, Versions parent, const RondaElement *scope);

static void survey_kept(DoubtSurvey *survey, Versions versions, const RondaElement *scope) {
    const RondaElement *base = versions.of[BASE];
    gboolean is_certain = element_name(base) || rn_kinds[base->kind].traits & RN_SINGLE;
    for (Side side = OURS; side <= THEIRS && !is_certain; side++)
        if (hash_values(versions.of[side]) != hash_values(base))
            g_array_append_vals(survey->newcomers,
                                &(DoubtedElement){versions.of[side], scope, side}, 1);
    if (base->first_child || versions.of[OURS]->first_child || versions.of[THEIRS]->first_child)
        survey_children(survey, versions, element_name(base) ? base : scope);
}

static void survey_element(DoubtSurvey *survey, Versions versions, const RondaElement *scope) {
    const RondaElement *base = versions.of[BASE];
    Side haver = versions.of[OURS] ? OURS : THEIRS;
    Side other = haver == OURS ? THEIRS : OURS;
    const RondaElement *present = versions.of[haver];
    const RondaElement *any = base ? base : present;
    if (!any)
        return;
    if (!present && hash_form(base)) /* One side may have both renamed and moved it. */
        hash_set_add(survey->traces, hash_form(base));
    if (rn_kinds[any->kind].traits & RN_SECTION)
        survey_children(survey, versions, any);
    else if (base && present && versions.of[other])
        survey_kept(survey, versions, scope);
    else if (base && (!present || dispute_of(base)))
        add_traces(survey->traces, base, scope);
    else if (base)
        g_array_append_vals(survey->removals, &(DoubtedElement){present, scope, other}, 1);
    else if (!versions.of[other])
        g_array_append_vals(survey->newcomers, &(DoubtedElement){present, scope, haver}, 1);
}

static void survey_children(DoubtSurvey *survey, Versions parent, const RondaElement *scope) {
    g_auto(Siblings) siblings = {0};
    siblings_pair(&siblings, parent);
    for (guint i = 0; i < siblings.count; i++)
        survey_element(survey, siblings.all[i].versions, scope);
}

static gboolean fits_a_trace(GHashTable *traces, DoubtedElement newcomer) {
    EACH_WITHIN (part, newcomer.element) {
        guint64 kind = hash_kind_in_scope(part, newcomer.scope);
        if (hash_set_has(traces, hash_content(part)) || hash_set_has(traces, kind) ||
            hash_set_has(traces, hash_name(kind, part)) || hash_set_has(traces, hash_form(part)))
            return TRUE;
    }
    return FALSE;
}

static guint64 hash_kind_and_side(DoubtedElement suspect) {
    return rn_hash_word(hash_kind_in_scope(suspect.element, suspect.scope), suspect.side);
}

GHashTable *doubtful_elements(Versions files) {
    g_autoptr(GHashTable) traces = hash_set_new();
    g_autoptr(GArray) newcomers = g_array_new(FALSE, FALSE, sizeof(DoubtedElement));
    g_autoptr(GArray) removals = g_array_new(FALSE, FALSE, sizeof(DoubtedElement));
    survey_children(&(DoubtSurvey){traces, newcomers, removals}, files, NULL);

    GHashTable *doubtful = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) doubted_kinds = hash_set_new();
    for (guint i = 0; i < newcomers->len; i++) {
        DoubtedElement newcomer = g_array_index(newcomers, DoubtedElement, i);
        if (!fits_a_trace(traces, newcomer))
            continue;
        g_hash_table_add(doubtful, (gpointer)newcomer.element);
        hash_set_add(doubted_kinds, hash_kind_and_side(newcomer));
        hash_set_add(doubted_kinds, hash_name(hash_kind_and_side(newcomer), newcomer.element));
    }
    for (guint i = 0; i < removals->len; i++) {
        DoubtedElement removal = g_array_index(removals, DoubtedElement, i);
        if (hash_set_has(doubted_kinds, hash_name(hash_kind_and_side(removal), removal.element)))
            g_hash_table_add(doubtful, (gpointer)removal.element);
    }
    return doubtful;
}
