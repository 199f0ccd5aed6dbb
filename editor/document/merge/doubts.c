/* Finding the new elements that may not be new. */
#include "document/merge/doubts.h"

#include "base/elements.h"
#include "base/hash.h"

/* An element that only one side has, or one that was paired with an old one by mere likeness. */
typedef struct Newcomer {
    const RondaElement *element;
    const RondaElement *scope;
} Newcomer;

typedef struct Survey {
    GHashTable *traces; /* Of what both sides lack: hashes that its new form might have. */
    GArray *newcomers;
} Survey;

/* An element without a name may change in every way while it stays in its section, node or tree. */
static guint64 hash_kind_in_scope(const RondaElement *element, const RondaElement *scope) {
    return rn_hash_word(rn_hash_word(0, (guintptr)scope), element->kind);
}

static void add_trace(Survey *survey, guint64 hash) {
    g_hash_table_add(survey->traces, g_memdup2(&hash, sizeof hash));
}

/* Any element may have gone elsewhere, or taken another name, and be otherwise the same. */
static void add_traces(Survey *survey, const RondaElement *gone, const RondaElement *scope) {
    const char *name = element_name(gone);
    gboolean is_only_a_name = name && gone->value_count == 1 && !gone->first_child;
    if (is_conflict_sign(gone) || gone->kind == RN_KIND_PROPERTY || is_only_a_name)
        return;
    add_trace(survey, hash_content(gone));
    if (!name)
        add_trace(survey, hash_kind_in_scope(gone, scope));
    for (const RondaElement *child = gone->first_child; child; child = child->next)
        add_traces(survey, child, name ? gone : scope);
}

static void survey_children(Survey *survey, Versions parent, const RondaElement *scope);

static void survey_kept(Survey *survey, Versions versions, const RondaElement *scope) {
    const RondaElement *base = versions.of[BASE];
    gboolean is_certain = element_name(base) || rn_kinds[base->kind].traits & RN_SINGLE;
    for (Side side = OURS; side <= THEIRS && !is_certain; side++)
        if (hash_values(versions.of[side]) != hash_values(base))
            g_array_append_vals(survey->newcomers, &(Newcomer){versions.of[side], scope}, 1);
    if (base->first_child || versions.of[OURS]->first_child || versions.of[THEIRS]->first_child)
        survey_children(survey, versions, element_name(base) ? base : scope);
}

static void survey_children(Survey *survey, Versions parent, const RondaElement *scope) {
    g_auto(Siblings) siblings = {0};
    siblings_pair(&siblings, parent);
    for (guint i = 0; i < siblings.count; i++) {
        Versions versions = siblings.all[i].versions;
        const RondaElement *base = versions.of[BASE];
        const RondaElement *ours = versions.of[OURS];
        const RondaElement *theirs = versions.of[THEIRS];
        const RondaElement *any = base ? base : ours ? ours : theirs;
        if (!any)
            continue;
        if (rn_kinds[any->kind].traits & RN_SECTION)
            survey_children(survey, versions, any);
        else if (base && !ours && !theirs)
            add_traces(survey, base, scope);
        else if (!base && !(ours && theirs))
            g_array_append_vals(survey->newcomers, &(Newcomer){any, scope}, 1);
        else if (base && ours && theirs)
            survey_kept(survey, versions, scope);
    }
}

static gboolean has_trace(const Survey *survey, guint64 hash) {
    return g_hash_table_contains(survey->traces, &hash);
}

static gboolean fits_a_trace(const Survey *survey, Newcomer newcomer) {
    EACH_WITHIN (part, newcomer.element)
        if (has_trace(survey, hash_content(part)) ||
            has_trace(survey, hash_kind_in_scope(part, newcomer.scope)))
            return TRUE;
    return FALSE;
}

GHashTable *doubtful_elements(Versions files) {
    g_autoptr(GHashTable) traces = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) newcomers = g_array_new(FALSE, FALSE, sizeof(Newcomer));
    Survey survey = {traces, newcomers};
    survey_children(&survey, files, NULL);
    GHashTable *doubtful = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < newcomers->len; i++) {
        Newcomer newcomer = g_array_index(newcomers, Newcomer, i);
        if (fits_a_trace(&survey, newcomer))
            g_hash_table_add(doubtful, (gpointer)newcomer.element);
    }
    return doubtful;
}
