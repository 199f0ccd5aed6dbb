/* Files: reading them within the size limit, replacing them at one stroke, and relating paths. */
#include "base/files.h"

#include "base/i18n.h"
#include "base/platform/platform.h"
#include "level/table.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

enum {
    LINK_LIMIT = 40,
    SIZE_LIMIT = RN_FILE_LIMIT_MIB << 20,
    ABANDONED_SECONDS = 60, /* No living save leaves its temporary file alone for so long. */
};

#define TEMPORARY_PREFIX ".ronda-saving-"

/* Returns 0 or an errno. A pipe cannot tell its size, so the limit is also tested as bytes come. */
static int read_all(const char *path, GString *text) {
    GStatBuf status;
    if (g_stat(path, &status) == 0 && status.st_size > SIZE_LIMIT)
        return EFBIG;
    FILE *file = g_fopen(path, "rb");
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
    if (!platform_is_special(path))
        return file_read(path, error);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _("this is not a plain file"));
    return NULL;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path) {
    char *current = g_strdup(path);
    for (int i = 0; i < LINK_LIMIT; i++) {
        g_autofree char *target = g_file_read_link(current, NULL);
        if (!target || !*target)
            break;
        g_autofree char *folder = g_path_get_dirname(current);
        g_free(current);
        current = g_build_filename(g_path_is_absolute(target) ? "" : folder, target, NULL);
    }
    return current;
}

/* This, and those below that give an int, return 0 or an errno. */
static int write_part(int file, GBytes *contents, gsize start) {
    gsize size;
    const char *bytes = g_bytes_get_data(contents, &size);
    for (gsize done = start; done < size;) {
        ssize_t written = write(file, bytes + done, size - done);
        if (written >= 0)
            done += (gsize)written;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

/* Closes the file. */
static int write_all(int file, GBytes *contents, gboolean durably) {
    if (file < 0)
        return errno;
    int failure = write_part(file, contents, 0);
    if (!failure && durably && g_fsync(file) != 0)
        failure = errno;
    return close(file) != 0 && !failure ? errno : failure;
}

/* What makes it longer goes first, so that a full disk leaves it as it was. */
static int write_in_place(const char *path, GBytes *contents) {
    int file = platform_open_to_write(path);
    if (file < 0)
        return errno;
    off_t old_size = lseek(file, 0, SEEK_END);
    int failure = write_part(file, contents, (gsize)old_size);
    if (ftruncate(file, failure ? old_size : (off_t)g_bytes_get_size(contents)) != 0 && !failure)
        failure = errno;
    if (!failure && lseek(file, 0, SEEK_SET) == 0)
        return write_all(file, contents, TRUE);
    close(file);
    return failure ? failure : EIO;
}

/* A file with hard links must be rewritten in place for its other names to follow. Meanwhile the
 * whole new file stands under this name, which therefore never leads to half of one. */
static int rename_keeping_links(const char *temporary, const char *target, GBytes *contents) {
    g_autofree char *aside = g_strconcat(temporary, "-linked", NULL);
    if (!platform_link_if_shared(target, aside))
        return platform_rename(temporary, target);
    int failure = platform_rename(temporary, target);
    if (!failure) {
        failure = write_in_place(aside, contents);
        int returned = platform_rename(aside, target);
        failure = failure ? failure : returned;
    }
    g_unlink(aside);
    return failure;
}

/* Of saves that were killed. A file that was just made tells the time by the disk's own clock. */
static void delete_abandoned(const char *folder, const char *just_made) {
    GStatBuf now;
    g_autoptr(GDir) listing = g_stat(just_made, &now) == 0 ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (!g_str_has_prefix(name, TEMPORARY_PREFIX))
            continue;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GStatBuf status;
        if (g_stat(path, &status) == 0 && now.st_mtime - status.st_mtime > ABANDONED_SECONDS)
            g_unlink(path);
    }
}

/* GIO's replace writes in place through a link, and g_file_set_contents drops permissions. */
static int write_and_rename(const char *path, GBytes *contents) {
    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *temporary = g_build_filename(folder, TEMPORARY_PREFIX "XXXXXX", NULL);
    int file = platform_create_temporary(temporary);
    if (file < 0)
        return errno;
    delete_abandoned(folder, temporary);
    platform_copy_permissions(target, file, temporary);
    int failure = write_all(file, contents, TRUE);
    if (!failure)
        failure = rename_keeping_links(temporary, target, contents);
    if (failure)
        g_unlink(temporary);
    return failure;
}

static int replace(const char *path, GBytes *contents) {
    /* It may lead to a file that is being appended to, or to a socket. */
    if (platform_is_standard_output(path))
        return write_all(dup(STDOUT_FILENO), contents, FALSE);
    if (platform_is_special(path))
        return write_all(platform_open_to_write(path), contents, FALSE);
    return g_access(path, W_OK) == 0 || errno == ENOENT ? write_and_rename(path, contents) : errno;
}

gboolean file_replace(const char *path, GBytes *contents, GError **error) {
    int failure = replace(path, contents);
    g_autofree char *name = failure ? g_utf8_make_valid(path, -1) : NULL;
    if (failure == ETXTBSY)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                    _("%s: another program has the file open, so it was left as it is"), name);
    else if (failure)
        g_set_error(error, G_IO_ERROR, g_io_error_from_errno(failure),
                    _("%s: cannot write the file: %s"), name, g_strerror(failure));
    return !failure;
}

