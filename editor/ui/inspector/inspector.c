/* The inspector: the settings of what is selected, or of the level when nothing is. */
#include "ui/inspector/inspector.h"

#include "base/i18n.h"
#include "document/naming.h"
#include "level/stealth.h"
#include "play/trials.h"
#include "ui/inspector/sections.h"
#include "ui/panels/entry.h"
#include "ui/panels/kinds.h"
#include "ui/panels/widgets.h"

enum {
    LIVE_SELECTION_LIMIT = 1000, /* A larger one is not followed while it is being dragged. */
};

struct _RondaInspector {
    RondaPanel parent;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *trials;
    AdwBin *page;
    GtkToggleButton *search_button;
    GtkEditable *search;
    GtkWidget *nothing; /* Says that the search found nothing. */
    RondaSections *sections;
    GPtrArray *selection; /* The one that is shown. */
};

G_DEFINE_FINAL_TYPE(RondaInspector, ronda_inspector, RONDA_TYPE_PANEL)

static RondaEntry *entry_in_use(RondaInspector *self) {
    if (!widget_has_keyboard(self))
        return NULL;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    return RONDA_ENTRY(gtk_widget_get_ancestor(focus, ronda_entry_get_type()));
}

void ronda_inspector_commit(RondaInspector *self) {
    RondaEntry *entry = entry_in_use(self);
    if (entry)
        ronda_entry_commit(entry);
}

/* The route that all of them are on, or RN_NONE. */
static int32_t common_route(const RnGraph *graph, const GPtrArray *elements) {
    int32_t route = RN_NONE;
    for (guint i = 0; i < elements->len; i++) {
        int32_t node = rn_graph_index(graph, elements->pdata[i]);
        if (node == RN_NONE || (i > 0 && graph->nodes[node].route != route))
            return RN_NONE;
        route = graph->nodes[node].route;
    }
    return route;
}

/* Some things go by what their tool calls them. */
static const char *heading_for(const RnGraph *graph, const RondaElement *element) {
    return is_camera(graph, element)          ? _("Camera")
           : is_key(element)                  ? _("Key")
           : is_switch(graph->level, element) ? _("Switch")
           : is_hiding_place(element)         ? _("Hiding Place")
                                              : translate(rn_kinds[element->kind].label);
}

static void show_heading(RondaInspector *self) {
    guint count = self->selection->len;
    const RnGraph *graph = ronda_document_get_graph(panel_document(self));
    const RondaElement *first = count ? self->selection->pdata[0] : graph->level->root;
    Names *names = ronda_document_get_names(panel_document(self));
    const char *name = name_of(names, first);
    g_autofree char *title =
        count > 1 ? g_strdup_printf(ngettext("%u Selected", "%u Selected", count), count)
        : name == id_of(first)   ? g_strdup(heading_for(graph, first))
        : g_ascii_isdigit(*name) ? g_strjoin(" ", heading_for(graph, first), name, NULL)
                                 : g_strdup(name);
    gtk_label_set_label(self->title, title);

    int32_t route = common_route(graph, self->selection);
    g_autofree char *subtitle = route == RN_NONE ? g_strdup("") : route_name(names, graph, route);
    gtk_label_set_label(self->subtitle, subtitle);
}

static void refresh(RondaPanel *panel) {
    RondaInspector *self = RONDA_INSPECTOR(panel);
    RondaDocument *document = panel_document(self);
    if (ronda_document_in_step(document) &&
        ronda_document_get_selection(document)->len > LIVE_SELECTION_LIMIT) {
        panel_queue_refresh(self);
        return;
    }
    if (self->selection != ronda_document_get_selection(document)) {
        ronda_inspector_commit(self); /* The fields are still about the old selection. */
        g_clear_pointer(&self->selection, g_ptr_array_unref);
        self->selection = g_ptr_array_ref(ronda_document_get_selection(document));
    }
    if (!self->sections) {
        self->sections = ronda_sections_new(document, panel_playback(self));
        adw_bin_set_child(self->page, GTK_WIDGET(self->sections));
    }
    show_heading(self);
    gtk_widget_set_visible(self->trials, ronda_playback_has_trials(panel_playback(self)));
    g_autofree char *query = g_strstrip(g_strdup(gtk_editable_get_text(self->search)));
    bool any = ronda_sections_show(self->sections, self->selection, query);
    gtk_widget_set_visible(self->nothing, *query && !any);
}

