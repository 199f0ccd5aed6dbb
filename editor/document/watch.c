/* Noticing that something else has changed a document's file. */
#include "base/files.h"
#include "base/i18n.h"
#include "document/private.h"
#include "document/saving.h"
#include "level/sharing.h"

enum {
    QUIET_MILLISECONDS = 200, /* A file is left alone until its writer seems to be done. */
};

static void tell(RondaDocument *self, const char *notice) {
    gboolean is_expected = level_is_from_scene(self->journal.level);
    ronda_document_notice(self, "%s",
                          is_expected ? _("The level has followed its scene.") : notice);
}

gboolean watch_merge(RondaDocument *self) {
    if (!ronda_document_merge(self, WINNER_NONE))
        return FALSE;
    tell(self, _("The file changed on disk, and was merged with your edits."));
    return TRUE;
}

static void take_in_change(RondaDocument *self, GBytes *contents) {
    g_autoptr(GError) error = NULL;
    watch_learn(&self->watch, contents);
    if (document_has_edits(self)) {
        if (watch_merge(self))
            return;
        /* No amount of undoing leads to what the file holds now. */
        ronda_document_mark_modified(self);
        g_signal_emit_by_name(self, "conflict");
    } else if (ronda_document_reload(self, &error)) {
        tell(self, _("The file changed on disk, and was reloaded."));
    } else {
        ronda_document_notice(self, _("The file changed on disk, and cannot be read: %s"),
                              error->message);
    }
}

void watch_learn(FileWatch *watch, GBytes *contents) {
    g_bytes_unref(watch->known);
    watch->known = contents;
    watch->missing = FALSE;
}

/* Contents are compared, so our own saves and a mere new date are no change. */
gboolean watch_knows(const FileWatch *watch, GBytes *contents) {
    return watch->known && g_bytes_equal(contents, watch->known);
}

static gboolean look(gpointer data) {
    g_autoptr(RondaDocument) self = g_object_ref(data);
    FileWatch *watch = &self->watch;
    if (ronda_document_in_step(self))
        return G_SOURCE_CONTINUE;
    watch->timer = 0;

    g_autoptr(GBytes) contents = file_read_plain(self->path, NULL);
    if (!contents && !watch->missing)
        ronda_document_notice(self, _("The file is gone from the disk. Save to write it again."));
    watch->missing = !contents;
    if (contents && !watch_knows(watch, contents))
        take_in_change(self, g_steal_pointer(&contents));
    document_settle(self);
    return G_SOURCE_REMOVE;
}

void watch_look_soon(RondaDocument *self) {
    g_clear_handle_id(&self->watch.timer, g_source_remove);
    self->watch.timer = g_timeout_add(QUIET_MILLISECONDS, look, self);
}

void watch_start(RondaDocument *self) {
    watch_stop(&self->watch);
    self->watch.monitor = file_monitor(self->path);
    if (self->watch.monitor)
        g_signal_connect_object(self->watch.monitor, "changed", G_CALLBACK(watch_look_soon), self,
                                G_CONNECT_SWAPPED);
}

void watch_stop(FileWatch *watch) {
    if (watch->monitor)
        g_file_monitor_cancel(watch->monitor);
    g_clear_object(&watch->monitor);
    g_clear_handle_id(&watch->timer, g_source_remove);
}
