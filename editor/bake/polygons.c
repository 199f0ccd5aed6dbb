/* Merging open triangles into convex polygons. The longest diagonals go first, which leaves the
 * fattest shapes. */
#include "bake/polygons.h"

#include "nav/nav.h"

typedef struct Diagonal {
    double length_squared;
    int32_t edge;
} Diagonal;

/* An edge's place in its polygon. `next` is RN_NONE for one that is in none. */
typedef struct Link {
    int32_t next;
    int32_t previous;
} Link;

static int compare_diagonals(const void *first, const void *second) {
    const Diagonal *a = first;
    const Diagonal *b = second;
    int order = compare_numbers(b->length_squared, a->length_squared);
    return order ? order : a->edge - b->edge;
}

static int count_sides(const Link *links, int32_t first) {
    int count = 1;
    for (int32_t edge = links[first].next; edge != first; edge = links[edge].next)
        count++;
    return count;
}

/* Whether the corner at an edge's start is still convex without that edge. */
static bool stays_convex(const Triangles *triangles, const Link *links, int32_t edge) {
    int32_t onward = links[triangles->edges.items[edge].twin].next;
    RondaVector before = edge_start(triangles, links[edge].previous);
    RondaVector corner = edge_start(triangles, edge);
    RondaVector after = edge_start(triangles, edge_after(onward));
    return rn_side(before, corner, after) > 0 || rn_is_between(before, corner, after);
}

static void join(Link *links, int32_t edge, int32_t next) {
    links[edge].next = next;
    links[next].previous = edge;
}

/* A polygon starts at its first edge. */
static bool passes(const Triangles *triangles, const Link *links, int32_t some, MergeTest test) {
    int32_t first = some;
    for (int32_t edge = links[some].next; edge != some; edge = links[edge].next)
        first = MIN(first, edge);
    RondaPoint points[RN_POLYGON_SIDES];
    int count = 0;
    bool is_level = true;
    for (int32_t edge = first; !count || edge != first; edge = links[edge].next, count++) {
        double z = triangles->heights.items[triangles->edges.items[edge].from];
        points[count] = rn_point(edge_start(triangles, edge), z);
        is_level &= z == points[0].z;
    }
    return is_level || test.allows(points, count, test.data);
}

static void try_removing(const Triangles *triangles, Link *links, int32_t edge, MergeTest test) {
    int32_t twin = triangles->edges.items[edge].twin;
    if (!stays_convex(triangles, links, edge) || !stays_convex(triangles, links, twin) ||
        count_sides(links, edge) + count_sides(links, twin) - 2 > RN_POLYGON_SIDES)
        return;
    join(links, links[edge].previous, links[twin].next);
    join(links, links[twin].previous, links[edge].next);
    if (!test.allows || passes(triangles, links, links[edge].next, test)) {
        links[edge].next = links[twin].next = RN_NONE;
        return;
    }
    const int32_t both[] = {edge, twin};
    for (int i = 0; i < RN_COUNT(both); i++) {
        join(links, links[both[i]].previous, both[i]);
        join(links, both[i], links[both[i]].next);
    }
}

static void remove_diagonals(const Triangles *triangles, Link *links, MergeTest test) {
    g_autofree Diagonal *diagonals = g_new(Diagonal, triangles->edges.count / 2 + 1);
    int32_t count = 0;
    for (int32_t i = 0; i < triangles->edges.count; i++) {
        Edge edge = triangles->edges.items[i];
        if (!triangles->open[i / 3] || edge.drawn || edge.twin < i)
            continue;
        RondaVector along = rn_subtract(edge_start(triangles, edge.twin), edge_start(triangles, i));
        diagonals[count++] = (Diagonal){rn_dot(along, along), i};
    }
    qsort(diagonals, count, sizeof *diagonals, compare_diagonals);
    for (int32_t i = 0; i < count; i++)
        try_removing(triangles, links, diagonals[i].edge, test);
}

void merge_triangles(Polygons *polygons, const Triangles *triangles, MergeTest test) {
    g_autofree Link *links = g_new0(Link, triangles->edges.count);
    for (int32_t i = 0; i < triangles->edges.count; i++)
        links[i] = (Link){triangles->open[i / 3] ? edge_after(i) : RN_NONE, edge_before(i)};
    remove_diagonals(triangles, links, test);

    g_autofree int32_t *numbers = g_new0(int32_t, triangles->points.count); /* Plus one. */
    for (int32_t first = 0; first < triangles->edges.count; first++) {
        if (links[first].next == RN_NONE)
            continue;
        array_push(&polygons->corners, count_sides(links, first));
        for (int32_t edge = first, next; (next = links[edge].next) != RN_NONE; edge = next) {
            int32_t point = triangles->edges.items[edge].from;
            if (!numbers[point]) {
                array_push(&polygons->vertices, triangles->points.items[point]);
                if (triangles->heights.count)
                    array_push(&polygons->heights, triangles->heights.items[point]);
                numbers[point] = polygons->vertices.count;
            }
            array_push(&polygons->corners, numbers[point] - 1);
            links[edge].next = RN_NONE;
        }
    }
}

void polygons_clear(Polygons *polygons) {
    g_free(polygons->vertices.items);
    g_free(polygons->heights.items);
    g_free(polygons->corners.items);
}
