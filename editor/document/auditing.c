/* Auditing a copy of the level on another thread, and bringing its problems into the report. */
#include "document/auditing.h"

#include "audit/audit.h"
#include "document/private.h"

enum {
    QUIET = 250, /* Milliseconds without an edit, after which an audit begins. */
};

typedef struct AuditWork {
    RondaLevel *level;
    guint64 revision;
    RnReport report;
    int32_t first; /* The problems from here on are the audit's. */
} AuditWork;

struct Auditing {
    guint timer;
    GCancellable *running;
    GArray *found; /* Of RnProblem, about the document's own elements. */
    GStringChunk *details;
    int32_t shown; /* So many of them are at the head of the report. */
};

static void work_free(gpointer data) {
    AuditWork *work = data;
    rn_report_free(&work->report);
    ronda_level_free(work->level);
    g_free(work);
}

void auditing_withdraw(RondaDocument *self) {
    if (!self->auditing || !self->auditing->shown)
        return;
    RnReport *report = &self->report;
    RnProblem *problems = report->problems.items;
    report->problems.count -= self->auditing->shown;
    memmove(problems, problems + self->auditing->shown,
            (size_t)report->problems.count * sizeof *problems);
    self->auditing->shown = 0;
}

void auditing_present(RondaDocument *self) {
    RnReport *report = &self->report;
    for (guint i = 0; self->auditing && i < self->auditing->found->len; i++) {
        RnProblem problem = g_array_index(self->auditing->found, RnProblem, i);
        if (report->error_count || !ronda_document_holds(self, problem.element))
            continue;
        /* Nodes and routes may have been numbered anew since it was found. */
        int32_t node = rn_graph_index(&report->graph, problem.element);
        problem.route = node == RN_NONE ? RN_NONE : report->graph.nodes[node].route;
        problem.node = problem.node < report->graph.node_count ? problem.node : RN_NONE;
        if (!rn_push(&report->arena.allocator, &report->problems, problem))
            return;
        RnProblem *place = report->problems.items + self->auditing->shown++;
        memmove(place + 1, place,
                (size_t)(report->problems.count - self->auditing->shown) * sizeof *place);
        *place = problem;
    }
}

/* The element that has the same place in a level as another has in its copy. */
static RondaElement *original_of(const RondaLevel *level, const RondaLevel *copy,
                                 const RondaElement *element) {
    if (!element || !element->parent)
        return !element ? NULL : element == copy->shared ? level->shared : level->file;
    RondaElement *original = original_of(level, copy, element->parent)->first_child;
    for (; element->previous; element = element->previous)
        original = original->next;
    return original;
}

static void forget(RondaDocument *self) {
    auditing_withdraw(self);
    g_array_set_size(self->auditing->found, 0);
    g_string_chunk_clear(self->auditing->details);
}

/* `work` is NULL for a level with nothing to audit. */
static void conclude(RondaDocument *self, const AuditWork *work) {
    const RondaLevel *level = ronda_document_get_report(self)->graph.level;
    Auditing *auditing = self->auditing;
    guint before = auditing->found->len;
    forget(self);
    for (int32_t i = work ? work->first : 0; work && i < work->report.problems.count; i++) {
        RnProblem problem = work->report.problems.items[i];
        problem.element = original_of(level, work->level, problem.element);
        problem.other = original_of(level, work->level, problem.other);
        if (problem.detail)
            problem.detail = g_string_chunk_insert(auditing->details, problem.detail);
        g_array_append_val(auditing->found, problem);
    }
    auditing_present(self);
    if (before || auditing->found->len)
        g_signal_emit_by_name(self, "audited");
}

static void audit(GTask *task, gpointer self G_GNUC_UNUSED, gpointer data,
                  GCancellable *cancellable) {
    AuditWork *work = data;
    rn_check(&work->report, work->level);
    work->first = work->report.problems.count;
    audit_level(&work->report, cancellable);
    g_task_return_boolean(task, TRUE);
}

static void on_audited(GObject *object, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
    RondaDocument *self = RONDA_DOCUMENT(object);
    const AuditWork *work = g_task_get_task_data(G_TASK(result));
    if (g_task_propagate_boolean(G_TASK(result), NULL) &&
        work->revision == ronda_document_get_revision(self))
        conclude(self, work);
}

static void begin(gpointer data) {
    RondaDocument *self = data;
    self->auditing->timer = 0;
    if (!audit_applies(ronda_document_get_report(self))) {
        conclude(self, NULL);
        return;
    }
    AuditWork work = {rn_level_copy(ronda_document_get_level(self)),
                      ronda_document_get_revision(self)};
    self->auditing->running = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(self, self->auditing->running, on_audited, NULL);
    g_task_set_task_data(task, g_memdup2(&work, sizeof work), work_free);
    g_task_run_in_thread(task, audit);
}

static void stop(Auditing *auditing) {
    g_clear_handle_id(&auditing->timer, g_source_remove);
    g_cancellable_cancel(auditing->running);
    g_clear_object(&auditing->running);
}

static void begin_soon(RondaDocument *self) {
    stop(self->auditing);
    self->auditing->timer = g_timeout_add_once(QUIET, begin, self);
}

void ronda_document_keep_audited(RondaDocument *self) {
    self->auditing = g_new(Auditing, 1);
    *self->auditing = (Auditing){.found = g_array_new(FALSE, FALSE, sizeof(RnProblem)),
                                 .details = g_string_chunk_new(256)};
    g_signal_connect(self, "changed", G_CALLBACK(begin_soon), self->auditing);
    begin_soon(self);
}

void auditing_end(RondaDocument *self) {
    if (!self->auditing)
        return;
    g_signal_handlers_disconnect_by_data(self, self->auditing);
    stop(self->auditing);
    auditing_withdraw(self);
    g_array_unref(self->auditing->found);
    g_string_chunk_free(self->auditing->details);
    g_clear_pointer(&self->auditing, g_free);
}
