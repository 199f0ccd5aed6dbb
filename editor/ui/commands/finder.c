/* The command palette: a search of everything, which does or shows what is chosen. */
#include "ui/commands/finder.h"

#include "base/i18n.h"
#include "edit/edit.h"
#include "level/elements.h"
#include "ui/commands/finds.h"
#include "ui/look.h"
#include "ui/panels/widgets.h"
#include "ui/window.h"

enum {
    WIDTH = 520,
    HEIGHT = 340,
    TOP = 56,
};

G_DECLARE_FINAL_TYPE(RondaFinder, ronda_finder, RONDA, FINDER, GtkPopover)

struct _RondaFinder {
    GtkPopover parent;
    GtkWindow *window;
    GtkEditable *entry;
    GtkListBox *list;
    GtkScrolledWindow *scroller;
};

G_DEFINE_FINAL_TYPE(RondaFinder, ronda_finder, GTK_TYPE_POPOVER)

static const char finder_key[] = "ronda-finder";

/* Finds are not kept, since the level may be reloaded or closed while they are listed. */
static GArray *search(RondaFinder *self) {
    return finds_for(gtk_editable_get_text(self->entry), workspace_of(self->window)->document,
                     G_ACTION_GROUP(self->window));
}

/* Doing what was chosen. */

static void go_to_field(Workspace *workspace, const Find *find) {
    RondaElement *holder = find->element;
    bool is_level = holder && holder->kind == RN_KIND_LEVEL;
    workspace_edit_attribute(workspace, RN_ATTRIBUTE_COUNT);
    if (holder && (is_level || find->type == FIND_LIST))
        ronda_document_select_only(workspace->document, is_level ? NULL : holder);
    if (find->type == FIND_LIST)
        ronda_inspector_open_list(workspace->inspector, find->kind);
    else if (holder && !is_level)
        ronda_inspector_lead_to(workspace->inspector, holder, find->attribute);
    else
        ronda_inspector_focus(workspace->inspector, find->attribute);
}

static void go_to_element(Workspace *workspace, const Find *find) {
    RondaDocument *document = workspace->document;
    ronda_document_select_only(document, find->element);
    if (find->type == FIND_ROUTE)
        edit_select_routes(document);
    const GPtrArray *selection = ronda_document_get_selection(document);
    RnBox box = element_box(find->element);
    for (guint i = 0; i < selection->len; i++)
        box = rn_box_union(box, element_box(selection->pdata[i]));
    if (rn_box_is_empty(box))
        workspace_edit_attribute(workspace, RN_ATTRIBUTE_COUNT);
    else
        ronda_document_reveal(document, box);
}

static void carry_out(Workspace *workspace, const Find *find) {
    if (find->type == FIND_COMMAND)
        g_action_group_activate_action(G_ACTION_GROUP(workspace->window), find->name, NULL);
    else if (find->type == FIND_TOOL)
        g_object_set(workspace->canvas, "tool", find->name, NULL);
    else if (find->type == FIND_SETTING || find->type == FIND_LIST)
        go_to_field(workspace, find);
    else
        go_to_element(workspace, find);
}

static void choose(RondaFinder *self, GtkListBoxRow *row) {
    g_autoptr(GArray) finds = search(self);
    guint index = row ? (guint)gtk_list_box_row_get_index(row) : G_MAXUINT;
    const Find *find = index < finds->len ? &g_array_index(finds, Find, index) : NULL;
    if (!find || !find->available ||
        !g_str_equal(find->title, gtk_widget_get_name(GTK_WIDGET(row)))) {
        gtk_widget_error_bell(GTK_WIDGET(self));
        return;
    }
    gtk_popover_popdown(GTK_POPOVER(self));
    carry_out(workspace_of(self->window), find);
}

/* The list. */

