/* A list view over rows that are only numbered. */
#include "ui/panels/lazy_list.h"

#include "ui/panels/widgets.h"

#include <stdbool.h>

enum {
    SPARE_ROWS = 4, /* Kept up to date on either side of those in sight. */
};

typedef struct RowSlot {
    GtkListItem *item;
    guint update; /* The one that it shows. */
} RowSlot;

struct _RondaLazyList {
    GObject parent;
    GtkListView *view;
    const LazyRows *rows;
    gpointer owner;
    guint count;
    guint update;
    GPtrArray *bound; /* Slots. GTK keeps some two hundred, of which few are in sight. */
    guint tick;
};

static void list_model_init(GListModelInterface *interface);
static void selection_model_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(RondaLazyList, ronda_lazy_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static GType get_item_type(GListModel *model G_GNUC_UNUSED) {
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model) {
    return RONDA_LAZY_LIST(model)->count;
}

static gpointer get_item(GListModel *model, guint position) {
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface) {
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static gboolean is_selected(GtkSelectionModel *model, guint position) {
    RondaLazyList *self = RONDA_LAZY_LIST(model);
    return self->rows->is_selected && self->rows->is_selected(self->owner, position);
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask) {
    RondaLazyList *self = RONDA_LAZY_LIST(model);
    if (!self->rows->select)
        return FALSE;
    g_autoptr(GtkBitset) chosen = gtk_bitset_copy(selected);
    g_autoptr(GtkBitset) dropped = gtk_bitset_copy(mask);
    gtk_bitset_intersect(chosen, mask);
    gtk_bitset_subtract(dropped, selected);
    gboolean only = gtk_bitset_get_size(mask) >= self->count && !gtk_bitset_is_empty(chosen);
    self->rows->select(self->owner, chosen, dropped, only);
    return TRUE;
}

static void selection_model_init(GtkSelectionModelInterface *interface) {
    interface->is_selected = is_selected;
    interface->set_selection = set_selection;
}

static RowSlot *slot_of(gpointer row) {
    return g_object_get_data(row, "slot");
}

guint lazy_row_position(gpointer row) {
    return gtk_list_item_get_position(slot_of(row)->item);
}

static void show_slot(RondaLazyList *self, RowSlot *slot) {
    slot->update = self->update;
    self->rows->show(self->owner, gtk_list_item_get_child(slot->item),
                     gtk_list_item_get_position(slot->item));
}

static void on_setup(RondaLazyList *self, GtkListItem *item) {
    GtkWidget *row = self->rows->create(self->owner);
    RowSlot *slot = g_new0(RowSlot, 1);
    slot->item = item;
    g_object_set_data_full(G_OBJECT(row), "slot", slot, g_free);
    gtk_list_item_set_child(item, row);
}

/* Every row is left selectable, since GTK 4.8 gives the keyboard to no other. Where none is ever
 * selected, a click leaves the keyboard where it is. */
static void on_bind(RondaLazyList *self, GtkListItem *item) {
    GtkWidget *row = gtk_list_item_get_child(item);
    RowSlot *slot = slot_of(row);
    gtk_widget_set_focus_on_click(gtk_widget_get_parent(row), self->rows->select != NULL);
    g_ptr_array_add(self->bound, slot);
    show_slot(self, slot);
}

static void on_unbind(RondaLazyList *self, GtkListItem *item) {
    g_ptr_array_remove_fast(self->bound, slot_of(gtk_list_item_get_child(item)));
}

static void show_rows_in_sight(RondaLazyList *self) {
    int height = 1;
    for (guint i = 0; i < self->bound->len && height == 1; i++) {
        GtkWidget *row = gtk_list_item_get_child(((RowSlot *)self->bound->pdata[i])->item);
        height = MAX(1, gtk_widget_get_allocated_height(gtk_widget_get_parent(row)));
    }
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view));
    double top = gtk_adjustment_get_value(scroll) / height;
    double bottom = top + gtk_adjustment_get_page_size(scroll) / height;
    for (guint i = 0; i < self->bound->len; i++) {
        RowSlot *slot = self->bound->pdata[i];
        double position = gtk_list_item_get_position(slot->item);
        bool in_sight = position > top - SPARE_ROWS && position < bottom + SPARE_ROWS;
        if (slot->update != self->update && (in_sight || height == 1))
            show_slot(self, slot);
    }
}

