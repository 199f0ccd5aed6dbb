/* The menus, as arrangements of commands. */
#include "ui/commands/menus.h"

#include "base/i18n.h"
#include "ui/commands/command.h"
#include "ui/opening.h"
#include "ui/settings.h"
#include "ui/window.h"

/* A layout names commands, with a bar between one section and the next. */
#define ADDING "add-note add-intruder add-goal | add-type add-backdrop add-model"
#define DEFENDING "add-structure add-wave add-squad | add-lunger add-shooter add-kamikaze"
#define ROUTING                                                                                    \
    "close-route there-and-back make-sentry reverse split join | link unlink insert-node | "       \
    "select-route name-route"
#define ARRANGING                                                                                  \
    "rotate-right rotate-left turn-right turn-left flip-x flip-y | "                               \
    "align-left align-column align-right align-top align-row align-bottom | space-x space-y"

/* Given `actions`, it leaves out the commands that are disabled there. */
static void append_layout(GMenu *menu, const char *layout, GActionGroup *actions) {
    g_auto(GStrv) sections = g_strsplit(layout, " | ", -1);
    for (char **names = sections; *names; names++) {
        g_autoptr(GMenu) section = g_menu_new();
        g_auto(GStrv) list = g_strsplit(*names, " ", -1);
        for (char **name = list; *name; name++) {
            g_autofree char *action = g_strconcat("win.", *name, NULL);
            const Command *command = command_named(*name);
            g_autoptr(GMenuItem) item = g_menu_item_new(_(command->label), action);
            if (command->needs & (NEEDS_MODELS | NEEDS_TABS | NEEDS_MAP | NEEDS_RUN))
                g_menu_item_set_attribute(item, "hidden-when", "s", "action-disabled");
            if (!actions || g_action_group_get_action_enabled(actions, *name))
                g_menu_append_item(section, item);
        }
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
}

/* The menus that these two return belong to their parents. */
static GMenu *append_section(GMenu *parent) {
    g_autoptr(GMenu) section = g_menu_new();
    g_menu_append_section(parent, NULL, G_MENU_MODEL(section));
    return section;
}

static GMenu *append_submenu(GMenu *parent, const char *label, const char *layout,
                             GActionGroup *actions) {
    g_autoptr(GMenu) submenu = g_menu_new();
    append_layout(submenu, layout, actions);
    g_menu_append_submenu(parent, label, G_MENU_MODEL(submenu));
    return submenu;
}

static void append_play_menu(GMenu *parent) {
    GMenu *play = append_submenu(parent, C_("menu", "Play"),
                                 "play steer take-over reset step-forward step-back | "
                                 "analyse-and-tune | open-run open-recent-run save-run discard-run",
                                 NULL);
    append_submenu(append_section(play), _("Steering"),
                   "show-velocities show-forces show-rays | "
                   "rays-none rays-single rays-whiskers rays-fan rays-ring",
                   NULL);
}

static void append_view_menu(GMenu *parent) {
    GMenu *view = append_submenu(parent, _("View"),
                                 "zoom-in zoom-out frame-level switch-view storey-up storey-down "
                                 "cut-up cut-down | snap show-outline show-side-panel",
                                 NULL);
    GMenu *more = append_section(view);
    append_submenu(more, _("On the Canvas"),
                   "show-grid show-labels show-sight show-light show-signals | "
                   "show-states show-ways show-places show-navmesh",
                   NULL);
    g_autoptr(GMenu) schemes = g_menu_new();
    g_menu_append(schemes, _("Follow the System’s Style"), "app.color-scheme::system");
    g_menu_append(schemes, _("Light Style"), "app.color-scheme::light");
    g_menu_append(schemes, _("Dark Style"), "app.color-scheme::dark");
    g_menu_append_submenu(more, _("Light or Dark"), G_MENU_MODEL(schemes));
}

GMenuModel *main_menu_new(void) {
    GMenu *menu = g_menu_new();
    append_layout(menu, "search", NULL);
    GMenu *topical = append_section(menu);
    append_submenu(topical, _("File"),
                   "new new-window detach-tab open import refresh | save save-as | "
                   "export export-as export-page | close quit",
                   NULL);
    append_submenu(topical, _("Edit"),
                   "undo redo | cut copy paste paste-in-place duplicate delete | "
                   "select-all select-none | find find-setting go-to-problem | rename edit-level",
                   NULL);
    GMenu *add = append_submenu(topical, _("Add"), ADDING, NULL);
    append_submenu(append_section(add), _("Fights and Waves"), DEFENDING, NULL);
    append_submenu(topical, _("Route"), "set-wait toggle-spawn | " ROUTING, NULL);
    append_submenu(topical, _("Arrange"), ARRANGING, NULL);
    append_play_menu(topical);
    append_view_menu(topical);
    append_layout(menu, "help shortcuts about", NULL);
    return G_MENU_MODEL(menu);
}

GMenuModel *recent_menu_new(void) {
    GMenu *menu = g_menu_new();
    g_auto(GStrv) paths = settings_list_recent();
    for (char **path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_autofree char *folder = folder_for_display(*path);
        g_autoptr(GString) label = g_string_new(NULL);
        g_string_printf(label, "%s — %s", name, folder);
        g_string_replace(label, "_", "__", 0); /* One alone would mark a mnemonic. */
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target_value(item, "win.open-path",
                                                g_variant_new_bytestring(*path));
        g_menu_append_item(menu, item);
    }
    if (!*paths)
        g_menu_append(menu, _("No Recent Levels"), "win.nothing");
    return G_MENU_MODEL(menu);
}

static GMenuModel *context_menu_new(GActionGroup *actions) {
    GMenu *menu = g_menu_new();
    if (!g_action_group_get_action_enabled(actions, "delete")) {
        append_layout(menu, "paste select-all | " ADDING " | frame-level edit-level", actions);
        return G_MENU_MODEL(menu);
    }
    append_layout(menu, "close-route join | set-wait toggle-spawn rename", actions);
    GMenu *topical = append_section(menu);
    if (g_action_group_get_action_enabled(actions, "select-route"))
        append_submenu(topical, _("Route"), ROUTING, actions);
    append_submenu(topical, _("Arrange"), ARRANGING, actions);
    append_layout(menu, "cut copy paste duplicate delete", actions);
    return G_MENU_MODEL(menu);
}

static void remove_menu(gpointer data) {
    g_autoptr(GtkWidget) menu = data;
    if (!gtk_widget_get_parent(menu))
        return;
    workspace_of(GTK_WINDOW(gtk_widget_get_root(menu)))->menu = NULL;
    gtk_widget_unparent(menu);
}

/* A menu closes before its item acts, and the action is found through the menu's parent. */
static void on_menu_closed(GtkWidget *menu) {
    gtk_widget_grab_focus(gtk_widget_get_parent(menu));
    g_idle_add_once(remove_menu, g_object_ref(menu));
}

void context_menu_show(Workspace *workspace, double x, double y) {
    g_clear_pointer(&workspace->menu, gtk_widget_unparent);
    commands_refresh(workspace);
    g_autoptr(GMenuModel) model = context_menu_new(G_ACTION_GROUP(workspace->window));
    workspace->menu_place = ronda_canvas_get_place(workspace->canvas);
    workspace->menu = gtk_popover_menu_new_from_model_full(model, GTK_POPOVER_MENU_NESTED);
    gtk_widget_set_parent(workspace->menu, GTK_WIDGET(workspace->canvas));
    gtk_widget_set_halign(workspace->menu, GTK_ALIGN_START);
    g_signal_connect(workspace->menu, "closed", G_CALLBACK(on_menu_closed), NULL);

    GtkPopover *popover = GTK_POPOVER(workspace->menu);
    gtk_popover_set_has_arrow(popover, FALSE);
    gtk_popover_set_pointing_to(popover, &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(popover);
}
