/* Keeps an analysis of a document up to date, on another thread and a copy of the level.
 *
 * Signals:
 *   "changed" ()   A run began or ended. The analysis before stays valid until this returns. */
#pragma once

#include "analysis/analysis.h"
#include "document/document.h"

#define RONDA_TYPE_ANALYSER (ronda_analyser_get_type())
G_DECLARE_FINAL_TYPE(RondaAnalyser, ronda_analyser, RONDA, ANALYSER, GObject)

RondaAnalyser *ronda_analyser_new(RondaDocument *document);

/* Analyses the level unless this revision has been taken up already. A run that has only just
 * begun finishes first, so that answers keep coming during a drag; a longer one is dropped. */
void ronda_analyser_update(RondaAnalyser *self);

/* Drops a run in silence, and leaves it for the next update to begin again. */
void ronda_analyser_rest(RondaAnalyser *self);

/* Cancel stops a run, until the next edit or until `retry`. */
void ronda_analyser_cancel(RondaAnalyser *self);
void ronda_analyser_retry(RondaAnalyser *self);

/* From 0 to 1 while it runs, and otherwise negative. */
double ronda_analyser_get_progress(RondaAnalyser *self);

/* For other work on the same level. */
SweepCache *ronda_analyser_get_cache(RondaAnalyser *self);

/* What the last run gave: an analysis, or the reason for none. Both are NULL at first. */
const Analysis *ronda_analyser_get_analysis(RondaAnalyser *self);
const GError *ronda_analyser_get_error(RondaAnalyser *self);
