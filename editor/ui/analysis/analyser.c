/* Keeps an analysis of a document up to date, on another thread and a copy of the level. */
#include "ui/analysis/analyser.h"

enum {
    PATIENCE = 500000, /* Microseconds that a run may go on after the level has changed. */
};

typedef struct AnalysisWork {
    RondaLevel *level;
    guint64 revision;
    gint64 began;
    int progress;
} AnalysisWork;

struct _RondaAnalyser {
    GObject parent;
    RondaDocument *document;
    guint64 wanted; /* The last revision asked for. */
    GTask *task;
    guint impatience;
    Analysis *analysis;
    GError *error;
};

G_DEFINE_FINAL_TYPE(RondaAnalyser, ronda_analyser, G_TYPE_OBJECT)

static void work_free(gpointer data) {
    AnalysisWork *work = data;
    ronda_level_free(work->level);
    g_free(work);
}

static void analyse(GTask *task, G_GNUC_UNUSED gpointer self, gpointer data,
                    GCancellable *cancellable) {
    AnalysisWork *work = data;
    GError *error = NULL;
    const AnalysisOptions options = {
        .cancellable = cancellable, .progress = &work->progress, .safest = true};
    Analysis *analysis = analysis_new(work->level, &options, &error);
    if (analysis)
        g_task_return_pointer(task, analysis, (GDestroyNotify)analysis_free);
    else
        g_task_return_error(task, error);
}

static void drop_task(RondaAnalyser *self) {
    if (self->task)
        g_cancellable_cancel(g_task_get_cancellable(self->task));
    g_clear_object(&self->task);
    g_clear_handle_id(&self->impatience, g_source_remove);
}

/* Takes over the analysis or the error. */
static void conclude(RondaAnalyser *self, Analysis *analysis, GError *error) {
    Analysis *before = self->analysis;
    drop_task(self);
    g_clear_error(&self->error);
    self->analysis = analysis;
    self->error = error;
    g_signal_emit_by_name(self, "changed");
    analysis_free(before);
}

static void on_done(GObject *object, GAsyncResult *result, G_GNUC_UNUSED gpointer data) {
    RondaAnalyser *self = RONDA_ANALYSER(object);
    if (G_TASK(result) != self->task)
        return;
    const AnalysisWork *work = g_task_get_task_data(self->task);
    GError *error = NULL;
    Analysis *analysis = g_task_propagate_pointer(self->task, &error);
    conclude(self, analysis, error);
    if (work->revision != self->wanted)
        ronda_analyser_retry(self);
}

void ronda_analyser_retry(RondaAnalyser *self) {
    drop_task(self);
    self->wanted = ronda_document_get_revision(self->document);
    AnalysisWork work = {rn_level_copy(ronda_document_get_level(self->document)), self->wanted,
                         g_get_monotonic_time()};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    self->task = g_task_new(self, cancellable, on_done, NULL);
    g_task_set_task_data(self->task, g_memdup2(&work, sizeof work), work_free);
    g_task_run_in_thread(self->task, analyse);
    g_signal_emit_by_name(self, "changed");
}

static void lose_patience(gpointer data) {
    RondaAnalyser *self = data;
    self->impatience = 0;
    ronda_analyser_retry(self);
}

void ronda_analyser_update(RondaAnalyser *self) {
    if (self->wanted == ronda_document_get_revision(self->document))
        return;
    self->wanted = ronda_document_get_revision(self->document);
    if (!self->task) {
        ronda_analyser_retry(self);
    } else if (!self->impatience) {
        const AnalysisWork *work = g_task_get_task_data(self->task);
        gint64 left = MAX(work->began + PATIENCE - g_get_monotonic_time(), 0);
        self->impatience = g_timeout_add_once((guint)(left / 1000), lose_patience, self);
    }
}

void ronda_analyser_rest(RondaAnalyser *self) {
    if (self->task)
        self->wanted = 0;
    drop_task(self);
}

void ronda_analyser_cancel(RondaAnalyser *self) {
    if (self->task)
        conclude(self, NULL, g_error_new_literal(G_IO_ERROR, G_IO_ERROR_CANCELLED, ""));
}

double ronda_analyser_get_progress(RondaAnalyser *self) {
    AnalysisWork *work = self->task ? g_task_get_task_data(self->task) : NULL;
    return work ? g_atomic_int_get(&work->progress) / 100.0 : -1;
}

const Analysis *ronda_analyser_get_analysis(RondaAnalyser *self) {
    return self->analysis;
}

const GError *ronda_analyser_get_error(RondaAnalyser *self) {
    return self->error;
}

static void finalize(GObject *object) {
    RondaAnalyser *self = RONDA_ANALYSER(object);
    analysis_free(self->analysis);
    g_clear_error(&self->error);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ronda_analyser_parent_class)->finalize(object);
}

static void ronda_analyser_class_init(RondaAnalyserClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", RONDA_TYPE_ANALYSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void ronda_analyser_init(G_GNUC_UNUSED RondaAnalyser *self) {}

RondaAnalyser *ronda_analyser_new(RondaDocument *document) {
    RondaAnalyser *self = g_object_new(RONDA_TYPE_ANALYSER, NULL);
    self->document = g_object_ref(document);
    return self;
}
