/* Steps: grouping changes, and undoing and redoing them. */
#include "base/error.h"
#include "base/i18n.h"
#include "document/private.h"

static void step_clear(gpointer data) {
    Step *step = data;
    g_free(step->label);
    g_array_unref(step->swaps);
    g_ptr_array_unref(step->selection_before);
    g_ptr_array_unref(step->selection_after);
}

static void opening_clear(gpointer data) {
    g_ptr_array_unref(((Opening *)data)->selection);
}

void history_init(History *history) {
    *history = (History){.steps = g_array_new(FALSE, FALSE, sizeof(Step)),
                         .openings = g_array_new(FALSE, FALSE, sizeof(Opening))};
    g_array_set_clear_func(history->steps, step_clear);
    g_array_set_clear_func(history->openings, opening_clear);
}

void history_clear(History *history) {
    g_array_unref(history->steps);
    g_array_unref(history->openings);
    g_free(history->open_label);
}

/* NULL outside a step. */
static const Opening *innermost(const History *history) {
    const GArray *openings = history->openings;
    return openings->len ? &g_array_index(openings, Opening, openings->len - 1) : NULL;
}

gboolean ronda_document_in_step(RondaDocument *self) {
    return self->history.openings->len > 0;
}

void ronda_document_begin(RondaDocument *self, const char *label) {
    History *history = &self->history;
    if (!history->openings->len) {
        g_free(history->open_label);
        history->open_label = g_strdup(label ? label : _("Edit"));
    }
    Opening opening = {self->journal.open->len, g_ptr_array_ref(self->selection)};
    g_array_append_val(history->openings, opening);
}

static void remove_emptied_sections(Journal *journal) {
    for (guint i = 0; i < journal->open->len; i++) {
        const Swap *swap = &g_array_index(journal->open, Swap, i);
        RondaElement *left = swap->moves ? swap->place.parent : NULL;
        if (left && rn_kinds[left->kind].traits & RN_SECTION && !left->first_child)
            journal_apply(journal, (Swap){.element = left, .moves = true}, NULL);
    }
}

static void keep_step(RondaDocument *self, GPtrArray *selection_before) {
    History *history = &self->history;
    remove_emptied_sections(&self->journal);
    GArray *swaps = journal_close(&self->journal);
    if (!swaps)
        return;
    document_prune_selection(self);
    if (history->saved > history->done)
        history->saved = RN_NONE;
    Step step = {g_steal_pointer(&history->open_label), swaps, g_ptr_array_ref(selection_before),
                 g_ptr_array_ref(self->selection)};
    g_array_set_size(history->steps, history->done++);
    g_array_append_val(history->steps, step);
}

void ronda_document_commit(RondaDocument *self) {
    GArray *openings = self->history.openings;
    const Opening *opening = innermost(&self->history);
    if (!opening)
        return;
    gboolean outermost = openings->len == 1;
    journal_fold(&self->journal, outermost ? 0 : opening[-1].mark, opening->mark);
    if (outermost)
        keep_step(self, opening->selection);
    g_array_set_size(openings, openings->len - 1);
    document_settle(self);
}

void ronda_document_rewind(RondaDocument *self) {
    const Opening *opening = innermost(&self->history);
    if (!opening)
        return;
    journal_rewind(&self->journal, opening->mark);
    document_restore_selection(self, opening->selection);
}

void ronda_document_cancel(RondaDocument *self) {
    ronda_document_rewind(self);
    ronda_document_commit(self);
}

gboolean document_apply(RondaDocument *self, Swap swap, RondaError *error) {
    if (rn_is_shared(self->journal.level,
                     swap.moves && swap.place.parent ? swap.place.parent : swap.element)) {
        ronda_document_notice(self,
                              _("This comes from a shared file. Open that file to change it."));
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, rn_kinds[swap.element->kind].name);
    }
    ronda_document_begin(self, NULL);
    gboolean applied = journal_apply(&self->journal, swap, error);
    ronda_document_commit(self);
    return applied;
}

static const Step *next_step(const History *history, gboolean forward) {
    if (history->done == (forward ? history->steps->len : 0))
        return NULL;
    return &g_array_index(history->steps, Step, forward ? history->done : history->done - 1);
}

static gboolean travel(RondaDocument *self, gboolean forward) {
    History *history = &self->history;
    const Step *step = next_step(history, forward);
    if (!step || ronda_document_in_step(self))
        return FALSE;
    journal_replay(&self->journal, step->swaps, forward);
    history->done = forward ? history->done + 1 : history->done - 1;
    document_restore_selection(self, forward ? step->selection_after : step->selection_before);
    document_settle(self);
    return TRUE;
}

gboolean ronda_document_undo(RondaDocument *self) {
    return travel(self, FALSE);
}

gboolean ronda_document_redo(RondaDocument *self) {
    return travel(self, TRUE);
}

const char *ronda_document_get_undo_label(RondaDocument *self) {
    const Step *step = next_step(&self->history, FALSE);
    return step ? step->label : NULL;
}

const char *ronda_document_get_redo_label(RondaDocument *self) {
    const Step *step = next_step(&self->history, TRUE);
    return step ? step->label : NULL;
}

gboolean document_has_edits(RondaDocument *self) {
    return self->history.saved != self->history.done || self->journal.open->len > 0;
}

gboolean ronda_document_is_modified(RondaDocument *self) {
    return document_has_edits(self) || self->watch.missing;
}
