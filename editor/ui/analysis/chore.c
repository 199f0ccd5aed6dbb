/* Work on a copy of a document's level, on another thread. */
#include "ui/analysis/chore.h"

static void chore_free(gpointer data) {
    Chore *chore = data;
    ronda_level_free(chore->level);
    sweep_cache_unref(chore->cache);
    if (chore->input)
        g_atomic_rc_box_release(chore->input);
    g_free(chore);
}

static void run(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                GCancellable *cancellable) {
    Chore *chore = data;
    GError *error = NULL;
    const AnalysisOptions options = {.cancellable = cancellable,
                                     .progress = &chore->progress,
                                     .safest = true,
                                     .cache = chore->cache};
    gpointer result = chore->work(chore->level, &options, chore->input, &error);
    if (result)
        g_task_return_pointer(task, result, chore->free_result);
    else
        g_task_return_error(task, error);
}

GTask *chore_start(Chore chore, RondaDocument *document, gpointer owner, GAsyncReadyCallback done) {
    sweep_cache_ref(chore.cache);
    chore.level = rn_level_copy(ronda_document_get_level(document));
    chore.revision = ronda_document_get_revision(document);
    chore.began = g_get_monotonic_time();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GTask *task = g_task_new(NULL, cancellable, done, g_object_ref(owner));
    g_task_set_task_data(task, g_memdup2(&chore, sizeof chore), chore_free);
    g_task_run_in_thread(task, run);
    return task;
}

void chore_drop(GTask **task) {
    if (*task)
        g_cancellable_cancel(g_task_get_cancellable(*task));
    g_clear_object(task);
}

const Chore *chore_of(GTask *task) {
    return g_task_get_task_data(task);
}

double chore_progress(GTask *task) {
    return g_atomic_int_get(&chore_of(task)->progress) / 100.0;
}
