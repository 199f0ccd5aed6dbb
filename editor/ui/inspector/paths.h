/* Asking for the file that a path attribute names. */
#pragma once

#include "level/table.h"

#include <gtk/gtk.h>

/* Gets the path as the level stores it. Not called if the widget has left its window by then. */
typedef void (*PathChosen)(gpointer widget, const char *stored_path);

/* `widget` is in a panel. */
void choose_path(GtkWidget *widget, RnAttribute attribute, PathChosen chosen);
