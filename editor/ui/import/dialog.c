/* The Import dialog: a map as it would come in, the report on it, and the choices that change it.
 */
#include "ui/import/dialog.h"

#include "base/i18n.h"
#include "ui/dialogs.h"
#include "ui/import/preview.h"
#include "ui/look.h"

enum {
    TYPING_PAUSE_MS = 400,
    PICTURE_WIDTH = 660,
    PICTURE_HEIGHT = 620,
};

struct _RondaImportDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *title;
    GtkWidget *accept;
    GtkStack *pages;
    GtkPicture *picture;
    GtkLabel *refusal;
    GtkWidget *spinner;
    GtkEditable *routes;
    GtkEditable *enemies;
    GtkEditable *walls;
    AdwComboRow *level;
    GtkStringList *levels;
    GtkSwitch *art;
    GtkBox *notes;

    char *map_path;
    RondaImportDone done;
    gpointer data;
    Preview *preview; /* Of the choices as they stand, or NULL. */
    GCancellable *cancellable;
    guint pause;
};

G_DEFINE_FINAL_TYPE(RondaImportDialog, ronda_import_dialog, ADW_TYPE_WINDOW)

static void add_note(RondaImportDialog *self, const char *text, const char *style) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    gtk_box_append(self->notes, label);
}

static void show_notes(RondaImportDialog *self) {
    static const char *const styles[] = {[IMPORT_LEFT] = "dim-label", [IMPORT_WARNING] = "warning"};
    int errors = self->preview->error_count;
    g_autofree char *text = g_strdup_printf(
        ngettext("The patrols have %d error.", "The patrols have %d errors.", errors), errors);
    if (errors)
        add_note(self, text, "error");
    const GPtrArray *notes = self->preview->import->notes;
    for (ImportNoteKind kind = IMPORT_TOOK; kind <= IMPORT_WARNING; kind++)
        for (guint i = 0; i < notes->len; i++)
            if (((const ImportNote *)notes->pdata[i])->kind == kind)
                add_note(self, ((const ImportNote *)notes->pdata[i])->text, styles[kind]);
}

static void offer_levels(RondaImportDialog *self) {
    const GPtrArray *names = self->preview->import->levels;
    if (names->len < 2 || gtk_widget_get_visible(GTK_WIDGET(self->level)))
        return;
    for (guint i = 0; i < names->len; i++)
        gtk_string_list_append(self->levels, names->pdata[i]);
    gtk_widget_set_visible(GTK_WIDGET(self->level), TRUE);
}

/* A cancelled preview may outlive the dialog, so `data` is read only after that is ruled out. */
static void on_previewed(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
    g_autoptr(GError) error = NULL;
    Preview *preview = preview_finish(result, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    RondaImportDialog *self = data;
    self->preview = preview;
    gtk_widget_set_visible(self->spinner, FALSE);
    gtk_widget_set_sensitive(self->accept, preview != NULL);
    gtk_stack_set_visible_child_name(self->pages, preview ? "picture" : "refusal");
    for (GtkWidget *note; (note = gtk_widget_get_first_child(GTK_WIDGET(self->notes)));)
        gtk_box_remove(self->notes, note);
    if (!preview) {
        gtk_label_set_text(self->refusal, error->message);
        return;
    }
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(preview->picture));
    show_notes(self);
    offer_levels(self);
}

static void start_preview(gpointer data) {
    RondaImportDialog *self = data;
    guint level = adw_combo_row_get_selected(self->level);
    ImportRequest request = {.map_path = self->map_path,
                             .routes = gtk_editable_get_text(self->routes),
                             .enemies = gtk_editable_get_text(self->enemies),
                             .walls = gtk_editable_get_text(self->walls),
                             .level =
                                 level ? gtk_string_list_get_string(self->levels, level) : NULL,
                             .without_art = !gtk_switch_get_active(self->art),
                             .keep_old_pictures = TRUE};
    PreviewStyle style = {PICTURE_WIDTH, PICTURE_HEIGHT,
                          gtk_widget_get_scale_factor(GTK_WIDGET(self)), look_palette()};
    self->pause = 0;
    self->cancellable = g_cancellable_new();
    preview_start(&request, style, self->cancellable, on_previewed, self);
}

static void forget_preview(RondaImportDialog *self) {
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_handle_id(&self->pause, g_source_remove);
    g_clear_pointer(&self->preview, preview_free);
}

static void on_choice_changed(RondaImportDialog *self) {
    if (!self->map_path)
        return;
    forget_preview(self);
    gtk_widget_set_sensitive(self->accept, FALSE);
    gtk_widget_set_visible(self->spinner, TRUE);
    self->pause = g_timeout_add_once(TYPING_PAUSE_MS, start_preview, self);
}

static void on_accepted(RondaImportDialog *self) {
    g_autoptr(GError) error = NULL;
    if (!self->preview)
        return;
    if (!import_write_pictures(self->preview->import, &error)) {
        dialog_show_error(GTK_WINDOW(self), _("Could Not Write the Backdrop"), error);
        return;
    }
    RondaLevel *level = g_steal_pointer(&self->preview->import->level);
    RondaImportDone done = self->done;
    gpointer data = self->data;
    gtk_window_destroy(GTK_WINDOW(self));
    done(level, data);
}

static void unrealize(GtkWidget *widget) {
    RondaImportDialog *self = RONDA_IMPORT_DIALOG(widget);
    forget_preview(self);
    g_clear_pointer(&self->map_path, g_free);
    GTK_WIDGET_CLASS(ronda_import_dialog_parent_class)->unrealize(widget);
}

static void ronda_import_dialog_class_init(RondaImportDialogClass *class) {
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->unrealize = unrealize;
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/import/dialog.ui");
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, title);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, accept);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, pages);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, picture);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, refusal);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, spinner);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, routes);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, enemies);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, walls);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, level);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, levels);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, art);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, notes);
    gtk_widget_class_bind_template_callback(widget, on_choice_changed);
    gtk_widget_class_bind_template_callback(widget, on_accepted);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ronda_import_dialog_init(RondaImportDialog *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}

void ronda_import_dialog_show(GtkWindow *parent, const char *map_path, RondaImportDone done,
                              gpointer data) {
    RondaImportDialog *self = g_object_new(RONDA_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);
    g_autofree char *name = g_filename_display_basename(map_path);
    adw_window_title_set_subtitle(self->title, name);
    self->map_path = g_strdup(map_path);
    self->done = done;
    self->data = data;
    gtk_window_present(GTK_WINDOW(self));
    start_preview(self);
}

GtkFileFilter *ronda_import_filter_new(void) {
    return file_filter_new(_("Tiled, LDtk and Quake-Family Maps"), "tmx", "tmj", "json", "ldtk",
                           "map", NULL);
}
