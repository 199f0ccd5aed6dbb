/* A window: the header bar, over the welcome page or the tabs of its levels. */
#include "ui/window.h"

#include "base/i18n.h"
#include "document/saving.h"
#include "play/run.h"
#include "ui/commands/command.h"
#include "ui/commands/menus.h"
#include "ui/keeping.h"
#include "ui/opening.h"
#include "ui/settings.h"
#include "ui/welcome.h"

struct _RondaWindow {
    AdwApplicationWindow parent;
    Workspace *front; /* The one that the header bar and the actions are about. */
    GSignalGroup *document_signals;
    GSignalGroup *playback_signals;

    AdwBin *welcome;
    RondaTabs *tabs;
    AdwWindowTitle *title;
    GtkMenuButton *recent_button;
    GtkMenuButton *menu_button;
    GtkWidget *history_buttons;
    GtkWidget *undo_button;
    GtkWidget *redo_button;
    GtkButton *steer_button;
    GtkWidget *play_button;
    AdwButtonContent *play_content;
};

G_DEFINE_FINAL_TYPE(RondaWindow, ronda_window, ADW_TYPE_APPLICATION_WINDOW)

RondaTabs *tabs_of(GtkWindow *window) {
    return RONDA_WINDOW(window)->tabs;
}

Workspace *workspace_of(GtkWindow *window) {
    return ronda_tabs_get_front(tabs_of(window));
}

static void show_title(RondaWindow *self) {
    RondaDocument *document = self->front->document;
    const char *path = ronda_document_get_path(document);
    g_autofree char *folder = path ? folder_for_display(path) : g_strdup(_("Not saved yet"));
    g_autofree char *title = marked_title(document);
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_subtitle(self->title, folder);
}

static void refresh_commands(RondaWindow *self) {
    commands_refresh(self->front);
}

/* Setting one asks the display server where the pointer is, which a drag must not wait for. */
static void update_tooltip(GtkWidget *widget, const char *text) {
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) != 0)
        gtk_widget_set_tooltip_text(widget, text);
}

static void show_history(RondaWindow *self) {
    const char *undo = ronda_document_get_undo_label(self->front->document);
    const char *redo = ronda_document_get_redo_label(self->front->document);
    g_autofree char *undo_tip = undo ? g_strdup_printf(_("Undo “%s”"), undo) : g_strdup(_("Undo"));
    g_autofree char *redo_tip = redo ? g_strdup_printf(_("Redo “%s”"), redo) : g_strdup(_("Redo"));
    update_tooltip(self->undo_button, undo_tip);
    update_tooltip(self->redo_button, redo_tip);
    refresh_commands(self);
}

/* A level of patrols alone is spared the button. */
static void show_steering(RondaWindow *self) {
    gboolean steering = ronda_playback_is_steering(self->front->playback);
    const RondaLevel *level = ronda_document_get_level(self->front->document);
    gtk_button_set_label(self->steer_button, steering ? _("Stop Steering") : _("Play as Intruder"));
    gtk_widget_set_visible(GTK_WIDGET(self->steer_button),
                           steering || rn_level_first(level, RN_KIND_INTRUDER));
}

static void show_playing(RondaWindow *self) {
    show_steering(self);
    refresh_commands(self);
    gboolean playing = ronda_playback_is_playing(self->front->playback);
    const char *label = playing ? _("Pause") : _("Play");
    adw_button_content_set_label(self->play_content, label);
    adw_button_content_set_icon_name(self->play_content, playing ? "media-playback-pause-symbolic"
                                                                 : "media-playback-start-symbolic");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->play_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   label, -1);
}

/* GTK 4.8 can leave the keyboard in a menu that has closed, where no key does anything. */
static void on_menu_closed(GtkWidget *button) {
    RondaCanvas *canvas = workspace_of(GTK_WINDOW(gtk_widget_get_root(button)))->canvas;
    gtk_widget_grab_focus(canvas ? GTK_WIDGET(canvas) : button);
}

static void set_menu(GtkMenuButton *button, GMenuModel *menu) {
    gtk_menu_button_set_menu_model(button, menu);
    g_signal_connect_swapped(gtk_menu_button_get_popover(button), "closed",
                             G_CALLBACK(on_menu_closed), button);
    gtk_popover_set_has_arrow(gtk_menu_button_get_popover(button), FALSE);
    g_object_unref(menu);
}

static void list_recent(GtkMenuButton *button, gpointer data G_GNUC_UNUSED) {
    set_menu(button, recent_menu_new());
}

