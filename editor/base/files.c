/* Files: reading them within the size limit, replacing them at one stroke, and relating paths. */
#include "base/files.h"

#include "base/i18n.h"
#include "level/table.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    LINK_LIMIT = 40,
    SIZE_LIMIT = RN_FILE_LIMIT_MIB << 20,
};

/* Returns 0 or an errno. A pipe cannot tell its size, so the limit is also tested as bytes come. */
static int read_all(const char *path, GString *text) {
    GStatBuf status;
    if (g_stat(path, &status) == 0 && status.st_size > SIZE_LIMIT)
        return EFBIG;
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno;
    char chunk[1 << 16];
    while (text->len <= SIZE_LIMIT && !feof(file) && !ferror(file))
        g_string_append_len(text, chunk, (gssize)fread(chunk, 1, sizeof chunk, file));
    int failure = ferror(file) ? errno : text->len > SIZE_LIMIT ? EFBIG : 0;
    fclose(file);
    return failure;
}

GBytes *file_read(const char *path, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    int failure = read_all(path, text);
    if (failure == EFBIG)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("the file is over the size limit of %d MiB"), RN_FILE_LIMIT_MIB);
    else if (failure)
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(failure),
                    _("cannot read the file: %s"), g_strerror(failure));
    return failure ? NULL : g_string_free_to_bytes(g_steal_pointer(&text));
}

GBytes *file_read_plain(const char *path, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return file_read(path, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _("this is not a plain file"));
    return NULL;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path) {
    char *current = g_strdup(path);
    for (int i = 0; i < LINK_LIMIT; i++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current = g_build_filename(g_path_is_absolute(target) ? "" : folder, target, NULL);
    }
    return current;
}

/* Closes the file. This, and the two that use it, return 0 or an errno. */
static int write_all(int file, GBytes *contents, gboolean durably) {
    if (file < 0)
        return errno;
    gsize size;
    const char *bytes = g_bytes_get_data(contents, &size);
    int failure = 0;
    for (gsize done = 0; done < size && !failure;) {
        ssize_t written = write(file, bytes + done, size - done);
        if (written >= 0)
            done += (gsize)written;
        else if (errno != EINTR)
            failure = errno;
    }
    if (!failure && durably && g_fsync(file) != 0)
        failure = errno;
    return close(file) != 0 && !failure ? errno : failure;
}

/* Until this, a power cut could undo a renaming, and the draft is about to go. */
static void sync_folder(const char *folder) {
    int file = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    if (file >= 0) {
        g_fsync(file);
        close(file);
    }
}

/* GIO's replace writes in place through a link, and g_file_set_contents drops permissions. */
static int write_and_rename(const char *path, GBytes *contents, const GStatBuf *old) {
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, ".ronda-XXXXXX", NULL);
    int file = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, 0666);
    if (file < 0)
        return errno;
    if (old) {
        /* Not every user or file system can do these, and the contents matter more. */
        G_GNUC_UNUSED int grouped = fchown(file, (uid_t)-1, old->st_gid);
        G_GNUC_UNUSED int owned = fchown(file, old->st_uid, (gid_t)-1);
        fchmod(file, old->st_mode & 07777);
    }
    int failure = write_all(file, contents, TRUE);
    if (!failure && g_rename(temporary, target) != 0)
        failure = errno;
    if (failure)
        g_unlink(temporary);
    else
        sync_folder(folder);
    return failure;
}

static gboolean is_same(const GStatBuf *a, const GStatBuf *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static int replace(const char *path, GBytes *contents) {
    GStatBuf old;
    if (g_stat(path, &old) != 0)
        return errno == ENOENT ? write_and_rename(path, contents, NULL) : errno;
    /* /dev/stdout may lead to a file that is being appended to, or to a socket. */
    GStatBuf output;
    if (fstat(STDOUT_FILENO, &output) == 0 && is_same(&old, &output))
        return write_all(dup(STDOUT_FILENO), contents, FALSE);
    if (!S_ISREG(old.st_mode))
        return write_all(g_open(path, O_WRONLY | O_CLOEXEC, 0), contents, FALSE);
    return g_access(path, W_OK) == 0 ? write_and_rename(path, contents, &old) : errno;
}

gboolean file_replace(const char *path, GBytes *contents, GError **error) {
    int failure = replace(path, contents);
    if (failure) {
        g_autofree char *name = g_utf8_make_valid(path, -1);
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(failure),
                    _("%s: cannot write the file: %s"), name, g_strerror(failure));
    }
    return !failure;
}

gboolean file_holds(const char *path, GBytes *contents) {
    g_autoptr(GBytes) bytes = file_read_plain(path, NULL);
    return bytes && g_bytes_equal(bytes, contents);
}

gboolean file_is_same(const char *a, const char *b) {
    GStatBuf first;
    GStatBuf second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && is_same(&first, &second);
}

/* GIO watches a name in a folder, and so would miss a change behind a link. */
GFileMonitor *file_monitor(const char *path) {
    g_autofree char *target = follow_links(path);
    g_autofree char *absolute = path_absolute(target);
    g_autoptr(GFile) file = g_file_new_for_path(absolute);
    return g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
}

/* Of an absolute path with no "..". Above a link is what is above its target. */
static char *folder_above(const char *folder) {
    g_autofree char *real =
        g_file_test(folder, G_FILE_TEST_IS_SYMLINK) ? realpath(folder, NULL) : NULL;
    return g_path_get_dirname(real ? real : folder);
}

char *path_absolute(const char *path) {
    g_auto(GStrv) names = g_strsplit(path, "/", 0);
    char *whole = g_canonicalize_filename(g_path_is_absolute(path) ? "/" : ".", NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *folder = whole;
        whole = g_str_equal(*name, "..") ? folder_above(folder)
                                         : g_canonicalize_filename(*name, folder);
    }
    return whole;
}

static char *folder_of(const char *path) {
    g_autofree char *absolute = path_absolute(path);
    return g_path_get_dirname(absolute);
}

/* What follows the last folder in an absolute path that is this one, by any name; or NULL. */
static const char *part_within(const char *folder, const char *path) {
    for (gsize length = strlen(path); length > 0; length--) {
        if (path[length - 1] != '/')
            continue;
        g_autofree char *start = g_strndup(path, MAX(length - 1, 1));
        if (g_str_equal(start, folder) || file_is_same(start, folder))
            return path + length;
    }
    return NULL;
}

char *path_for_level(const char *level_path, const char *path) {
    if (!level_path)
        return path_absolute(path);
    g_autofree char *absolute = path_absolute(path);
    g_autofree char *folder = folder_of(level_path);
    GString *stored = g_string_new(NULL);
    const char *rest;
    while (!(rest = part_within(folder, absolute))) {
        g_autofree char *below = folder;
        folder = folder_above(below);
        g_string_append(stored, "../");
    }
    return g_string_free(g_string_append(stored, rest), FALSE);
}

char *path_from_level(const char *level_path, const char *stored) {
    if (!level_path || g_path_is_absolute(stored))
        return path_absolute(stored);
    g_autofree char *folder = folder_of(level_path);
    g_autofree char *joined = g_build_filename(folder, stored, NULL);
    return path_absolute(joined);
}

gboolean path_has_suffix(const char *path, const char *suffix) {
    const char *ending = path ? strrchr(path, '.') : NULL;
    return ending && g_ascii_strcasecmp(ending, suffix) == 0;
}
