/* One row of the outline: a route, a section or an element, with its marks and buttons. */
#include "ui/outline/outline_row.h"

#include "base/i18n.h"
#include "document/naming.h"
#include "document/view.h"
#include "edit/timing.h"
#include "ui/panels/kinds.h"
#include "ui/panels/lazy_list.h"
#include "ui/panels/numbers.h"
#include "ui/panels/widgets.h"

/* The texts are inscriptions, since a lap that changes during a drag then lays nothing out. */
struct _RondaOutlineRow {
    GtkBox parent;
    RondaDocument *document;
    Contents *contents;
    Row row;
    bool filters; /* It can be hidden and locked. */
    bool named;
    bool hidden;
    bool locked;
    GtkWidget *fold;
    GtkWidget *mark;
    GtkWidget *title;
    GtkWidget *problem;
    GtkWidget *detail;
    GtkWidget *rename; /* These three are made when first needed. */
    GtkWidget *lock;
    GtkWidget *hide;
};

G_DEFINE_FINAL_TYPE(RondaOutlineRow, ronda_outline_row, GTK_TYPE_BOX)

char *row_title(RondaDocument *document, const Row *row) {
    Names *names = ronda_document_get_names(document);
    if (row->type == ROW_ROUTE)
        return route_name(names, ronda_document_get_graph(document), row->route);
    if (row->type == ROW_SECTION)
        return g_strdup(group_heading(row->group));
    return g_strdelimit(g_strdup(name_for_id(names, element_title(row->element))), "\r\n\t", ' ');
}

static char *lap_text(const RnGraph *graph, const Row *row) {
    if (graph->routes[row->route].varies)
        return g_strdup(_("lap varies"));
    g_auto(Timetable) timetable = timetable_for(graph, route_spawn(graph, row->element));
    if (!timetable.lap)
        return g_strdup(timetable.cycle < timetable.count ? _("sentry") : _("no lap"));
    g_autofree char *seconds = seconds_text(timetable.lap);
    /* Translators: %s is a number of seconds. Keep it short. */
    return g_strdup_printf(_("lap %s s"), seconds);
}

static char *detail_text(const RnGraph *graph, const Row *row) {
    if (row->type == ROW_SECTION)
        return g_strdup_printf("%d", row->count);
    if (row->route == RN_NONE) {
        bool says_its_kind = row->nested || rn_kinds[row->element->kind].traits & RN_SINGLE;
        return g_strdup(says_its_kind ? "" : translate(rn_kinds[row->element->kind].label));
    }
    if (row->type == ROW_ROUTE || rn_flag(row->element, RN_SPAWN))
        return lap_text(graph, row);
    if (rn_number(row->element, RN_WAIT) == 0)
        return g_strdup("");
    g_autofree char *seconds = number_text(rn_number(row->element, RN_WAIT));
    /* Translators: %s is a number of seconds. Keep it short. */
    return g_strdup_printf(_("wait %s s"), seconds);
}

static void on_fold(RondaOutlineRow *self) {
    gtk_widget_activate_action(GTK_WIDGET(self), "outline.fold", "u", lazy_row_position(self));
}

static void on_rename(RondaOutlineRow *self) {
    gtk_widget_activate_action(GTK_WIDGET(self), "outline.rename", "u", lazy_row_position(self));
}

static GPtrArray *members_new(RondaOutlineRow *self) {
    GPtrArray *members = g_ptr_array_new();
    if (self->row.type == ROW_SECTION)
        contents_gather(self->contents, &self->row, members);
    else
        g_ptr_array_add(members, self->row.element);
    return members;
}

static void on_lock(RondaOutlineRow *self) {
    g_autoptr(GPtrArray) members = members_new(self);
    ronda_document_lock_all(self->document, members, !self->locked);
}

static void on_hide(RondaOutlineRow *self) {
    g_autoptr(GPtrArray) members = members_new(self);
    ronda_document_hide_all(self->document, members, !self->hidden);
}

/* A section is hidden or locked if all its members are. */
static bool holds_for_all(RondaOutlineRow *self,
                          gboolean (*is)(RondaDocument *, const RondaElement *)) {
    if (!is(self->document, self->row.element))
        return false;
    g_autoptr(GPtrArray) members = members_new(self);
    for (guint i = 0; i < members->len; i++)
        if (!is(self->document, members->pdata[i]))
            return false;
    return true;
}

/* A node is hidden and locked with its whole route. */
static bool has_filter(const Row *row) {
    return row->type == ROW_ROUTE || (row->route == RN_NONE && kind_is_placed(row->element->kind));
}

static bool is_pointed_at(RondaOutlineRow *self) {
    GtkWidget *holder = gtk_widget_get_parent(GTK_WIDGET(self));
    GtkStateFlags state = holder ? gtk_widget_get_state_flags(holder) : 0;
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
    return state & GTK_STATE_FLAG_PRELIGHT || (state & GTK_STATE_FLAG_FOCUS_WITHIN && window &&
                                               gtk_window_get_focus_visible(GTK_WINDOW(window)));
}

