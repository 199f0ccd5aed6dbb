/* Keeping a document's shared types and triangles in step with the files that it includes and those
 * of its models. */
#include "base/files.h"
#include "document/private.h"
#include "level/sharing.h"
#include "model/assembly.h"

typedef struct Rereading {
    RondaLevel *level;
    char *path;
} Rereading;

static void stop_rereading(RondaDocument *self) {
    g_cancellable_cancel(self->rereading);
    g_clear_object(&self->rereading);
    g_clear_pointer(&self->reread, ronda_level_free);
}

void document_forget_includes(RondaDocument *self) {
    stop_rereading(self);
    for (guint i = 0; self->include_monitors && i < self->include_monitors->len; i++)
        g_file_monitor_cancel(self->include_monitors->pdata[i]);
    g_clear_pointer(&self->include_monitors, g_ptr_array_unref);
    g_clear_pointer(&self->includes_read, g_free);
}

static void take_in_files(RondaDocument *self) {
    g_clear_pointer(&self->includes_read, g_free);
    document_settle(self);
}

static void rereading_free(gpointer data) {
    Rereading *rereading = data;
    ronda_level_free(rereading->level);
    g_free(rereading->path);
    g_free(rereading);
}

static void reread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                   G_GNUC_UNUSED GCancellable *cancellable) {
    Rereading *rereading = data;
    level_assemble_models(rereading->level, rereading->path, NULL);
    g_task_return_boolean(task, TRUE);
}

/* If it was cancelled, the document may be gone. */
static void on_reread(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data) {
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    RondaDocument *self = data;
    Rereading *rereading = g_task_get_task_data(G_TASK(result));
    self->reread = g_steal_pointer(&rereading->level);
    take_in_files(self);
}

/* A large model takes seconds to read. Meanwhile the level keeps the triangles that it has. */
static void start_rereading(RondaDocument *self) {
    stop_rereading(self);
    self->rereading = g_cancellable_new();
    Rereading rereading = {rn_level_copy(self->journal.level), g_strdup(self->path)};
    g_autoptr(GTask) task = g_task_new(NULL, self->rereading, on_reread, self);
    g_task_set_task_data(task, g_memdup2(&rereading, sizeof rereading), rereading_free);
    g_task_run_in_thread(task, reread);
}

static void on_file_changed(RondaDocument *self, G_GNUC_UNUSED GFile *file,
                            G_GNUC_UNUSED GFile *other, GFileMonitorEvent event) {
    if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT && event != G_FILE_MONITOR_EVENT_DELETED)
        return;
    if (self->journal.level->lender.owner)
        start_rereading(self);
    else
        take_in_files(self);
}

/* All that the level says about other files, as text to compare. */
static GString *describe_files(const RondaDocument *self) {
    const RondaLevel *level = self->journal.level;
    GString *stated = g_string_new(NULL);
    RN_EACH (include, level, RN_KIND_INCLUDE) {
        const char *file = rn_string(include, RN_SHARED_FILE);
        g_autofree char *path = path_from_level(self->path, file, NULL);
        g_string_append_printf(stated, "%s\n%s\n%a\n", path ? path : "", file,
                               rn_level_scale(level));
    }
    RN_EACH (model, level, RN_KIND_MODEL) {
        const char *file = rn_string(model, RN_MODEL_FILE);
        g_string_append_printf(stated, "%s\n%s\n%a %a %a %a %a\n", self->path ? self->path : "",
                               file ? file : "", rn_number(model, RN_MODEL_X),
                               rn_number(model, RN_MODEL_Y), rn_number(model, RN_MODEL_Z),
                               rn_number(model, RN_MODEL_SCALE), rn_level_scale(level));
    }
    const RondaElement *baked = rn_level_first(level, RN_KIND_GEOMETRY);
    if (baked)
        g_string_append_printf(stated, "%d", baked->serial);
    return stated;
}

void document_follow_includes(RondaDocument *self) {
    RondaLevel *level = self->journal.level;
    g_autoptr(GString) stated = describe_files(self);
    bool has_none = !stated->len && !level->shared && !level->triangles;
    if (has_none || g_strcmp0(stated->str, self->includes_read) == 0)
        return;

    if (self->reread) /* As a cache, which level_share finds to be up to date. */
        rn_level_set_triangles(level, self->reread->triangles, self->reread->lender);
    else if (self->includes_read &&
             !level->lender.owner) /* An export's, which may be another now. */
        rn_level_set_triangles(level, NULL, (RnLender){0});
    document_forget_includes(self);
    self->includes_read = g_strdup(stated->str);
    self->include_monitors = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    level_share(level, self->path, paths);
    journal_touch_all(&self->journal);
    g_autoptr(GHashTable) watched = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < paths->len; i++) {
        GFileMonitor *monitor =
            g_hash_table_add(watched, paths->pdata[i]) ? file_monitor(paths->pdata[i]) : NULL;
        if (!monitor)
            continue;
        g_signal_connect_object(monitor, "changed", G_CALLBACK(on_file_changed), self,
                                G_CONNECT_SWAPPED);
        g_ptr_array_add(self->include_monitors, monitor);
    }
}
