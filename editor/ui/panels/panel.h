/* What the panels share: a document, its playback, and catching up with them once a frame. */
#pragma once

#include "play/playback.h"

#include <adwaita.h>

#define RONDA_TYPE_PANEL (ronda_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(RondaPanel, ronda_panel, RONDA, PANEL, AdwBin)

struct _RondaPanelClass {
    AdwBinClass parent_class;

    /* Shows the document as it is now. Runs before a frame, and only while the panel is seen. */
    void (*refresh)(RondaPanel *self);
};

/* A panel of a derived type. */
gpointer ronda_panel_new(GType type, RondaDocument *document, RondaPlayback *playback);

/* These take the panel, or any widget in it. */
RondaDocument *panel_document(gpointer widget);
RondaPlayback *panel_playback(gpointer widget);
void panel_queue_refresh(gpointer widget);

/* Refreshes at once, for a caller that needs the widgets to be up to date. */
void ronda_panel_refresh(RondaPanel *self);

/* A sentence, with the readable name of each element in place of its id. Free with g_free. */
char *panel_in_words(gpointer widget, const char *text);
