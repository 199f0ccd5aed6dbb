/* Files: reading them within the size limit, replacing them at one stroke, and relating paths. */
#include "base/files.h"

#include "base/i18n.h"
#include "level/table.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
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

/* These three return 0 or an errno. This one closes the file. */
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
        G_GNUC_UNUSED int owned = fchown(file, old->st_uid, old->st_gid);
        fchmod(file, old->st_mode & 07777);
    }
    int failure = write_all(file, contents, TRUE);
    if (!failure && g_rename(temporary, target) != 0)
        failure = errno;
    if (failure)
        g_unlink(temporary);
    return failure;
}

static int replace(const char *path, GBytes *contents) {
    GStatBuf old;
    if (g_stat(path, &old) != 0)
        return errno == ENOENT ? write_and_rename(path, contents, NULL) : errno;
    if (!S_ISREG(old.st_mode)) /* A pipe or a device, such as /dev/stdout. */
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
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

char *path_for_level(const char *level_path, const char *path) {
    if (!level_path)
        return g_canonicalize_filename(path, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) level = g_file_new_for_path(level_path);
    GString *stored = g_string_new(NULL);
    for (GFile *folder = g_file_get_parent(level); folder;) {
        g_autoptr(GFile) current = folder;
        g_autofree char *rest = g_file_get_relative_path(current, file);
        if (rest)
            return g_string_free(g_string_append(stored, rest), FALSE);
        g_string_append(stored, "../");
        folder = g_file_get_parent(current);
    }
    return g_string_free(g_string_assign(stored, path), FALSE);
}

char *path_from_level(const char *level_path, const char *stored) {
    g_autofree char *level = level_path ? g_canonicalize_filename(level_path, NULL) : NULL;
    g_autofree char *folder = level ? g_path_get_dirname(level) : NULL;
    return g_canonicalize_filename(stored, folder);
}
