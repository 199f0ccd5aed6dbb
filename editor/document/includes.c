/* Keeping a document's shared types and triangles in step with the files that it includes and those
 * of its models. */
#include "base/files.h"
#include "base/sharing.h"
#include "document/private.h"

void document_forget_includes(RondaDocument *self) {
    for (guint i = 0; self->include_monitors && i < self->include_monitors->len; i++)
        g_file_monitor_cancel(self->include_monitors->pdata[i]);
    g_clear_pointer(&self->include_monitors, g_ptr_array_unref);
    g_clear_pointer(&self->includes_read, g_free);
}

static void on_file_changed(RondaDocument *self, G_GNUC_UNUSED GFile *file,
                            G_GNUC_UNUSED GFile *other, GFileMonitorEvent event) {
    if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT && event != G_FILE_MONITOR_EVENT_DELETED)
        return;
    g_clear_pointer(&self->includes_read, g_free);
    document_settle(self);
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
    return stated;
}

void document_follow_includes(RondaDocument *self) {
    RondaLevel *level = self->journal.level;
    g_autoptr(GString) stated = describe_files(self);
    bool has_none = !stated->len && !level->shared && !level->triangles;
    if (has_none || g_strcmp0(stated->str, self->includes_read) == 0)
        return;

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