static GtkWidget *row_new(const Find *find) {
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    box_add(line, label_new(find->title, "title"));
    gtk_widget_set_hexpand(box_add(line, label_new(find->detail, "detail")), TRUE);
    guint key;
    GdkModifierType modifiers;
    if (find->keys && gtk_accelerator_parse(find->keys, &key, &modifiers)) {
        g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
        box_add(line, label_new(keys, "detail"));
    }
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, "name", find->title,
                                  "focusable", FALSE, NULL);
    widget_set_name(row, find->title);
    widget_set_class(row, "unavailable", !find->available);
    return row;
}

static void list_finds(RondaFinder *self) {
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_autoptr(GArray) finds = search(self);
    for (guint i = 0; i < finds->len; i++)
        gtk_list_box_append(self->list, row_new(&g_array_index(finds, Find, i)));
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

/* The keyboard stays in the entry, so that typing goes on after the arrows. */
static gboolean on_key(RondaFinder *self, guint key) {
    int way = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (way && row)
        row = gtk_list_box_get_row_at_index(self->list, gtk_list_box_row_get_index(row) + way);
    graphene_rect_t bounds;
    if (way && row) {
        gtk_list_box_select_row(self->list, row);
        if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
            gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(self->scroller),
                                      bounds.origin.y, bounds.origin.y + bounds.size.height);
    }
    return way != 0;
}

static void on_enter(RondaFinder *self) {
    choose(self, gtk_list_box_get_selected_row(self->list));
}

static void remove_finder(gpointer data) {
    g_autoptr(GtkWidget) finder = data;
    if (gtk_widget_get_parent(finder))
        gtk_widget_unparent(finder);
}

/* It is made anew each time, since GTK 4.8 loses the next click on the place of one that is kept.
 */
static void closed(GtkPopover *popover) {
    GtkWindow *window = RONDA_FINDER(popover)->window;
    RondaCanvas *canvas = workspace_of(window)->canvas;
    g_object_set_data(G_OBJECT(window), finder_key, NULL);
    gtk_window_set_focus(window, canvas ? GTK_WIDGET(canvas) : NULL);
    g_idle_add_once(remove_finder, g_object_ref(popover));
}

static void ronda_finder_class_init(RondaFinderClass *class) {
    GTK_POPOVER_CLASS(class)->closed = closed;
    look_add_style("/org/ronda/Editor/panels/finder.css");
}

static void ronda_finder_init(RondaFinder *self) {
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    self->entry = box_add(column, g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                                               _("A command, a tool, a setting or a name"), NULL));
    widget_set_name(self->entry, _("Search Everything"));
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(list_finds), self);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_enter), self);
    g_signal_connect_swapped(self->entry, "stop-search", G_CALLBACK(gtk_popover_popdown), self);
    widget_on_key(self->entry, G_CALLBACK(on_key), self);

    self->list = GTK_LIST_BOX(gtk_list_box_new());
    widget_set_name(self->list, _("Results"));
    gtk_list_box_set_placeholder(self->list, label_new(_("Nothing has that name."), "nothing"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(choose), self);
    self->scroller =
        box_add(column, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "width-request", WIDTH, "height-request",
                                     HEIGHT, "child", self->list, NULL));
    gtk_popover_set_child(GTK_POPOVER(self), column);
    gtk_popover_set_has_arrow(GTK_POPOVER(self), FALSE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "finder");
}

void finder_show(GtkWindow *window, const char *query) {
    GtkWidget *content = adw_application_window_get_content(ADW_APPLICATION_WINDOW(window));
    RondaFinder *self = g_object_get_data(G_OBJECT(window), finder_key);
    if (!self) {
        self = g_object_new(ronda_finder_get_type(), NULL);
        self->window = window;
        gtk_widget_set_parent(GTK_WIDGET(self), content);
        g_object_set_data(G_OBJECT(window), finder_key, self);
    }
    workspace_settle(workspace_of(window));
    commands_refresh(workspace_of(window));
    gtk_editable_set_text(self->entry, query);
    list_finds(self);
    gtk_popover_set_pointing_to(GTK_POPOVER(self),
                                &(GdkRectangle){gtk_widget_get_width(content) / 2, TOP, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    gtk_editable_set_position(self->entry, -1);
}
