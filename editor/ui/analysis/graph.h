/* The graph of the margin against the selected node's wait or head start. A click, or an arrow key,
 * sets that. It is empty, and costs nothing, unless one such node is selected. */
#pragma once

#include "ui/analysis/analyser.h"
#include "ui/panels/panel.h"

#define RONDA_TYPE_MARGIN_GRAPH (ronda_margin_graph_get_type())
G_DECLARE_FINAL_TYPE(RondaMarginGraph, ronda_margin_graph, RONDA, MARGIN_GRAPH, RondaPanel)

GtkWidget *ronda_margin_graph_new(RondaDocument *document, RondaPlayback *playback,
                                  RondaAnalyser *analyser);
