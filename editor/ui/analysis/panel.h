/* The Analyse panel. Showing it brings up its verdict strip, and for as long as that is in view
 * the analysis is kept up to date and painted on the canvas. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/panels/panel.h"

#define RONDA_TYPE_ANALYSIS_PANEL (ronda_analysis_panel_get_type())
G_DECLARE_FINAL_TYPE(RondaAnalysisPanel, ronda_analysis_panel, RONDA, ANALYSIS_PANEL, RondaPanel)

GtkWidget *ronda_analysis_panel_new(RondaDocument *document, RondaPlayback *playback,
                                    RondaCanvas *canvas);

/* For the caller to put where it is seen beside the other panels too. */
GtkWidget *ronda_analysis_panel_get_verdict(RondaAnalysisPanel *self);
