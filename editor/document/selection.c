/* The selection: an ordered array that is replaced rather than changed, and a flag on each member.
 */
#include "document/private.h"

static void flag_all(RondaDocument *self, const GPtrArray *elements, gboolean on) {
    for (guint i = 0; i < elements->len; i++)
        document_set_flag(self, elements->pdata[i], FLAG_SELECTED, on);
}

void document_restore_selection(RondaDocument *self, GPtrArray *selection) {
    if (selection == self->selection)
        return;
    flag_all(self, self->selection, FALSE);
    flag_all(self, selection, TRUE);
    g_ptr_array_unref(self->selection);
    self->selection = g_ptr_array_ref(selection);
    self->pruned_at = 0;
}

/* Takes the flag off each as it is gathered, so that none comes twice. */
static void gather_flagged(RondaDocument *self, GPtrArray *into, RondaElement *const *elements,
                           guint count) {
    for (guint i = 0; i < count; i++) {
        if (ronda_document_is_selected(self, elements[i]) &&
            ronda_document_holds(self, elements[i]))
            g_ptr_array_add(into, elements[i]);
        document_set_flag(self, elements[i], FLAG_SELECTED, FALSE);
    }
}

static gboolean same_elements(const GPtrArray *a, const GPtrArray *b) {
    return a->len == b->len &&
           (!a->len || memcmp(a->pdata, b->pdata, a->len * sizeof *a->pdata) == 0);
}

static void choose(RondaDocument *self, RondaElement *const *elements, guint count,
                   SelectMode mode) {
    g_autoptr(GPtrArray) old = g_ptr_array_ref(self->selection);
    if (mode == SELECT_REPLACE)
        flag_all(self, old, FALSE);
    for (guint i = 0; i < count; i++) {
        gboolean on = mode == SELECT_TOGGLE ? !ronda_document_is_selected(self, elements[i])
                                            : mode != SELECT_REMOVE;
        document_set_flag(self, elements[i], FLAG_SELECTED, on);
    }
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();
    if (mode != SELECT_REPLACE)
        gather_flagged(self, chosen, (RondaElement **)old->pdata, old->len);
    gather_flagged(self, chosen, elements, count);
    if (same_elements(chosen, old))
        flag_all(self, old, TRUE);
    else
        document_restore_selection(self, chosen);
}

void document_prune_selection(RondaDocument *self) {
    if (self->pruned_at < self->journal.moved_at)
        choose(self, NULL, 0, SELECT_ADD);
    self->pruned_at = self->journal.revision;
}

void ronda_document_select(RondaDocument *self, RondaElement *const *elements, guint count,
                           SelectMode mode) {
    choose(self, elements, count, mode);
    document_settle(self);
}

void ronda_document_select_only(RondaDocument *self, RondaElement *element) {
    ronda_document_select(self, &element, element != NULL, SELECT_REPLACE);
}

GPtrArray *ronda_document_get_selection(RondaDocument *self) {
    return self->selection;
}

gboolean ronda_document_is_selected(RondaDocument *self, const RondaElement *element) {
    return (document_flags(self, element) & FLAG_SELECTED) != 0;
}
