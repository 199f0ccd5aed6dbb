/* The list of the level's problems, each leading to its place and offering its fixes.
 *
 * Signals:
 *   "field-wanted" (RondaElement *, RnAttribute)   A problem with no place was chosen. */
#pragma once

#include "ui/panels/panel.h"

G_DECLARE_FINAL_TYPE(RondaProblems, ronda_problems, RONDA, PROBLEMS, RondaPanel)

/* Goes under the canvas. It takes no room while there is no problem, and one line while folded. */
GtkWidget *ronda_problems_new(RondaDocument *document, RondaPlayback *playback);

/* Unfolds the list. */
void ronda_problems_open(RondaProblems *self);

/* Unfolds it, and selects and reveals the first problem. Errors come before warnings. */
void ronda_problems_go_to_first(RondaProblems *self);
