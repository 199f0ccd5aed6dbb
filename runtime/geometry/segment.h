/* Straight segments: where they meet and how near they come. A segment may have no length. */
#pragma once

#include "geometry/vector.h"

typedef struct RnSegment {
    RondaVector from;
    RondaVector to;
} RnSegment;

/* Whether they cross or touch. If so, `share` is how far along `a` that first happens, 0 to 1. */
bool rn_segments_meet(RnSegment a, RnSegment b, double *share);

/* The point of the segment that is nearest to a point. */
RondaVector rn_segment_nearest(RnSegment segment, RondaVector point);

/* The distance between two segments that do not meet, and the point of `b` where it is least. */
double rn_segments_gap(RnSegment a, RnSegment b, RondaVector *on_b);

static inline double rn_segment_distance(RnSegment segment, RondaVector point) {
    return rn_distance(point, rn_segment_nearest(segment, point));
}

/* Whether a line meets a segment or comes nearer it than `room`; and if so, where on the segment.
 * `scale` is the level's, for what counts as rounding. */
bool rn_line_grazes(RnSegment line, RnSegment segment, double room, double scale,
                    RondaVector *point);

/* The share of a line that can be gone before it comes nearer a point than `room`, or than it is
 * already; 1 if it never does. */
double rn_share_outside(RnSegment line, RondaVector point, double room);

/* Whether a ray from the point toward +x crosses the segment, so that a corner counts once. */
bool rn_segment_is_right_of(RnSegment segment, RondaVector point);
