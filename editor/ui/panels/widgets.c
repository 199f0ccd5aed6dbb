/* Shorthand for making and updating the panels' widgets. */
#include "ui/panels/widgets.h"

#include "base/i18n.h"

void widget_set_class(gpointer widget, const char *css_class, gboolean present) {
    if (present)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void widget_set_name(gpointer widget, const char *name) {
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

gboolean widget_has_keyboard(gpointer widget) {
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

void widget_on_key(gpointer widget, GCallback handler, gpointer data) {
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", handler, data);
    gtk_widget_add_controller(widget, keys);
}

/* Waits for the frame in which the part has been laid out. */
static gboolean scroll_to(GtkWidget *part, G_GNUC_UNUSED GdkFrameClock *clock, gpointer frames) {
    GtkWidget *viewport = gtk_widget_get_ancestor(part, GTK_TYPE_VIEWPORT);
    graphene_rect_t box;
    if (!(*(int *)frames)++)
        return G_SOURCE_CONTINUE;
    if (viewport &&
        gtk_widget_compute_bounds(part, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &box))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                                  box.origin.y, box.origin.y + box.size.height + 24);
    return G_SOURCE_REMOVE;
}

void widget_scroll_to(gpointer widget) {
    gtk_widget_add_tick_callback(widget, scroll_to, g_new0(int, 1), g_free);
}

gpointer box_add(gpointer box, gpointer child) {
    gtk_box_append(box, child);
    return child;
}

GtkWidget *label_new(const char *text, const char *css_class) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    return label;
}

GtkWidget *paragraph_new(const char *text, const char *css_class) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(label, css_class);
    return label;
}

GtkWidget *icon_button_new(const char *icon, const char *name, GCallback handler, gpointer data) {
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "small");
    icon_button_show(button, icon, name);
    g_signal_connect_swapped(button, "clicked", handler, data);
    return button;
}

void icon_button_show(gpointer button, const char *icon, const char *name) {
    if (g_strcmp0(gtk_button_get_icon_name(button), icon) != 0)
        gtk_button_set_icon_name(button, icon);
    if (g_strcmp0(gtk_widget_get_tooltip_text(button), name) != 0) {
        gtk_widget_set_tooltip_text(button, name);
        widget_set_name(button, name);
    }
}

GtkWidget *inscription_new(const char *css_class) {
    GtkWidget *inscription =
        g_object_new(GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                     "min-chars", 0, "valign", GTK_ALIGN_CENTER, NULL);
    if (css_class)
        gtk_widget_add_css_class(inscription, css_class);
    return inscription;
}

void inscription_show(gpointer inscription, const char *text) {
    if (g_strcmp0(gtk_inscription_get_text(inscription), text) == 0)
        return;
    gtk_inscription_set_text(inscription, text);
    widget_set_name(inscription, text);
}

void severity_icon_show(gpointer image, gboolean is_error) {
    if (gtk_widget_has_css_class(image, is_error ? "error" : "warning"))
        return;
    gtk_image_set_from_icon_name(image,
                                 is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    widget_set_class(image, "error", is_error);
    widget_set_class(image, "warning", !is_error);
    widget_set_name(image, is_error ? _("Error") : _("Warning"));
}
