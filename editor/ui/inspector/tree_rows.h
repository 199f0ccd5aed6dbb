/* A behaviour tree as a list of indented rows, one of which is chosen and any of which can be
 * dragged. It changes nothing itself.
 *
 * Signals:
 *   "chosen" ()                                     The designer went to another row.
 *   "activated" ()                                  Enter, or a double click.
 *   "dropped" (RondaElement *, const PartPlace *)   A part was dragged to a place. */
#pragma once

#include "edit/trees.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(RondaTreeRows, ronda_tree_rows, RONDA, TREE_ROWS, AdwBin)

RondaTreeRows *ronda_tree_rows_new(void);

/* With the report's problems marked. If the chosen part is gone, so is the row in its place. */
void ronda_tree_rows_show(RondaTreeRows *self, RondaElement *tree, const RnReport *report);

/* Takes effect when the tree is next shown. */
void ronda_tree_rows_choose(RondaTreeRows *self, RondaElement *part);
RondaElement *ronda_tree_rows_get_chosen(RondaTreeRows *self);
void ronda_tree_rows_focus(RondaTreeRows *self);

/* The message of the chosen part's problem, or NULL. */
const char *ronda_tree_rows_get_problem(RondaTreeRows *self);

/* Lights a leaf and all that hold it; nothing for NULL. */
void ronda_tree_rows_light(RondaTreeRows *self, const RondaElement *leaf);
