/* Exporting in the background, behind a bar that appears with Cancel if that takes a while. */
#include "ui/export_bar.h"

#include "base/i18n.h"
#include "document/meshes.h"

enum {
    PULSE = 200, /* Milliseconds. An export that is quicker never shows the bar. */
};

struct _RondaExportBar {
    AdwBin parent;
    RondaDocument *document;
    GHashTable *running; /* From a path to its export's GCancellable. */
    guint pulse;
    GtkLabel *label;
    GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE(RondaExportBar, ronda_export_bar, ADW_TYPE_BIN)

typedef struct Errand {
    RondaExportBar *bar;
    char *path;
    GCancellable *cancellable;
} Errand;

static void abandon(gpointer cancellable) {
    g_cancellable_cancel(cancellable);
    g_object_unref(cancellable);
}

gboolean ronda_export_bar_is_busy(RondaExportBar *self) {
    return g_hash_table_size(self->running) > 0;
}

static gboolean pulse(gpointer data) {
    RondaExportBar *self = data;
    gboolean exports = ronda_export_bar_is_busy(self);
    gtk_widget_set_visible(data, TRUE);
    gtk_label_set_label(self->label,
                        exports ? _("Baking and exporting…") : _("Baking the navmesh…"));
    if (exports)
        gtk_progress_bar_pulse(self->progress);
    else
        gtk_progress_bar_set_fraction(self->progress,
                                      ronda_document_get_bake_progress(self->document));
    return G_SOURCE_CONTINUE;
}

static gboolean is_baking_floors(RondaExportBar *self) {
    return ronda_document_is_baking(self->document) &&
           ronda_document_get_level(self->document)->triangles;
}

static void follow_work(RondaExportBar *self) {
    if (!self->document)
        return;
    if (!ronda_export_bar_is_busy(self) && !is_baking_floors(self)) {
        g_clear_handle_id(&self->pulse, g_source_remove);
        gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
    } else if (!self->pulse) {
        self->pulse = g_timeout_add(PULSE, pulse, self);
    }
}

static void end(RondaExportBar *self, const char *path, const GError *error) {
    g_hash_table_remove(self->running, path);
    follow_work(self);
    g_signal_emit_by_name(self, "ended", path, error);
}

static void on_exported(GObject *document, GAsyncResult *result, gpointer data) {
    g_autofree Errand *errand = data;
    g_autofree char *path = errand->path;
    g_autoptr(GCancellable) cancellable = errand->cancellable;
    if (g_cancellable_is_cancelled(cancellable))
        return; /* The bar may have gone. */
    g_autoptr(RondaExportBar) self = g_object_ref(errand->bar);
    g_autoptr(GError) error = NULL;
    ronda_document_export_finish(RONDA_DOCUMENT(document), result, &error);
    end(self, path, error);
}

void ronda_export_bar_begin(RondaExportBar *self, Exporter exporter, const char *path) {
    Errand errand = {self, g_strdup(path), g_cancellable_new()};
    g_hash_table_insert(self->running, g_strdup(path), g_object_ref(errand.cancellable));
    ronda_document_export_async(self->document, exporter, path, errand.cancellable, on_exported,
                                g_memdup2(&errand, sizeof errand));
    follow_work(self);
}

static void on_cancel(RondaExportBar *self) {
    if (!ronda_export_bar_is_busy(self)) {
        ronda_document_cancel_bake(self->document);
        return;
    }
    g_autoptr(GError) error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_CANCELLED, "");
    g_hash_table_remove_all(self->running);
    end(self, "", error);
}

static void dispose(GObject *object) {
    RondaExportBar *self = RONDA_EXPORT_BAR(object);
    g_clear_handle_id(&self->pulse, g_source_remove);
    g_clear_pointer(&self->running, g_hash_table_unref);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(ronda_export_bar_parent_class)->dispose(object);
}

static void ronda_export_bar_class_init(RondaExportBarClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/export_bar.ui");
    gtk_widget_class_bind_template_child(widget, RondaExportBar, label);
    gtk_widget_class_bind_template_child(widget, RondaExportBar, progress);
    gtk_widget_class_bind_template_callback(widget, on_cancel);
    g_signal_new("ended", RONDA_TYPE_EXPORT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void ronda_export_bar_init(RondaExportBar *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    self->running = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, abandon);
}

GtkWidget *ronda_export_bar_new(RondaDocument *document) {
    RondaExportBar *self = g_object_new(RONDA_TYPE_EXPORT_BAR, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "baking", G_CALLBACK(follow_work), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "baked", G_CALLBACK(follow_work), self, G_CONNECT_SWAPPED);
    follow_work(self);
    return GTK_WIDGET(self);
}
