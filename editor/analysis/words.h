/* An analysis in sentences, translated and as plain text. Free each with g_free. */
#pragma once

#include "analysis/analysis.h"

/* The answer in a few words, with no full stop. Not to be freed. */
const char *analysis_headline(const Analysis *analysis);

/* The route's times, or why there is none and what to do. */
char *analysis_explanation(const Analysis *analysis);

/* The margin and its place, or how far the intruder gets. NULL if there is neither. */
char *analysis_detail(const Analysis *analysis);

/* The safest route's time and margin, where that was asked for. NULL if the quickest has none. */
char *analysis_difficulty(const Analysis *analysis);

/* A margin as "1.50 s". */
char *margin_text(int32_t ticks);

/* The kinds of way that were not searched. NULL if there are none. */
char *analysis_untried(const Analysis *analysis);

/* What the answer rests on: the grid, the time and the seed. */
char *analysis_terms(const Analysis *analysis);

static inline double seconds_of(int32_t ticks) {
    return (double)ticks / RONDA_TICKS_PER_SECOND;
}
