/* Curved patches as triangles.
 *
 * One keeps within 2 units of its curves, unless the map says how finely to cut it. */
#include "model/quake/shapes.h"

enum {
    MOST_STEPS = 16,
};

static const double tolerance = 2; /* How far the triangles may stray from a curve. */

/* A place on a patch in one of its two directions. */
typedef struct PatchMark {
    int first; /* The first of the three rows, or columns, that shape it. */
    double share;
} PatchMark;

typedef RN_ARRAY(PatchMark) PatchMarks;

typedef struct PatchNet {
    const QuakePatch *patch;
    const RondaPoint *points;
} PatchNet;

/* The control point so far along a direction, in one of the lines that run that way. */
static RondaPoint control(PatchNet net, int direction, int line, int along) {
    return net
        .points[direction ? line * net.patch->size[1] + along : along * net.patch->size[1] + line];
}

static RondaPoint bezier(const RondaPoint curve[3], double share) {
    RondaPoint ends =
        rn_add3(rn_scale3(curve[0], (1 - share) * (1 - share)), rn_scale3(curve[2], share * share));
    return rn_add3(ends, rn_scale3(curve[1], 2 * share * (1 - share)));
}

static void find_curve(PatchNet net, int direction, int line, int first, RondaPoint curve[3]) {
    for (int i = 0; i < 3; i++)
        curve[i] = control(net, direction, line, first + i);
}

/* A power of two. Each halving leaves a quarter of the bulge. */
static int steps_for(const RondaPoint curve[3]) {
    double bulge = rn_distance3(curve[1], rn_mix3(curve[0], curve[2], 0.5)) / 2;
    int steps = 1;
    while (steps < MOST_STEPS && bulge > tolerance * steps * steps)
        steps *= 2;
    return steps;
}

static PatchMarks mark(PatchNet net, int direction) {
    const QuakePatch *patch = net.patch;
    PatchMarks marks = {0};
    array_push(&marks, (PatchMark){0});
    for (int first = 0; first + 2 < patch->size[direction]; first += 2) {
        int steps = patch->steps[direction];
        for (int line = 0; line < patch->size[!direction] && !patch->steps[direction]; line++) {
            RondaPoint curve[3];
            find_curve(net, direction, line, first, curve);
            steps = MAX(steps, steps_for(curve));
        }
        for (int i = 1; i <= steps; i++)
            array_push(&marks, (PatchMark){first, (double)i / steps});
    }
    return marks;
}

/* An edge bends only as often as its own curve needs. So it is the same in the next patch, however
 * finely that is cut, and no crack opens between them. */
static RondaPoint point_on_edge(PatchNet net, int direction, int line, PatchMark at) {
    RondaPoint curve[3];
    find_curve(net, direction, line, at.first, curve);
    int steps = steps_for(curve);
    double step = floor(at.share * steps);
    return rn_mix3(bezier(curve, step / steps), bezier(curve, (step + 1) / steps),
                   at.share * steps - step);
}

static RondaPoint point_at(PatchNet net, const PatchMark at[2]) {
    for (int direction = 0; direction < 2 && !net.patch->steps[0]; direction++) {
        double line = at[!direction].first + 2 * at[!direction].share;
        if (line == 0 || line == net.patch->size[!direction] - 1)
            return point_on_edge(net, direction, (int)line, at[direction]);
    }
    RondaPoint across[3];
    for (int i = 0; i < 3; i++) {
        RondaPoint curve[3];
        find_curve(net, 1, at[0].first + i, at[1].first, curve);
        across[i] = bezier(curve, at[1].share);
    }
    return bezier(across, at[0].share);
}

static RondaPoint place(const QuakeFrame *frame, RondaPoint point) {
    return rn_add3(rn_add3(rn_scale3(frame->axes[0], point.x), rn_scale3(frame->axes[1], point.y)),
                   rn_add3(rn_scale3(frame->axes[2], point.z), frame->origin));
}

/* The tip of a cone or a cap is a whole row of points in one place. */
static void add_triangle(QuakeShapes *shapes, RnTriangle triangle) {
    const RondaPoint *vertices = shapes->vertices.items;
    RondaPoint first = vertices[triangle.corners[0]];
    RondaPoint normal = rn_cross3(rn_subtract3(vertices[triangle.corners[1]], first),
                                  rn_subtract3(vertices[triangle.corners[2]], first));
    if (rn_length3(normal) > 1e-9)
        array_push(&shapes->triangles, triangle);
}

void quake_add_patch(QuakeShapes *shapes, const QuakeMap *map, const QuakePatch *patch,
                     RondaPoint pivot, const QuakeFrame *frame, RnMaterial material) {
    PatchNet net = {patch, map->points.items + patch->first_point};
    PatchMarks rows = mark(net, 0);
    PatchMarks columns = mark(net, 1);
    bool is_mirrored = rn_dot3(frame->axes[0], rn_cross3(frame->axes[1], frame->axes[2])) < 0;
    for (int row = 0; row < rows.count && !quake_is_past_limits(shapes); row++)
        for (int column = 0; column < columns.count; column++) {
            RondaPoint point = point_at(net, (PatchMark[]){rows.items[row], columns.items[column]});
            int32_t here = shapes->vertices.count;
            array_push(&shapes->vertices, place(frame, rn_subtract3(point, pivot)));
            shapes->cuts += 8; /* So that a patch with no area cannot fill the memory. */
            if (!row || !column)
                continue;
            int32_t before = is_mirrored ? here - columns.count : here - 1;
            int32_t after = is_mirrored ? here - 1 : here - columns.count;
            int32_t opposite = here - columns.count - 1;
            add_triangle(shapes, (RnTriangle){{opposite, after, here}, .material = material});
            add_triangle(shapes, (RnTriangle){{opposite, here, before}, .material = material});
        }
    g_free(rows.items);
    g_free(columns.items);
}
