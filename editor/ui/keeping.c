/* Keeping the designer's work: saving, exporting, and the questions before any of it is lost. */
#include "ui/keeping.h"

#include "base/files.h"
#include "base/i18n.h"
#include "document/naming.h"
#include "document/saving.h"
#include "page/page.h"
#include "play/trials.h"
#include "ui/dialogs.h"
#include "ui/settings.h"
#include "ui/window.h"

static void go_on(Workspace *workspace, Sequel sequel);

/* A level with no file goes beside the map that it came from, or else beside the last level used.
 */
static char *usual_folder(RondaDocument *document) {
    const char *path = ronda_document_get_path(document);
    const RondaElement *source = rn_level_first(ronda_document_get_level(document), RN_KIND_SOURCE);
    const char *map = rn_string(source, RN_SOURCE_MAP);
    g_autofree char *map_path = !path && map ? path_from_level(NULL, map, NULL) : NULL;
    if (path || map_path)
        return g_path_get_dirname(path ? path : map_path);
    g_auto(GStrv) recent = settings_list_recent();
    return *recent ? g_path_get_dirname(*recent) : g_get_current_dir();
}

char *suggest_path(RondaDocument *document, const char *suffix) {
    g_autofree char *folder = usual_folder(document);
    g_autofree char *name = g_strconcat(ronda_document_get_title(document), suffix, NULL);
    return g_build_filename(folder, g_strdelimit(name, "/" G_DIR_SEPARATOR_S, '-'), NULL);
}

static void report_saved(Workspace *workspace) {
    int count = ronda_document_get_report(workspace->document)->problems.count;
    g_autofree char *counted = g_strdup_printf(
        ngettext("Saved, with %d problem.", "Saved, with %d problems.", count), count);
    workspace_say_too(workspace, count ? counted : _("Saved, with no problems."));
    if (count)
        ronda_problems_open(workspace->problems);
}

static void export_after_save(Workspace *workspace) {
    RondaDocument *document = workspace->document;
    if (!rn_flag(ronda_document_get_level(document)->root, RN_EXPORT_ON_SAVE))
        return;
    g_autofree char *path = ronda_document_get_export_path(document);
    if (!path)
        workspace_say_too(workspace, _("Not exported: export once to choose a file."));
    else if (ronda_document_get_report(document)->error_count)
        workspace_say_too(workspace, _("Not exported: mend the errors first."));
    else
        ronda_export_bar_begin(workspace->export_bar, level_export, path);
}

/* `then`, here and below, is a Sequel. */
static void save_to(GtkWindow *window, const char *path, gpointer then) {
    Workspace *workspace = workspace_of(window);
    g_autoptr(GError) error = NULL;
    workspace_hush(workspace);
    if (!ronda_document_save(workspace->document, path, &error)) {
        if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
            ask_about_conflict(workspace);
        else
            dialog_show_error(window, _("Could Not Save the Level"), error);
        return;
    }
    settings_add_recent(ronda_document_get_path(workspace->document));
    report_saved(workspace);
    export_after_save(workspace);
    go_on(workspace, GPOINTER_TO_INT(then));
}

/* A copy that kept its original's export would overwrite that one's file in the game. */
static void save_under(GtkWindow *window, const char *path, gpointer then) {
    RondaDocument *document = workspace_of(window)->document;
    const char *own = ronda_document_get_path(document);
    if (own && g_file_test(own, G_FILE_TEST_EXISTS) && !file_is_same(own, path))
        ronda_document_unset(document, ronda_document_get_level(document)->root, RN_EXPORT);
    save_to(window, path, then);
}

static void choose_and_save(GtkWindow *window, gpointer then) {
    g_autofree char *suggestion = suggest_path(workspace_of(window)->document, ".ronda");
    FileQuestion question = {
        .title = _("Save Level"),
        .filter = file_filter_new(_("Ronda Levels"), "ronda", NULL),
        .saving = ".ronda",
        .suggestion = suggestion,
    };
    dialog_choose_file(window, &question, save_under, then);
}

