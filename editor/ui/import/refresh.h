/* A bar that offers Refresh when an imported level's map has changed, and carries it out. */
#pragma once

#include "document/document.h"

#include <adwaita.h>

#define RONDA_TYPE_REFRESH_BAR (ronda_refresh_bar_get_type())
G_DECLARE_FINAL_TYPE(RondaRefreshBar, ronda_refresh_bar, RONDA, REFRESH_BAR, AdwBin)

/* It takes no room until it has something to say. */
GtkWidget *ronda_refresh_bar_new(RondaDocument *document);

/* Takes the map's walls and art anew, in the background, and then as one step to undo. */
void ronda_refresh_bar_refresh(GtkWidget *bar);
