/* The walkable area of one layer for one radius, as triangles.
 *
 * Twice over, some lines are triangulated and each triangle is judged open or not: to merge the
 * walls into one outline, and then to untangle that outline once it has grown.
 *
 * Walls may cross, touch, repeat or have no length. Points lie on a lattice of 1/65,536 of a
 * unit, whose step doubles with the level's size past 1,000 units. Walls grow by six steps more
 * than the radius, so even an open wall blocks a radius of 0. The arc round a corner stands out
 * by at most 2.2 % of the radius, or 0.005 units.
 *
 * The lines are snap-rounded to that lattice, and the triangulation is a constrained Delaunay one
 * whose tests are exact. */
#include "bake/area.h"

#include "bake/grow.h"
#include "bake/regions.h"

enum {
    MOST_PAUSES = 4, /* In growing; see grow. */
};

typedef struct Growth {
    double steps;
    bool is_last;
} Growth;

static RondaVector in_steps(const AreaPlan *plan, RondaVector point) {
    return rn_snap(rn_scale(point, plan->scale), 1);
}

static int compare_lines(const void *first, const void *second) {
    RnSegment a = ((const Line *)first)->segment;
    RnSegment b = ((const Line *)second)->segment;
    return rn_same(a.from, b.from) ? compare_points(a.to, b.to) : compare_points(a.from, b.from);
}

/* A wall of no length has no sides to trace, so it goes straight into the outline. */
static void add_wall(Lines *lines, Loops *outline, const AreaPlan *plan, const RnWall *wall) {
    int32_t known = lines->count;
    for (int32_t i = !wall->closed; i < wall->point_count; i++) {
        RondaVector a = in_steps(plan, wall->points[i ? i - 1 : wall->point_count - 1]);
        RondaVector b = in_steps(plan, wall->points[i]);
        if (!rn_same(a, b))
            array_push(lines, compare_points(a, b) < 0 ? (Line){{a, b}} : (Line){{b, a}});
    }
    if (lines->count == known) {
        RondaVector dot = in_steps(plan, wall->points[0]);
        array_push(lines, (Line){{dot, dot}}); /* So that no triangle's middle falls on it. */
        array_push(&outline->points, dot);
        array_push(&outline->ends, outline->points.count);
    }
}

static void drop_repeats(Lines *lines) {
    sort(lines, compare_lines);
    int32_t count = 1;
    for (int32_t i = 1; i < lines->count; i++)
        if (compare_lines(&lines->items[count - 1], &lines->items[i]))
            lines->items[count++] = lines->items[i];
    lines->count = count;
}

static RondaVector middle_of_largest(const Triangles *triangles, const Indices *region) {
    RondaVector middle = {0, 0};
    double largest = 0;
    for (int32_t i = 0; i < region->count; i++) {
        RondaVector corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] = edge_start(triangles, 3 * region->items[i] + k);
        double size = rn_side(corners[0], corners[1], corners[2]);
        if (size > largest) {
            largest = size;
            middle = rn_mix(corners[0], rn_mix(corners[1], corners[2], 0.5), 2.0 / 3);
        }
    }
    return middle;
}

/* Asking the runtime's own index makes "inside" mean here just what it means to `check`. */
static void open_outside_walls(Triangles *triangles, const AreaPlan *plan) {
    int32_t count = triangles->edges.count / 3;
    g_autofree bool *seen = g_new0(bool, count);
    RnWallFilter filter = {plan->layer, RN_STOPS_FEET};
    Indices region = {0};
    for (int32_t first = 0; first < count; first++) {
        if (seen[first] || g_cancellable_is_cancelled(plan->cancellable))
            continue;
        find_region(triangles, first, seen, &region);
        RondaVector middle = middle_of_largest(triangles, &region);
        RnPlace place = {rn_scale(middle, 1 / plan->scale), plan->layer};
        bool open = rn_walls_at(&plan->scene->walls, filter, place.position) == RN_NONE &&
                    !rn_terrain_at(plan->scene, RN_WATER, place);
        for (int32_t i = 0; i < region.count; i++)
            triangles->open[region.items[i]] = open;
    }
    g_free(region.items);
}

