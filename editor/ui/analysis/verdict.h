/* The strip under the side panels that keeps the analysis at work while the inspector is used: the
 * answer, the margin beside the one before the last edit, and the graph of a selected node. While
 * it is hidden, the analysis costs nothing. */
#pragma once

#include "ui/analysis/analyser.h"
#include "ui/panels/panel.h"

#define RONDA_TYPE_VERDICT (ronda_verdict_get_type())
G_DECLARE_FINAL_TYPE(RondaVerdict, ronda_verdict, RONDA, VERDICT, RondaPanel)

/* Hidden at first. */
GtkWidget *ronda_verdict_new(RondaDocument *document, RondaPlayback *playback,
                             RondaAnalyser *analyser);

/* Beside the Analyse panel it leaves the answer to that, and cannot be closed. */
void ronda_verdict_set_brief(RondaVerdict *self, gboolean brief);

/* Gives a label the colour of the analyser's answer, and that answer or why there is none. */
void headline_show(GtkLabel *label, RondaAnalyser *analyser);
