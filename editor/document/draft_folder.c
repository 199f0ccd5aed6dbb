/* One draft on disk. */
#include "document/draft_folder.h"

#include "base/files.h"
#include "base/i18n.h"
#include "base/platform/platform.h"

#include <errno.h>
#include <glib/gstdio.h>

#define GROUP "Draft"
#define LABEL_FILE "label.ini"

void draft_label_clear(DraftLabel *label) {
    g_free(label->path);
    g_free(label->title);
    g_free(label->base);
}

char *draft_checksum(GBytes *contents) {
    return contents ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, contents) : NULL;
}

char *draft_folder_level(const char *folder) {
    return g_build_filename(folder, "level.ronda", NULL);
}

static GBytes *label_bytes(const DraftLabel *label) {
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_set_string(keys, GROUP, "title", label->title);
    if (label->path) {
        g_autofree char *uri = g_filename_to_uri(label->path, NULL, NULL);
        g_key_file_set_string(keys, GROUP, "file", uri);
    }
    if (label->base)
        g_key_file_set_string(keys, GROUP, "base", label->base);
    gsize length;
    char *text = g_key_file_to_data(keys, &length, NULL);
    return g_bytes_new_take(text, length);
}

gboolean draft_folder_write(const char *folder, int *lock, const DraftLabel *label, GBytes *level,
                            GError **error) {
    if (g_mkdir_with_parents(folder, 0700) == 0 && *lock < 0)
        *lock = platform_lock_folder(folder);
    if (*lock < 0) {
        int failure = errno;
        g_autofree char *name = g_utf8_make_valid(folder, -1);
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(failure),
                    _("%s: cannot write the file: %s"), name, g_strerror(failure));
        return FALSE;
    }
    g_autofree char *label_path = g_build_filename(folder, LABEL_FILE, NULL);
    g_autofree char *level_path = draft_folder_level(folder);
    g_autoptr(GBytes) text = label_bytes(label);
    return (file_holds(label_path, text) || file_replace(label_path, text, error)) &&
           file_replace(level_path, level, error);
}

DraftLabel draft_folder_label(const char *folder) {
    g_autofree char *path = g_build_filename(folder, LABEL_FILE, NULL);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL);
    g_autofree char *uri = g_key_file_get_string(keys, GROUP, "file", NULL);
    return (DraftLabel){.path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL,
                        .title = g_key_file_get_string(keys, GROUP, "title", NULL),
                        .base = g_key_file_get_string(keys, GROUP, "base", NULL)};
}

/* The level goes first, so that a crash on the way leaves nothing to offer back. */
void draft_folder_delete(const char *folder) {
    g_autofree char *level = draft_folder_level(folder);
    g_unlink(level);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_unlink(path);
    }
    g_rmdir(folder);
}
