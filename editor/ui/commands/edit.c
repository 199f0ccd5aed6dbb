/* Commands that undo, copy, select, add and delete. */
#include "edit/edit.h"
#include "base/i18n.h"
#include "document/saving.h"
#include "document/view.h"
#include "edit/parts.h"
#include "ui/commands/command.h"
#include "ui/dialogs.h"
#include "ui/opening.h"
#include "ui/window.h"

static void undo(Workspace *workspace) {
    ronda_document_undo(workspace->document);
}

static void redo(Workspace *workspace) {
    ronda_document_redo(workspace->document);
}

static GdkClipboard *clipboard(Workspace *workspace) {
    return gtk_widget_get_clipboard(GTK_WIDGET(workspace->window));
}

static void copy(Workspace *workspace, int cutting) {
    g_autofree char *text = (cutting ? edit_cut : edit_copy)(workspace->document);
    if (text)
        gdk_clipboard_set_text(clipboard(workspace), text);
    else
        workspace_say(workspace, _("Nothing that is selected can be copied."));
}

typedef struct Paste {
    Workspace *workspace;
    RondaVector centre;
    gboolean in_place;
} Paste;

static void on_clipboard_read(GObject *source, GAsyncResult *result, gpointer data) {
    g_autofree Paste *paste = data;
    g_autoptr(Workspace) workspace = paste->workspace;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(source), result, NULL);
    if (!workspace->document)
        return;
    g_autoptr(GError) error = NULL;
    workspace_settle(workspace);
    if (text)
        edit_paste(workspace->document, text, paste->in_place ? NULL : &paste->centre, &error);
    else
        workspace_say(workspace, _("There is nothing to paste."));
    report_refusal(workspace, error);
}

static void paste(Workspace *workspace, int in_place) {
    Paste request = {workspace_ref(workspace), workspace_get_place(workspace), in_place};
    gdk_clipboard_read_text_async(clipboard(workspace), NULL, on_clipboard_read,
                                  g_memdup2(&request, sizeof request));
}

static void duplicate(Workspace *workspace) {
    edit_duplicate(workspace->document);
}

static void delete_selection(Workspace *workspace) {
    edit_delete_selection(workspace->document);
}

/* A backdrop is left out: it lies under everything, and is seldom meant to move with it. */
static void select_all(Workspace *workspace) {
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    EACH_ELEMENT (each, ronda_document_get_level(workspace->document))
        if (each->kind != RN_KIND_BACKDROP && !rn_box_is_empty(element_box(each)) &&
            ronda_document_is_pickable(workspace->document, each))
            g_ptr_array_add(all, each);
    ronda_document_select(workspace->document, (RondaElement **)all->pdata, all->len,
                          SELECT_REPLACE);
}

static void select_none(Workspace *workspace) {
    ronda_document_select_only(workspace->document, NULL);
}

static void edit_attribute(Workspace *workspace, int attribute) {
    workspace_edit_attribute(workspace, attribute);
}

static void edit_level(Workspace *workspace) {
    select_none(workspace);
    workspace_edit_attribute(workspace, RN_LEVEL_NAME);
}

static void add(Workspace *workspace, int kind) {
    RondaDocument *document = workspace->document;
    RondaVector place = ronda_document_snap(document, workspace_get_place(workspace));
    Cutaway view = ronda_document_get_cutaway(document, (Orbit){0});
    double z = cutaway_floor(&view, place);
    edit_begin_adding(document, rn_kinds[kind].label);
    RondaElement *element =
        rn_kind_takes(kind, RN_X) ? edit_add_at(document, kind, place) : edit_add(document, kind);
    edit_set_height(document, element, RN_Z, z);
    ronda_document_commit(document);
    ronda_document_select_only(document, element);
    if (kind == RN_KIND_NOTE)
        workspace_edit_attribute(workspace, RN_NOTE_TEXT);
    else if (rn_kinds[kind].traits & RN_NAMED)
        workspace_edit_attribute(workspace, RN_ID);
}

static void add_attacker(Workspace *workspace, int attacker) {
    RondaElement *type = edit_add_attacker(workspace->document, attacker);
    if (type && ronda_document_holds(workspace->document, type))
        ronda_document_select_only(workspace->document, type);
}

static void add_wave(Workspace *workspace) {
    RondaElement *wave = edit_add_wave(workspace->document);
    ronda_document_select_only(workspace->document, rn_element_child(wave, RN_KIND_SQUAD));
}

