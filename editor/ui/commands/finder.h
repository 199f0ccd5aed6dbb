/* The command palette: a search of everything, which does or shows what is chosen. */
#pragma once

#include <gtk/gtk.h>

/* Opens it over a window, with these words typed. */
void finder_show(GtkWindow *window, const char *query);
