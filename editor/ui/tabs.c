/* A window's levels, each a workspace in a tab. */
#include "ui/tabs.h"

#include "base/i18n.h"
#include "document/saving.h"
#include "ui/keeping.h"
#include "ui/levels/level_list.h"
#include "ui/window.h"

struct _RondaTabs {
    GtkBox parent;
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

/* NULL once it is closed, and while it is being dragged between windows. */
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

static AdwTabView *view_in_new_window(GtkWindow *beside) {
    return tabs_of(ronda_window_new(gtk_window_get_application(beside)))->view;
}

static AdwTabView *on_dragged_out(RondaTabs *self) {
    return view_in_new_window(window_of(self));
}

void tab_move_to_new_window(Workspace *workspace) {
    adw_tab_view_transfer_page(view_of(workspace), workspace->tab,
                               view_in_new_window(workspace->window), 0);
}

/* A new tab has no workspace yet. One that has comes from another window. */
static void on_attached(RondaTabs *self, AdwTabPage *tab) {
    if (!workspace_in(tab))
        return;
    adw_tab_view_set_selected_page(self->view, tab);
    on_switched(self);
    gtk_window_present(window_of(self));
}

static void close_window(gpointer data) {
    g_autoptr(GtkWindow) window = data;
    gtk_window_close(window);
}

/* Its only tab was dragged to another. libadwaita is still going through its views. */
static void close_if_emptied(RondaTabs *self) {
    if (!adw_tab_view_get_is_transferring_page(self->view) && ronda_tabs_count(self) == 0 &&
        gtk_widget_get_mapped(GTK_WIDGET(self)))
        g_idle_add_once(close_window, g_object_ref(window_of(self)));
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
    gtk_widget_class_bind_template_child(widget, RondaTabs, view);
    gtk_widget_class_bind_template_callback(widget, on_switched);
    gtk_widget_class_bind_template_callback(widget, on_close);
    gtk_widget_class_bind_template_callback(widget, on_attached);
    gtk_widget_class_bind_template_callback(widget, on_dragged_out);
    gtk_widget_class_bind_template_callback(widget, close_if_emptied);
    g_signal_new("switched", RONDA_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void ronda_tabs_init(RondaTabs *self) {
    self->levels = g_object_ref_sink(g_object_new(RONDA_TYPE_LEVEL_LIST, NULL));
    gtk_widget_init_template(GTK_WIDGET(self));
}
