/* Finding the drafts that a crash left behind, and taking up or discarding them. */
#include "document/drafts.h"

#include "base/files.h"
#include "base/i18n.h"
#include "base/platform/platform.h"
#include "document/draft_folder.h"
#include "document/private.h"
#include "document/saving.h"
#include "level/sharing.h"

#include <glib/gstdio.h>
#include <unistd.h>

char *drafts_folder(void) {
    return g_build_filename(g_get_user_state_dir(), "ronda", "drafts", NULL);
}

static void draft_free(gpointer data) {
    SavedDraft *draft = data;
    if (draft->lock >= 0)
        close(draft->lock);
    g_free(draft->file);
    g_free(draft->path);
    g_free(draft->title);
    g_date_time_unref(draft->time);
    g_free(draft);
}

/* As when the crash came between a save and the deleting of its draft. */
static gboolean is_saved(const char *file, const char *path) {
    g_autoptr(GBytes) contents = path ? file_read_plain(file, NULL) : NULL;
    return contents && file_holds(path, contents);
}

static SavedDraft *claim(const char *folder) {
    int lock = platform_lock_folder(folder);
    if (lock < 0)
        return NULL;
    g_auto(DraftLabel) label = draft_folder_label(folder);
    g_autofree char *file = draft_folder_level(folder);
    GStatBuf status;
    if (g_stat(file, &status) != 0 || is_saved(file, label.path)) {
        draft_folder_delete(folder);
        close(lock);
        return NULL;
    }
    SavedDraft *draft = g_new(SavedDraft, 1);
    *draft = (SavedDraft){.file = g_steal_pointer(&file),
                          .path = g_steal_pointer(&label.path),
                          .title = g_strdup(label.title ? label.title : _("Untitled Level")),
                          .time = g_date_time_new_from_unix_local(status.st_mtime),
                          .lock = lock};
    return draft;
}

static int newest_first(gconstpointer a, gconstpointer b) {
    return g_date_time_compare((*(SavedDraft *const *)b)->time, (*(SavedDraft *const *)a)->time);
}

GPtrArray *drafts_find(const char *folder) {
    GPtrArray *drafts = g_ptr_array_new_with_free_func(draft_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        SavedDraft *draft = g_uuid_string_is_valid(name) ? claim(path) : NULL;
        if (draft)
            g_ptr_array_add(drafts, draft);
    }
    g_ptr_array_sort(drafts, newest_first);
    return drafts;
}

/* If the file is no longer what the edits were made to, the watch finds that, as a conflict. */
static void take_up_file(RondaDocument *document, const char *path, const char *base) {
    g_autoptr(GBytes) contents = file_read_plain(path, NULL);
    g_autofree char *checksum = draft_checksum(contents);
    gboolean unchanged = g_strcmp0(checksum, base) == 0;
    document_set_file(document, path, unchanged ? g_steal_pointer(&contents) : NULL);
    watch_look_soon(document);
}

RondaDocument *draft_restore(SavedDraft *draft, GError **error) {
    RondaLevel *level = level_load(draft->file, error);
    if (!level)
        return NULL;
    RondaDocument *document = ronda_document_new(level);
    g_autofree char *folder = g_path_get_dirname(draft->file);
    g_auto(DraftLabel) label = draft_folder_label(folder);
    if (draft->path)
        take_up_file(document, draft->path, label.base);
    ronda_document_mark_modified(document);
    drafting_resume(document, folder, draft->lock);
    draft->lock = -1;
    return document;
}

void draft_discard(SavedDraft *draft) {
    g_autofree char *folder = g_path_get_dirname(draft->file);
    draft_folder_delete(folder);
}
