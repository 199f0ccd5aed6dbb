/* The outline: the level's routes with their nodes, and everything else in it, as a list. */
#include "ui/outline/outline.h"

#include "base/i18n.h"
#include "document/view.h"
#include "edit/edit.h"
#include "ui/outline/layer_bar.h"
#include "ui/outline/outline_row.h"
#include "ui/panels/entry.h"
#include "ui/panels/lazy_list.h"
#include "ui/panels/widgets.h"

struct _RondaOutline {
    RondaPanel parent;
    GtkWidget *search;
    GtkWidget *column;
    GtkListView *view;
    GtkWidget *empty;
    RondaLayerBar *layer_bar;
    RondaLazyList *list;
    Contents *contents;
    GPtrArray *selection; /* The last one seen, so that only a new one is scrolled to. */
    guint count;
    GtkPopover *renamer;
    RondaEntry *new_name;
    Row renamed;
};

G_DEFINE_FINAL_TYPE(RondaOutline, ronda_outline, RONDA_TYPE_PANEL)

static const RnGraph *graph_of(RondaOutline *self) {
    return ronda_document_get_graph(panel_document(self));
}

static void show_row(gpointer owner, GtkWidget *widget, guint position) {
    RondaOutline *self = owner;
    Row row = contents_row(self->contents, position);
    ronda_outline_row_show(RONDA_OUTLINE_ROW(widget), self->contents, &row);
}

/* The selection, both ways. */

static gboolean is_selected(gpointer owner, guint position) {
    RondaOutline *self = owner;
    RondaDocument *document = panel_document(self);
    Row row = contents_row(self->contents, position);
    if (row.type == ROW_ELEMENT)
        return ronda_document_is_selected(document, row.element);
    if (row.type == ROW_NONE || (int32_t)ronda_document_get_selection(document)->len < row.count ||
        (row.type == ROW_ROUTE && !ronda_document_is_selected(document, row.element)))
        return FALSE;
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    contents_gather(self->contents, &row, members);
    for (guint i = 0; i < members->len; i++)
        if (!ronda_document_is_selected(document, members->pdata[i]))
            return FALSE;
    return TRUE;
}

/* Returns whether the selection is new. */
static bool take_selection(RondaOutline *self) {
    GPtrArray *selection = ronda_document_get_selection(panel_document(self));
    if (selection == self->selection)
        return false;
    g_clear_pointer(&self->selection, g_ptr_array_unref);
    self->selection = g_ptr_array_ref(selection);
    return true;
}

static void select_pickable(RondaDocument *document, GPtrArray *elements, SelectMode mode) {
    guint count = 0;
    for (guint i = 0; i < elements->len; i++)
        if (ronda_document_is_pickable(document, elements->pdata[i]))
            elements->pdata[count++] = elements->pdata[i];
    ronda_document_select(document, (RondaElement **)elements->pdata, count, mode);
}

static void select_positions(RondaOutline *self, GtkBitset *positions, SelectMode mode) {
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    GtkBitsetIter each;
    guint position;
    for (gboolean more = gtk_bitset_iter_init_first(&each, positions, &position); more;
         more = gtk_bitset_iter_next(&each, &position)) {
        Row row = contents_row(self->contents, position);
        contents_gather(self->contents, &row, elements);
    }
    select_pickable(panel_document(self), elements, mode);
}

static void select_rows(gpointer owner, GtkBitset *chosen, GtkBitset *dropped, gboolean only) {
    RondaOutline *self = owner;
    if (!only)
        select_positions(self, dropped, SELECT_REMOVE);
    select_positions(self, chosen, only ? SELECT_REPLACE : SELECT_ADD);
    take_selection(self);
    ronda_lazy_list_update_selection(self->list);
}

static void on_activate(RondaOutline *self, guint position) {
    Row row = contents_row(self->contents, position);
    g_autoptr(GPtrArray) elements = g_ptr_array_new();
    contents_gather(self->contents, &row, elements);
    if (!elements->len)
        return;
    RnBox box = element_box(elements->pdata[0]);
    for (guint i = 1; i < elements->len; i++)
        box = rn_box_union(box, element_box(elements->pdata[i]));
    select_pickable(panel_document(self), elements, SELECT_REPLACE);
    if (!rn_box_is_empty(box))
        ronda_document_reveal(panel_document(self), box);
}

