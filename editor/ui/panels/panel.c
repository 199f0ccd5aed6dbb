/* What the panels share: a document, its playback, and catching up with them once a frame. */
#include "ui/panels/panel.h"

#include "document/naming.h"
#include "ui/look.h"

typedef struct RondaPanelPrivate {
    RondaDocument *document;
    RondaPlayback *playback;
    guint tick;
} RondaPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(RondaPanel, ronda_panel, ADW_TYPE_BIN)

static RondaPanel *panel_of(gpointer widget) {
    return RONDA_PANEL(gtk_widget_get_ancestor(widget, RONDA_TYPE_PANEL));
}

static RondaPanelPrivate *private_of(gpointer widget) {
    return ronda_panel_get_instance_private(panel_of(widget));
}

RondaDocument *panel_document(gpointer widget) {
    return private_of(widget)->document;
}

RondaPlayback *panel_playback(gpointer widget) {
    return private_of(widget)->playback;
}

char *panel_in_words(gpointer widget, const char *text) {
    return names_in_text(ronda_document_get_names(panel_document(widget)), text);
}

void ronda_panel_refresh(RondaPanel *self) {
    RONDA_PANEL_GET_CLASS(self)->refresh(self);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                         gpointer data G_GNUC_UNUSED) {
    private_of(widget)->tick = 0;
    if (gtk_widget_get_mapped(widget))
        ronda_panel_refresh(RONDA_PANEL(widget));
    return G_SOURCE_REMOVE;
}

void panel_queue_refresh(gpointer widget) {
    RondaPanel *self = panel_of(widget);
    if (self && !private_of(self)->tick)
        private_of(self)->tick =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

static void dispose(GObject *object) {
    RondaPanelPrivate *private = private_of(object);
    g_signal_handlers_disconnect_by_data(private->document, object);
    g_signal_handlers_disconnect_by_data(private->playback, object);
    G_OBJECT_CLASS(ronda_panel_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
    RondaPanelPrivate *private = ronda_panel_get_instance_private(RONDA_PANEL(object));
    g_object_unref(private->playback);
    g_object_unref(private->document);
    G_OBJECT_CLASS(ronda_panel_parent_class)->finalize(object);
}

static void ronda_panel_class_init(RondaPanelClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    look_add_style("/org/ronda/Editor/panels/panels.css");
}

static void ronda_panel_init(RondaPanel *self) {
    gtk_widget_add_css_class(GTK_WIDGET(self), "panel");
    g_signal_connect(self, "map", G_CALLBACK(panel_queue_refresh), NULL);
}

gpointer ronda_panel_new(GType type, RondaDocument *document, RondaPlayback *playback) {
    RondaPanel *self = g_object_new(type, NULL);
    private_of(self)->document = g_object_ref(document);
    private_of(self)->playback = g_object_ref(playback);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(panel_queue_refresh), self);
    g_signal_connect_swapped(document, "selection-changed", G_CALLBACK(panel_queue_refresh), self);
    g_signal_connect_swapped(document, "view-changed", G_CALLBACK(panel_queue_refresh), self);
    g_signal_connect_swapped(document, "audited", G_CALLBACK(panel_queue_refresh), self);
    return self;
}
