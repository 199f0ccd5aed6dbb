/* The platform's part in the window's program, on Windows: the running editor, and other apps. */
#include "base/platform/platform.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>
/* After windows.h, which it needs. */
#include <shellapi.h>

enum {
    PATIENCE_MILLISECONDS = 20000,
};

/* An editor has an unseen window of this class, with its program's path for a title. A later one
 * sends it a line for each file. Only programs in the user's own session can. */
static const wchar_t letterbox_class[] = L"org.ronda.Editor.Letterbox";

static void open_lines(gpointer data) {
    g_autofree char *text = data;
    g_auto(GStrv) paths = g_strsplit(text, "\n", 0);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
    for (char **path = paths; *path; path++)
        if (**path)
            g_ptr_array_add(files, g_file_new_for_path(*path));
    if (files->len)
        g_application_open(g_application_get_default(), (GFile **)files->pdata, (int)files->len,
                           "");
    else
        g_application_activate(g_application_get_default());
}

/* GTK's loop brings the messages, but may do so while the editor is still starting. */
static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM sender, LPARAM data) {
    if (message != WM_COPYDATA)
        return DefWindowProcW(window, message, sender, data);
    const COPYDATASTRUCT *letter = (void *)data; /* NOLINT(performance-no-int-to-ptr) */
    const char *text = letter->cbData ? letter->lpData : "";
    g_idle_add_once(open_lines, g_utf8_make_valid(text, letter->cbData));
    return TRUE;
}

/* Windows starts a program for each of several chosen files, all at once, so they take turns. */
static HWND find_or_become_editor(void) {
    g_autofree char *program = platform_program();
    g_autofree wchar_t *title = g_utf8_to_utf16(program ? program : "", -1, NULL, NULL, NULL);
    HANDLE turn = CreateMutexW(NULL, FALSE, letterbox_class);
    WaitForSingleObject(turn, PATIENCE_MILLISECONDS);
    HWND editor = FindWindowExW(HWND_MESSAGE, NULL, letterbox_class, title);
    if (!editor) {
        RegisterClassW(&(WNDCLASSW){.lpfnWndProc = on_message, .lpszClassName = letterbox_class});
        CreateWindowW(letterbox_class, title, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    }
    ReleaseMutex(turn);
    CloseHandle(turn);
    return editor;
}

gboolean platform_hand_over(char **arguments) {
    g_autoptr(GString) lines = g_string_new(NULL);
    for (char **argument = arguments + 1; *argument; argument++) {
        if (**argument == '-')
            return FALSE;
        g_autofree char *path = platform_absolute_path(*argument);
        g_string_append_printf(lines, "%s\n", path);
    }
    HWND editor = find_or_become_editor();
    if (!editor)
        return FALSE;
    DWORD process = 0;
    GetWindowThreadProcessId(editor, &process);
    AllowSetForegroundWindow(process);
    COPYDATASTRUCT letter = {.cbData = (DWORD)lines->len, .lpData = lines->str};
    DWORD_PTR taken = FALSE;
    SendMessageTimeoutW(editor, WM_COPYDATA, 0, (LPARAM)&letter, SMTO_NORMAL, PATIENCE_MILLISECONDS,
                        &taken);
    return taken == TRUE;
}

/* GIO would guess the user's choice of app from the registry, and need a helper to start it. */
gboolean platform_show_file(const char *path, GError **error) {
    g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    SHELLEXECUTEINFOW order = {sizeof order, SEE_MASK_FLAG_NO_UI, .lpFile = wide,
                               .nShow = SW_SHOWNORMAL};
    if (ShellExecuteExW(&order))
        return TRUE;
    int failure = (int)GetLastError();
    g_autofree char *cause = g_win32_error_message(failure);
    g_set_error_literal(error, G_IO_ERROR, g_io_error_from_win32_error(failure), cause);
    return FALSE;
}