static void update_list(RondaOutline *self, bool rows_moved) {
    guint count = contents_count(self->contents);
    ronda_lazy_list_update(self->list, count);
    if (rows_moved || count != self->count)
        ronda_lazy_list_update_selection(self->list);
    self->count = count;
    gtk_widget_set_visible(self->empty, count == 0);
    gtk_label_set_label(GTK_LABEL(self->empty), *gtk_editable_get_text(GTK_EDITABLE(self->search))
                                                    ? _("Nothing has that name.")
                                                    : _("Routes and walls are listed here."));
}

static void refresh(RondaPanel *panel) {
    RondaOutline *self = RONDA_OUTLINE(panel);
    bool is_new = take_selection(self);
    guint position = G_MAXUINT;
    if (is_new && self->selection->len == 1)
        position = contents_uncover(self->contents, self->selection->pdata[0]);
    update_list(self, is_new || !ronda_document_in_step(panel_document(self)));
    ronda_lazy_list_scroll_to(self->list, position);
    ronda_layer_bar_refresh(self->layer_bar);
    if (contents_are_provisional(self->contents))
        panel_queue_refresh(self);
}

/* Folding, renaming and the menu. */

static void set_open(RondaOutline *self, const Row *row, bool open) {
    if (row->count && *gtk_editable_get_text(GTK_EDITABLE(self->search))) {
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
        guint position = contents_uncover(self->contents, row->element);
        update_list(self, true);
        ronda_lazy_list_scroll_to(self->list, position);
    } else if (row->count) {
        contents_set_open(self->contents, row, open);
        update_list(self, true);
    }
}

static void on_fold(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *position) {
    RondaOutline *self = RONDA_OUTLINE(widget);
    Row row = contents_row(self->contents, g_variant_get_uint32(position));
    set_open(self, &row, !row.open);
}

static gboolean apply_name(gpointer owner, const char *name, GError **error) {
    RondaOutline *self = owner;
    RondaDocument *document = panel_document(self);
    if (self->renamed.type == ROW_ROUTE)
        return edit_name_route(document, self->renamed.element, name, error);
    return edit_rename(document, self->renamed.element, name, error);
}

static void on_name_entered(RondaOutline *self) {
    if (!ronda_entry_get_cause(self->new_name))
        gtk_popover_popdown(self->renamer);
}

static void on_rename(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *position) {
    RondaOutline *self = RONDA_OUTLINE(widget);
    Row row = contents_row(self->contents, g_variant_get_uint32(position));
    GtkWidget *line = ronda_lazy_list_get_row(self->list, g_variant_get_uint32(position));
    graphene_rect_t bounds;
    if (row.type == ROW_NONE || row.type == ROW_SECTION ||
        !rn_kind_takes(row.element->kind, RN_ID) || !line ||
        !gtk_widget_compute_bounds(line, widget, &bounds))
        return;
    self->renamed = row;
    const char *name = row.type == ROW_ROUTE ? graph_of(self)->routes[row.route].name
                                             : rn_string(row.element, RN_ID);
    ronda_entry_show(self->new_name, name ? name : "");
    ronda_entry_revert(self->new_name);
    g_autofree char *title = row_title(panel_document(self), &row);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->new_name), title);
    gtk_popover_set_pointing_to(self->renamer,
                                &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                                (int)bounds.size.width, (int)bounds.size.height});
    gtk_popover_popup(self->renamer);
    gtk_widget_grab_focus(GTK_WIDGET(self->new_name));
}

static void ask_for_menu(RondaOutline *self, GtkWidget *line, double x, double y) {
    guint position = lazy_row_position(line);
    if (!is_selected(self, position)) {
        g_autoptr(GtkBitset) row = gtk_bitset_new_range(position, 1);
        select_rows(self, row, NULL, TRUE);
    }
    if (ronda_document_get_selection(panel_document(self))->len > 0)
        g_signal_emit_by_name(self, "context-menu", line, x, y);
}

static void on_right_click(GtkGesture *gesture, int count G_GNUC_UNUSED, double x, double y,
                           RondaOutline *self) {
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    ask_for_menu(self, gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture)), x, y);
}

