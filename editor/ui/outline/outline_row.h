/* One row of the outline: a route, a section or an element, with its marks and buttons. */
#pragma once

#include "ui/outline/contents.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(RondaOutlineRow, ronda_outline_row, RONDA, OUTLINE_ROW, GtkBox)

/* Its fold and rename buttons activate "outline.fold" and "outline.rename" with its position. */
GtkWidget *ronda_outline_row_new(RondaDocument *document);
void ronda_outline_row_show(RondaOutlineRow *self, Contents *contents, const Row *row);

/* Free with g_free. */
char *row_title(RondaDocument *document, const Row *row);
