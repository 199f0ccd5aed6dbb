/* The two halves of an analysis, each of which fills in its part of the result. */
#pragma once

#include "analysis/analysis.h"

/* Both take a lookout for MARGIN_LIMIT ticks past the horizon. */
void measure_coverage(Analysis *analysis, Lookout *lookout);
void find_answer(Analysis *analysis, Lookout *lookout, bool may_prove);

/* Why the intruder cannot even set out, whatever the guards do; or CAUSE_NONE. */
Cause hindrance(const Site *site, const RondaElement **wall);
