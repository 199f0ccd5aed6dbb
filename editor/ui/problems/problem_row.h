/* One problem in the list: its severity, its message and its fixes. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(RondaProblemRow, ronda_problem_row, RONDA, PROBLEM_ROW, GtkBox)

GtkWidget *ronda_problem_row_new(RondaDocument *document);
void ronda_problem_row_show(RondaProblemRow *self, guint position);

/* In the document's present report; NULL past the last. */
const RnProblem *problem_at(RondaDocument *document, guint position);