gboolean file_holds(const char *path, GBytes *contents) {
    g_autoptr(GBytes) bytes = file_read_plain(path, NULL);
    return bytes && g_bytes_equal(bytes, contents);
}

gboolean file_is_same(const char *a, const char *b) {
    return platform_same_file(a, b);
}

/* GIO watches a name in a folder, and so would miss a change behind a link. */
GFileMonitor *file_monitor(const char *path) {
    g_autofree char *target = follow_links(path);
    g_autofree char *absolute = path_absolute(target);
    g_autoptr(GFile) file = g_file_new_for_path(absolute);
    return g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
}

char *path_absolute(const char *path) {
    return platform_absolute_path(path);
}

static char *folder_of(const char *path) {
    g_autofree char *absolute = path_absolute(path);
    return g_path_get_dirname(absolute);
}

/* What follows the last folder in an absolute path that is this one, by any name; or NULL. */
static const char *part_within(const char *folder, const char *path) {
    const char *below_root = g_path_skip_root(path);
    for (const char *rest = path + strlen(path); below_root && rest >= below_root; rest--) {
        if (!G_IS_DIR_SEPARATOR(rest[-1]))
            continue;
        g_autofree char *start = g_strndup(path, MAX(rest - 1, below_root) - path);
        if (g_str_equal(start, folder) || file_is_same(start, folder))
            return rest;
    }
    return NULL;
}

/* NULL if no way leads from one to the other, as between two drives. */
static char *relative_path(const char *from, const char *to) {
    g_autofree char *folder = g_strdup(from);
    g_autoptr(GString) way = g_string_new(NULL);
    const char *rest;
    while (!(rest = part_within(folder, to))) {
        g_autofree char *below = folder;
        g_autofree char *up = g_build_filename(below, "..", NULL);
        folder = path_absolute(up);
        if (g_str_equal(folder, below))
            return NULL;
        g_string_append(way, "../");
    }
    return g_strconcat(way->str, rest, NULL);
}

/* The start of a path that says where beyond this machine's drives it leads, in one spelling:
 * "//server", "//server/pipe", "//?/c:", "//./nul" or "//?/unc/server". Otherwise "". */
static char *host_of(const char *path) {
    g_autofree char *plain = g_strdelimit(g_ascii_strdown(path, -1), "\\", '/');
    if (g_str_has_prefix(plain, "/?\?/"))
        return g_steal_pointer(&plain);
    if (!g_str_has_prefix(plain, "//"))
        return g_strdup("");
    g_auto(GStrv) names = g_strsplit(plain + 2, "/", 0);
    GString *host = g_string_new("/");
    for (char **name = names; *name; name++) {
        g_string_append_printf(host, "/%s", *name);
        gboolean is_prefix = strspn(*name, "?.") == strlen(*name) ||
                             (name == names + 1 && g_str_equal(*name, "unc"));
        if (!is_prefix && g_strcmp0(name[1], "pipe") != 0)
            break;
    }
    return g_string_free(host, FALSE);
}

gboolean path_is_within_reach(const char *from, const char *path) {
    g_autofree char *host = host_of(path);
    g_autofree char *own = host_of(from);
    return !*host || g_str_equal(host, own);
}

/* A level with no file has no server of its own. It may use those of the files that were put into
 * such a level, which the user chose. With `adds`, this path's is one of them. */
static gboolean is_on_chosen_server(const char *path, gboolean adds) {
    static GMutex lock;
    static GSList *hosts;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    g_autofree char *host = host_of(path);
    gboolean known = g_slist_find_custom(hosts, host, (GCompareFunc)strcmp) != NULL;
    if (adds && !known)
        hosts = g_slist_prepend(hosts, g_steal_pointer(&host));
    return known || adds;
}

char *path_for_level(const char *level_path, const char *path) {
    g_autofree char *absolute = path_absolute(path);
    g_autofree char *folder = level_path ? folder_of(level_path) : NULL;
    if (!folder)
        is_on_chosen_server(absolute, TRUE);
    char *stored =
        folder && path_is_within_reach(folder, absolute) ? relative_path(folder, absolute) : NULL;
    return g_strdelimit(stored ? stored : g_steal_pointer(&absolute), G_DIR_SEPARATOR_S, '/');
}

char *path_from_level(const char *level_path, const char *stored, GError **error) {
    g_autofree char *folder = level_path ? folder_of(level_path) : path_absolute(".");
    g_autofree char *joined =
        g_path_is_absolute(stored) ? g_strdup(stored) : g_build_filename(folder, stored, NULL);
    g_autofree char *path = path_absolute(joined);
    if (path_is_within_reach(folder, path) || (!level_path && is_on_chosen_server(path, FALSE)))
        return g_steal_pointer(&path);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                        _("this leads to another server or to a device, so it is not opened; move "
                          "the file nearer, or name its share by a drive letter"));
    return NULL;
}

char *path_moved(const char *from, const char *to, const char *stored) {
    g_autofree char *path = path_from_level(from, stored, NULL);
    return path ? path_for_level(to, path) : g_strdup(stored);
}

gboolean path_has_suffix(const char *path, const char *suffix) {
    const char *ending = path ? strrchr(path, '.') : NULL;
    return ending && g_ascii_strcasecmp(ending, suffix) == 0;
}
