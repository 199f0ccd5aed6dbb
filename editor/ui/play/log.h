/* The list of what has happened in play. Choosing a row goes to that moment and that enemy. */
#pragma once

#include "ui/panels/panel.h"

G_DECLARE_FINAL_TYPE(RondaLog, ronda_log, RONDA, LOG, RondaPanel)

GtkWidget *ronda_log_new(RondaDocument *document, RondaPlayback *playback);
