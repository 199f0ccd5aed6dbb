/* The outline: the level's routes with their nodes, and everything else in it, as a list.
 *
 * Signals:
 *   "context-menu" (GtkWidget *row, double x, double y)   Asks for a menu for the selection. */
#pragma once

#include "ui/panels/panel.h"

G_DECLARE_FINAL_TYPE(RondaOutline, ronda_outline, RONDA, OUTLINE, RondaPanel)

/* It scrolls by itself, and looks best about 240 pixels wide. */
GtkWidget *ronda_outline_new(RondaDocument *document, RondaPlayback *playback);

/* Puts the keyboard in the search field. */
void ronda_outline_search(RondaOutline *self);
