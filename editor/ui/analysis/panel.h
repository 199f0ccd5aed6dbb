/* The Analyse panel. While it is in view it keeps an analysis up to date, and paints it on the
 * canvas; while it is not, it costs nothing. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/panels/panel.h"

#define RONDA_TYPE_ANALYSIS_PANEL (ronda_analysis_panel_get_type())
G_DECLARE_FINAL_TYPE(RondaAnalysisPanel, ronda_analysis_panel, RONDA, ANALYSIS_PANEL, RondaPanel)

GtkWidget *ronda_analysis_panel_new(RondaDocument *document, RondaPlayback *playback,
                                    RondaCanvas *canvas);
