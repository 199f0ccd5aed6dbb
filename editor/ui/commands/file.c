/* Commands on whole levels and their files. */
#include "base/i18n.h"
#include "document/saving.h"
#include "ui/commands/command.h"
#include "ui/dialogs.h"
#include "ui/import/dialog.h"
#include "ui/import/refresh.h"
#include "ui/keeping.h"
#include "ui/opening.h"
#include "ui/window.h"

static void new_level(Workspace *workspace) {
    open_document(workspace->window, ronda_document_new(NULL));
}

static void new_window(Workspace *workspace) {
    gtk_window_present(ronda_window_new(gtk_window_get_application(workspace->window)));
}

static void on_level_chosen(GtkWindow *window, const char *path, gpointer data G_GNUC_UNUSED) {
    open_path(window, path);
}

static void choose_level(Workspace *workspace) {
    FileQuestion question = {
        .title = _("Open Level"),
        .filter = file_filter_new(_("Ronda Levels"), "ronda", "xml", NULL),
        .suggestion = workspace->document ? ronda_document_get_path(workspace->document) : NULL,
    };
    dialog_choose_file(workspace->window, &question, on_level_chosen, NULL);
}

static void on_map_chosen(GtkWindow *window, const char *path, gpointer data G_GNUC_UNUSED) {
    open_map(window, path);
}

static void choose_map(Workspace *workspace) {
    FileQuestion question = {.title = _("Open Map"), .filter = ronda_import_filter_new()};
    dialog_choose_file(workspace->window, &question, on_map_chosen, NULL);
}

static void refresh(Workspace *workspace) {
    ronda_refresh_bar_refresh(workspace->refresh_bar);
}

static void step_tab(Workspace *workspace, int way) {
    ronda_tabs_step(tabs_of(workspace->window), way);
}

/* Each window with unsaved work stays to ask about it. */
static void quit(Workspace *workspace) {
    GtkApplication *application = gtk_window_get_application(workspace->window);
    g_autolist(GtkWindow) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *each = windows; each; each = each->next)
        g_object_ref(each->data);
    for (GList *each = windows; each; each = each->next)
        gtk_window_close(each->data);
}

static const Command commands[] = {
    {"new", N_("New Level"), "<Control>n", 0, new_level},
    {"new-window", N_("New Window"), "<Control><Shift>n", 0, new_window},
    {"open", N_("Open…"), "<Control>o", 0, choose_level},
    {"import", N_("Import…"), "<Control>i", 0, choose_map},
    {"refresh", N_("Refresh from Map"), NULL, NEEDS_MAP, refresh},
    {"save", N_("Save"), "<Control>s", NEEDS_LEVEL, save_level},
    {"save-as", N_("Save As…"), "<Control><Shift>s", NEEDS_LEVEL, save_level_as},
    {"export", N_("Export"), "<Control>e", NEEDS_LEVEL, export_level},
    {"export-as", N_("Export As…"), "<Control><Shift>e", NEEDS_LEVEL, export_level_as},
    {"export-page", N_("Export as Web Page…"), NULL, NEEDS_LEVEL, export_page},
    {"next-tab", N_("Next Tab"), "<Control>Tab", NEEDS_TABS, .run_with = step_tab, 1},
    {"previous-tab", N_("Previous Tab"), "<Control><Shift>Tab", NEEDS_TABS, .run_with = step_tab,
     -1},
    {"detach-tab", N_("Move Tab to New Window"), NULL, NEEDS_TABS, tab_move_to_new_window},
    {"close", N_("Close"), "<Control>w", 0, tab_close},
    {"quit", N_("Quit"), "<Control>q", 0, quit},
    {0},
};

const Topic file_topic = {N_("Files"), commands, .while_typing = TRUE};