static GtkWidget *create_row(gpointer self) {
    GtkWidget *row = ronda_outline_row_new(panel_document(self));
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect(click, "pressed", G_CALLBACK(on_right_click), self);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
    return row;
}

static gboolean on_list_key(RondaOutline *self, guint key) {
    GtkWidget *line = ronda_lazy_list_get_focus(self->list);
    if (line && key == GDK_KEY_Menu) {
        ask_for_menu(self, line, gtk_widget_get_width(line) / 2.0, gtk_widget_get_height(line));
        return GDK_EVENT_STOP;
    }
    if (!line || (key != GDK_KEY_Left && key != GDK_KEY_Right && key != GDK_KEY_F2))
        return GDK_EVENT_PROPAGATE;
    Row row = contents_row(self->contents, lazy_row_position(line));
    if (key == GDK_KEY_F2)
        gtk_widget_activate_action(line, "outline.rename", "u", lazy_row_position(line));
    else
        set_open(self, &row, key == GDK_KEY_Right);
    return GDK_EVENT_STOP;
}

/* Searching. */

static void on_search(RondaOutline *self) {
    contents_search(self->contents, gtk_editable_get_text(GTK_EDITABLE(self->search)));
    update_list(self, true);
    ronda_lazy_list_scroll_to(self->list, 0);
}

static void on_search_entered(RondaOutline *self) {
    if (*gtk_editable_get_text(GTK_EDITABLE(self->search)))
        on_activate(self, 0);
}

static void on_search_stopped(RondaOutline *self) {
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    g_clear_pointer(&self->selection, g_ptr_array_unref);
    panel_queue_refresh(self);
}

void ronda_outline_search(RondaOutline *self) {
    gtk_widget_grab_focus(self->search);
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
}

static void dispose(GObject *object) {
    RondaOutline *self = RONDA_OUTLINE(object);
    if (self->renamer)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->renamer)));
    G_OBJECT_CLASS(ronda_outline_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
    RondaOutline *self = RONDA_OUTLINE(object);
    contents_free(self->contents);
    g_clear_pointer(&self->selection, g_ptr_array_unref);
    G_OBJECT_CLASS(ronda_outline_parent_class)->finalize(object);
}

static void ronda_outline_class_init(RondaOutlineClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    g_signal_new("context-menu", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 3, GTK_TYPE_WIDGET, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "outline");
    gtk_widget_class_install_action(widget, "outline.fold", "u", on_fold);
    gtk_widget_class_install_action(widget, "outline.rename", "u", on_rename);
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/outline/outline.ui");
    gtk_widget_class_bind_template_child(widget, RondaOutline, search);
    gtk_widget_class_bind_template_child(widget, RondaOutline, column);
    gtk_widget_class_bind_template_child(widget, RondaOutline, view);
    gtk_widget_class_bind_template_child(widget, RondaOutline, empty);
    gtk_widget_class_bind_template_callback(widget, on_activate);
    gtk_widget_class_bind_template_callback(widget, on_search);
    gtk_widget_class_bind_template_callback(widget, on_search_entered);
    gtk_widget_class_bind_template_callback(widget, on_search_stopped);
}

static void ronda_outline_init(RondaOutline *self) {
    static const LazyRows rows = {create_row, show_row, is_selected, select_rows};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->list = ronda_lazy_list_new(self->view, &rows, self);
    self->layer_bar = box_add(self->column, ronda_layer_bar_new());
    widget_on_key(self->view, G_CALLBACK(on_list_key), self);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->new_name = box_add(box, ronda_entry_new(_("New Name"), apply_name, NULL, self));
    gtk_editable_set_width_chars(GTK_EDITABLE(self->new_name), 20);
    g_signal_connect_swapped(self->new_name, "activate", G_CALLBACK(on_name_entered), self);
    box_add(box, ronda_entry_new_cause_label(self->new_name));
    self->renamer = g_object_new(GTK_TYPE_POPOVER, "child", box, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->renamer), GTK_WIDGET(self));
}

GtkWidget *ronda_outline_new(RondaDocument *document, RondaPlayback *playback) {
    RondaOutline *self = ronda_panel_new(ronda_outline_get_type(), document, playback);
    self->contents = contents_new(document);
    return GTK_WIDGET(self);
}
