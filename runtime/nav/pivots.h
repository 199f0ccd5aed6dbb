/* Pivots: the points at which a body that hugs a wall's corner turns. They are the vertices of a
 * polygon that is drawn round the body's circle, and stand out from that by at most 2 %. */
#pragma once

#include "move/surroundings.h"

enum {
    RN_MOST_PIVOTS = 8, /* Round the end of a line. A right angle has half as many. */
};

#define RN_PIVOT_REACH 1.02 /* In radii: no pivot is further from its corner. */

typedef struct RnPivot {
    RondaVector position;
    RondaVector tangent; /* 1 long. A taut line passes along this, either way, */
    double spread;       /* or at a slope of at most this to it. */
} RnPivot;

/* Those of the corner at an edge's end; or at its start, where that is the loose end of a wall.
 * So each corner belongs to one edge. Returns their number. */
int rn_find_pivots(RnNearEdge near, int32_t edge, bool at_end, double radius,
                   RnPivot pivots[RN_MOST_PIVOTS]);
