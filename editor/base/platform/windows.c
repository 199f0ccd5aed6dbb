/* The platform, on Windows. Paths are UTF-8 here as in GLib, and wide for the system. */
#include "base/platform/platform.h"

#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <libintl.h>
#include <stdlib.h>
#include <windows.h>

enum {
    LONGEST_PATH = 32768,
    RENAME_TRIES = 10,
    RENAME_PAUSE_MILLISECONDS = 50,
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
};

/* The C library's own parser of the command line, which mingw does not declare. */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int wildcards,
                   int *new_mode);

static wchar_t *widen(const char *text) {
    wchar_t *wide = g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
    return wide ? wide : g_new0(wchar_t, 1);
}

static char *narrow(const wchar_t *text) {
    return g_utf16_to_utf8(text, -1, NULL, NULL, NULL);
}

/* No shell here expands "*.ronda", so the program does. */
static char **read_arguments(void) {
    int count = 0;
    wchar_t **wide;
    wchar_t **environment;
    __wgetmainargs(&count, &wide, &environment, TRUE, &(int){0});
    char **arguments = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++) {
        char *argument = narrow(wide[i]);
        arguments[i] = argument ? argument : g_strdup("\uFFFD");
    }
    return arguments;
}

static UINT console_code_page;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

static gboolean prefers_dark(void) {
    DWORD is_light = TRUE;
    RegGetValueW(
        HKEY_CURRENT_USER, L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
        L"AppsUseLightTheme", RRF_RT_REG_DWORD, NULL, &is_light, &(DWORD){sizeof is_light});
    return !is_light;
}

char **platform_start(char **argv G_GNUC_UNUSED) {
    for (int stream = 0; stream <= 2; stream++)
        _setmode(stream, O_BINARY);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);

    g_autofree char *schemas = platform_installed("share/glib-2.0/schemas");
    g_setenv("GSETTINGS_SCHEMA_DIR", schemas, TRUE);
    /* Fontconfig finds the font that comes with Ronda, so pictures are lettered as on Linux. */
    g_autofree char *fonts = platform_installed("etc/fonts/fonts.conf");
    g_setenv("FONTCONFIG_FILE", fonts, TRUE);
    g_setenv("PANGOCAIRO_BACKEND", "fc", TRUE);
    /* The canvas is painted by cairo anyway, and this asks nothing of a graphics driver. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    /* libadwaita 1.2 does not ask Windows for its style, and has no other way to be told. */
    g_setenv("ADW_DEBUG_COLOR_SCHEME", prefers_dark() ? "prefer-dark" : "default", FALSE);
    /* Or GIO would start a server of its own, for what platform_hand_over does. */
    g_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
    return read_arguments();
}

/* Unlike GLib and GTK, libadwaita looks for its catalogues where it was built. */
void platform_toolkit_started(void) {
    g_autofree char *folder = platform_installed("share/locale");
    bindtextdomain("libadwaita", folder);
}

/* The one reader, librsvg, is written in Rust and is not built. */
const gboolean platform_reads_svg = FALSE;

char *platform_program(void) {
    g_autofree wchar_t *path = g_new(wchar_t, LONGEST_PATH);
    return GetModuleFileNameW(NULL, path, LONGEST_PATH) ? narrow(path) : NULL;
}

char *platform_installed(const char *folder) {
    g_autofree char *prefix = g_win32_get_package_installation_directory_of_module(NULL);
    return g_canonicalize_filename(folder, prefix);
}

void *platform_reallocate(void *block, size_t size) {
    return g_realloc(block, size);
}

/* Windows takes ".." by its text, whatever links there are. */
char *platform_absolute_path(const char *path) {
    g_autofree wchar_t *wide = widen(*path ? path : ".");
    DWORD room = GetFullPathNameW(wide, 0, NULL, NULL);
    g_autofree wchar_t *whole = g_new0(wchar_t, room + 1);
    g_autofree char *full = GetFullPathNameW(wide, room, whole, NULL) ? narrow(whole) : NULL;
    return g_canonicalize_filename(full ? full : path, NULL);
}

/* Of a file or a folder, and in nobody's way. */
static HANDLE open_handle(const char *path, DWORD access) {
    g_autofree wchar_t *wide = widen(path);
    return CreateFileW(wide, access, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                       NULL);
}

