/* The Import dialog: a map as it would come in, the report on it, and the choices that change it.
 */
#include "ui/import/dialog.h"

#include "base/i18n.h"
#include "model/model.h"
#include "ui/dialogs.h"
#include "ui/import/choices.h"
#include "ui/import/preview.h"
#include "ui/look.h"

enum {
    PAUSE_MS = 150,
    PICTURE_WIDTH = 660,
    PICTURE_HEIGHT = 460,
};

struct _RondaImportDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *title;
    GtkWidget *cancel;
    GtkWidget *accept;
    GtkStack *pages;
    GtkPicture *picture;
    GtkLabel *refusal;
    GtkWidget *spinner;
    GtkWidget *side;
    RondaImportChoices *lists;
    AdwComboRow *view;
    AdwComboRow *ends;
    GtkSwitch *keep;
    AdwComboRow *level;
    GtkStringList *levels;
    GtkSwitch *art;
    GtkBox *notes;

    char *map_path;
    char *choices;       /* The lines that have been chosen here. */
    gboolean is_showing; /* The rows are being set, and not by the designer. */
    RondaImportDone done;
    gpointer data;
    Preview *preview; /* Of the choices as they stand, or NULL. */
    GCancellable *cancellable;
    guint pause;
    gboolean accepts_next; /* Import has been pressed, and waits for the next preview. */
};

G_DEFINE_FINAL_TYPE(RondaImportDialog, ronda_import_dialog, ADW_TYPE_WINDOW)

/* In the order of the rows' items. */
static const char *const views[] = {"guess", "top", "side"};
static const char *const endings[] = {"guess", "back", "loop", "stop"};

static void add_note(RondaImportDialog *self, const char *text, const char *style) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    gtk_box_append(self->notes, label);
}

static void show_notes(RondaImportDialog *self) {
    int errors = self->preview->error_count;
    g_autofree char *text = g_strdup_printf(
        ngettext("The patrols have %d error.", "The patrols have %d errors.", errors), errors);
    if (errors)
        add_note(self, text, "error");
    const GPtrArray *notes = self->preview->import->notes;
    /* The totals, then what most needs a look. */
    static const struct {
        ImportNoteKind kind;
        const char *style;
    } order[] = {{IMPORT_TOTAL, "heading"},
                 {IMPORT_WARNING, "warning"},
                 {IMPORT_MISS},
                 {IMPORT_DOUBT},
                 {IMPORT_GUESSED},
                 {IMPORT_TOOK, "dim-label"},
                 {IMPORT_LEFT, "dim-label"}};
    for (int pass = 0; pass < RN_COUNT(order); pass++)
        for (guint i = 0; i < notes->len; i++) {
            const ImportNote *note = notes->pdata[i];
            if (note->kind == order[pass].kind)
                add_note(self, note->text, order[pass].style);
        }
}

static void show_word(AdwComboRow *row, const char *word, const char *const *words, int count) {
    guint place = 0;
    for (int i = 0; i < count; i++)
        place = g_strcmp0(word, words[i]) == 0 ? (guint)i : place;
    adw_combo_row_set_selected(row, place);
}

static void show_choices(RondaImportDialog *self) {
    const Import *import = self->preview->import;
    self->is_showing = TRUE;
    show_word(self->view, import->view, views, RN_COUNT(views));
    show_word(self->ends, import->ends, endings, RN_COUNT(endings));
    const char *seen = rn_is_side_view(import->level) ? _("From the Side") : _("From the Top");
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->view), import->view ? "" : seen);
    ronda_import_choices_show(self->lists, import);
    self->is_showing = FALSE;
}

static void offer_levels(RondaImportDialog *self) {
    const GPtrArray *names = self->preview->import->levels;
    if (names->len < 2 || gtk_widget_get_visible(GTK_WIDGET(self->level)))
        return;
    for (guint i = 0; i < names->len; i++)
        gtk_string_list_append(self->levels, names->pdata[i]);
    gtk_widget_set_visible(GTK_WIDGET(self->level), TRUE);
}

static void on_accepted(RondaImportDialog *self);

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
    if (gtk_widget_is_focus(self->cancel)) /* Where it began, while Import could not be pressed. */
        gtk_widget_grab_focus(self->accept);
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(preview->picture));
    show_notes(self);
    offer_levels(self);
    show_choices(self);
    if (self->accepts_next)
        on_accepted(self);
}

static void start_preview(gpointer data) {
    RondaImportDialog *self = data;
    guint level = adw_combo_row_get_selected(self->level);
    ImportRequest request = {.map_path = self->map_path,
                             .choices = self->choices,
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
    self->accepts_next = FALSE;
    gtk_widget_set_sensitive(self->accept, FALSE);
    gtk_widget_set_visible(self->spinner, TRUE);
    self->pause = g_timeout_add_once(PAUSE_MS, start_preview, self);
}

static void on_chosen(RondaImportDialog *self, const char *line) {
    if (self->is_showing || !self->map_path)
        return;
    g_autofree char *earlier = self->choices;
    self->choices = import_choices_with(earlier, line);
    on_choice_changed(self);
}

static void on_word_chosen(RondaImportDialog *self, GParamSpec *property G_GNUC_UNUSED,
                           AdwComboRow *row) {
    guint place = adw_combo_row_get_selected(row);
    g_autofree char *line = row == self->view ? g_strconcat("view ", views[place], NULL)
                                              : g_strconcat("ends ", endings[place], NULL);
    on_chosen(self, line);
}

/* Once they are the file's, the level is made again, so that it follows the file and has no
 * choices of its own. */
static void keep_choices(RondaImportDialog *self) {
    g_autoptr(GError) error = NULL;
    g_autofree char *path = import_keep_choices(self->map_path, self->choices, &error);
    if (!path) {
        dialog_show_error(GTK_WINDOW(self), _("Could Not Keep the Choices"), error);
        return;
    }
    g_clear_pointer(&self->choices, g_free);
    on_choice_changed(self);
    self->accepts_next = TRUE;
}

static void on_accepted(RondaImportDialog *self) {
    g_autoptr(GError) error = NULL;
    if (!self->preview)
        return;
    if (self->choices && gtk_switch_get_active(self->keep)) {
        keep_choices(self);
        return;
    }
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
    g_clear_pointer(&self->choices, g_free);
    GTK_WIDGET_CLASS(ronda_import_dialog_parent_class)->unrealize(widget);
}

static void ronda_import_dialog_class_init(RondaImportDialogClass *class) {
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->unrealize = unrealize;
    g_type_ensure(RONDA_TYPE_IMPORT_CHOICES);
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/import/dialog.ui");
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, title);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, cancel);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, accept);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, pages);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, picture);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, refusal);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, spinner);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, side);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, lists);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, view);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, ends);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, keep);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, level);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, levels);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, art);
    gtk_widget_class_bind_template_child(widget, RondaImportDialog, notes);
    gtk_widget_class_bind_template_callback(widget, on_choice_changed);
    gtk_widget_class_bind_template_callback(widget, on_accepted);
    gtk_widget_class_bind_template_callback(widget, on_chosen);
    gtk_widget_class_bind_template_callback(widget, on_word_chosen);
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
    gtk_widget_set_visible(self->side, !is_mesh_file(map_path));
    self->map_path = g_strdup(map_path);
    self->done = done;
    self->data = data;
    gtk_window_present(GTK_WINDOW(self));
    start_preview(self);
}

GtkFileFilter *ronda_import_filter_new(void) {
    return file_filter_new(_("Maps and Models"), "tmx", "tmj", "json", "world", "ldtk", "map",
                           "glb", "gltf", "obj", NULL);
}