/* To the wave that holds the selection, or else the last. */
static void add_squad(Workspace *workspace) {
    RondaDocument *document = workspace->document;
    RondaElement *chosen = NULL;
    RondaElement *last = NULL;
    RN_EACH (wave, ronda_document_get_level(document), RN_KIND_WAVE) {
        last = wave;
        EACH_WITHIN (part, wave)
            chosen = ronda_document_is_selected(document, part) ? wave : chosen;
    }
    if (last)
        ronda_document_select_only(document,
                                   edit_add_child(document, chosen ? chosen : last, RN_KIND_SQUAD));
    else
        add_wave(workspace);
}

static void on_backdrop_chosen(GtkWindow *window, const char *path, gpointer data G_GNUC_UNUSED) {
    open_backdrop(workspace_of(window), path);
}

static void choose_backdrop(Workspace *workspace) {
    FileQuestion question = {
        .title = _("Add Backdrop"),
        .filter = file_filter_new(_("Pictures"), NULL),
        .suggestion = ronda_document_get_path(workspace->document),
    };
    gtk_file_filter_add_pixbuf_formats(question.filter);
    dialog_choose_file(workspace->window, &question, on_backdrop_chosen, NULL);
}

static void on_model_chosen(GtkWindow *window, const char *path, gpointer data G_GNUC_UNUSED) {
    open_model(workspace_of(window), path);
}

static void choose_model(Workspace *workspace) {
    FileQuestion question = {
        .title = _("Add Model"),
        .accept = _("_Add"),
        .filter = model_filter_new(),
        .suggestion = ronda_document_get_path(workspace->document),
    };
    dialog_choose_file(workspace->window, &question, on_model_chosen, NULL);
}

static const Command commands[] = {
    {"undo", N_("Undo"), "<Control>z", NEEDS_UNDO, undo},
    {"redo", N_("Redo"), "<Control><Shift>z <Control>y", NEEDS_REDO, redo},
    {"cut", N_("Cut"), "<Control>x", NEEDS_SELECTION, .run_with = copy, TRUE},
    {"copy", N_("Copy"), "<Control>c", NEEDS_SELECTION, .run_with = copy, FALSE},
    {"paste", N_("Paste"), "<Control>v", NEEDS_LEVEL, .run_with = paste, FALSE},
    {"paste-in-place", N_("Paste in Place"), "<Control><Shift>v", NEEDS_LEVEL, .run_with = paste,
     TRUE},
    {"duplicate", N_("Duplicate"), "<Control>d", NEEDS_SELECTION, duplicate},
    {"delete", N_("Delete"), "Delete", NEEDS_SELECTION, delete_selection},
    {"select-all", N_("Select All"), "<Control>a", NEEDS_LEVEL, select_all},
    {"select-none", N_("Select None"), "<Control><Shift>a", NEEDS_SELECTION, select_none},
    {"rename", N_("Rename"), "F2", NEEDS_ONE, .run_with = edit_attribute, RN_ID},
    {"set-wait", N_("Set Wait"), "<Control>t", NEEDS_NODE, .run_with = edit_attribute, RN_WAIT},
    {"name-route", N_("Name Route"), "<Shift>F2", NEEDS_NODE, .run_with = edit_attribute, RN_ROUTE},
    {"edit-level", N_("Level Settings"), "<Control>comma", NEEDS_LEVEL, edit_level},
    {"add-note", N_("Add Note"), NULL, NEEDS_LEVEL, .run_with = add, RN_KIND_NOTE},
    {"add-intruder", N_("Place Intruder"), NULL, NEEDS_LEVEL, .run_with = add, RN_KIND_INTRUDER},
    {"add-goal", N_("Add Goal"), NULL, NEEDS_LEVEL, .run_with = add, RN_KIND_GOAL},
    {"add-type", N_("Add Enemy Type"), NULL, NEEDS_LEVEL, .run_with = add, RN_KIND_ENEMY_TYPE},
    {"add-structure", N_("Add Structure"), NULL, NEEDS_LEVEL, .run_with = add, RN_KIND_STRUCTURE},
    {"add-wave", N_("Add Wave"), NULL, NEEDS_LEVEL, add_wave},
    {"add-squad", N_("Add Squad"), NULL, NEEDS_LEVEL, add_squad},
    {"add-lunger", N_("Add Lunger"), NULL, NEEDS_LEVEL, .run_with = add_attacker, ATTACKER_LUNGER},
    {"add-shooter", N_("Add Shooter"), NULL, NEEDS_LEVEL, .run_with = add_attacker,
     ATTACKER_SHOOTER},
    {"add-kamikaze", N_("Add Kamikaze"), NULL, NEEDS_LEVEL, .run_with = add_attacker,
     ATTACKER_KAMIKAZE},
    {"add-backdrop", N_("Add Backdrop…"), NULL, NEEDS_LEVEL, choose_backdrop},
    {"add-model", N_("Add Model…"), NULL, NEEDS_LEVEL, choose_model},
    {0},
};

const Topic edit_topic = {N_("Editing"), commands};
