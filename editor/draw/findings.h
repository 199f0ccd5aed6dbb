/* Painting what the analysis found: the heat map under the walls, and the route over them. */
#pragma once

#include "analysis/analysis.h"
#include "draw/scene.h"

/* The data of both painters. Start from zeros, and clear it after changing any field but `tick`. */
typedef struct Findings {
    const Analysis *analysis; /* With NULL, nothing is painted. */
    bool show_heat;
    bool show_route;
    const GuardShare *guard; /* If not NULL, what only this guard sees is picked out. */
    int64_t tick;            /* Past 0, a ghost walks the route. */
    bool show_safest;        /* That route is the one shown, where it is known. */

    cairo_surface_t *heat; /* Made when first painted, for this palette and what was in view. */
    const Palette *palette;
    uint64_t view;
    int32_t *shown; /* For each cell of the plan, that of the tier in view, or RN_NONE. */
} Findings;

void findings_clear(Findings *findings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Findings, findings_clear)

Painter findings_heat_painter(Findings *findings);
Painter findings_route_painter(Findings *findings);
Painter findings_remarks_painter(Findings *findings); /* The route's waits, margin and ghost. */

/* For a share of the time that a spot is watched, above 0; and for one that never is. */
Colour heat_colour(const Palette *palette, double heat);
Colour never_seen_colour(const Palette *palette);

/* For a margin along a route whose least is `least`: red where it is tightest, and green where it
 * is easy. */
Colour margin_colour(int32_t ticks, int32_t least);

/* The cell at a place that the heat map shows, on whichever tier; or RN_NONE. */
int32_t findings_cell(const Findings *findings, RondaVector place);
