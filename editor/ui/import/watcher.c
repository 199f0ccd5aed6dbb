/* Watching the files that a level was imported from. */
#include "ui/import/watcher.h"

#include "base/files.h"
#include "import/import.h"

enum {
    SETTLING_MS = 300, /* An editor saves in several steps, and often several files. */
};

struct SourceWatcher {
    char **sources;
    SourcesChecked checked;
    gpointer data;
    GPtrArray *monitors;
    GCancellable *cancellable;
    guint pause;
};

static void compare(GTask *task, gpointer source G_GNUC_UNUSED, gpointer sources,
                    GCancellable *cancellable G_GNUC_UNUSED) {
    g_task_return_boolean(task, import_sources_changed(sources));
}

static void on_compared(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
    g_autoptr(GError) cancelled = NULL;
    gboolean differ = g_task_propagate_boolean(G_TASK(result), &cancelled);
    SourceWatcher *self = data;
    if (!cancelled)
        self->checked(differ, self->data);
}

static void start_comparing(gpointer data) {
    SourceWatcher *self = data;
    self->pause = 0;
    self->cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_compared, self);
    g_task_set_task_data(task, g_strdupv(self->sources), (GDestroyNotify)g_strfreev);
    g_task_run_in_thread(task, compare);
}

static void stop_comparing(SourceWatcher *self) {
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_handle_id(&self->pause, g_source_remove);
}

static void on_written(SourceWatcher *self) {
    stop_comparing(self);
    self->pause = g_timeout_add_once(SETTLING_MS, start_comparing, self);
}

SourceWatcher *source_watcher_new(char **sources, SourcesChecked checked, gpointer data) {
    SourceWatcher *self = g_new(SourceWatcher, 1);
    *self = (SourceWatcher){sources, checked, data, g_ptr_array_new_with_free_func(g_object_unref)};
    for (; *sources; sources += 2) {
        GFileMonitor *monitor = file_monitor(*sources);
        if (!monitor)
            continue;
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_written), self);
        g_ptr_array_add(self->monitors, monitor);
    }
    start_comparing(self);
    return self;
}

void source_watcher_free(SourceWatcher *self) {
    stop_comparing(self);
    for (guint i = 0; i < self->monitors->len; i++)
        g_signal_handlers_disconnect_by_data(self->monitors->pdata[i], self);
    g_ptr_array_unref(self->monitors);
    g_strfreev(self->sources);
    g_free(self);
}
