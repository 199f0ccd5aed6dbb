/* A message over the canvas: one widget, whose text is replaced.
 *
 * It is no AdwToast because libadwaita 1.2 writes to freed memory when a toast is dismissed within
 * 200 ms of replacing another, as a held key or a quick click does. */
#include "ui/toast.h"

enum {
    SHOWN_SECONDS = 5,
};

struct _RondaToast {
    AdwBin parent;
    GtkRevealer *revealer;
    GtkLabel *label;
    GtkEventControllerMotion *pointer;
    guint timeout;
};

G_DEFINE_FINAL_TYPE(RondaToast, ronda_toast, ADW_TYPE_BIN)

void ronda_toast_hide(RondaToast *self) {
    g_clear_handle_id(&self->timeout, g_source_remove);
    gtk_revealer_set_reveal_child(self->revealer, FALSE);
}

/* It stays for as long as the pointer is on it, or its tab is behind another. */
static gboolean on_timeout(gpointer data) {
    RondaToast *self = data;
    if (gtk_widget_get_mapped(data) && !gtk_event_controller_motion_contains_pointer(self->pointer))
        ronda_toast_hide(self);
    return G_SOURCE_CONTINUE;
}

static void count_afresh(RondaToast *self) {
    g_clear_handle_id(&self->timeout, g_source_remove);
    self->timeout = g_timeout_add(SHOWN_SECONDS * 1000, on_timeout, self);
}

static void on_map(RondaToast *self) {
    if (self->timeout)
        count_afresh(self);
}

void ronda_toast_show(RondaToast *self, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_label_set_text(self->label, valid);
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    gtk_revealer_set_reveal_child(self->revealer, TRUE);
    count_afresh(self);
}

const char *ronda_toast_get_text(RondaToast *self) {
    return self->timeout ? gtk_label_get_text(self->label) : NULL;
}

static void on_faded(RondaToast *self) {
    gtk_widget_set_visible(GTK_WIDGET(self), gtk_revealer_get_reveal_child(self->revealer));
}

static void dispose(GObject *object) {
    g_clear_handle_id(&RONDA_TOAST(object)->timeout, g_source_remove);
    G_OBJECT_CLASS(ronda_toast_parent_class)->dispose(object);
}

static void ronda_toast_class_init(RondaToastClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/toast.ui");
    gtk_widget_class_bind_template_child(widget, RondaToast, revealer);
    gtk_widget_class_bind_template_child(widget, RondaToast, label);
    gtk_widget_class_bind_template_child(widget, RondaToast, pointer);
    gtk_widget_class_bind_template_callback(widget, ronda_toast_hide);
    gtk_widget_class_bind_template_callback(widget, on_faded);
}

static void ronda_toast_init(RondaToast *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
}

RondaToast *ronda_toast_new(GtkWidget *canvas) {
    RondaToast *self = g_object_new(RONDA_TYPE_TOAST, NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "default");
    gtk_widget_set_parent(GTK_WIDGET(self), canvas);
    return self;
}
