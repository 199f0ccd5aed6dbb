/* Which patrols have most to do with a level's margin. */
#pragma once

#include "tune/rehearsal.h"

/* A number for each of the graph's routes, lower for one that matters more, and infinite for one
 * with no guard. It goes by the safest route, and by the spot at which a search for a safer one
 * stuck; they may be NULL and RN_NONE. Free with g_free. */
double *suspects_rate(const Rehearsal *rehearsal, const GArray *safest, int32_t stuck);

/* The middle of the longest stay that a route's first guard makes at a node, in one of its laps.
 * RN_NONE if it makes none, or does not repeat. */
int32_t middle_of_stay(const Rehearsal *rehearsal, int32_t node);

/* The id of a camera that watches the safest route's tightest place, or that bars the way; or NULL.
 * It is the analysis's own. */
const char *suspect_camera(const RnGraph *graph, const Analysis *analysis);
