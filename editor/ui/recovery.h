/* Offering back the work that a crash left in drafts. */
#pragma once

#include <gtk/gtk.h>

/* Asks about each draft in turn, the newest first. */
void offer_drafts(GtkWindow *window);
