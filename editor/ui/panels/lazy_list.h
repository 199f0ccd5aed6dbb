/* A list view over rows that are only numbered. It keeps nothing for a row and is told nothing of
 * a change but the new count, so its cost is that of the rows in sight, however long it is. */
#pragma once

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(RondaLazyList, ronda_lazy_list, RONDA, LAZY_LIST, GObject)

/* A position may be past the end, for the moment between a change and ronda_lazy_list_update. */
typedef struct LazyRows {
    GtkWidget *(*create)(gpointer owner);
    void (*show)(gpointer owner, GtkWidget *row, guint position);

    /* Both NULL for a list without a selection. `only` is for a selection that starts afresh. */
    gboolean (*is_selected)(gpointer owner, guint position);
    void (*select)(gpointer owner, GtkBitset *chosen, GtkBitset *dropped, gboolean only);
} LazyRows;

/* Becomes the view's model, which keeps it. All rows must be of one height. */
RondaLazyList *ronda_lazy_list_new(GtkListView *view, const LazyRows *rows, gpointer owner);

/* Any row may be different. */
void ronda_lazy_list_update(RondaLazyList *self, guint count);
void ronda_lazy_list_update_selection(RondaLazyList *self);

void ronda_lazy_list_scroll_to(RondaLazyList *self, guint position);

/* The row at a position near those in sight, and the one that has the keyboard; or NULL. */
GtkWidget *ronda_lazy_list_get_row(RondaLazyList *self, guint position);
GtkWidget *ronda_lazy_list_get_focus(RondaLazyList *self);

/* Of a widget that `create` made. */
guint lazy_row_position(gpointer row);