static void save(GtkWindow *window, gpointer then) {
    if (ronda_document_get_path(workspace_of(window)->document))
        save_to(window, NULL, then);
    else
        choose_and_save(window, then);
}

void save_level(Workspace *workspace) {
    save(workspace->window, GINT_TO_POINTER(THEN_STAY));
}

void save_level_as(Workspace *workspace) {
    choose_and_save(workspace->window, GINT_TO_POINTER(THEN_STAY));
}

static gboolean refuse_errors(Workspace *workspace) {
    int count = ronda_document_get_report(workspace->document)->error_count;
    if (count == 0)
        return FALSE;
    g_autofree char *text = g_strdup_printf(ngettext("Not exported: mend %d error first.",
                                                     "Not exported: mend %d errors first.", count),
                                            count);
    workspace_say(workspace, text);
    ronda_problems_go_to_first(workspace->problems);
    return TRUE;
}

static void export_to(GtkWindow *window, const char *path, gpointer data G_GNUC_UNUSED) {
    workspace_hush(workspace_of(window));
    ronda_export_bar_begin(workspace_of(window)->export_bar, level_export, path);
}

void report_export(Workspace *workspace, const char *path, const GError *error) {
    if (!error) {
        g_autofree char *name = g_filename_display_basename(path);
        g_autofree char *text = g_strdup_printf(_("Exported to “%s”."), name);
        workspace_say_too(workspace, text);
    } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        workspace_say_too(workspace, _("The export was cancelled."));
    } else {
        dialog_show_error(workspace->window, _("Could Not Export the Level"), error);
    }
    Sequel sequel = error ? THEN_STAY : workspace->after_export;
    workspace->after_export = THEN_STAY;
    go_on(workspace, sequel);
}

void export_level_as(Workspace *workspace) {
    if (refuse_errors(workspace))
        return;
    g_autofree char *known = ronda_document_get_export_path(workspace->document);
    g_autofree char *beside = suggest_path(workspace->document, ".xml");
    FileQuestion question = {
        .title = _("Export Level"),
        .accept = _("_Export"),
        .filter = file_filter_new(_("Exported Levels (XML or JSON)"), "xml", "json", NULL),
        .saving = ".xml",
        .suggestion = known ? known : beside,
    };
    dialog_choose_file(workspace->window, &question, export_to, NULL);
}

void export_level(Workspace *workspace) {
    g_autofree char *known = ronda_document_get_export_path(workspace->document);
    if (!known)
        export_level_as(workspace);
    else if (!refuse_errors(workspace))
        export_to(workspace->window, known, NULL);
}

static void export_page_to(GtkWindow *window, const char *path, gpointer data G_GNUC_UNUSED) {
    workspace_hush(workspace_of(window));
    ronda_export_bar_begin(workspace_of(window)->export_bar, level_export_page, path);
}

void export_page(Workspace *workspace) {
    if (refuse_errors(workspace))
        return;
    g_autofree char *beside = suggest_path(workspace->document, ".html");
    FileQuestion question = {
        .title = _("Export as Web Page"),
        .accept = _("_Export"),
        .filter = file_filter_new(_("Web Pages"), "html", NULL),
        .saving = ".html",
        .suggestion = beside,
    };
    dialog_choose_file(workspace->window, &question, export_page_to, NULL);
}

/* One question at a time, however often its cause comes again. */
static void ask(Workspace *workspace, const char *heading, const char *body,
                const DialogResponse *answers, Sequel then) {
    tab_raise(workspace);
    if (!workspace->question || !gtk_widget_get_visible(GTK_WIDGET(workspace->question)))
        g_set_weak_pointer(&workspace->question, dialog_ask(workspace->window, heading, body,
                                                            answers, GINT_TO_POINTER(then), NULL));
    gtk_window_present(workspace->question);
}

