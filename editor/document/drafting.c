/* Keeping a document's draft up to date. The editor's thread only takes a snapshot of the level;
 * another turns that into text and waits for the disk. */
#include "base/i18n.h"
#include "document/draft_folder.h"
#include "document/drafts.h"
#include "document/private.h"
#include "document/saving.h"

#include <unistd.h>

enum {
    INTERVAL_MILLISECONDS = 1000,
};

/* The thread's own until it sets `finished`. */
typedef struct DraftJob {
    RondaLevel *snapshot;
    DraftLabel label;
    GBytes *base;
    GError *error;
    gint finished;
} DraftJob;

struct Drafting {
    RondaDocument *document;
    char *folder;
    int lock; /* -1 while there is no draft. */
    guint timer;
    guint64 drafted_at; /* The revision that the draft is of. */
    gboolean failing;
    GThread *thread;
    DraftJob job;
};

/* Shares the level's text, which never changes and outlives the job. */
static void copy_children(RondaLevel *snapshot, RondaElement *to, const RondaElement *from) {
    for (const RondaElement *child = from->first_child; child; child = child->next) {
        RondaElement *copy = rn_element_new(snapshot, child->kind);
        copy->values = rn_new(&snapshot->arena, RnValue, child->value_count);
        copy->value_count = child->value_count;
        for (int i = 0; i < child->value_count; i++) {
            copy->values[i] = child->values[i];
            if (rn_type_is_points(rn_attributes[copy->values[i].attribute].type))
                rn_value_adopt(snapshot, &copy->values[i]);
        }
        rn_element_attach(copy, to, to->last_child);
        copy_children(snapshot, copy, child);
    }
}

/* Fit only to be written. */
static RondaLevel *take_snapshot(const RondaLevel *level) {
    RondaLevel *snapshot = level_new();
    rn_element_detach(snapshot->root);
    copy_children(snapshot, snapshot->file, level->file);
    return snapshot;
}

static gpointer write_draft(gpointer data) {
    Drafting *drafting = data;
    DraftJob *job = &drafting->job;
    g_autoptr(GBytes) text = level_write(job->snapshot, RN_FOR_DESIGNER);
    job->label.base = draft_checksum(job->base);
    draft_folder_write(drafting->folder, &drafting->lock, &job->label, text, &job->error);
    ronda_level_free(job->snapshot);
    g_bytes_unref(job->base);
    draft_label_clear(&job->label);
    g_atomic_int_set(&job->finished, TRUE);
    return NULL;
}

static void start_job(Drafting *drafting) {
    RondaDocument *document = drafting->document;
    drafting->drafted_at = document->journal.revision;
    drafting->job = (DraftJob){
        .snapshot = take_snapshot(document->journal.level),
        .label = {g_strdup(document->path), g_strdup(ronda_document_get_title(document))},
        .base = document->watch.base ? g_bytes_ref(document->watch.base) : NULL,
    };
    drafting->thread = g_thread_new("draft", write_draft, drafting);
}

/* A draft that failed is tried again, and the designer is told once. */
static void finish_job(Drafting *drafting) {
    g_thread_join(g_steal_pointer(&drafting->thread));
    g_autoptr(GError) error = g_steal_pointer(&drafting->job.error);
    if (error)
        drafting->drafted_at = 0;
    if (error && !drafting->failing)
        ronda_document_notice(drafting->document, _("Unsaved work is not safe from a crash: %s"),
                              error->message);
    drafting->failing = error != NULL;
}

static gboolean keep_up(gpointer data) {
    Drafting *drafting = data;
    if (drafting->thread && g_atomic_int_get(&drafting->job.finished))
        finish_job(drafting);
    if (!drafting->thread && drafting->drafted_at != drafting->document->journal.revision)
        start_job(drafting);
    if (!drafting->thread)
        drafting->timer = 0;
    return drafting->thread != NULL;
}

static void drafting_drop(Drafting *drafting) {
    g_clear_handle_id(&drafting->timer, g_source_remove);
    if (drafting->thread)
        g_thread_join(g_steal_pointer(&drafting->thread));
    g_clear_error(&drafting->job.error);
    if (drafting->lock >= 0) {
        draft_folder_delete(drafting->folder);
        close(drafting->lock);
    }
    drafting->lock = -1;
    drafting->drafted_at = 0;
}

/* Later changes do not put the timer back, or steady editing would never be drafted. */
static void follow_document(Drafting *drafting) {
    if (!ronda_document_is_modified(drafting->document))
        drafting_drop(drafting);
    else if (!drafting->timer)
        drafting->timer = g_timeout_add(INTERVAL_MILLISECONDS, keep_up, drafting);
}

void drafting_free(Drafting *drafting) {
    g_signal_handlers_disconnect_by_data(drafting->document, drafting);
    drafting_drop(drafting);
    g_free(drafting->folder);
    g_free(drafting);
}

void drafting_resume(RondaDocument *self, const char *draft, int lock) {
    Drafting *drafting = g_new(Drafting, 1);
    *drafting = (Drafting){.document = self, .folder = g_strdup(draft), .lock = lock};
    self->drafting = drafting;
    g_signal_connect_swapped(self, "changed", G_CALLBACK(follow_document), drafting);
    g_signal_connect_swapped(self, "notify::modified", G_CALLBACK(follow_document), drafting);
    follow_document(drafting);
}

void ronda_document_keep_drafts(RondaDocument *self, const char *folder) {
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *draft = g_build_filename(folder, name, NULL);
    if (!self->drafting)
        drafting_resume(self, draft, -1);
}
