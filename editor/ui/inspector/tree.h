/* A behaviour tree in the inspector: its rows, the buttons and keys that shape it, the fields of
 * the chosen part, and the running branch. */
#pragma once

#include "play/playback.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(RondaTree, ronda_tree, RONDA, TREE, GtkBox)

RondaTree *ronda_tree_new(RondaDocument *document, RondaPlayback *playback);
void ronda_tree_show(RondaTree *self, RondaElement *tree);

/* Chooses a part of the tree that is shown, and gives its row the keyboard. */
void ronda_tree_lead_to(RondaTree *self, RondaElement *part);
