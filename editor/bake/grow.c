/* The lines around loops that have grown toward the open.
 *
 * Think of a rectangle laid on each side and a fan on each corner that juts out. Where those pieces
 * adjoin, their edges cancel, and what remains is one path for each loop. */
#include "bake/grow.h"

#include "base/angle.h"

typedef struct Outliner {
    Points path;
    double growth;
    double widest_turn; /* In degrees, that one corner of the path may stand for. */
} Outliner;

/* A little over a quarter, an eighth or a sixteenth of a circle, so as to take in rounding. */
static double widest_turn(double growth, double tolerance) {
    double turn = 94;
    while (turn > 24 && growth / rn_direction(turn / 2).x - growth > tolerance)
        turn /= 2;
    return turn;
}

static void draw_to(Outliner *pen, RondaVector corner, RondaVector direction, double distance) {
    array_push(&pen->path, rn_add(corner, rn_snap(rn_scale(direction, distance), 1)));
}

static void draw_fan(Outliner *pen, RondaVector corner, double first_angle, double turn) {
    int count = (int)rn_max(1, ceil(turn / pen->widest_turn));
    double distance = pen->growth / rn_direction(turn / count / 2).x;
    for (int i = 0; i < count; i++)
        draw_to(pen, corner, rn_direction(first_angle - (i + 0.5) * turn / count), distance);
}

static void draw_corner(Outliner *pen, RondaVector before, RondaVector corner, RondaVector after) {
    if (rn_same(before, corner)) {
        draw_fan(pen, corner, 0, 360);
        return;
    }
    RondaVector arriving = rn_left_of(before, corner);
    RondaVector leaving = rn_left_of(corner, after);
    if (rn_side(before, corner, after) > 0) {
        draw_to(pen, corner, arriving, pen->growth);
        array_push(&pen->path, corner);
        draw_to(pen, corner, leaving, pen->growth);
        return;
    }
    RondaVector turn = {rn_dot(arriving, leaving), fabs(rn_cross(arriving, leaving))};
    draw_fan(pen, corner, rn_angle_of(arriving), rn_angle_of(turn));
}

void grow_loops(Lines *lines, const Loops *loops, double growth, double tolerance) {
    Outliner pen = {.growth = growth, .widest_turn = widest_turn(growth, tolerance)};
    for (int32_t loop = 0, start = 0; loop < loops->ends.count; start = loops->ends.items[loop++]) {
        const RondaVector *points = loops->points.items + start;
        int32_t count = loops->ends.items[loop] - start;
        pen.path.count = 0;
        for (int32_t i = 0; i < count; i++)
            draw_corner(&pen, points[(i + count - 1) % count], points[i], points[(i + 1) % count]);
        add_ring(lines, pen.path.items, pen.path.count, 1);
    }
    g_free(pen.path.items);
}
