/* Work on a copy of a document's level, on another thread, that shows progress and can be stopped.
 */
#pragma once

#include "analysis/analysis.h"
#include "document/document.h"

typedef struct Chore {
    /* Returns the result, or NULL with an error. */
    gpointer (*work)(const RondaLevel *level, const AnalysisOptions *options, gpointer input,
                     GError **error);
    GDestroyNotify free_result; /* These two may be NULL. */
    gpointer input;             /* From g_atomic_rc_box_alloc. The chore takes it over. */
    SweepCache *cache;

    /* Filled in as it starts. */
    RondaLevel *level;
    guint64 revision;
    gint64 began;
    int progress;
} Chore;

/* `done` is called even for a task that was dropped. Its data is a reference to the owner, for it
 * to release: the task's own would sometimes be the last, and free a widget on the wrong thread. */
GTask *chore_start(Chore chore, RondaDocument *document, gpointer owner, GAsyncReadyCallback done);

/* Cancels a task, if there is one, and forgets it. */
void chore_drop(GTask **task);

const Chore *chore_of(GTask *task);

/* From 0 to 1. */
double chore_progress(GTask *task);
