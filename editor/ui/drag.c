/* The drag gesture that every widget here uses. */
#include "ui/drag.h"

/* Before a frame, GTK makes up a motion from the pointer's present state. If the button is up by
 * then, that cancels the gesture ahead of the release that is still on its way. */
static void hide_false_cancel(GtkEventController *gesture) {
    GdkEvent *cause = gtk_event_controller_get_current_event(gesture);
    if (cause && gdk_event_get_event_type(cause) == GDK_MOTION_NOTIFY)
        g_signal_stop_emission_by_name(gesture, "cancel");
}

GtkGesture *drag_gesture_new(void) {
    GtkGesture *gesture = gtk_gesture_drag_new();
    g_signal_connect(gesture, "cancel", G_CALLBACK(hide_false_cancel), NULL);
    return gesture;
}
