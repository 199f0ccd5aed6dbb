/* Keys under any layout: what one means as a shortcut, and what is printed on it. */
#pragma once

#include <gtk/gtk.h>

/* The key of the event that a controller is handling, in lower case, as GTK's own shortcuts match
 * it: under Russian, the key that types “л” is K if another layout has K there. */
guint key_as_shortcut(GtkEventController *controller);

/* GTK matches a shortcut through another layout only without Shift. This makes up for that, for a
 * shortcut controller that is on its widget. */
void shortcuts_match_with_shift(GtkEventController *shortcuts);

/* The name of the key in a place, from the first layout that has a Latin sign there. */
char *key_label_at(GdkDisplay *display, guint keycode);
