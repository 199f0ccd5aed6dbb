/* The fields of some elements, in the table's order and groups, and the children of a single one.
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

/* Puts the keyboard in a field, unfolding its group. FALSE if there is no such field. */
gboolean ronda_form_focus(RondaForm *self, RnAttribute attribute);
void ronda_form_focus_first(RondaForm *self);

/* Unfolds the way to an element in the one that is shown, and gives it the keyboard. */
void ronda_form_lead_to(RondaForm *self, RondaElement *element, RnAttribute attribute);
