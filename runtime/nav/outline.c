/* An obstacle as one body meets it: grown by its radius, into a convex polygon on the lattice. */
#include "nav/outline.h"

#include "base/angle.h"

/* From the middle to a corner of the polygon around the disc: 1 / cos(180° / sides) times more. */
static double disc_reach(const RnObstacle *obstacle, double radius, double step) {
    return (obstacle->radius + radius + RN_LATTICE_SLACK * step) * 1.0195911582083184;
}

double rn_outline_margin(const RnObstacle *obstacle, double radius, double step) {
    return disc_reach(obstacle, radius, step) + step - obstacle->radius;
}

static RondaVector spoke_of(int side, double reach, double step) {
    return rn_snap(rn_scale(rn_direction((side + 0.5) * 360 / RN_DISC_SIDES), reach), step);
}

/* Rounding to the lattice may leave a corner that is not convex, or none at all. */
static void drop_dents(RnOutline *outline) {
    for (int i = 0, sound = 0; sound < outline->count && outline->count > 3;) {
        int count = outline->count;
        RondaVector *points = outline->points;
        if (rn_side(points[(i + count - 1) % count], points[i], points[(i + 1) % count]) > 0) {
            sound++;
            i = (i + 1) % count;
        } else {
            memmove(points + i, points + i + 1, (size_t)(--outline->count - i) * sizeof *points);
            sound = 0;
            i %= outline->count;
        }
    }
}

/* Each side of the polygon round a disc goes with the end of the core that it faces. */
void rn_outline_build(RnOutline *outline, const RnObstacle *obstacle, double radius, double step) {
    const RondaVector ends[] = {rn_snap(obstacle->core.from, step),
                                rn_snap(obstacle->core.to, step)};
    double reach = disc_reach(obstacle, radius, step);
    RondaVector spokes[RN_DISC_SIDES];
    for (int side = 0; side < RN_DISC_SIDES; side++)
        spokes[side] = spoke_of(side, reach, step);
    outline->obstacle = obstacle;
    outline->count = 0;
    RondaVector along = rn_subtract(ends[1], ends[0]);
    for (int i = 0; i < RN_DISC_SIDES; i++) {
        RondaVector before =
            rn_subtract(spokes[i], spokes[(i + RN_DISC_SIDES - 1) % RN_DISC_SIDES]);
        RondaVector after = rn_subtract(spokes[(i + 1) % RN_DISC_SIDES], spokes[i]);
        bool first = rn_cross(along, before) > 0;
        bool second = rn_cross(along, after) > 0;
        outline->points[outline->count++] = rn_add(ends[first], spokes[i]);
        if (second != first && outline->count + RN_DISC_SIDES - i <= RN_OUTLINE_POINTS)
            outline->points[outline->count++] = rn_add(ends[second], spokes[i]);
    }
    drop_dents(outline);
    outline->box = RN_EMPTY_BOX;
    for (int i = 0; i < outline->count; i++)
        outline->box = rn_box_with(outline->box, outline->points[i]);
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

bool rn_outlines_block(const RnOutline *outlines, int32_t count, RnSlice slice, RnSegment line) {
    for (int32_t i = 0; i < count; i++)
        if (rn_obstacle_is_in(outlines[i].obstacle, slice) && rn_outline_blocks(&outlines[i], line))
            return true;
    return false;
}
