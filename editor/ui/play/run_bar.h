/* The strip under the canvas for what a playback has beside its clock: the run, its log, and the
 * seed. It shows only those that the level has a use for, and so nothing for plain patrols. */
#pragma once

#include "ui/panels/panel.h"

G_DECLARE_FINAL_TYPE(RondaRunBar, ronda_run_bar, RONDA, RUN_BAR, RondaPanel)

GtkWidget *ronda_run_bar_new(RondaDocument *document, RondaPlayback *playback);
