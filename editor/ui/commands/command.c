/* Turns the tables of commands into a window's actions and keys, and enables those that fit. */
#include "ui/commands/command.h"

#include "level/sharing.h"
#include "play/run.h"
#include "tools/tools.h"
#include "ui/commands/finder.h"
#include "ui/keyboard.h"
#include "ui/opening.h"
#include "ui/panels/entry.h"
#include "ui/window.h"

const Topic *const topics[] = {
    &file_topic, &edit_topic, &route_topic,   &arrange_topic,
    &play_topic, &view_topic, &general_topic, NULL,
};

const Command *command_named(const char *name) {
    for (const Topic *const *topic = topics; *topic; topic++)
        for (const Command *command = (*topic)->commands; command->name; command++)
            if (g_str_equal(command->name, name))
                return command;
    g_error("there is no command named %s", name);
}

GPtrArray *selected_nodes(RondaDocument *document) {
    GPtrArray *selection = ronda_document_get_selection(document);
    GPtrArray *nodes = g_ptr_array_new();
    for (guint i = 0; i < selection->len; i++)
        if (((RondaElement *)selection->pdata[i])->kind == RN_KIND_NODE)
            g_ptr_array_add(nodes, selection->pdata[i]);
    return nodes;
}

void report_refusal(Workspace *workspace, const GError *error) {
    if (error)
        workspace_say(workspace, error->message);
}

static Need met_by_nodes(RondaDocument *document) {
    g_autoptr(GPtrArray) nodes = selected_nodes(document);
    if (nodes->len == 0)
        return 0;
    const RnGraph *graph = ronda_document_get_graph(document);
    const RnNode *first = &graph->nodes[rn_graph_index(graph, nodes->pdata[0])];
    const RnNode *last = &graph->nodes[rn_graph_index(graph, nodes->pdata[nodes->len - 1])];
    Need met = NEEDS_NODE;
    if (last->successor != RN_NONE)
        met |= NEEDS_LINK;
    if (graph->routes[last->route].cycle == RN_NONE)
        met |= NEEDS_OPEN_ROUTE;
    if (nodes->len <= 2)
        met |= first->route == last->route ? NEEDS_ONE_ROUTE : NEEDS_TWO_ROUTES;
    return met;
}

static Need needs_met(Workspace *workspace) {
    RondaDocument *document = workspace->document;
    guint selected = ronda_document_get_selection(document)->len;
    Need met = NEEDS_LEVEL | met_by_nodes(document);
    if (ronda_document_get_undo_label(document))
        met |= NEEDS_UNDO;
    if (ronda_document_get_redo_label(document))
        met |= NEEDS_REDO;
    if (rn_level_first(ronda_document_get_level(document), RN_KIND_SOURCE) &&
        !level_is_from_scene(ronda_document_get_level(document)))
        met |= NEEDS_MAP;
    if (ronda_document_get_level(document)->triangles)
        met |= NEEDS_MODELS;
    if (ronda_playback_has_run(workspace->playback))
        met |= NEEDS_RUN;
    if (ronda_tabs_count(tabs_of(workspace->window)) > 1)
        met |= NEEDS_TABS;
    if (selected > 0)
        met |= NEEDS_SELECTION | (selected == 1 ? NEEDS_ONE : NEEDS_SEVERAL);
    return met;
}

static gboolean fits(const Command *command, Need met) {
    return (command->needs & met) == command->needs;
}

void commands_refresh(Workspace *workspace) {
    Need met = workspace->document ? needs_met(workspace) : 0;
    for (const Topic *const *topic = topics; *topic; topic++)
        for (const Command *command = (*topic)->commands; command->name; command++) {
            GAction *action =
                g_action_map_lookup_action(G_ACTION_MAP(workspace->window), command->name);
            if (command->run || command->run_with)
                g_simple_action_set_enabled(G_SIMPLE_ACTION(action), fits(command, met));
        }
}

static void activate(GObject *action, GVariant *parameter G_GNUC_UNUSED, GtkWindow *window) {
    g_autoptr(Workspace) workspace = workspace_ref(workspace_of(window));
    const Topic *topic = g_object_get_data(action, "topic");
    const Command *command = g_object_get_data(action, "command");
    if (workspace->document && !topic->only_looks) {
        /* Ending a gesture may take away what the command was for. */
        if (topic->ends_drawing)
            ronda_canvas_cancel(workspace->canvas);
        workspace_settle(workspace);
        if (!fits(command, needs_met(workspace)))
            return;
    }
    if (command->run)
        command->run(workspace);
    else
        command->run_with(workspace, command->argument);
}

static void add_action(GtkWindow *window, const Topic *topic, const Command *command) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(command->name, NULL);
    g_object_set_data(G_OBJECT(action), "topic", (gpointer)topic);
    g_object_set_data(G_OBJECT(action), "command", (gpointer)command);
    g_signal_connect(action, "activate", G_CALLBACK(activate), window);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
}

/* How a key stands with a text field that has the keyboard. */
typedef enum KeyPriority {
    BEFORE_FIELD,
    AFTER_FIELD, /* Once the field has no typing of its own left to take back. */
    NOT_IN_FIELD,
    REACH_COUNT,
} KeyPriority;

