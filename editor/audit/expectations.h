/* Holding a level to what its designer expects of the analysis. */
#pragma once

#include "analysis/analysis.h"

/* Analyses a checked level, for seed 0, and adds a problem for each expectation that is broken or
 * in doubt. Does nothing for a level that states none, or that has errors to be mended first. */
void audit_expectations(RnReport *report);

/* The same with an analysis already made. `intruder` may be NULL. */
void audit_analysis(RnReport *report, RondaElement *intruder, const Analysis *analysis);