static void discard(GtkWindow *window, gpointer then) {
    if (GPOINTER_TO_INT(then) == THEN_CLOSE_TAB)
        tab_close_now(workspace_of(window));
    else
        ronda_window_close_now(RONDA_WINDOW(window));
}

static void ask_about_one(Workspace *workspace, Sequel then) {
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless you save them."),
                        ronda_document_get_title(workspace->document));
    const DialogResponse answers[] = {
        {_("_Cancel")},
        {_("_Discard"), ADW_RESPONSE_DESTRUCTIVE, discard},
        {_("_Save"), ADW_RESPONSE_SUGGESTED, save},
        {0},
    };
    ask(workspace, _("Save Changes?"), body, answers, then);
}

static void keep_trials(GtkWindow *window, gpointer then) {
    Workspace *workspace = workspace_of(window);
    g_clear_weak_pointer(&workspace->question);
    ronda_playback_keep_trials(workspace->playback);
    go_on(workspace, GPOINTER_TO_INT(then));
}

static void drop_trials(GtkWindow *window, gpointer then) {
    Workspace *workspace = workspace_of(window);
    g_clear_weak_pointer(&workspace->question);
    ronda_playback_drop_trials(workspace->playback);
    go_on(workspace, GPOINTER_TO_INT(then));
}

static gboolean asks_about_trials(Workspace *workspace, Sequel then) {
    if (!workspace->document || !ronda_playback_has_unsaved_trials(workspace->playback))
        return FALSE;
    g_autofree char *body = g_strdup_printf(
        _("You changed settings while “%s” was playing, and they are not in the level yet."),
        ronda_document_get_title(workspace->document));
    const DialogResponse answers[] = {
        {_("_Cancel")},
        {_("_Discard"), ADW_RESPONSE_DESTRUCTIVE, drop_trials},
        {_("_Keep"), ADW_RESPONSE_SUGGESTED, keep_trials},
        {0},
    };
    ask(workspace, _("Keep the Settings?"), body, answers, then);
    return TRUE;
}

static GPtrArray *list_unsaved(GtkWindow *window) {
    GPtrArray *unsaved = g_ptr_array_new();
    Workspace *each;
    for (int i = 0; (each = ronda_tabs_get(tabs_of(window), i)); i++)
        if (each->document && ronda_document_is_modified(each->document))
            g_ptr_array_add(unsaved, each);
    return unsaved;
}

/* It stops at a level that cannot be saved, or that has a question of its own to ask. */
static void save_the_rest(GtkWindow *window, gpointer then) {
    g_autoptr(GPtrArray) unsaved = list_unsaved(window);
    if (unsaved->len == 0) {
        gtk_window_close(window);
        return;
    }
    Workspace *first = unsaved->pdata[0];
    gboolean asks = first->conflicted;
    if (tab_raise(first) && !asks)
        save(window, then);
}

static void ask_about_several(GtkWindow *window, const GPtrArray *unsaved) {
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    for (guint i = 0; i < unsaved->len; i++)
        g_ptr_array_add(
            titles, (char *)ronda_document_get_title(((Workspace *)unsaved->pdata[i])->document));
    g_autofree char *body =
        dialog_list(_("These levels have changes that will be lost unless you save them:"), titles);
    const DialogResponse answers[] = {
        {_("_Cancel")},
        {_("_Discard All"), ADW_RESPONSE_DESTRUCTIVE, discard},
        {_("_Save All"), ADW_RESPONSE_SUGGESTED, save_the_rest},
        {0},
    };
    ask(workspace_of(window), _("Save Changes?"), body, answers, THEN_SAVE_THE_REST);
}

static void go_on(Workspace *workspace, Sequel sequel) {
    if (sequel == THEN_CLOSE_TAB)
        tab_close(workspace);
    else if (sequel == THEN_CLOSE_WINDOW)
        gtk_window_close(workspace->window);
    else if (sequel == THEN_SAVE_THE_REST)
        save_the_rest(workspace->window, GINT_TO_POINTER(sequel));
}

