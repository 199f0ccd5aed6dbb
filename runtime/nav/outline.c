/* An obstacle as one body meets it: grown by its radius, into a convex polygon on the lattice. */
#include "nav/outline.h"

#include "base/angle.h"

/* From the middle to a corner of the polygon around the disc: 1 / cos(180° / sides) times more. */
static double disc_reach(const RnObstacle *obstacle, double radius, double step) {
    return (obstacle->radius + radius + RN_LATTICE_SLACK * step) * 1.0195911582083184;
}

RnBox rn_outline_box(const RnObstacle *obstacle, double radius, double step) {
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < obstacle->count; i++)
        box = rn_box_with(box, obstacle->points[i]);
    return rn_box_grow(box, disc_reach(obstacle, radius, step) + step);
}

/* The corner of the points' hull that follows another. */
static RondaVector wrap(const RondaVector *points, int count, RondaVector from) {
    RondaVector next = from;
    for (int i = 0; i < count; i++)
        if (rn_same(next, from) || rn_side(from, next, points[i]) < 0 ||
            rn_is_between(from, next, points[i]))
            next = points[i];
    return next;
}

void rn_outline_build(RnOutline *outline, const RnObstacle *obstacle, double radius, double step) {
    RondaVector points[RN_DISC_SIDES * RN_OBSTACLE_POINTS];
    RondaVector first = {INFINITY, INFINITY};
    int count = 0;
    for (int side = 0; side < RN_DISC_SIDES; side++) {
        RondaVector direction = rn_direction((side + 0.5) * 360 / RN_DISC_SIDES);
        RondaVector spoke = rn_snap(rn_scale(direction, disc_reach(obstacle, radius, step)), step);
        for (int i = 0; i < obstacle->count; i++) {
            RondaVector point = points[count++] = rn_add(rn_snap(obstacle->points[i], step), spoke);
            if (point.x < first.x || (point.x == first.x && point.y < first.y))
                first = point;
        }
    }

    *outline = (RnOutline){.box = RN_EMPTY_BOX, .layer = obstacle->layer};
    RondaVector corner = first;
    do {
        outline->points[outline->count++] = corner;
        outline->box = rn_box_with(outline->box, corner);
        corner = wrap(points, count, corner);
    } while (!rn_same(corner, first) && outline->count < RN_OUTLINE_POINTS);
}

bool rn_outline_blocks(const RnOutline *outline, RnSegment line) {
    if (!rn_boxes_meet(outline->box, rn_box_of(line.from, line.to)))
        return false;
    bool left = false;
    bool right = false;
    RondaVector before = outline->points[outline->count - 1];
    for (int i = 0; i < outline->count; before = outline->points[i++]) {
        RondaVector corner = outline->points[i];
        if (rn_side(before, corner, line.from) <= 0 && rn_side(before, corner, line.to) <= 0)
            return false;
        double side = rn_side(line.from, line.to, corner);
        left |= side > 0;
        right |= side < 0;
    }
    return (left && right) || rn_same(line.from, line.to);
}

bool rn_outlines_block(const RnOutline *outlines, int32_t count, RnSymbol layer, RnSegment line) {
    for (int32_t i = 0; i < count; i++)
        if (outlines[i].layer == layer && rn_outline_blocks(&outlines[i], line))
            return true;
    return false;
}
