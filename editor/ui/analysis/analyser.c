/* Keeps an analysis of a document up to date, on another thread and a copy of the level. */
#include "ui/analysis/analyser.h"

#include "ui/analysis/chore.h"

enum {
    PATIENCE = 500000, /* Microseconds that a run may go on after the level has changed. */
};

struct _RondaAnalyser {
    GObject parent;
    RondaDocument *document;
    guint64 wanted; /* The last revision asked for. */
    SweepCache *cache;
    GTask *task;
    guint impatience;
    Analysis *analysis;
    GError *error;
};

G_DEFINE_FINAL_TYPE(RondaAnalyser, ronda_analyser, G_TYPE_OBJECT)

static gpointer analyse(const RondaLevel *level, const AnalysisOptions *options,
                        G_GNUC_UNUSED gpointer input, GError **error) {
    AnalysisOptions counting = *options;
    counting.seeds = USUAL_SEEDS;
    return analysis_new(level, &counting, error);
}

static void drop_task(RondaAnalyser *self) {
    chore_drop(&self->task);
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

static void on_done(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer owner) {
    g_autoptr(RondaAnalyser) self = owner;
    if (G_TASK(result) != self->task)
        return;
    guint64 revision = chore_of(self->task)->revision;
    GError *error = NULL;
    Analysis *analysis = g_task_propagate_pointer(self->task, &error);
    conclude(self, analysis, error);
    if (revision != self->wanted)
        ronda_analyser_retry(self);
}

void ronda_analyser_retry(RondaAnalyser *self) {
    drop_task(self);
    self->wanted = ronda_document_get_revision(self->document);
    const Chore chore = {analyse, (GDestroyNotify)analysis_free, .cache = self->cache};
    self->task = chore_start(chore, self->document, self, on_done);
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
        gint64 left = MAX(chore_of(self->task)->began + PATIENCE - g_get_monotonic_time(), 0);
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
    return self->task ? chore_progress(self->task) : -1;
}

SweepCache *ronda_analyser_get_cache(RondaAnalyser *self) {
    return self->cache;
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
    sweep_cache_unref(self->cache);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ronda_analyser_parent_class)->finalize(object);
}

static void ronda_analyser_class_init(RondaAnalyserClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", RONDA_TYPE_ANALYSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void ronda_analyser_init(RondaAnalyser *self) {
    self->cache = sweep_cache_new();
}

RondaAnalyser *ronda_analyser_new(RondaDocument *document) {
    RondaAnalyser *self = g_object_new(RONDA_TYPE_ANALYSER, NULL);
    self->document = g_object_ref(document);
    return self;
}
