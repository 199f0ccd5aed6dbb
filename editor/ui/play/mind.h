/* The panel that tells why the watched enemy is doing what it does. It shows itself while there is
 * one. Selecting a spawn node in a lively playback watches its first enemy. */
#pragma once

#include "ui/panels/panel.h"

G_DECLARE_FINAL_TYPE(RondaMindPanel, ronda_mind_panel, RONDA, MIND_PANEL, RondaPanel)

GtkWidget *ronda_mind_panel_new(RondaDocument *document, RondaPlayback *playback);
