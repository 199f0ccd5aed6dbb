/* The platform, on Linux and its kin. */
#include "base/platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/limits.h>
#include <malloc.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/xattr.h>
#include <unistd.h>

enum {
    HUGE_PAGE_SIZE = 2 << 20,
    LARGEST_POOLED = 32 << 20, /* Bytes. glibc allows no more. */
};

char **platform_start(char **argv) {
    return argv;
}

/* Every frame makes and frees several images of the window's size. If their memory went back to the
 * system, each page of it would have to be faulted in again. */
void platform_toolkit_started(void) {
#ifdef M_TRIM_THRESHOLD
    mallopt(M_MMAP_THRESHOLD, LARGEST_POOLED);
    mallopt(M_TRIM_THRESHOLD, 4 * LARGEST_POOLED);
#endif
}

gboolean platform_hand_over(char **arguments G_GNUC_UNUSED) {
    return FALSE;
}

gboolean platform_show_file(const char *path, GError **error) {
    g_autofree char *uri = g_filename_to_uri(path, NULL, error);
    return uri && g_app_info_launch_default_for_uri(uri, NULL, error);
}

const gboolean platform_reads_svg = TRUE;

char *platform_program(void) {
    return g_file_read_link("/proc/self/exe", NULL);
}

char *platform_installed(const char *folder) {
    return g_canonicalize_filename(folder, PREFIX);
}

/* Touching fresh memory a small page at a time is a third of the cost of reading a large level. */
void *platform_reallocate(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    if (!block && size >= HUGE_PAGE_SIZE * 3 / 4) {
        size = (size + HUGE_PAGE_SIZE - 1) / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE;
        block = aligned_alloc(HUGE_PAGE_SIZE, size);
        if (block && madvise(block, size, MADV_HUGEPAGE) == 0)
            return block;
    }
#endif
    return g_realloc(block, size);
}

/* Of an absolute path with no "..". Above a link is what is above its target. */
static char *folder_above(const char *folder) {
    g_autofree char *real =
        g_file_test(folder, G_FILE_TEST_IS_SYMLINK) ? realpath(folder, NULL) : NULL;
    return g_path_get_dirname(real ? real : folder);
}

char *platform_absolute_path(const char *path) {
    g_auto(GStrv) names = g_strsplit(path, "/", 0);
    char *whole = g_canonicalize_filename(g_path_is_absolute(path) ? "/" : ".", NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *folder = whole;
        whole = g_str_equal(*name, "..") ? folder_above(folder)
                                         : g_canonicalize_filename(*name, folder);
    }
    return whole;
}

char *platform_real_path(const char *path) {
    return realpath(path, NULL);
}

static gboolean leads_to(const char *path, const GStatBuf *file) {
    GStatBuf status;
    return g_stat(path, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

gboolean platform_same_file(const char *a, const char *b) {
    GStatBuf status;
    return g_stat(a, &status) == 0 && leads_to(b, &status);
}

gboolean platform_is_standard_output(const char *path) {
    GStatBuf output;
    return fstat(STDOUT_FILENO, &output) == 0 && leads_to(path, &output);
}

gboolean platform_is_special(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

int platform_open_to_write(const char *path) {
    return g_open(path, O_WRONLY | O_CLOEXEC, 0);
}

int platform_create_temporary(char *template) {
    return g_mkstemp_full(template, O_WRONLY | O_CLOEXEC, 0666);
}

/* An access list is one of them. The new file may have got one from its folder that the old lacks.
 */
static void copy_attributes(const char *old, int file) {
    fremovexattr(file, "system.posix_acl_access");
    g_autofree char *names = g_malloc(XATTR_LIST_MAX);
    g_autofree char *value = g_malloc(XATTR_SIZE_MAX);
    ssize_t length = listxattr(old, names, XATTR_LIST_MAX);
    for (ssize_t at = 0; at < length; at += (ssize_t)strlen(names + at) + 1) {
        ssize_t size = getxattr(old, names + at, value, XATTR_SIZE_MAX);
        if (size >= 0)
            fsetxattr(file, names + at, value, (size_t)size, 0);
    }
}

void platform_copy_permissions(const char *old, int file, const char *path G_GNUC_UNUSED) {
    GStatBuf status;
    if (g_stat(old, &status) != 0)
        return;
    copy_attributes(old, file);
    G_GNUC_UNUSED int grouped = fchown(file, (uid_t)-1, status.st_gid);
    G_GNUC_UNUSED int owned = fchown(file, status.st_uid, (gid_t)-1);
    fchmod(file, status.st_mode & 07777);
}

gboolean platform_link_if_shared(const char *path, const char *name) {
    GStatBuf status;
    return g_stat(path, &status) == 0 && status.st_nlink > 1 && link(path, name) == 0;
}

int platform_rename(const char *from, const char *to) {
    if (g_rename(from, to) != 0)
        return errno;
    g_autofree char *folder = g_path_get_dirname(to);
    int file = g_open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    if (file >= 0) {
        g_fsync(file);
        close(file);
    }
    return 0;
}

int platform_lock_folder(const char *folder) {
    int lock = g_open(folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    close(lock);
    return -1;
}
