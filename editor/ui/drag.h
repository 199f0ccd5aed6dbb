/* The drag gesture that every widget here uses. */
#pragma once

#include <gtk/gtk.h>

/* As gtk_gesture_drag_new, but letting go quickly ends it and never cancels it. */
GtkGesture *drag_gesture_new(void);
