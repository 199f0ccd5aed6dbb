/* The timeline: the playback's controls, and the selected route's walks and waits as bars. */
#pragma once

#include "ui/panels/panel.h"

G_DECLARE_FINAL_TYPE(RondaTimeline, ronda_timeline, RONDA, TIMELINE, RondaPanel)

/* Goes along the bottom of the window. */
GtkWidget *ronda_timeline_new(RondaDocument *document, RondaPlayback *playback);

/* Shows a widget at its right end, such as the pointer's position and the zoom. */
void ronda_timeline_set_status(RondaTimeline *self, GtkWidget *status);
