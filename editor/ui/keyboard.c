/* Keys under any layout: what one means as a shortcut, and what is printed on it. */
#include "ui/keyboard.h"

/* The keyvals of ASCII are its own codes. */
static gboolean is_ascii(guint key) {
    return key >= GDK_KEY_space && key <= GDK_KEY_asciitilde;
}

guint key_as_shortcut(GtkEventController *controller) {
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    guint typed = gdk_key_event_get_keyval(event);
    for (guint key = GDK_KEY_space; !is_ascii(typed) && is_ascii(key); key++)
        if (gdk_key_event_matches(event, key, gdk_event_get_modifier_state(event)))
            return gdk_keyval_to_lower(key);
    return gdk_keyval_to_lower(typed);
}

char *key_label_at(GdkDisplay *display, guint keycode) {
    g_autofree GdkKeymapKey *entries = NULL;
    g_autofree guint *keys = NULL;
    int count = 0;
    gdk_display_map_keycode(display, keycode, &entries, &keys, &count);
    for (int i = 0; i < count; i++)
        if (entries[i].level == 0 && is_ascii(keys[i]))
            return gtk_accelerator_get_label(keys[i], 0);
    return gtk_accelerator_get_label(count ? keys[0] : GDK_KEY_question, 0);
}
