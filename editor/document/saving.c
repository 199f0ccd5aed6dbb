/* A document and its file: opening and saving. */
#include "document/saving.h"

#include "base/files.h"
#include "base/i18n.h"
#include "document/level_file.h"
#include "document/private.h"

void document_set_file(RondaDocument *self, const char *path, GBytes *contents) {
    watch_learn(&self->watch, contents);
    g_bytes_unref(self->watch.base);
    self->watch.base = contents ? g_bytes_ref(contents) : NULL;
    if (g_strcmp0(path, self->path) == 0)
        return;
    g_free(self->path);
    g_free(self->name);
    self->path = g_strdup(path);
    self->name = g_filename_display_basename(path);
    char *suffix = strrchr(self->name, '.');
    if (suffix && suffix > self->name && g_ascii_strcasecmp(suffix, ".ronda") == 0)
        *suffix = '\0';
    watch_start(self);
    g_object_notify(G_OBJECT(self), "path");
}

RondaDocument *ronda_document_open(const char *path, GError **error) {
    GBytes *contents = NULL;
    RondaLevel *level = level_file_read(path, &contents, error);
    if (!level)
        return NULL;
    RondaDocument *self = ronda_document_new(level);
    g_autofree char *absolute = path_absolute(path);
    document_set_file(self, absolute, contents);
    document_settle(self);
    return self;
}

const char *ronda_document_get_path(RondaDocument *self) {
    return self->path;
}

const char *ronda_document_get_title(RondaDocument *self) {
    const char *title =
        self->path ? self->name : rn_string(self->journal.level->root, RN_LEVEL_NAME);
    return title && *title ? title : _("Untitled Level");
}

/* The watch cannot see all changes: not those of this instant, nor those made over a network. */
static gboolean catch_up_with_file(RondaDocument *self, GError **error) {
    g_autoptr(GBytes) contents = file_read_plain(self->path, NULL);
    if (!contents || watch_knows(&self->watch, contents))
        return TRUE;
    watch_learn(&self->watch, g_steal_pointer(&contents));
    if (!ronda_document_in_step(self) && watch_merge(self))
        return TRUE;
    ronda_document_mark_modified(self);
    g_autofree char *name = g_utf8_make_valid(self->path, -1);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                _("%s: something else has changed the file; save again to overwrite it"), name);
    return FALSE;
}

gboolean ronda_document_save(RondaDocument *self, const char *path, GError **error) {
    g_return_val_if_fail(path || self->path, FALSE);
    g_autofree char *target = path_absolute(path ? path : self->path);
    if (g_strcmp0(target, self->path) == 0 && !catch_up_with_file(self, error))
        return FALSE;
    document_rebase_paths(self, self->path, target);
    g_autoptr(GBytes) contents = level_write(self->journal.level, RN_FOR_DESIGNER);
    gboolean saved = level_file_replace(target, contents, error);
    if (saved) {
        self->history.saved = self->journal.open->len ? RN_NONE : (gint64)self->history.done;
        document_set_file(self, target, g_steal_pointer(&contents));
    } else {
        document_rebase_paths(self, target, self->path);
    }
    ronda_document_publish(self);
    return saved;
}

void ronda_document_mark_modified(RondaDocument *self) {
    self->history.saved = RN_NONE;
    document_settle(self);
}

void ronda_document_close(RondaDocument *self) {
    watch_stop(&self->watch);
    auditing_end(self);
    meshes_stop(self->meshes);
    g_clear_pointer(&self->drafting, drafting_free);
}
