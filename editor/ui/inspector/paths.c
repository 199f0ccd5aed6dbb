/* Asking for the file that a path attribute names. */
#include "ui/inspector/paths.h"

#include "base/files.h"
#include "base/i18n.h"
#include "document/saving.h"
#include "ui/dialogs.h"
#include "ui/opening.h"
#include "ui/panels/panel.h"

typedef struct Asker {
    GtkWidget *widget;
    PathChosen chosen;
} Asker;

static const char asker_key[] = "path-asker";

static void asker_free(gpointer data) {
    Asker *asker = data;
    g_clear_weak_pointer(&asker->widget);
    g_free(asker);
}

static void on_chosen(GtkWindow *window, const char *path, gpointer data G_GNUC_UNUSED) {
    const Asker *asker = g_object_get_data(G_OBJECT(window), asker_key);
    if (!asker->widget || !gtk_widget_get_root(asker->widget))
        return;
    const char *level_path = ronda_document_get_path(panel_document(asker->widget));
    g_autofree char *stored = path_for_level(level_path, path);
    asker->chosen(asker->widget, stored);
}

void choose_path(GtkWidget *widget, RnAttribute attribute, PathChosen chosen) {
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    Asker *asker = g_new0(Asker, 1);
    asker->chosen = chosen;
    g_set_weak_pointer(&asker->widget, widget);
    g_object_set_data_full(G_OBJECT(window), asker_key, asker, asker_free);

    const char *level_path = ronda_document_get_path(panel_document(widget));
    g_autofree char *beside = level_path ? path_from_level(level_path, "export.xml", NULL) : NULL;
    FileQuestion question = {.title = translate(rn_attributes[attribute].label),
                             .accept = _("_Choose"),
                             .suggestion = beside};
    if (attribute == RN_EXPORT)
        question.saving = ".xml";
    if (attribute == RN_SHARED_FILE) {
        question.title = _("Choose a Shared File");
        question.filter = file_filter_new(_("Ronda Levels"), "ronda", NULL);
    }
    if (attribute == RN_MODEL_FILE)
        question.filter = model_filter_new();
    if (attribute == RN_IMAGE || attribute == RN_PICTURE) {
        question.filter = file_filter_new(_("Pictures"), NULL);
        gtk_file_filter_add_pixbuf_formats(question.filter);
    }
    dialog_choose_file(window, &question, on_chosen, NULL);
}
