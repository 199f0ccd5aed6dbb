/* Shelves. The names on them begin with the time, and so sort by age. */
#include "base/shelf.h"

#include <glib/gstdio.h>

enum {
    LONGEST_TITLE = 40, /* Characters. */
};

char *shelf_folder(const char *name) {
    return g_build_filename(g_get_user_state_dir(), "ronda", name, NULL);
}

/* A file that the designer saved here under a name of their own is not the shelf's to delete. */
static void delete_oldest(const char *folder) {
    GList *names = NULL;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_regex_match_simple("^[0-9-]{10} [0-9.]{15} ", name, G_REGEX_RAW, 0))
            names = g_list_prepend(names, g_strdup(name));
    names = g_list_reverse(g_list_sort(names, (GCompareFunc)strcmp));
    for (const GList *old = g_list_nth(names, SHELF_LIMIT - 1); old; old = old->next) {
        g_autofree char *path = g_build_filename(folder, old->data, NULL);
        g_unlink(path);
    }
    g_list_free_full(names, g_free);
}

char *shelf_make_room(const char *folder, const char *title, const char *suffix) {
    g_mkdir_with_parents(folder, 0700);
    delete_oldest(folder);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%F %H.%M.%S.%f");
    g_autofree char *part =
        g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_TITLE));
    g_autofree char *name =
        g_strdup_printf("%s %s%s", time, g_strdelimit(part, "/\\:*?\"<>|\t\n", '-'), suffix);
    return g_build_filename(folder, name, NULL);
}
