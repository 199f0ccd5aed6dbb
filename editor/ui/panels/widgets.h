/* Shorthand for making and updating the panels' widgets. */
#pragma once

#include <gtk/gtk.h>

void widget_set_class(gpointer widget, const char *css_class, gboolean present);

/* The accessible name. */
void widget_set_name(gpointer widget, const char *name);

/* Whether the keyboard is in it, or in a widget inside it. */
gboolean widget_has_keyboard(gpointer widget);

/* Calls `gboolean handler(data, key, code, modifiers)` for a key, before the widget sees it. */
void widget_on_key(gpointer widget, GCallback handler, gpointer data);

/* Scrolls the viewport that it is in until it shows, even if it has only just been unfolded. */
void widget_scroll_to(gpointer widget);

/* Appends a child to a box, and returns the child. */
gpointer box_add(gpointer box, gpointer child);

/* A label set to the left, which gives way with "…". */
GtkWidget *label_new(const char *text, const char *css_class);

/* A label that wraps to whatever width it is given. */
GtkWidget *paragraph_new(const char *text, const char *css_class);

/* A small flat button that calls `void handler(data)`. The name is its tooltip too. */
GtkWidget *icon_button_new(const char *icon, const char *name, GCallback handler, gpointer data);
void icon_button_show(gpointer button, const char *icon, const char *name);

/* One line of text whose size does not depend on it, so that changing it lays nothing out. */
GtkWidget *inscription_new(const char *css_class);
void inscription_show(gpointer inscription, const char *text);

/* Makes a GtkImage the sign of an error, or else of a warning. */
void severity_icon_show(gpointer image, gboolean is_error);
