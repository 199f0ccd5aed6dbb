/* Holding a level to what its designer expects of the analysis. */
#pragma once

#include "analysis/analysis.h"

bool states_expectations(const RondaLevel *level);

/* Analyses a checked level, for seed 0, and adds a problem for each expectation that is broken or
 * in doubt. */
void audit_expectations(RnReport *report, GCancellable *cancellable);

/* The same with an analysis already made. `intruder` may be NULL. */
void audit_analysis(RnReport *report, RondaElement *intruder, const Analysis *analysis);