/* The buttons come out for the pointer or the keyboard, and stay out while they are on. */
static void show_buttons(RondaOutlineRow *self) {
    bool filters = self->filters;
    bool offered = filters && is_pointed_at(self);
    bool locked = filters && self->locked;
    bool hidden = filters && self->hidden;
    gtk_widget_set_visible(self->detail, !offered);
    if (!self->rename && (offered || locked || hidden)) {
        self->rename = box_add(self, icon_button_new("document-edit-symbolic", _("Rename"),
                                                     G_CALLBACK(on_rename), self));
        self->lock = box_add(self, icon_button_new("", "", G_CALLBACK(on_lock), self));
        self->hide = box_add(self, icon_button_new("", "", G_CALLBACK(on_hide), self));
    }
    if (!self->rename)
        return;
    gtk_widget_set_visible(self->rename, offered && self->named);
    gtk_widget_set_visible(self->lock, offered || locked);
    gtk_widget_set_visible(self->hide, offered || hidden);
    icon_button_show(self->lock, locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                     locked ? _("Unlock") : _("Lock"));
    icon_button_show(self->hide, hidden ? "view-conceal-symbolic" : "view-reveal-symbolic",
                     hidden ? _("Show") : _("Hide"));
}

static void show_marks(RondaOutlineRow *self, Contents *contents) {
    const Row *row = &self->row;
    bool is_heading = row->type != ROW_ELEMENT;
    bool is_node = !is_heading && row->route != RN_NONE;
    gtk_widget_set_visible(self->fold, is_heading);
    icon_button_show(self->fold, row->open ? "pan-down-symbolic" : "pan-end-symbolic",
                     row->open ? _("Fold") : _("Unfold"));
    gtk_widget_set_visible(self->mark, !is_heading);
    widget_set_class(self->mark, "node", is_node);
    widget_set_class(self->mark, "spawn", is_node && rn_flag(row->element, RN_SPAWN));
    widget_set_class(self, "nested", row->nested);
    widget_set_class(self, "section", row->type == ROW_SECTION);

    RnSeverity severity;
    gtk_widget_set_visible(self->problem, contents_problem(contents, row, &severity));
    if (gtk_widget_get_visible(self->problem))
        severity_icon_show(self->problem, severity == RN_ERROR);
}

void ronda_outline_row_show(RondaOutlineRow *self, Contents *contents, const Row *row) {
    self->contents = contents;
    self->row = *row;
    self->filters = row->type != ROW_NONE && has_filter(row);
    if (row->type == ROW_NONE)
        return;
    const RnGraph *graph = ronda_document_get_graph(self->document);
    g_autofree char *title = row_title(self->document, row);
    g_autofree char *detail = detail_text(graph, row);
    inscription_show(self->title, title);
    inscription_show(self->detail, detail);
    gtk_inscription_set_nat_chars(GTK_INSCRIPTION(self->detail), *detail ? 11 : 0);
    show_marks(self, contents);

    bool is_section = row->type == ROW_SECTION;
    self->named = !is_section && rn_kind_takes(row->element->kind, RN_ID);
    self->hidden = holds_for_all(self, ronda_document_is_hidden);
    self->locked = holds_for_all(self, ronda_document_is_locked);
    widget_set_class(self, "barred",
                     self->hidden || self->locked ||
                         (!is_section && ronda_document_is_faint(self->document, row->element)));
    show_buttons(self);
}

static gboolean on_frame(GtkWidget *self, GdkFrameClock *clock G_GNUC_UNUSED,
                         gpointer data G_GNUC_UNUSED) {
    show_buttons(RONDA_OUTLINE_ROW(self));
    return G_SOURCE_REMOVE;
}

/* The state flickers as a button takes the focus, and hiding that would lose its click. */
static void on_state(GtkWidget *self) {
    gtk_widget_add_tick_callback(self, on_frame, NULL, NULL);
}

/* The pointer and the keyboard are on the list's own widget round the row. */
static void on_parent(RondaOutlineRow *self) {
    GtkWidget *holder = gtk_widget_get_parent(GTK_WIDGET(self));
    if (!holder)
        return;
    g_signal_connect_object(holder, "state-flags-changed", G_CALLBACK(on_state), self,
                            G_CONNECT_SWAPPED);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(holder), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   self->title, NULL, -1);
}

static void ronda_outline_row_class_init(RondaOutlineRowClass *class) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "line");
}

static void ronda_outline_row_init(RondaOutlineRow *self) {
    self->fold = box_add(self, icon_button_new("", "", G_CALLBACK(on_fold), self));
    gtk_widget_add_css_class(self->fold, "arrow");
    gtk_widget_set_focusable(self->fold, FALSE); /* The left and right keys do it. */
    self->mark = box_add(
        self, g_object_new(GTK_TYPE_BOX, "css-name", "mark", "valign", GTK_ALIGN_CENTER, NULL));
    self->title = box_add(self, inscription_new(NULL));
    gtk_widget_set_hexpand(self->title, TRUE);
    self->detail = box_add(self, inscription_new("detail"));
    gtk_inscription_set_xalign(GTK_INSCRIPTION(self->detail), 1);
    self->problem = box_add(self, gtk_image_new());
    g_signal_connect(self, "notify::parent", G_CALLBACK(on_parent), NULL);
}

GtkWidget *ronda_outline_row_new(RondaDocument *document) {
    RondaOutlineRow *self = g_object_new(ronda_outline_row_get_type(), NULL);
    self->document = document;
    return GTK_WIDGET(self);
}
