/* An entry that shows a value and lets the user type another. */
#include "ui/panels/entry.h"

#include "ui/keyboard.h"
#include "ui/panels/widgets.h"

#include <stdbool.h>

struct _RondaEntry {
    GtkEntry parent;
    EntryApply apply;
    EntryStep step;
    gpointer owner;
    char *shown;
    char *cause;
    gboolean typed;   /* The text is the user's, and not yet applied. */
    gboolean entered; /* It has been applied since the keyboard came here. */
};

G_DEFINE_FINAL_TYPE(RondaEntry, ronda_entry, GTK_TYPE_ENTRY)

static GParamSpec *cause_property;

static void set_cause(RondaEntry *self, const char *cause) {
    if (g_strcmp0(cause, self->cause) == 0)
        return;
    g_free(self->cause);
    self->cause = g_strdup(cause);
    widget_set_class(self, "error", cause != NULL);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_INVALID,
                                cause ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                                -1);
    g_object_notify_by_pspec(G_OBJECT(self), cause_property);
}

static void on_changed(RondaEntry *self) {
    self->typed = TRUE;
    set_cause(self, NULL);
}

void ronda_entry_revert(RondaEntry *self) {
    GtkEditable *editable = GTK_EDITABLE(self);
    if (!g_str_equal(gtk_editable_get_text(editable), self->shown)) {
        gtk_editable_set_text(editable, self->shown);
        if (widget_has_keyboard(self))
            gtk_editable_select_region(editable, 0, -1);
    }
    self->typed = FALSE;
    set_cause(self, NULL);
}

void ronda_entry_show(RondaEntry *self, const char *text) {
    g_free(self->shown);
    self->shown = g_strdup(text);
    if (!self->typed)
        ronda_entry_revert(self);
}

gboolean ronda_entry_commit(RondaEntry *self) {
    if (!self->typed)
        return TRUE;
    g_autoptr(RondaEntry) held = g_object_ref(self);
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(held)));
    g_autoptr(GError) error = NULL;
    self->typed = FALSE;
    if (self->apply(self->owner, text, &error))
        return TRUE;
    self->typed = TRUE;
    set_cause(self, error->message);
    return FALSE;
}

const char *ronda_entry_get_cause(RondaEntry *self) {
    return self->cause;
}

gboolean ronda_entry_has_its_number(RondaEntry *self) {
    return self->step && self->entered && !self->typed;
}

static void on_leave(RondaEntry *self) {
    ronda_entry_commit(self);
    if (!widget_has_keyboard(self)) /* A closing menu takes it only in passing. */
        gtk_editable_select_region(GTK_EDITABLE(self), 0, 0);
}

static void on_activate(RondaEntry *self) {
    self->entered = ronda_entry_commit(self);
    if (self->entered)
        gtk_editable_select_region(GTK_EDITABLE(self), 0, -1);
}

static gboolean step_by(RondaEntry *self, double steps) {
    if (!self->step)
        return GDK_EVENT_PROPAGATE;
    GtkEditable *editable = GTK_EDITABLE(self);
    g_autofree char *text = self->step(self->owner, gtk_editable_get_text(editable), steps);
    if (text) {
        gtk_editable_set_text(editable, text);
        on_activate(self);
    }
    return GDK_EVENT_STOP;
}

static gboolean on_key(RondaEntry *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers, GtkEventController *keys) {
    double steps = modifiers & GDK_SHIFT_MASK ? 10 : 1;
    if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
        return step_by(self, steps);
    if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
        return step_by(self, -steps);
    guint letter = modifiers & GDK_CONTROL_MASK ? key_as_shortcut(keys) : 0;
    bool undoes = letter == GDK_KEY_z && !(modifiers & GDK_SHIFT_MASK);
    bool redoes = (letter == GDK_KEY_z && !undoes) || letter == GDK_KEY_y;
    if (!self->typed && (undoes || redoes)) /* The text inside would swallow these keys. */
        return gtk_widget_activate_action(GTK_WIDGET(self), undoes ? "win.undo" : "win.redo", NULL);
    if (!self->typed || (key != GDK_KEY_Escape && !undoes))
        return GDK_EVENT_PROPAGATE;
    ronda_entry_revert(self);
    return GDK_EVENT_STOP;
}

/* A click into a value selects it, ready to be typed over. A second click places the cursor. */
static gboolean select_all(gpointer self) {
    if (widget_has_keyboard(self) && !gtk_editable_get_selection_bounds(self, NULL, NULL))
        gtk_editable_select_region(self, 0, -1);
    return G_SOURCE_REMOVE;
}

static void on_enter(RondaEntry *self) {
    self->entered = FALSE;
    if (self->step && !self->typed)
        g_idle_add_full(G_PRIORITY_HIGH, select_all, g_object_ref(self), g_object_unref);
}

static void get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED) {
    g_value_set_string(value, RONDA_ENTRY(object)->cause);
}

/* An entry on its way out loses the keyboard when its owner may be gone already. */
static void unroot(GtkWidget *widget) {
    RONDA_ENTRY(widget)->typed = FALSE;
    GTK_WIDGET_CLASS(ronda_entry_parent_class)->unroot(widget);
}

static void finalize(GObject *object) {
    g_free(RONDA_ENTRY(object)->shown);
    g_free(RONDA_ENTRY(object)->cause);
    G_OBJECT_CLASS(ronda_entry_parent_class)->finalize(object);
}

static void ronda_entry_class_init(RondaEntryClass *class) {
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->unroot = unroot;
    cause_property =
        g_param_spec_string("cause", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(G_OBJECT_CLASS(class), 1, cause_property);
}

static void ronda_entry_init(RondaEntry *self) {
    self->shown = g_strdup("");
    gtk_editable_set_width_chars(GTK_EDITABLE(self), 3);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(self), 3);
    gtk_editable_set_enable_undo(GTK_EDITABLE(self), FALSE);
    g_signal_connect(self, "changed", G_CALLBACK(on_changed), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(on_activate), NULL);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_enter), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    widget_on_key(self, G_CALLBACK(on_key), self);
}

RondaEntry *ronda_entry_new(const char *name, EntryApply apply, EntryStep step, gpointer owner) {
    RondaEntry *self = g_object_new(ronda_entry_get_type(), NULL);
    self->apply = apply;
    self->step = step;
    self->owner = owner;
    widget_set_name(self, name);
    return self;
}

static void show_cause(GtkLabel *label, GParamSpec *spec G_GNUC_UNUSED, RondaEntry *self) {
    gtk_label_set_label(label, self->cause ? self->cause : "");
    gtk_widget_set_visible(GTK_WIDGET(label), self->cause != NULL);
}

GtkWidget *ronda_entry_new_cause_label(RondaEntry *self) {
    GtkWidget *label = paragraph_new("", "cause");
    gtk_widget_set_visible(label, FALSE);
    g_signal_connect_object(self, "notify::cause", G_CALLBACK(show_cause), label,
                            G_CONNECT_SWAPPED);
    return label;
}

GtkWidget *ronda_entry_wrap(RondaEntry *self, GtkWidget *suffix) {
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "suffixed");
    gtk_widget_set_halign(suffix, GTK_ALIGN_END);
    gtk_widget_set_can_target(suffix, !GTK_IS_LABEL(suffix));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), suffix);
    return overlay;
}