/* The system's answer starts \\?\C:\ or \\?\UNC\server\, which GLib does not take everywhere. */
char *platform_real_path(const char *path) {
    HANDLE file = open_handle(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    g_autofree wchar_t *wide = g_new(wchar_t, LONGEST_PATH);
    DWORD length = GetFinalPathNameByHandleW(file, wide, LONGEST_PATH, 0);
    CloseHandle(file);
    g_autofree char *real = length && length < LONGEST_PATH ? narrow(wide) : NULL;
    if (!real)
        return platform_absolute_path(path);
    return g_str_has_prefix(real, "\\\\?\\UNC\\") ? g_strconcat("\\\\", real + 8, NULL)
                                                  : g_strdup(real + 4);
}

static gboolean identify(const char *path, BY_HANDLE_FILE_INFORMATION *identity) {
    HANDLE file = open_handle(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return FALSE;
    gboolean known = GetFileInformationByHandle(file, identity);
    CloseHandle(file);
    return known;
}

/* Some network drives number every file 0, and there the names must tell. */
gboolean platform_same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    if (!identify(a, &first) || !identify(b, &second))
        return FALSE;
    if (first.nFileIndexHigh || first.nFileIndexLow)
        return first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
               first.nFileIndexHigh == second.nFileIndexHigh &&
               first.nFileIndexLow == second.nFileIndexLow;
    g_autofree char *real_a = platform_real_path(a);
    g_autofree char *real_b = platform_real_path(b);
    return real_a && g_strcmp0(real_a, real_b) == 0;
}

gboolean platform_is_standard_output(const char *path) {
    return g_str_equal(path, "/dev/stdout");
}

/* NUL, CON and pipes are all under \\.\, and to open a pipe just to ask would use it up. */
gboolean platform_is_special(const char *path) {
    g_autofree wchar_t *wide = widen(path);
    wchar_t whole[MAX_PATH] = L"";
    GetFullPathNameW(wide, MAX_PATH, whole, NULL);
    gboolean is_device = wcsncmp(whole, L"\\\\.\\", 4) == 0 && !wcschr(whole, L':');
    return is_device || g_file_test(path, G_FILE_TEST_IS_DIR);
}

int platform_open_to_write(const char *path) {
    return g_open(path, O_WRONLY | O_BINARY | O_NOINHERIT, 0);
}

int platform_create_temporary(char *template) {
    return g_mkstemp_full(template, O_WRONLY | O_BINARY | O_NOINHERIT, 0666);
}

void platform_copy_permissions(const char *old, int file G_GNUC_UNUSED, const char *path) {
    g_autofree wchar_t *from = widen(old);
    g_autofree wchar_t *to = widen(path);
    DWORD size = 0;
    GetFileSecurityW(from, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    g_autofree void *rights = g_malloc(size);
    if (size && GetFileSecurityW(from, DACL_SECURITY_INFORMATION, rights, size, &size))
        SetFileSecurityW(to, DACL_SECURITY_INFORMATION, rights);
}

gboolean platform_link_if_shared(const char *path, const char *name) {
    BY_HANDLE_FILE_INFORMATION identity;
    g_autofree wchar_t *wide_path = widen(path);
    g_autofree wchar_t *wide_name = widen(name);
    return identify(path, &identity) && identity.nNumberOfLinks > 1 &&
           CreateHardLinkW(wide_name, wide_path, NULL);
}

static int last_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
        return ETXTBSY;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

/* Windows denies access to a file that is open, too. Asking to delete it tells the two apart. */
static int why_denied(const char *path) {
    HANDLE file = open_handle(path, DELETE);
    if (file == INVALID_HANDLE_VALUE)
        return last_errno() == ETXTBSY ? ETXTBSY : EACCES;
    CloseHandle(file);
    return ETXTBSY;
}

/* Virus scanners and indexers hold a file for a moment, so they are waited for. */
int platform_rename(const char *from, const char *to) {
    g_autofree wchar_t *wide_from = widen(from);
    g_autofree wchar_t *wide_to = widen(to);
    for (int tries = 1;; tries++) {
        if (MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return 0;
        int failure = last_errno() == EACCES ? why_denied(to) : last_errno();
        if (failure != ETXTBSY || tries == RENAME_TRIES)
            return failure;
        Sleep(RENAME_PAUSE_MILLISECONDS);
    }
}

/* The lock is a file that nobody else may open. It lies beside the folder, so that the folder can
 * be deleted while it is held. */
int platform_lock_folder(const char *folder) {
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        errno = ENOENT;
        return -1;
    }
    g_autofree char *path = g_strconcat(folder, ".lock", NULL);
    g_autofree wchar_t *wide = widen(path);
    HANDLE lock =
        CreateFileW(wide, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (lock != INVALID_HANDLE_VALUE)
        return _open_osfhandle((intptr_t)lock, O_NOINHERIT);
    errno = last_errno();
    return -1;
}
