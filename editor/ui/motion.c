/* Keeping clicks and drags whole on a busy machine. */
#include "ui/motion.h"

#include <gtk/gtk.h>

static gboolean is_made_up(GtkEventController *controller G_GNUC_UNUSED, GdkEvent *event) {
    return gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY &&
           gdk_event_get_time(event) == GDK_CURRENT_TIME;
}

static void on_windows_changed(GListModel *windows, guint first, guint removed G_GNUC_UNUSED,
                               guint added) {
    for (guint i = first; i < first + added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GtkEventController *filter = gtk_event_controller_legacy_new();
        gtk_event_controller_set_propagation_phase(filter, GTK_PHASE_CAPTURE);
        g_signal_connect(filter, "event", G_CALLBACK(is_made_up), NULL);
        gtk_widget_add_controller(window, filter);
    }
}

void ignore_made_up_motion(void) {
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
}
