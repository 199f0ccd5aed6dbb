/* The fields of some elements, in the table's order, and the children of a single one.
 * Widgets are made when first needed and then kept, so nothing is rebuilt under the user. */
#pragma once

#include "play/playback.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(RondaForm, ronda_form, RONDA, FORM, GtkBox)

/* A form on `one_line` has bare fields side by side. */
RondaForm *ronda_form_new(RondaDocument *document, RondaPlayback *playback, bool one_line);

/* Keeps the array, which must not change. */
void ronda_form_show(RondaForm *self, GPtrArray *elements);

/* With a NULL element, one of the kind is added by the first edit. */
void ronda_form_show_one(RondaForm *self, RondaElement *element, RnKind kind);

/* From the next showing on, it has only the fields and lists that fit these words, if any. */
void ronda_form_set_query(RondaForm *self, const char *query);

/* It leaves out the fields of another form, which must last as long. */
void ronda_form_set_outer(RondaForm *self, RondaForm *outer);

bool ronda_form_is_empty(RondaForm *self);

/* Puts the keyboard in a field, unfolding its group. FALSE if there is no such field. */
gboolean ronda_form_focus(RondaForm *self, RnAttribute attribute);
gboolean ronda_form_focus_first(RondaForm *self);

/* Unfolds the way to the list of a kind, and then does as ronda_children_open. NULL if none. */
RondaForm *ronda_form_open(RondaForm *self, RnKind kind, RondaElement *child);

/* Unfolds the way to an element in the one that is shown, and gives it the keyboard. */
void ronda_form_lead_to(RondaForm *self, RondaElement *element, RnAttribute attribute);
