/* Shelves: folders of the latest things that would otherwise have been lost. */
#pragma once

#include <glib.h>

enum {
    SHELF_LIMIT = 50, /* Files. Past this, the oldest go. */
};

/* Under the user's state folder. Free with g_free. */
char *shelf_folder(const char *name);

/* Makes room for a file, and gives the path for it. Free with g_free. */
char *shelf_make_room(const char *folder, const char *title, const char *suffix);
