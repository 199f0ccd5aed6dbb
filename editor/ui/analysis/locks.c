/* A fold with a check for each patrol, which keeps tuning off it. */
#include "ui/analysis/locks.h"

#include "base/i18n.h"
#include "document/naming.h"
#include "tune/dials.h"
#include "tune/tuning.h"
#include "ui/panels/widgets.h"

enum {
    MOST_LISTED = 200, /* Others are locked in the inspector. */
};

struct _RondaLocks {
    RondaPanel parent;
    GtkExpander *fold;
    GtkWidget *list;
};

G_DEFINE_FINAL_TYPE(RondaLocks, ronda_locks, RONDA_TYPE_PANEL)

static void on_toggled(GtkCheckButton *check) {
    RondaElement *spawn = g_object_get_data(G_OBJECT(check), "spawn");
    if (spawn && ronda_document_holds(panel_document(check), spawn))
        edit_lock_route(panel_document(check), spawn, gtk_check_button_get_active(check));
}

/* A check is used again where there is one, so that it keeps the keyboard. */
static GtkWidget *show_route(RondaLocks *self, GtkWidget *check, const RnGraph *graph,
                             int32_t route) {
    if (!check) {
        check = box_add(self->list, gtk_check_button_new());
        g_signal_connect(check, "toggled", G_CALLBACK(on_toggled), NULL);
    }
    int32_t spawn = graph->routes[route].first;
    while (!graph->nodes[spawn].spawn)
        spawn = graph->nodes[spawn].next_member;
    g_autofree char *title =
        route_name(ronda_document_get_names(panel_document(self)), graph, route);
    gtk_check_button_set_label(GTK_CHECK_BUTTON(check), title);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_widget_get_last_child(check)), PANGO_ELLIPSIZE_END);
    g_object_set_data(G_OBJECT(check), "spawn", NULL);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(check), route_is_locked(graph, route));
    g_object_set_data(G_OBJECT(check), "spawn", graph->nodes[spawn].element);
    return gtk_widget_get_next_sibling(check);
}

static void remove_from(RondaLocks *self, GtkWidget *check) {
    for (GtkWidget *next; check; check = next) {
        next = gtk_widget_get_next_sibling(check);
        gtk_box_remove(GTK_BOX(self->list), check);
    }
}

static void refresh(RondaPanel *panel) {
    RondaLocks *self = RONDA_LOCKS(panel);
    const RnGraph *graph = ronda_document_get_graph(panel_document(self));
    GtkWidget *check = gtk_widget_get_first_child(self->list);
    int patrols = 0;
    int locked = 0;
    for (int32_t route = 0; route < graph->route_count; route++) {
        if (!graph->routes[route].spawn_count)
            continue;
        locked += route_is_locked(graph, route);
        if (patrols++ < MOST_LISTED && gtk_expander_get_expanded(self->fold))
            check = show_route(self, check, graph, route);
    }
    remove_from(self, check);
    g_autofree char *title = g_strdup_printf(_("Locked routes: %d of %d"), locked, patrols);
    gtk_expander_set_label(self->fold, title);
}

static void ronda_locks_class_init(RondaLocksClass *class) {
    RONDA_PANEL_CLASS(class)->refresh = refresh;
}

static void ronda_locks_init(RondaLocks *self) {
    self->fold = GTK_EXPANDER(gtk_expander_new(""));
    self->list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_expander_set_child(self->fold, self->list);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->fold));
    g_signal_connect(self->fold, "notify::expanded", G_CALLBACK(panel_queue_refresh), NULL);
}

GtkWidget *ronda_locks_new(RondaDocument *document, RondaPlayback *playback) {
    return ronda_panel_new(RONDA_TYPE_LOCKS, document, playback);
}
