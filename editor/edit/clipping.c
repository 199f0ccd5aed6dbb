/* Taking a rectangle out of a shape. Its outline falls into the runs that lie outside, which for a
 * polygon are joined up again along the rectangle's rim, as Weiler and Atherton do. */
#include "edit/clipping.h"

#include "edit/parts.h"

/* Points this near the rim are on it. It is more than rounding to TIDY_PLACES moves them. */
static const double hair = 1e-5;

static double snapped(double value, double least, double most) {
    return fabs(value - least) < hair ? least : fabs(value - most) < hair ? most : value;
}

static RondaVector along_of(const Cutout *cutout) {
    RondaVector span = rn_subtract(cutout->posts[1], cutout->posts[0]);
    return rn_scale(span, 1 / rn_length(span));
}

static RondaVector to_frame(const Cutout *cutout, RondaVector point) {
    RondaVector offset = rn_subtract(point, cutout->posts[0]);
    RondaVector along = along_of(cutout);
    RnBox box = cutout->box;
    return (RondaVector){snapped(rn_dot(along, offset), box.least.x, box.most.x),
                         snapped(rn_cross(along, offset), box.least.y, box.most.y)};
}

static RondaVector from_frame(const Cutout *cutout, RondaVector point) {
    RondaVector along = along_of(cutout);
    RondaVector across = {-along.y, along.x};
    return rn_add(cutout->posts[0], rn_add(rn_scale(along, point.x), rn_scale(across, point.y)));
}

/* A stretch of an edge, as shares of its length. It is empty unless `from` is less than `to`. */
typedef struct EdgeSpan {
    double from;
    double to;
} EdgeSpan;

static EdgeSpan narrowed(EdgeSpan stretch, double start, double end, double least, double most) {
    if (start == end)
        return start < least || start > most ? (EdgeSpan){0} : stretch;
    double a = (least - start) / (end - start);
    double b = (most - start) / (end - start);
    return (EdgeSpan){rn_max(stretch.from, rn_min(a, b)), rn_min(stretch.to, rn_max(a, b))};
}

static EdgeSpan stretch_within(RnBox box, RondaVector from, RondaVector to) {
    EdgeSpan stretch = narrowed((EdgeSpan){0, 1}, from.x, to.x, box.least.x, box.most.x);
    return narrowed(stretch, from.y, to.y, box.least.y, box.most.y);
}

static RondaVector *corner(const GArray *run, guint index) {
    return &g_array_index(run, RondaVector, index);
}

static void extend(GArray *run, RondaVector point) {
    if (!run->len || rn_distance(*corner(run, run->len - 1), point) > hair)
        g_array_append_val(run, point);
}

static RondaVector tidy(RondaVector point) {
    return (RondaVector){round_to_places(point.x, TIDY_PLACES),
                         round_to_places(point.y, TIDY_PLACES)};
}

/* Where an edge meets the rim at one of the cutout's posts, it does so exactly. */
static RondaVector crossing(const Cutout *cutout, RondaVector from, RondaVector to, double share) {
    RondaVector point = rn_mix(from, to, share);
    for (int i = 0; i < RN_COUNT(cutout->posts); i++)
        if (rn_distance(point, cutout->posts[i]) <= hair)
            return cutout->posts[i];
    return share == 1 ? to : tidy(point);
}

static GArray *add_run(GPtrArray *runs) {
    GArray *run = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    g_ptr_array_add(runs, run);
    return run;
}

static GPtrArray *runs_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
}

static void drop_shorter(GPtrArray *runs, guint fewest) {
    for (guint i = runs->len; i--;)
        if (((GArray *)runs->pdata[i])->len < fewest)
            g_ptr_array_remove_index(runs, i);
}

