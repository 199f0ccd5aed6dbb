/* The inspector: the settings of what is selected, or of the level when nothing is. */
#pragma once

#include "ui/panels/panel.h"

G_DECLARE_FINAL_TYPE(RondaInspector, ronda_inspector, RONDA, INSPECTOR, RondaPanel)

/* It scrolls by itself, and looks best about 280 pixels wide. */
GtkWidget *ronda_inspector_new(RondaDocument *document, RondaPlayback *playback);

/* Puts the keyboard in an attribute's field, such as RN_ID to rename. False if there is none. */
gboolean ronda_inspector_focus(RondaInspector *self, RnAttribute attribute);

/* Applies what is being typed in a field, as Enter would. Call it before saving or exporting. */
void ronda_inspector_commit(RondaInspector *self);

/* Selects an element of the level, or the one that holds it, and unfolds the way to its field. */
void ronda_inspector_lead_to(RondaInspector *self, RondaElement *element, RnAttribute attribute);

/* Unfolds the list of the selection's children of a kind, or the level's. */
void ronda_inspector_open_list(RondaInspector *self, RnKind kind);

/* Puts the keyboard in a search of the fields. */
void ronda_inspector_search(RondaInspector *self);
