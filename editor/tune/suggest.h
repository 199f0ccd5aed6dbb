/* Suggesting a patrol: a route, with waits and facings, that watches a part of a level and leaves
 * it a way through. */
#pragma once

#include "analysis/analysis.h"
#include "document/document.h"

typedef struct Beat {
    RnBox box;
    const char *layer; /* "" for the base layer. */
    double z;          /* Among models, about that of the floor. */
} Beat;

typedef struct Suggestion {
    RondaLevel *level;   /* A copy, whose last nodes are the patrol's. */
    RondaElement *spawn; /* The first of those. */
    double seen_before;  /* The share of the floor in the box that is ever seen. */
    double seen_after;
    Analysis *after;
} Suggestion;

/* Fails, and says why, where no such patrol is found. */
Suggestion *suggestion_new(const RondaLevel *level, const Beat *beat,
                           const AnalysisOptions *options, GError **error);
void suggestion_free(Suggestion *suggestion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Suggestion, suggestion_free)

/* Adds the patrol, in one step, to the level that it was suggested for, and selects it. */
void suggestion_apply(const Suggestion *suggestion, RondaDocument *document);
