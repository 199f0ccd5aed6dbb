/* Straight segments: where they meet and how near they come. A segment may have no length. */
#include "geometry/segment.h"

static double side_of(RnSegment segment, RondaVector point) {
    return rn_cross(rn_subtract(segment.to, segment.from), rn_subtract(point, segment.from));
}

static bool same_side(double a, double b) {
    return (a > 0 && b > 0) || (a < 0 && b < 0);
}

static double nearest_share(RnSegment segment, RondaVector point) {
    RondaVector along = rn_subtract(segment.to, segment.from);
    double square = rn_dot(along, along);
    if (square == 0)
        return 0;
    return rn_clamp(rn_dot(rn_subtract(point, segment.from), along) / square, 0, 1);
}

bool rn_segments_meet(RnSegment a, RnSegment b, double *share) {
    if (!rn_boxes_meet(rn_box_of(a.from, a.to), rn_box_of(b.from, b.to)))
        return false;
    double start = side_of(b, a.from);
    double end = side_of(b, a.to);
    if (same_side(start, end) || same_side(side_of(a, b.from), side_of(a, b.to)))
        return false;
    bool in_line = start == end;
    *share =
        in_line ? rn_min(nearest_share(a, b.from), nearest_share(a, b.to)) : start / (start - end);
    return true;
}

RondaVector rn_segment_nearest(RnSegment segment, RondaVector point) {
    double share = nearest_share(segment, point);
    return share == 1 ? segment.to : rn_mix(segment.from, segment.to, share);
}

/* Measured square to the segment where that is possible, so that whole numbers stay exact. */
static double distance_to(RnSegment segment, RondaVector point) {
    double share = nearest_share(segment, point);
    if (share == 0 || share == 1)
        return rn_distance(share == 0 ? segment.from : segment.to, point);
    return fabs(side_of(segment, point)) / rn_distance(segment.from, segment.to);
}

double rn_segments_gap(RnSegment a, RnSegment b, RondaVector *on_b) {
    const RondaVector ends[] = {a.from, a.to, b.from, b.to};
    double gap = INFINITY;
    for (int i = 0; i < 4; i++) {
        double distance = distance_to(i < 2 ? b : a, ends[i]);
        if (distance < gap) {
            gap = distance;
            *on_b = rn_segment_nearest(b, ends[i]);
        }
    }
    return gap;
}

bool rn_line_grazes(RnSegment line, RnSegment segment, double room, double scale,
                    RondaVector *point) {
    const double rounding = 1e-7 * scale; /* So that a line which keeps its distance passes. */
    double share;
    if (!rn_boxes_meet(rn_box_grow(rn_box_of(line.from, line.to), room),
                       rn_box_of(segment.from, segment.to)))
        return false;
    if (rn_segments_meet(line, segment, &share)) {
        *point = rn_mix(line.from, line.to, share);
        return true;
    }
    return room > 0 && rn_segments_gap(line, segment, point) < room - rounding;
}

bool rn_segment_is_right_of(RnSegment segment, RondaVector point) {
    bool ends_below = segment.to.y > point.y;
    if ((segment.from.y > point.y) == ends_below)
        return false;
    return ends_below ? side_of(segment, point) > 0 : side_of(segment, point) < 0;
}

double rn_share_outside(RnSegment line, RondaVector point, double room) {
    RondaVector step = rn_subtract(line.to, line.from);
    RondaVector offset = rn_subtract(point, line.from);
    double square = rn_dot(step, step);
    double along = rn_dot(step, offset);
    double excess = rn_dot(offset, offset) - room * room;
    double spread = along * along - square * excess;
    if (along <= 1e-9 * square || spread <= 0)
        return 1;
    return excess <= 0 ? 0 : rn_min(1, (along - sqrt(spread)) / square);
}