static gboolean waits_for_export(Workspace *workspace, Sequel then) {
    workspace_settle(workspace);
    if (!workspace->document || !ronda_export_bar_is_busy(workspace->export_bar))
        return FALSE;
    workspace->after_export = then;
    tab_raise(workspace);
    return TRUE;
}

gboolean ask_before_closing_tab(Workspace *workspace) {
    if (waits_for_export(workspace, THEN_CLOSE_TAB) || asks_about_trials(workspace, THEN_CLOSE_TAB))
        return TRUE;
    if (!ronda_document_is_modified(workspace->document))
        return FALSE;
    ask_about_one(workspace, THEN_CLOSE_TAB);
    return TRUE;
}

gboolean ask_before_closing_window(GtkWindow *window) {
    Workspace *each;
    for (int i = 0; (each = ronda_tabs_get(tabs_of(window), i)); i++)
        if (waits_for_export(each, THEN_CLOSE_WINDOW) || asks_about_trials(each, THEN_CLOSE_WINDOW))
            return TRUE;
    g_autoptr(GPtrArray) unsaved = list_unsaved(window);
    if (unsaved->len == 1)
        ask_about_one(unsaved->pdata[0], THEN_CLOSE_WINDOW);
    else if (unsaved->len > 1)
        ask_about_several(window, unsaved);
    return unsaved->len > 0;
}

static void reload(GtkWindow *window, gpointer data G_GNUC_UNUSED) {
    g_autoptr(GError) error = NULL;
    if (!ronda_document_reload(workspace_of(window)->document, &error))
        dialog_show_error(window, _("Could Not Reload the Level"), error);
}

static void ask_which_version(Workspace *workspace) {
    g_autofree char *body = g_strdup_printf(
        _("Another program changed “%s”, and that cannot be merged with your unsaved edits. "
          "Reloading can be undone. Overwriting, or saving later, loses the other changes."),
        ronda_document_get_title(workspace->document));
    const DialogResponse answers[] = {
        {_("_Keep Editing")},
        {_("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE, save},
        {_("_Reload"), ADW_RESPONSE_DEFAULT, reload},
        {0},
    };
    ask(workspace, _("The File Changed on Disk"), body, answers, THEN_STAY);
}

static void merge(Workspace *workspace, Winner winner) {
    if (winner != WINNER_NONE) /* That question is answered, though it may still be seen. */
        g_clear_weak_pointer(&workspace->question);
    if (!ronda_document_merge(workspace->document, winner))
        ask_which_version(workspace);
}

static void keep_ours(GtkWindow *window, gpointer data G_GNUC_UNUSED) {
    merge(workspace_of(window), WINNER_EDITS);
}

static void take_theirs(GtkWindow *window, gpointer data G_GNUC_UNUSED) {
    merge(workspace_of(window), WINNER_FILE);
}

void ask_about_conflict(Workspace *workspace) {
    workspace->conflicted = FALSE;
    workspace_settle(workspace);
    g_autoptr(GPtrArray) clashes = ronda_document_list_clashes(workspace->document);
    if (!clashes || !clashes->len) {
        merge(workspace, WINNER_NONE);
        return;
    }
    g_autofree char *sentence = g_strdup_printf(
        _("Another program changed “%s”. Its changes will be merged with your unsaved edits, "
          "but these clash:"),
        ronda_document_get_title(workspace->document));
    g_autofree char *list = dialog_list(sentence, clashes);
    g_autofree char *body = names_in_text(ronda_document_get_names(workspace->document), list);
    const DialogResponse answers[] = {
        {_("_Keep Ours"), ADW_RESPONSE_DEFAULT, keep_ours},
        {_("_Take Theirs"), ADW_RESPONSE_DEFAULT, take_theirs},
        {0},
    };
    ask(workspace, _("The File Changed on Disk"), body, answers, THEN_STAY);
}
