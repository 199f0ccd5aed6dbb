/* Adding polygons together and taking them from each other, on the lattice.
 *
 * Their sides are triangulated, and each triangle counts the shapes that cover it. */
#include "bake/solids.h"

#include "bake/regions.h"

static bool is_covered(int32_t cover) {
    return cover > 0;
}

static bool is_odd(int32_t cover) {
    return cover % 2 != 0;
}

static void choose(Triangles *triangles, const int32_t *covers, bool (*is_solid)(int32_t cover)) {
    for (int32_t i = 0; i < triangles->edges.count; i++) {
        Edge *edge = &triangles->edges.items[i];
        triangles->open[i / 3] = is_solid(covers[i / 3]);
        edge->drawn = edge->drawn && is_solid(covers[edge->twin / 3]) != triangles->open[i / 3];
    }
}

static bool fill(Triangles *triangles, const Lines *lines, bool (*is_solid)(int32_t cover),
                 GCancellable *cancellable) {
    if (!lines->count)
        return true;
    if (!triangulate(triangles, lines, LINE_LIMIT, cancellable))
        return false;
    g_autofree int32_t *covers = count_covers(triangles, 0);
    choose(triangles, covers, is_solid);
    return true;
}

bool solid_fill(Triangles *triangles, const Lines *solid, GCancellable *cancellable) {
    return fill(triangles, solid, is_covered, cancellable);
}

/* Adds lines that cover the open triangles once. */
static void add_outline(Lines *solid, const Triangles *triangles) {
    for (int32_t i = 0; i < triangles->edges.count; i++)
        if (triangles->open[i / 3] && triangles->edges.items[i].drawn)
            array_push(
                solid,
                (Line){{edge_start(triangles, i), edge_start(triangles, edge_after(i))}, -1});
}

/* 1 if a polygon turns left at every corner and goes round once, -1 if right, and else 0. */
static int convex_turn(const RondaVector *points, int32_t count) {
    int turn = compare_numbers(rn_side(points[0], points[1], points[2]), 0);
    int lowest_count = 0;
    for (int32_t i = 0; i < count; i++) {
        RondaVector before = points[i];
        RondaVector corner = points[(i + 1) % count];
        RondaVector after = points[(i + 2) % count];
        if (rn_side(before, corner, after) * turn <= 0)
            return 0;
        lowest_count += compare_points(corner, before) < 0 && compare_points(corner, after) < 0;
    }
    return lowest_count == 1 ? turn : 0;
}

bool solid_add(Lines *solid, const RondaVector *points, int32_t count, GCancellable *cancellable) {
    if (count < 3)
        return true;
    int turn = convex_turn(points, count);
    if (turn) {
        add_ring(solid, points, count, -turn);
        return true;
    }
    g_auto(Lines) ring = {0};
    add_ring(&ring, points, count, 1);
    g_auto(Triangles) triangles = {0};
    if (!fill(&triangles, &ring, is_odd, cancellable))
        return false;
    add_outline(solid, &triangles);
    return true;
}

/* The solid is made to count 1, and each part of the gap -2, so that an odd cover is the solid's.
 */
bool solid_subtract(Lines *solid, const Lines *gap, bool *overlap, GCancellable *cancellable) {
    *overlap = false;
    if (!solid->count || !gap->count)
        return true;
    g_auto(Triangles) whole = {0};
    if (!solid_fill(&whole, solid, cancellable))
        return false;
    solid->count = 0;
    add_outline(solid, &whole);
    for (int32_t i = 0; i < gap->count; i++)
        array_push(solid, (Line){gap->items[i].segment, -2 * gap->items[i].cover});
    g_auto(Triangles) rest = {0};
    if (!triangulate(&rest, solid, LINE_LIMIT, cancellable))
        return false;
    g_autofree int32_t *covers = count_covers(&rest, 0);
    for (int32_t i = 0; i < rest.edges.count / 3; i++)
        *overlap |= covers[i] < 0 && is_odd(covers[i]);
    choose(&rest, covers, is_covered);
    solid->count = 0;
    add_outline(solid, &rest);
    return true;
}