/* The rim counts as inside. NULL if no edge gets further in than that. */
static GPtrArray *runs_outside(const RondaVector *points, int32_t count, bool closed,
                               const Cutout *cutout) {
    g_autoptr(GPtrArray) runs = runs_new();
    GArray *run = add_run(runs);
    bool entered = false;
    extend(run, points[0]);
    for (int32_t i = 0; i < count - !closed; i++) {
        RondaVector from = points[i];
        RondaVector to = points[(i + 1) % count];
        RondaVector a = to_frame(cutout, from);
        RondaVector b = to_frame(cutout, to);
        EdgeSpan lost = stretch_within(cutout->box, a, b);
        bool spared = !closed && cutout->spares_crossers && fabs(b.y - a.y) > 2 * fabs(b.x - a.x);
        if (!spared && (lost.to - lost.from) * rn_distance(a, b) > hair) {
            RondaVector middle = rn_mix(a, b, (lost.from + lost.to) / 2);
            entered |= rn_box_holds(rn_box_grow(cutout->box, -hair), middle);
            extend(run, crossing(cutout, from, to, lost.from));
            run = add_run(runs);
            extend(run, crossing(cutout, from, to, lost.to));
        }
        extend(run, to);
    }
    if (!entered)
        return NULL;
    if (closed || rn_same(points[0], points[count - 1])) { /* Its last run leads into its first. */
        const GArray *first = runs->pdata[0];
        for (guint i = 0; i < first->len; i++)
            extend(run, *corner(first, i));
        g_ptr_array_remove_index(runs, 0);
    }
    drop_shorter(runs, 2);
    return g_steal_pointer(&runs);
}

/* How far round the rim a point on it is, from 0 to 4, in the sense of a positive area. Each corner
 * is at a whole number. */
static double round_rim(const Cutout *cutout, RondaVector point) {
    RondaVector at = to_frame(cutout, point);
    RnBox box = cutout->box;
    double x = (at.x - box.least.x) / (box.most.x - box.least.x);
    double y = (at.y - box.least.y) / (box.most.y - box.least.y);
    return x >= y ? x + y : 4 - x - y;
}

static RondaVector rim_corner(const Cutout *cutout, int number) {
    RnBox box = cutout->box;
    const RondaVector corners[] = {
        box.least, {box.most.x, box.least.y}, box.most, {box.least.x, box.most.y}};
    return tidy(from_frame(cutout, corners[number & 3]));
}

/* Leads an outline from its end along the rim, one way round, to the next run, and returns that. */
static guint follow_rim(GArray *outline, const GPtrArray *runs, const Cutout *cutout, int way) {
    RondaVector end = *corner(outline, outline->len - 1);
    double from = round_rim(cutout, end);
    double least = INFINITY;
    guint next = 0;
    for (guint i = 0; i < runs->len; i++) {
        RondaVector start = *corner(runs->pdata[i], 0);
        /* A run from the very same point is the other side of a seam, as leads to a hole. */
        double gap = rn_distance(start, end) <= hair
                         ? 4
                         : fmod(way * (round_rim(cutout, start) - from) + 8, 4);
        if (gap < least) {
            least = gap;
            next = i;
        }
    }
    for (int passed = (int)floor(way * from) + 1; passed < way * from + least; passed++)
        extend(outline, rim_corner(cutout, way * passed));
    return next;
}

static double twice_area(const RondaVector *points, int32_t count) {
    double sum = 0;
    for (int32_t i = 2; i < count; i++)
        sum += rn_cross(rn_subtract(points[i - 1], points[0]), rn_subtract(points[i], points[0]));
    return sum;
}

static GPtrArray *join_runs(const GPtrArray *runs, const Cutout *cutout, int way) {
    GPtrArray *outlines = runs_new();
    g_autofree bool *joined = g_new0(bool, runs->len);
    for (guint first = 0; first < runs->len; first++) {
        GArray *outline = add_run(outlines);
        for (guint i = first; !joined[i]; i = follow_rim(outline, runs, cutout, way)) {
            const GArray *run = runs->pdata[i];
            joined[i] = true;
            for (guint k = 0; k < run->len; k++)
                extend(outline, *corner(run, k));
        }
        if (outline->len > 1 &&
            rn_distance(*corner(outline, 0), *corner(outline, outline->len - 1)) <= hair)
            g_array_set_size(outline, outline->len - 1);
    }
    drop_shorter(outlines, 3);
    return outlines;
}

GPtrArray *shape_without(const RondaVector *points, int32_t count, bool closed,
                         const Cutout *cutout) {
    g_autoptr(GPtrArray) runs = runs_outside(points, count, closed, cutout);
    if (!runs || !closed)
        return g_steal_pointer(&runs);
    return join_runs(runs, cutout, twice_area(points, count) > 0 ? -1 : 1);
}