/* Shows all fields again, at once. False if the selection is not yet being followed. */
static bool show_all(RondaInspector *self) {
    gtk_toggle_button_set_active(self->search_button, FALSE);
    ronda_panel_refresh(RONDA_PANEL(self));
    return self->selection == ronda_document_get_selection(panel_document(self));
}

gboolean ronda_inspector_focus(RondaInspector *self, RnAttribute attribute) {
    return attribute != RN_ATTRIBUTE_COUNT && show_all(self) &&
           ronda_sections_focus(self->sections, attribute);
}

/* Selects the element or what holds it, and returns that one's form; or NULL. */
static RondaForm *select_holder(RondaInspector *self, RondaElement *element) {
    RondaElement *top = element;
    while (top->kind != RN_KIND_LEVEL && !kind_belongs_to(top->kind, RN_KIND_LEVEL))
        top = top->parent;
    ronda_document_select_only(panel_document(self), top);
    bool shown = show_all(self) && self->selection->len == 1 && self->selection->pdata[0] == top;
    return shown ? ronda_sections_get_form(self->sections) : NULL;
}

void ronda_inspector_lead_to(RondaInspector *self, RondaElement *element, RnAttribute attribute) {
    RondaForm *form = select_holder(self, element);
    if (form)
        ronda_form_lead_to(form, element, attribute);
}

void ronda_inspector_open_list(RondaInspector *self, RnKind kind) {
    RondaForm *inner = show_all(self)
                           ? ronda_form_open(ronda_sections_get_form(self->sections), kind, NULL)
                           : NULL;
    if (inner)
        ronda_form_focus_first(inner);
}

/* Searching. */

void ronda_inspector_search(RondaInspector *self) {
    gtk_toggle_button_set_active(self->search_button, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_select_region(self->search, 0, -1);
}

static void on_search_toggled(RondaInspector *self) {
    bool searching = gtk_toggle_button_get_active(self->search_button);
    gtk_widget_set_visible(GTK_WIDGET(self->search), searching);
    gtk_editable_set_text(self->search, "");
    if (searching)
        gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void on_search_entered(RondaInspector *self) {
    ronda_panel_refresh(RONDA_PANEL(self));
    if (self->sections)
        ronda_sections_focus_first(self->sections);
}

static void on_search_stopped(RondaInspector *self) {
    gtk_widget_activate_action(GTK_WIDGET(self), "win.go-to-canvas", NULL);
    gtk_toggle_button_set_active(self->search_button, FALSE);
}

static void on_search_everything(RondaInspector *self) {
    gtk_widget_activate_action(GTK_WIDGET(self), "win.search-for", "s",
                               gtk_editable_get_text(self->search));
}

static void on_keep(RondaInspector *self) {
    ronda_playback_keep_trials(panel_playback(self));
}

static void on_drop(RondaInspector *self) {
    ronda_playback_drop_trials(panel_playback(self));
}

static void finalize(GObject *object) {
    g_clear_pointer(&RONDA_INSPECTOR(object)->selection, g_ptr_array_unref);
    G_OBJECT_CLASS(ronda_inspector_parent_class)->finalize(object);
}

static void ronda_inspector_class_init(RondaInspectorClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "inspector");
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/inspector/inspector.ui");
    gtk_widget_class_bind_template_child(widget, RondaInspector, title);
    gtk_widget_class_bind_template_child(widget, RondaInspector, subtitle);
    gtk_widget_class_bind_template_child(widget, RondaInspector, page);
    gtk_widget_class_bind_template_child(widget, RondaInspector, trials);
    gtk_widget_class_bind_template_child(widget, RondaInspector, search_button);
    gtk_widget_class_bind_template_child(widget, RondaInspector, search);
    gtk_widget_class_bind_template_child(widget, RondaInspector, nothing);
    gtk_widget_class_bind_template_callback(widget, panel_queue_refresh);
    gtk_widget_class_bind_template_callback(widget, on_search_toggled);
    gtk_widget_class_bind_template_callback(widget, on_search_entered);
    gtk_widget_class_bind_template_callback(widget, on_search_stopped);
    gtk_widget_class_bind_template_callback(widget, on_search_everything);
    gtk_widget_class_bind_template_callback(widget, on_keep);
    gtk_widget_class_bind_template_callback(widget, on_drop);
}

static void ronda_inspector_init(RondaInspector *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *ronda_inspector_new(RondaDocument *document, RondaPlayback *playback) {
    GtkWidget *self = ronda_panel_new(ronda_inspector_get_type(), document, playback);
    g_signal_connect_object(playback, "changed", G_CALLBACK(panel_queue_refresh), self,
                            G_CONNECT_SWAPPED);
    return self;
}