static gboolean on_frame(GtkWidget *view G_GNUC_UNUSED, GdkFrameClock *clock G_GNUC_UNUSED,
                         gpointer data) {
    RONDA_LAZY_LIST(data)->tick = 0;
    show_rows_in_sight(data);
    return G_SOURCE_REMOVE;
}

static void on_scrolled(RondaLazyList *self) {
    if (self->view && !self->tick)
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self->view), on_frame,
                                                  g_object_ref(self), g_object_unref);
}

void ronda_lazy_list_update(RondaLazyList *self, guint count) {
    guint kept = MIN(count, self->count);
    guint removed = self->count - kept;
    self->count = count;
    self->update++;
    if (removed || count > kept)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, removed, count - kept);
    show_rows_in_sight(self);
}

void ronda_lazy_list_update_selection(RondaLazyList *self) {
    if (self->count)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, self->count);
}

void ronda_lazy_list_scroll_to(RondaLazyList *self, guint position) {
    if (position < self->count)
        gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", position);
}

GtkWidget *ronda_lazy_list_get_row(RondaLazyList *self, guint position) {
    for (guint i = 0; i < self->bound->len; i++) {
        GtkListItem *item = ((RowSlot *)self->bound->pdata[i])->item;
        if (gtk_list_item_get_position(item) == position)
            return gtk_list_item_get_child(item);
    }
    return NULL;
}

GtkWidget *ronda_lazy_list_get_focus(RondaLazyList *self) {
    GtkWidget *holder = gtk_widget_get_focus_child(GTK_WIDGET(self->view));
    return holder && widget_has_keyboard(holder) ? gtk_widget_get_first_child(holder) : NULL;
}

/* Tab goes through the buttons of one row and then leaves the list, not on through every row. */
static gboolean on_key(RondaLazyList *self, guint key) {
    GtkWidget *row = ronda_lazy_list_get_focus(self);
    if (!row || (key != GDK_KEY_Tab && key != GDK_KEY_ISO_Left_Tab))
        return GDK_EVENT_PROPAGATE;
    GtkDirectionType way = key == GDK_KEY_Tab ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD;
    if (way == GTK_DIR_TAB_BACKWARD && widget_has_keyboard(row))
        return GDK_EVENT_PROPAGATE;
    if (way == GTK_DIR_TAB_FORWARD && gtk_widget_child_focus(row, way))
        return GDK_EVENT_STOP;
    GtkWidget *view = GTK_WIDGET(self->view);
    gtk_widget_set_can_focus(view, FALSE);
    gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_root(view)), way);
    gtk_widget_set_can_focus(view, TRUE);
    return GDK_EVENT_STOP;
}

static void finalize(GObject *object) {
    RondaLazyList *self = RONDA_LAZY_LIST(object);
    g_clear_weak_pointer(&self->view);
    g_ptr_array_unref(self->bound);
    G_OBJECT_CLASS(ronda_lazy_list_parent_class)->finalize(object);
}

static void ronda_lazy_list_class_init(RondaLazyListClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void ronda_lazy_list_init(RondaLazyList *self) {
    self->bound = g_ptr_array_new();
}

static void follow(gpointer source, const char *signal, GCallback handler, RondaLazyList *self) {
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

RondaLazyList *ronda_lazy_list_new(GtkListView *view, const LazyRows *rows, gpointer owner) {
    g_autoptr(RondaLazyList) self = g_object_new(ronda_lazy_list_get_type(), NULL);
    g_set_weak_pointer(&self->view, view);
    self->rows = rows;
    self->owner = owner;
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    follow(factory, "setup", G_CALLBACK(on_setup), self);
    follow(factory, "bind", G_CALLBACK(on_bind), self);
    follow(factory, "unbind", G_CALLBACK(on_unbind), self);
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(view));
    follow(scroll, "changed", G_CALLBACK(on_scrolled), self);
    follow(scroll, "value-changed", G_CALLBACK(on_scrolled), self);
    widget_on_key(view, G_CALLBACK(on_key), self);
    gtk_list_view_set_factory(view, factory);
    gtk_list_view_set_model(view, GTK_SELECTION_MODEL(self));
    return self;
}
