/* A window's levels, each a workspace in a tab. */
#include "ui/tabs.h"

#include "base/i18n.h"
#include "document/saving.h"
#include "ui/keeping.h"
#include "ui/levels/level_list.h"
#include "ui/window.h"

struct _RondaTabs {
    GtkBox parent;
    GtkWidget *bar;
    AdwTabView *view;
    Workspace *front;
    RondaLevelList *levels;
};

G_DEFINE_FINAL_TYPE(RondaTabs, ronda_tabs, GTK_TYPE_BOX)

static GtkWindow *window_of(RondaTabs *self) {
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static Workspace *workspace_in(AdwTabPage *tab) {
    return g_object_get_data(G_OBJECT(tab), "workspace");
}

/* NULL once it is closed. */
static AdwTabView *view_of(Workspace *workspace) {
    return workspace->page
               ? ADW_TAB_VIEW(gtk_widget_get_ancestor(workspace->page, ADW_TYPE_TAB_VIEW))
               : NULL;
}

int ronda_tabs_count(RondaTabs *self) {
    return adw_tab_view_get_n_pages(self->view);
}

Workspace *ronda_tabs_get(RondaTabs *self, int position) {
    return position < ronda_tabs_count(self)
               ? workspace_in(adw_tab_view_get_nth_page(self->view, position))
               : NULL;
}

Workspace *ronda_tabs_get_front(RondaTabs *self) {
    if (!self->front)
        self->front = workspace_new(window_of(self), NULL);
    return self->front;
}

static void show_title(AdwTabPage *tab) {
    RondaDocument *document = workspace_in(tab)->document;
    if (!document)
        return;
    const char *path = ronda_document_get_path(document);
    g_autofree char *title = marked_title(document);
    g_autofree char *place = path ? g_filename_display_name(path) : g_strdup(_("Not saved yet"));
    g_autofree char *tip = g_markup_escape_text(place, -1);
    adw_tab_page_set_title(tab, title);
    adw_tab_page_set_tooltip(tab, tip);
}

static void call_attention(AdwTabPage *tab) {
    adw_tab_page_set_needs_attention(tab, !adw_tab_page_get_selected(tab));
}

static void on_conflict(AdwTabPage *tab) {
    workspace_in(tab)->conflicted = TRUE;
    call_attention(tab);
    if (adw_tab_page_get_selected(tab))
        ask_about_conflict(workspace_in(tab));
}

static void on_switched(RondaTabs *self) {
    AdwTabPage *tab = adw_tab_view_get_selected_page(self->view);
    Workspace *front = tab ? workspace_in(tab) : NULL;
    if (front)
        front->window = window_of(self); /* It may have come from another. */
    if (front != self->front) {
        g_autoptr(Workspace) before = self->front;
        self->front = front ? workspace_ref(front) : NULL;
        workspace_hand_over(before, front);
    }
    ronda_level_list_move_to(self->levels, front);
    g_signal_emit_by_name(self, "switched");
    if (!front || !front->document)
        return;
    call_attention(tab);
    if (front->conflicted)
        ask_about_conflict(front);
}

static void follow(gpointer source, const char *signal, GCallback handler, AdwTabPage *tab) {
    g_signal_connect_object(source, signal, handler, tab, G_CONNECT_SWAPPED);
}

Workspace *ronda_tabs_open(RondaTabs *self, RondaDocument *document, Workspace *replaced) {
    Workspace *workspace = workspace_new(window_of(self), document);
    int position = replaced ? adw_tab_view_get_page_position(self->view, replaced->tab)
                            : ronda_tabs_count(self);
    g_signal_handlers_block_by_func(self->view, on_switched, self);
    AdwTabPage *tab = workspace->tab = adw_tab_view_insert(self->view, workspace->page, position);
    g_object_set_data_full(G_OBJECT(tab), "workspace", workspace, (GDestroyNotify)workspace_unref);
    adw_tab_view_set_selected_page(self->view, tab);
    if (replaced)
        tab_close_now(replaced);
    g_signal_handlers_unblock_by_func(self->view, on_switched, self);

    follow(document, "notify", G_CALLBACK(show_title), tab);
    follow(document, "notice", G_CALLBACK(call_attention), tab);
    follow(document, "conflict", G_CALLBACK(on_conflict), tab);
    follow(workspace->export_bar, "ended", G_CALLBACK(call_attention), tab);
    show_title(tab);
    on_switched(self);
    return workspace;
}

void ronda_tabs_step(RondaTabs *self, int way) {
    int count = ronda_tabs_count(self);
    int position = adw_tab_view_get_page_position(self->view, self->front->tab);
    tab_raise(ronda_tabs_get(self, (position + way + count) % count));
}

gboolean tab_raise(Workspace *workspace) {
    if (view_of(workspace))
        adw_tab_view_set_selected_page(view_of(workspace), workspace->tab);
    return view_of(workspace) != NULL;
}

static gboolean has_company(Workspace *workspace) {
    return view_of(workspace) && adw_tab_view_get_n_pages(view_of(workspace)) > 1;
}

void tab_close(Workspace *workspace) {
    if (has_company(workspace))
        adw_tab_view_close_page(view_of(workspace), workspace->tab);
    else
        gtk_window_close(workspace->window);
}

void tab_close_now(Workspace *workspace) {
    if (!has_company(workspace)) {
        ronda_window_close_now(RONDA_WINDOW(workspace->window));
        return;
    }
    workspace->given_up = TRUE;
    tab_close(workspace);
}

static gboolean on_close(AdwTabView *view, AdwTabPage *tab) {
    g_autoptr(Workspace) workspace = workspace_ref(workspace_in(tab));
    gboolean goes = workspace->given_up || !ask_before_closing_tab(workspace);
    adw_tab_view_close_page_finish(view, tab, goes);
    if (goes)
        workspace_close(workspace);
    return GDK_EVENT_STOP;
}

void ronda_tabs_close_all(RondaTabs *self) {
    g_signal_handlers_disconnect_by_data(self->view, self);
    ronda_level_list_move_to(self->levels, NULL);
    for (int i = 0; i < ronda_tabs_count(self); i++)
        workspace_close(ronda_tabs_get(self, i));
}

void tab_move_to_new_window(Workspace *workspace) {
    GtkWindow *window = ronda_window_new(gtk_window_get_application(workspace->window));
    adw_tab_view_transfer_page(view_of(workspace), workspace->tab, tabs_of(window)->view, 0);
    gtk_window_present(window);
}

/* Tabs are dragged along their bar, and never learn that the pointer has left it. One that GTK 4.8
 * lets be dropped on the desktop stays there, out of every window, with its unsaved work. */
static gboolean strays_from_bar(GtkEventController *controller, GdkEvent *event) {
    GdkEventType type = gdk_event_get_event_type(event);
    if (type != GDK_MOTION_NOTIFY && type != GDK_TOUCH_UPDATE)
        return FALSE;
    GtkWidget *bar = gtk_event_controller_get_widget(controller);
    GtkNative *window = gtk_widget_get_native(bar);
    double x, y, left, top;
    gdk_event_get_position(event, &x, &y);
    gtk_native_get_surface_transform(window, &left, &top);
    graphene_point_t at;
    return !gtk_widget_compute_point(GTK_WIDGET(window), bar,
                                     &GRAPHENE_POINT_INIT((float)(x - left), (float)(y - top)),
                                     &at) ||
           !gtk_widget_contains(bar, at.x, at.y);
}

static void finalize(GObject *object) {
    g_clear_pointer(&RONDA_TABS(object)->front, workspace_unref);
    g_object_unref(RONDA_TABS(object)->levels);
    G_OBJECT_CLASS(ronda_tabs_parent_class)->finalize(object);
}

static void ronda_tabs_class_init(RondaTabsClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/tabs.ui");
    gtk_widget_class_bind_template_child(widget, RondaTabs, bar);
    gtk_widget_class_bind_template_child(widget, RondaTabs, view);
    gtk_widget_class_bind_template_callback(widget, on_switched);
    gtk_widget_class_bind_template_callback(widget, on_close);
    g_signal_new("switched", RONDA_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void ronda_tabs_init(RondaTabs *self) {
    self->levels = g_object_ref_sink(g_object_new(RONDA_TYPE_LEVEL_LIST, NULL));
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkEventController *filter = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(filter, GTK_PHASE_CAPTURE);
    g_signal_connect(filter, "event", G_CALLBACK(strays_from_bar), NULL);
    gtk_widget_add_controller(self->bar, filter);
}
