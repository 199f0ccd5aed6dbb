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

static gboolean on_shifted_key(GtkEventController *keys, guint typed, guint code G_GNUC_UNUSED,
                               GdkModifierType held, GListModel *shortcuts) {
    if (!(held & GDK_SHIFT_MASK) || is_ascii(typed) || !is_ascii(key_as_shortcut(keys)))
        return GDK_EVENT_PROPAGATE;
    g_autoptr(GtkShortcutTrigger) meant = gtk_keyval_trigger_new(
        key_as_shortcut(keys), held & gtk_accelerator_get_default_mod_mask());
    for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
        g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);
        if (gtk_shortcut_trigger_equal(gtk_shortcut_get_trigger(shortcut), meant))
            return gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut), 0,
                                                gtk_event_controller_get_widget(keys), NULL);
    }
    return GDK_EVENT_PROPAGATE;
}

void shortcuts_match_with_shift(GtkEventController *shortcuts) {
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_shifted_key), shortcuts, 0);
    g_object_bind_property(shortcuts, "propagation-phase", keys, "propagation-phase",
                           G_BINDING_SYNC_CREATE);
    gtk_widget_add_controller(gtk_event_controller_get_widget(shortcuts), keys);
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
