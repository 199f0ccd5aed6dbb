/* Commands that tell about the editor itself: its manual, its keys and its version. */
#include "base/folders.h"
#include "base/i18n.h"
#include "base/platform/platform.h"
#include "tools/tools.h"
#include "ui/commands/command.h"
#include "ui/commands/finder.h"
#include "ui/dialogs.h"
#include "ui/settings.h"

/* The canvas takes these by itself, while it has the keyboard. */
static const Command canvas_keys[] = {
    {"", N_("Frame the Selection or the Level"), "f"},
    {"", N_("Previous or Next Node"), "bracketleft bracketright"},
    {"", N_("Previous or Next Route"), "Page_Up Page_Down"},
    {"", N_("Nudge the Selection, or Move the Cursor"), "Left Right Up Down"},
    {"", N_("Show or Hide the Keyboard’s Cursor"), "k"},
    {"", N_("Click at the Cursor"), "space"},
    {"", N_("Hold or Let Go at the Cursor"), "h"},
    {"", N_("Finish the Route or Wall"), "Return"},
    {"", N_("Take Back the Last Point"), "BackSpace"},
    {"", N_("Cancel the Gesture"), "Escape"},
    {"", N_("Menu for the Selection"), "Menu <Shift>F10"},
    {0},
};

static AdwPreferencesGroup *add_group(AdwPreferencesPage *page, const char *title) {
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
    adw_preferences_page_add(page, group);
    return group;
}

static void add_row(AdwPreferencesGroup *group, const char *title, const char *keys) {
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, NULL);
    GtkWidget *label = gtk_shortcut_label_new(keys);
    gtk_widget_set_valign(label, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(row, label);
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

static void add_commands(AdwPreferencesGroup *group, const Command *commands, bool has_models) {
    for (const Command *command = commands; command->name; command++)
        if (command->keys && (has_models || !(command->needs & NEEDS_MODELS)))
            add_row(group, _(command->label), command->keys);
}

static GtkWindow *shortcuts_window_new(Workspace *workspace) {
    bool has_models =
        workspace->document && ronda_document_get_level(workspace->document)->triangles;
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    AdwPreferencesGroup *tools = add_group(page, _("Tools"));
    for (ToolId tool = 0; tool < TOOL_COUNT; tool++)
        if (tool_rows[tool].key)
            add_row(tools, _(tool_rows[tool].label), (char[]){tool_rows[tool].key, '\0'});
    add_commands(add_group(page, _("On the Canvas")), canvas_keys, has_models);
    for (const Topic *const *topic = topics; *topic; topic++)
        add_commands(add_group(page, _((*topic)->title)), (*topic)->commands, has_models);
    AdwPreferencesWindow *window =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Keyboard Shortcuts"), "transient-for",
                     workspace->window, "destroy-with-parent", TRUE, "modal", FALSE, NULL);
    adw_preferences_window_add(window, page);
    return GTK_WINDOW(window);
}

static void forget_shortcuts(GObject *parent) {
    g_object_set_data(parent, "ronda-shortcuts", NULL);
}

/* One for each window, however long its key is held. */
static void show_shortcuts(Workspace *workspace) {
    GObject *parent = G_OBJECT(workspace->window);
    GtkWindow *window = g_object_get_data(parent, "ronda-shortcuts");
    if (!window) {
        window = shortcuts_window_new(workspace);
        g_object_set_data(parent, "ronda-shortcuts", window);
        g_signal_connect_object(window, "unrealize", G_CALLBACK(forget_shortcuts), parent,
                                G_CONNECT_SWAPPED);
    }
    gtk_window_present(window);
}

static void show_about(Workspace *workspace) {
    adw_show_about_window(workspace->window, "application-name", "Ronda", "application-icon",
                          RONDA_APPLICATION_ID, "version", RONDA_VERSION, "comments",
                          _("Draw, check and play enemy patrols"), "license-type",
                          GTK_LICENSE_MIT_X11, "translator-credits", _("translator-credits"), NULL);
}

static void show_manual(Workspace *workspace) {
    g_autofree char *folder = data_folder(DATA_MANUAL);
    g_autofree char *path = g_build_filename(folder, "docs", "README.html", NULL);
    g_autoptr(GError) error = NULL;
    if (platform_show_file(path, &error))
        return;
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(&error, "%s: ", name);
    dialog_show_error(workspace->window, _("Could Not Open the Manual"), error);
}

static void search(Workspace *workspace) {
    finder_show(workspace->window, "");
}

static const Command commands[] = {
    {"search", N_("Search Everything"), "<Control><Shift>p", 0, search},
    {"help", N_("Help"), "<Shift>F1", 0, show_manual},
    {"shortcuts", N_("Keyboard Shortcuts"), "<Control>question F1", 0, show_shortcuts},
    {"about", N_("About Ronda"), NULL, 0, show_about},
    {0},
};

const Topic general_topic = {N_("General"), commands, .only_looks = TRUE, .while_typing = TRUE};
