/* A fold with a check for each patrol, which keeps tuning off it. */
#pragma once

#include "ui/panels/panel.h"

#define RONDA_TYPE_LOCKS (ronda_locks_get_type())
G_DECLARE_FINAL_TYPE(RondaLocks, ronda_locks, RONDA, LOCKS, RondaPanel)

GtkWidget *ronda_locks_new(RondaDocument *document, RondaPlayback *playback);
