/* The pivots round a corner. Halving angles takes only square roots, which are the same
 * everywhere. */
#include "nav/pivots.h"

/* Just under the cosine of a sixteenth of a turn, which is the most that one pivot takes. */
static const double widest_turn = 0.92387;

static RondaVector unit(RondaVector v) {
    double length = rn_length(v);
    return (RondaVector){v.x / length, v.y / length};
}

/* The first point after or before one that is elsewhere; NULL past a loose end. */
static const RondaVector *neighbour(const RnWall *wall, int32_t point, int step) {
    int32_t count = wall->point_count;
    for (int32_t i = point + step; wall->closed || (i >= 0 && i < count); i += step)
        if (!rn_same(wall->points[(i + count) % count], wall->points[point]))
            return &wall->points[(i + count) % count];
    return NULL;
}

/* It is measured from the side given first, so that it lies exactly in line with an upright wall.
 */
static RnPivot pivot_between(RondaVector corner, double radius, RondaVector a, RondaVector b) {
    double slope = rn_cross(a, b) / (1 + rn_dot(a, b));
    RondaVector out = {a.x - slope * a.y, a.y + slope * a.x};
    return (RnPivot){rn_add(corner, rn_scale(out, radius)), unit((RondaVector){-out.y, out.x}),
                     fabs(slope)};
}

/* For a wall that comes in one direction and goes on in another. */
static int round_corner(RondaVector corner, RondaVector in, RondaVector on, double radius,
                        RnPivot *pivots) {
    double turn = rn_cross(in, on);
    if (turn == 0 && rn_dot(in, on) > 0)
        return 0;
    double side = turn < 0 ? -1 : 1;
    RondaVector normals[RN_MOST_PIVOTS + 1] = {
        {side * in.y, -side * in.x}, [RN_MOST_PIVOTS] = {side * on.y, -side * on.x}};
    int stride = RN_MOST_PIVOTS;
    for (; stride > 1 && rn_dot(normals[0], normals[stride]) < widest_turn; stride /= 2) {
        bool sharp = stride == RN_MOST_PIVOTS && rn_dot(in, on) < 0;
        for (int i = 0; i < RN_MOST_PIVOTS; i += stride)
            normals[i + stride / 2] =
                unit(sharp ? rn_subtract(in, on) : rn_add(normals[i], normals[i + stride]));
    }
    for (int i = 0; i < RN_MOST_PIVOTS; i += stride)
        pivots[i / stride] = i < RN_MOST_PIVOTS / 2
                                 ? pivot_between(corner, radius, normals[i], normals[i + stride])
                                 : pivot_between(corner, radius, normals[i + stride], normals[i]);
    return RN_MOST_PIVOTS / stride;
}

int rn_find_pivots(RnNearEdge near, int32_t edge, bool at_end, double radius,
                   RnPivot pivots[RN_MOST_PIVOTS]) {
    const RnWall *wall = near.shape;
    RnSegment line = near.edge->segment;
    int32_t point = edge - wall->first_edge;
    if (rn_same(line.from, line.to)) {
        bool is_post = !point && rn_same(wall->box.least, wall->box.most);
        RondaVector in = {at_end ? 1 : -1, 0};
        return is_post ? round_corner(line.to, in, rn_scale(in, -1), radius, pivots) : 0;
    }
    RondaVector along = unit(rn_subtract(line.to, line.from));
    RondaVector back = rn_scale(along, -1);
    if (!at_end)
        return neighbour(wall, point, -1) ? 0
                                          : round_corner(line.from, back, along, radius, pivots);
    const RondaVector *next = neighbour(wall, (point + 1) % wall->point_count, 1);
    return round_corner(line.to, along, next ? unit(rn_subtract(*next, line.to)) : back, radius,
                        pivots);
}
