/* The inspector's forms: one for all that is selected and, where that is of several kinds, a
 * folded one for each. A search of the level also goes through its defaults. */
#pragma once

#include "ui/inspector/form.h"

G_DECLARE_FINAL_TYPE(RondaSections, ronda_sections, RONDA, SECTIONS, GtkBox)

RondaSections *ronda_sections_new(RondaDocument *document, RondaPlayback *playback);

/* Keeps the array, which must not change. Returns whether there is anything to show. */
bool ronda_sections_show(RondaSections *self, GPtrArray *selection, const char *query);

/* The one for all that is selected. */
RondaForm *ronda_sections_get_form(RondaSections *self);

/* As for a form, in the first that has such a field. */
gboolean ronda_sections_focus(RondaSections *self, RnAttribute attribute);
gboolean ronda_sections_focus_first(RondaSections *self);