static void open_uncovered(Triangles *triangles, int32_t cover_at_frame) {
    g_autofree int32_t *covers = count_covers(triangles, cover_at_frame);
    for (int32_t i = 0; i < triangles->edges.count / 3; i++)
        triangles->open[i] = covers[i] <= 0;
}

/* Adds the loops around the open triangles, with a point only where they turn. */
static void trace_outline(Loops *outline, const Triangles *triangles) {
    g_autofree bool *traced = g_new0(bool, triangles->edges.count);
    for (int32_t first = 0; first < triangles->edges.count; first++) {
        if (traced[first] || !triangles->edges.items[first].drawn || !triangles->open[first / 3])
            continue;
        for (int32_t edge = first, next; !traced[edge]; edge = next) {
            traced[edge] = true;
            next = next_drawn(triangles, edge);
            RondaVector corner = edge_start(triangles, next);
            if (!rn_is_between(edge_start(triangles, edge), corner,
                               edge_start(triangles, edge_after(next))))
                array_push(&outline->points, corner);
        }
        array_push(&outline->ends, outline->points.count);
    }
}

static bool merge_walls(Loops *outline, const AreaPlan *plan) {
    g_auto(Lines) lines = {0};
    for (int32_t i = 0; i < plan->chosen_count; i++)
        add_wall(&lines, outline, plan, plan->chosen[i]);
    drop_repeats(&lines);
    g_auto(Triangles) triangles = {0};
    if (!triangulate(&triangles, &lines, LINE_LIMIT, plan->cancellable))
        return false;
    open_outside_walls(&triangles, plan);
    trace_outline(outline, &triangles);
    return !g_cancellable_is_cancelled(plan->cancellable);
}

/* Triangulates the outline once grown, within the bounds if this is the last of the growing. A
 * thrifty try gives up early if the lines are very tangled. */
static bool try_growing(Triangles *triangles, const Loops *outline, const AreaPlan *plan,
                        Growth growth, bool thrifty) {
    g_auto(Lines) lines = {0};
    grow_loops(&lines, outline, ceil(growth.steps) + RN_LATTICE_SLACK,
               rn_max(plan->tolerance * plan->scale, 4));
    RondaVector least = in_steps(plan, plan->bounds.least);
    RondaVector most = in_steps(plan, plan->bounds.most);
    if (growth.is_last)
        add_ring(&lines, (RondaVector[]){least, {most.x, least.y}, most, {least.x, most.y}}, 4, 1);
    int64_t limit = thrifty ? 3 * (int64_t)lines.count + 10000 : LINE_LIMIT;
    if (!triangulate(triangles, &lines, MIN(limit, LINE_LIMIT), plan->cancellable))
        return false;
    open_uncovered(triangles, growth.is_last);
    return true;
}

/* Where a body is far larger than the walls' details, each grown line would cross hundreds. Growing
 * part of the way first smooths the details over, and comes to the same. */
static bool grow(Triangles *triangles, const Loops *outline, const AreaPlan *plan, Growth growth,
                 int pauses) {
    if (try_growing(triangles, outline, plan, growth, pauses > 0))
        return true;
    if (!pauses || g_cancellable_is_cancelled(plan->cancellable))
        return false;
    Growth part = {growth.steps / 3};
    g_auto(Triangles) partly = {0};
    if (!grow(&partly, outline, plan, part, pauses - 1))
        return false;
    g_auto(Loops) smoother = {0};
    trace_outline(&smoother, &partly);
    growth.steps -= part.steps;
    return try_growing(triangles, &smoother, plan, growth, false);
}

bool find_area(Triangles *triangles, const AreaPlan *plan) {
    /* Growing allows for its own rounding; this is for that of merging, and of a walker's place. */
    Growth growth = {plan->radius * plan->scale + RN_LATTICE_SLACK, .is_last = true};
    g_auto(Loops) outline = {0};
    return merge_walls(&outline, plan) && grow(triangles, &outline, plan, growth, MOST_PAUSES);
}