static void follow_front(RondaWindow *self) {
    Workspace *front = ronda_tabs_get_front(self->tabs);
    gboolean is_new = front != self->front;
    self->front = front;
    g_signal_group_set_target(self->document_signals, front->document);
    g_signal_group_set_target(self->playback_signals, front->playback);
    gtk_widget_set_visible(self->history_buttons, front->document != NULL);
    refresh_commands(self);
    if (!is_new || !front->document)
        return;
    adw_bin_set_child(self->welcome, NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->welcome), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->tabs), TRUE);
    view_commands_attach(front);
    show_title(self);
    show_history(self);
    show_playing(self);
    gtk_widget_grab_focus(GTK_WIDGET(front->canvas));
}

static void close_levels(RondaWindow *self) {
    g_signal_group_set_target(self->document_signals, NULL);
    g_signal_group_set_target(self->playback_signals, NULL);
    ronda_tabs_close_all(self->tabs);
}

static gboolean on_drop(RondaWindow *self, const GValue *value) {
    for (GSList *each = g_value_get_boxed(value); each; each = each->next)
        open_dropped_file(workspace_of(GTK_WINDOW(self)), each->data);
    return TRUE;
}

void ronda_window_close_now(RondaWindow *self) {
    GtkWindow *window = GTK_WINDOW(self);
    int width, height;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set_int(settings_get(), "window-width", width);
    g_settings_set_int(settings_get(), "window-height", height);
    g_settings_set_boolean(settings_get(), "window-maximized", gtk_window_is_maximized(window));
    gtk_window_set_focus(window, NULL);
    close_levels(self);
    gtk_window_destroy(window);
}

static gboolean close_request(GtkWindow *window) {
    if (!ask_before_closing_window(window))
        ronda_window_close_now(RONDA_WINDOW(window));
    return TRUE;
}

static void finalize(GObject *object) {
    g_object_unref(RONDA_WINDOW(object)->document_signals);
    g_object_unref(RONDA_WINDOW(object)->playback_signals);
    G_OBJECT_CLASS(ronda_window_parent_class)->finalize(object);
}

static void ronda_window_class_init(RondaWindowClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/window.ui");
    gtk_widget_class_bind_template_child(widget, RondaWindow, welcome);
    gtk_widget_class_bind_template_child(widget, RondaWindow, tabs);
    gtk_widget_class_bind_template_child(widget, RondaWindow, title);
    gtk_widget_class_bind_template_child(widget, RondaWindow, recent_button);
    gtk_widget_class_bind_template_child(widget, RondaWindow, menu_button);
    gtk_widget_class_bind_template_child(widget, RondaWindow, history_buttons);
    gtk_widget_class_bind_template_child(widget, RondaWindow, undo_button);
    gtk_widget_class_bind_template_child(widget, RondaWindow, redo_button);
    gtk_widget_class_bind_template_child(widget, RondaWindow, steer_button);
    gtk_widget_class_bind_template_child(widget, RondaWindow, play_button);
    gtk_widget_class_bind_template_child(widget, RondaWindow, play_content);
    gtk_widget_class_bind_template_callback(widget, follow_front);
}

static void follow_document(RondaWindow *self) {
    GSignalGroup *document = self->document_signals = g_signal_group_new(RONDA_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(document, "notify", G_CALLBACK(show_title), self);
    g_signal_group_connect_swapped(document, "notify", G_CALLBACK(show_history), self);
    g_signal_group_connect_swapped(document, "changed", G_CALLBACK(show_history), self);
    g_signal_group_connect_swapped(document, "changed", G_CALLBACK(show_steering), self);
    g_signal_group_connect_swapped(document, "selection-changed", G_CALLBACK(refresh_commands),
                                   self);
    self->playback_signals = g_signal_group_new(RONDA_TYPE_PLAYBACK);
    g_signal_group_connect_swapped(self->playback_signals, "changed", G_CALLBACK(show_playing),
                                   self);
}

static void ronda_window_init(RondaWindow *self) {
    g_type_ensure(RONDA_TYPE_TABS);
    gtk_widget_init_template(GTK_WIDGET(self));
    follow_document(self);
    commands_install(GTK_WINDOW(self));
    adw_bin_set_child(self->welcome, ronda_welcome_new());

    set_menu(self->menu_button, main_menu_new());
    gtk_menu_button_set_create_popup_func(self->recent_button, list_recent, NULL, NULL);

    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}

GtkWindow *ronda_window_new(GtkApplication *application) {
    GSettings *settings = settings_get();
    GtkWindow *window = g_object_new(RONDA_TYPE_WINDOW, "application", application, "default-width",
                                     g_settings_get_int(settings, "window-width"), "default-height",
                                     g_settings_get_int(settings, "window-height"), "maximized",
                                     g_settings_get_boolean(settings, "window-maximized"), NULL);
    /* In a group of its own, a window's dialogs leave the other windows usable. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, window);
    return window;
}
