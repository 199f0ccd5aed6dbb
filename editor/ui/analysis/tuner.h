/* The part of the Analyse panel that tunes a level and suggests patrols. What it would change is
 * listed and shown on the canvas first, and is dropped by any edit. */
#pragma once

#include "ui/analysis/analyser.h"
#include "ui/canvas/canvas.h"
#include "ui/panels/panel.h"

#define RONDA_TYPE_TUNER (ronda_tuner_get_type())
G_DECLARE_FINAL_TYPE(RondaTuner, ronda_tuner, RONDA, TUNER, RondaPanel)

GtkWidget *ronda_tuner_new(RondaDocument *document, RondaPlayback *playback, RondaCanvas *canvas,
                           RondaAnalyser *analyser);
