/* Every way for a level to come into a window. */
#include "ui/opening.h"

#include "base/files.h"
#include "base/i18n.h"
#include "base/pictures.h"
#include "document/folder.h"
#include "document/level_file.h"
#include "document/saving.h"
#include "edit/add.h"
#include "level/sharing.h"
#include "model/model.h"
#include "play/run.h"
#include "ui/dialogs.h"
#include "ui/import/dialog.h"
#include "ui/settings.h"
#include "ui/window.h"

Workspace *workspace_with(const char *path) {
    GList *windows = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));
    for (; path && windows; windows = windows->next) {
        Workspace *each;
        for (int i = 0;
             RONDA_IS_WINDOW(windows->data) && (each = ronda_tabs_get(tabs_of(windows->data), i));
             i++) {
            const char *own = each->document ? ronda_document_get_path(each->document) : NULL;
            if (own && (g_str_equal(own, path) || file_is_same(own, path)))
                return each;
        }
    }
    return NULL;
}

static gboolean is_blank(RondaDocument *document) {
    return document && !ronda_document_get_path(document) &&
           !ronda_document_get_level(document)->root->first_child &&
           !ronda_document_is_modified(document) && !ronda_document_get_redo_label(document);
}

Workspace *open_document(GtkWindow *from, RondaDocument *document) {
    Workspace *replaced = workspace_with(ronda_document_get_path(document));
    if (!replaced || ronda_document_is_modified(replaced->document))
        replaced = is_blank(workspace_of(from)->document) ? workspace_of(from) : NULL;
    GtkWindow *window = replaced ? replaced->window : from;
    Workspace *workspace = ronda_tabs_open(tabs_of(window), document, replaced);
    gtk_window_present(window);
    return workspace;
}

static void on_imported(RondaLevel *level, gpointer from) {
    RondaDocument *document = ronda_document_new(level);
    ronda_document_mark_modified(document);
    open_document(from, document);
}

void open_map(GtkWindow *from, const char *path) {
    gtk_window_present(from);
    ronda_import_dialog_show(from, path, on_imported, from);
}

static gboolean is_map(const char *path) {
    g_autoptr(GtkFileFilter) maps = ronda_import_filter_new();
    g_autofree char *name = g_filename_display_basename(path);
    g_autoptr(GFileInfo) info = g_file_info_new();
    g_file_info_set_display_name(info, name);
    return gtk_filter_match(GTK_FILTER(maps), info);
}

/* Opens its first level, beside which the others are listed. False if it has none. */
static gboolean open_folder(GtkWindow *from, const char *path) {
    g_autoptr(GPtrArray) levels = folder_list_levels(path);
    if (levels->len == 0)
        return FALSE;
    g_settings_set_boolean(settings_get(), "show-outline", TRUE);
    g_settings_set_boolean(settings_get(), "show-levels", TRUE);
    open_path(from, levels->pdata[0]);
    return TRUE;
}

void open_path(GtkWindow *from, const char *path) {
    if (open_folder(from, path))
        return;
    if (is_map(path)) {
        open_map(from, path);
        return;
    }
    Workspace *open = workspace_with(path);
    if (open) {
        tab_raise(open);
        gtk_window_present(open->window);
        return;
    }
    g_autoptr(GError) error = NULL;
    RondaDocument *document = ronda_document_open(path, &error);
    if (!document) {
        dialog_show_error(from, _("Could Not Open the Level"), error);
        return;
    }
    open_document(from, document);
    settings_add_recent(ronda_document_get_path(document));
}

void open_file(GtkWindow *from, GFile *file) {
    const char *path = g_file_peek_path(file);
    if (path)
        open_path(from, path);
    else
        dialog_show_remote(from, file);
}

static gboolean load_run(Workspace *workspace, const char *path) {
    g_autoptr(GError) error = NULL;
    if (!ronda_playback_open_run(workspace->playback, path, &error))
        dialog_show_error(workspace->window, _("Could Not Open the Run"), error);
    return !error;
}

void open_run(Workspace *workspace, const char *path) {
    if (load_run(workspace, path))
        ronda_playback_set_playing(workspace->playback, TRUE);
}

/* An example may come with a run, in the file of the same name, that plays it through. */
static void open_example_run(Workspace *workspace, const char *path) {
    g_autofree char *run =
        g_strdup_printf("%.*s.jsonl", (int)(strlen(path) - strlen(".ronda")), path);
    if (g_file_test(run, G_FILE_TEST_EXISTS))
        load_run(workspace, run);
}

void open_example(GtkWindow *from, const char *path) {
    g_autoptr(GError) error = NULL;
    RondaLevel *level = level_load(path, &error);
    if (!level) {
        dialog_show_error(from, _("Could Not Open the Level"), error);
        return;
    }
    level_rebase_paths(level, path, NULL);
    open_example_run(open_document(from, ronda_document_new(level)), path);
}

static gboolean is_picture(const char *path) {
    g_autofree char *type = g_content_type_guess(path, NULL, 0, NULL);
    g_autofree char *mime_type = g_content_type_get_mime_type(type);
    return mime_type && g_str_has_prefix(mime_type, "image/");
}

void open_dropped_file(Workspace *workspace, GFile *file) {
    const char *path = g_file_peek_path(file);
    if (workspace->document && path && is_picture(path))
        open_backdrop(workspace, path);
    else if (workspace->document && is_mesh_file(path) && !is_blank(workspace->document))
        open_model(workspace, path);
    else if (workspace->document && path && g_str_has_suffix(path, ".jsonl"))
        open_run(workspace, path);
    else
        open_file(workspace->window, file);
}

void open_backdrop(Workspace *workspace, const char *path) {
    RondaDocument *document = workspace->document;
    g_autoptr(GError) error = NULL;
    g_autofree char *stored = path_for_level(ronda_document_get_path(document), path);
    RondaElement *backdrop = NULL;
    RondaVector origin = {0, 0};
    int width, height;
    workspace_settle(workspace);
    if (picture_refusal(path))
        g_set_error(&error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, "%s: %s", path,
                    picture_refusal(path));
    else if (gdk_pixbuf_get_file_info(path, &width, &height))
        backdrop = edit_add_backdrop(document, stored, origin, &error);
    else
        g_set_error(&error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                    _("“%s” cannot be read as a picture."), path);
    if (!backdrop) {
        dialog_show_error(workspace->window, _("Could Not Add the Backdrop"), error);
        return;
    }
    ronda_document_select_only(document, backdrop);
    ronda_document_reveal(document, (RnBox){origin, {width, height}});
}

void open_model(Workspace *workspace, const char *path) {
    RondaDocument *document = workspace->document;
    const RondaLevel *level = ronda_document_get_level(document);
    g_autoptr(GError) error = NULL;
    g_autofree char *stored = path_for_level(ronda_document_get_path(document), path);
    workspace_settle(workspace);
    RondaElement *model = edit_add_model(document, stored, &error);
    if (!model) {
        dialog_show_error(workspace->window, _("Could Not Add the Model"), error);
        return;
    }
    ronda_document_select_only(document, model);
    if (level->triangles)
        ronda_document_reveal(document, rn_volume_on_plan(level->triangles->bounds));
}

GtkFileFilter *model_filter_new(void) {
    return file_filter_new(_("Models"), "glb", "gltf", "obj", "map", NULL);
}

char *folder_for_display(const char *path) {
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *inside = g_file_get_relative_path(home, file);
    g_autofree char *shortened = inside ? g_build_filename("~", inside, NULL) : g_strdup(path);
    g_autofree char *folder = g_path_get_dirname(shortened);
    return g_filename_display_name(folder);
}
