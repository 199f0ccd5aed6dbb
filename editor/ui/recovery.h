/* Offering back the work that a crash left in drafts. */
#pragma once

#include <gtk/gtk.h>

/* Asks once about them all. Each that is restored gets a tab. */
void offer_drafts(GtkWindow *window);