static KeyPriority reach_of(const Topic *topic, const Command *command, guint key) {
    if (key == GDK_KEY_Escape || command->needs & (NEEDS_UNDO | NEEDS_REDO))
        return AFTER_FIELD;
    gboolean function_key = key >= GDK_KEY_F1 && key <= GDK_KEY_F12;
    return function_key || topic->while_typing ? BEFORE_FIELD : NOT_IN_FIELD;
}

/* Adds them last to first, since menus show the one that was added last. */
static void add_keys(GtkEventController *const *controllers, const Topic *topic,
                     const Command *command) {
    g_auto(GStrv) keys = g_strsplit(command->keys, " ", -1);
    g_autofree char *action = g_strconcat("win.", command->name, NULL);
    for (int i = g_strv_length(keys) - 1; i >= 0; i--) {
        guint key;
        GdkModifierType modifiers;
        gtk_accelerator_parse(keys[i], &key, &modifiers);
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controllers[reach_of(topic, command, key)]),
            gtk_shortcut_new(gtk_keyval_trigger_new(key, modifiers), gtk_named_action_new(action)));
    }
}

/* The canvas takes a tool's key by itself. This is for when a panel has the keyboard. */
static gboolean choose_tool(GtkWidget *window, GVariant *arguments G_GNUC_UNUSED, gpointer name) {
    Workspace *workspace = workspace_of(GTK_WINDOW(window));
    if (!workspace->document)
        return FALSE;
    if (!ronda_playback_is_steering(workspace->playback))
        g_object_set(workspace->canvas, "tool", name, NULL);
    return gtk_widget_grab_focus(GTK_WIDGET(workspace->canvas));
}

static gboolean choose_tool_after_number(GtkWidget *window, GVariant *arguments, gpointer name) {
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    GtkWidget *entry = focus ? gtk_widget_get_ancestor(focus, ronda_entry_get_type()) : NULL;
    return entry && ronda_entry_has_its_number(RONDA_ENTRY(entry)) &&
           choose_tool(window, arguments, name);
}

static void add_tool_keys(GtkEventController *controller, GtkShortcutFunc choose) {
    for (const ToolRow *row = tool_rows; row < tool_rows + TOOL_COUNT; row++)
        if (row->key)
            gtk_shortcut_controller_add_shortcut(
                GTK_SHORTCUT_CONTROLLER(controller),
                gtk_shortcut_new(gtk_keyval_trigger_new(row->key, 0),
                                 gtk_callback_action_new(choose, (gpointer)row->name, NULL)));
}

static gboolean on_stray_key(GtkWindow *window, guint key G_GNUC_UNUSED, guint code,
                             GdkModifierType held) {
    Workspace *workspace = workspace_of(window);
    return workspace->canvas && ronda_canvas_take_stray_key(workspace->canvas, code, held);
}

static void on_focus(GtkWindow *window, GParamSpec *property G_GNUC_UNUSED,
                     GtkEventController *keys) {
    GtkWidget *focus = gtk_window_get_focus(window);
    gboolean typing = GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus);
    gtk_event_controller_set_propagation_phase(keys, typing ? GTK_PHASE_NONE : GTK_PHASE_BUBBLE);
}

static void on_open_path(GSimpleAction *action, GVariant *path, gpointer window) {
    gboolean example = g_str_equal(g_action_get_name(G_ACTION(action)), "open-example");
    (example ? open_example : open_path)(window, g_variant_get_bytestring(path));
}

static void on_search_for(GSimpleAction *action G_GNUC_UNUSED, GVariant *query, gpointer window) {
    finder_show(window, g_variant_get_string(query, NULL));
}

void commands_install(GtkWindow *window) {
    GtkEventController *controllers[REACH_COUNT];
    for (KeyPriority reach = 0; reach < REACH_COUNT; reach++) {
        controllers[reach] = gtk_shortcut_controller_new();
        gtk_widget_add_controller(GTK_WIDGET(window), controllers[reach]);
        shortcuts_match_with_shift(controllers[reach]);
    }
    gtk_event_controller_set_propagation_phase(controllers[BEFORE_FIELD], GTK_PHASE_CAPTURE);
    g_signal_connect_object(window, "notify::focus-widget", G_CALLBACK(on_focus),
                            controllers[NOT_IN_FIELD], 0);

    for (const Topic *const *topic = topics; *topic; topic++)
        for (const Command *command = (*topic)->commands; command->name; command++) {
            if (command->run || command->run_with)
                add_action(window, *topic, command);
            if (command->keys)
                add_keys(controllers, *topic, command);
        }
    add_tool_keys(controllers[NOT_IN_FIELD], choose_tool);
    add_tool_keys(controllers[BEFORE_FIELD], choose_tool_after_number);

    /* Added last, it is asked before the tools' keys. */
    GtkEventController *strays = gtk_event_controller_key_new();
    g_signal_connect_swapped(strays, "key-pressed", G_CALLBACK(on_stray_key), window);
    g_signal_connect_object(window, "notify::focus-widget", G_CALLBACK(on_focus), strays, 0);
    gtk_widget_add_controller(GTK_WIDGET(window), strays);

    static const GActionEntry with_text[] = {
        {"open-path", on_open_path, "ay"},
        {"open-example", on_open_path, "ay"},
        {"search-for", on_search_for, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), with_text, G_N_ELEMENTS(with_text),
                                    window);
    commands_refresh(workspace_of(window));
}
