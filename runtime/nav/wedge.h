/* A wedge of sight: the directions from a point that nearer walls have left open. A point's depth
 * is how far it is along the axis, and its slope how far to the side for each unit of that. */
#pragma once

#include "geometry/segment.h"

enum {
    RN_WEDGE_OPENINGS = 16, /* A shadow that would make more is left out. */
};

typedef struct RnOpening {
    double least; /* Slopes. */
    double most;
} RnOpening;

typedef struct RnWedge {
    RondaVector apex;
    RondaVector axis;                      /* 1 long. */
    int count;                             /* 0 once all is in shadow. */
    RnOpening openings[RN_WEDGE_OPENINGS]; /* Rising. */
} RnWedge;

/* Shuts the directions in which a body would run into an edge before it is `depth` along. */
void rn_wedge_shade(RnWedge *wedge, RnSegment edge, double depth, double radius);

/* Whether a point is deeper than `near`, no deeper than `far`, and in an open direction. A
 * `margin` lets through all that is within so much of such a point, and a little more. */
bool rn_wedge_shows(const RnWedge *wedge, RondaVector point, double near, double far,
                    double margin);

/* The line across all openings at a depth. There must be one. */
RnSegment rn_wedge_section(const RnWedge *wedge, double depth);
