/* Thinning out triangles, by moving one point after another onto a neighbour.
 *
 * No move turns a triangle over or flattens it, and on whole numbers that test is exact. So
 * whatever was joined stays joined, however narrow the way. Between moves, edges are flipped to
 * keep the triangles fat. */
#include "bake/thinning.h"

/* In cells: how much floor a straightened outline may give up, and how much it may add. The first
 * smooths a slanting wall's stairs of cells; the second takes from the body's room. */
static const double most_lost = 1.0;
static const double most_gained = 0.5;

static const double largest_speck = 3; /* Cells. */

typedef struct Thinner {
    Triangles *triangles;
    const FloorGrid *grid;
    int32_t *outline; /* By point: the next on the outline as it first was, or RN_NONE. */
    int32_t *changed; /* By point: the last round in which its triangles changed. */
    int32_t round;
    Indices spokes;     /* The edges that leave the point in hand, in turn. */
    Indices neighbours; /* Their ends; on the outline, and then the point before it. */
    Indices suspects;   /* Edges that may be better flipped. */
} Thinner;

static RondaPoint point_at(const Thinner *thinner, int32_t point) {
    return rn_point(thinner->triangles->points.items[point],
                    thinner->triangles->heights.items[point]);
}

static double area_of(RondaPoint a, RondaPoint b, RondaPoint c) {
    return rn_side(rn_on_plan(a), rn_on_plan(b), rn_on_plan(c));
}

/* Flipping. */

static bool is_better_flipped(const Thinner *thinner, RondaPoint from, RondaPoint to,
                              RondaPoint left, RondaPoint right) {
    double left_dot =
        rn_dot(rn_on_plan(rn_subtract3(from, left)), rn_on_plan(rn_subtract3(to, left)));
    double right_dot =
        rn_dot(rn_on_plan(rn_subtract3(from, right)), rn_on_plan(rn_subtract3(to, right)));
    if (left_dot * area_of(to, from, right) + right_dot * area_of(from, to, left) >= 0)
        return false; /* The two angles that face it are no more than a half turn. */
    return (from.z == to.z && left.z == to.z && right.z == to.z) ||
           (grid_fits_line(thinner->grid, left, right) &&
            grid_fits_triangle(thinner->grid, left, from, right) &&
            grid_fits_triangle(thinner->grid, right, to, left));
}

static void try_flipping(Thinner *thinner, int32_t edge) {
    Triangles *triangles = thinner->triangles;
    Edge *edges = triangles->edges.items;
    int32_t twin = edges[edge].twin;
    if (twin == RN_NONE)
        return;
    const int32_t sides[] = {edge_after(edge), edge_before(edge), edge_after(twin),
                             edge_before(twin)};
    const Edge were[] = {edges[sides[0]], edges[sides[1]], edges[sides[2]], edges[sides[3]]};
    if (!is_better_flipped(thinner, point_at(thinner, were[2].from),
                           point_at(thinner, were[0].from), point_at(thinner, were[1].from),
                           point_at(thinner, were[3].from)))
        return;
    edges[edge].from = were[3].from;
    edges[twin].from = were[1].from;
    for (int i = 0; i < 4; i++) {
        Edge moved = were[(i + 1) % 4];
        edges[sides[i]].from = moved.from;
        join_edges(triangles, sides[i], moved.twin);
        triangles->leaving[moved.from] = sides[i];
        thinner->changed[moved.from] = thinner->round;
        array_push(&thinner->suspects, sides[i]);
    }
}

static void flip_suspects(Thinner *thinner) {
    while (thinner->suspects.count)
        try_flipping(thinner, thinner->suspects.items[--thinner->suspects.count]);
}

/* Moving a point. */

/* True if the point is on the outline. Its first spoke then is too. */
static bool find_spokes(Thinner *thinner, int32_t point) {
    const Edge *edges = thinner->triangles->edges.items;
    int32_t start = thinner->triangles->leaving[point];
    int32_t first = start;
    while (edges[first].twin != RN_NONE && (first = edge_after(edges[first].twin)) != start)
        continue;
    thinner->spokes.count = thinner->neighbours.count = 0;
    for (int32_t spoke = first;;) {
        array_push(&thinner->spokes, spoke);
        array_push(&thinner->neighbours, edges[edge_after(spoke)].from);
        Edge back = edges[edge_before(spoke)];
        if (back.twin == RN_NONE)
            array_push(&thinner->neighbours, back.from);
        spoke = back.twin;
        if (spoke == first || spoke == RN_NONE)
            return spoke == RN_NONE;
    }
}

static bool may_straighten(const Thinner *thinner, int32_t from, int32_t to) {
    const RondaVector *points = thinner->triangles->points.items;
    RnSegment line = {points[from], points[to]};
    for (int32_t i = thinner->outline[from]; i != to; i = thinner->outline[i]) {
        if (i == RN_NONE || i == from)
            return false;
        double most = rn_side(line.from, line.to, points[i]) > 0 ? most_gained : most_lost;
        if (rn_distance(points[i], rn_segment_nearest(line, points[i])) >= most)
            return false;
    }
    return true;
}

/* Whether the fan from one of the neighbours would do in place of the point's own. */
static bool may_move(const Thinner *thinner, int32_t target, bool is_level) {
    const int32_t *ring = thinner->neighbours.items;
    int32_t count = thinner->neighbours.count;
    RondaPoint hub = point_at(thinner, ring[target]);
    for (int test = 0; test < (is_level ? 1 : 3); test++)
        for (int32_t i = 1; i + 1 < count; i++) {
            RondaPoint a = point_at(thinner, ring[(target + i) % count]);
            RondaPoint b = point_at(thinner, ring[(target + i + 1) % count]);
            if (!(test == 0   ? area_of(hub, a, b) > 0
                  : test == 1 ? i == 1 || grid_fits_line(thinner->grid, hub, a)
                              : grid_fits_triangle(thinner->grid, hub, a, b)))
                return false;
        }
    return true;
}

static void keep_ends(Triangles *triangles, int32_t edge) {
    if (edge == RN_NONE)
        return;
    triangles->leaving[triangles->edges.items[edge].from] = edge;
    triangles->leaving[triangles->edges.items[edge_after(edge)].from] = edge_after(edge);
}

static void move_point(Thinner *thinner, int32_t point, int32_t target) {
    Triangles *triangles = thinner->triangles;
    Edge *edges = triangles->edges.items;
    for (int32_t i = 0; i < thinner->spokes.count; i++)
        edges[thinner->spokes.items[i]].from = target;
    for (int32_t i = 0; i < thinner->spokes.count; i++) {
        int32_t spoke = thinner->spokes.items[i];
        int32_t rim = edge_after(spoke);
        int32_t back = edge_before(spoke);
        if (edges[rim].from != target && edges[back].from != target) {
            array_push(&thinner->suspects, spoke);
            array_push(&thinner->suspects, rim);
            continue;
        }
        int32_t outer = edges[rim].twin;
        int32_t inner = edges[edges[rim].from == target ? back : spoke].twin;
        join_edges(triangles, outer, inner);
        keep_ends(triangles, outer);
        keep_ends(triangles, inner);
        triangles->open[spoke / 3] = false;
    }
    triangles->leaving[point] = RN_NONE;
    for (int32_t i = 0; i < thinner->neighbours.count; i++)
        thinner->changed[thinner->neighbours.items[i]] = thinner->round;
    flip_suspects(thinner);
}

/* A point of the outline moves only along it. */
static void try_removing(Thinner *thinner, int32_t point) {
    const Triangles *triangles = thinner->triangles;
    bool on_outline = find_spokes(thinner, point);
    const int32_t *ring = thinner->neighbours.items;
    int32_t last = thinner->neighbours.count - 1;
    bool is_level = true;
    for (int32_t i = 0; i <= last; i++)
        is_level &= triangles->heights.items[ring[i]] == triangles->heights.items[point];
    if (on_outline) {
        bool is_alone =
            last == 1 &&
            triangles->edges.items[edge_after(thinner->spokes.items[0])].twin == RN_NONE;
        if (is_alone || !may_straighten(thinner, ring[last], ring[0]) ||
            !(is_level || grid_fits_line(thinner->grid, point_at(thinner, ring[last]),
                                         point_at(thinner, ring[0]))))
            return;
    }
    for (int32_t i = 0; i <= last; i += on_outline ? last : 1)
        if (may_move(thinner, i, is_level)) {
            move_point(thinner, point, ring[i]);
            return;
        }
}

/* A point waits for the round after its triangles changed, so that all parts thin out evenly. */
static bool thin_once(Thinner *thinner, GCancellable *cancellable) {
    const Triangles *triangles = thinner->triangles;
    bool tried = false;
    thinner->round++;
    for (int32_t i = 0; i < triangles->points.count; i++) {
        if (i % 1024 == 0 && g_cancellable_is_cancelled(cancellable))
            return false;
        if (triangles->leaving[i] != RN_NONE && thinner->changed[i] == thinner->round - 1) {
            try_removing(thinner, i);
            tried = true;
        }
    }
    return tried;
}

/* An island of a few cells is mostly the crest of something steep, where the voxels have erred. */
static void remove_specks(const Thinner *thinner) {
    Triangles *triangles = thinner->triangles;
    for (int32_t i = 0; i < triangles->edges.count; i += 3) {
        const Edge *edges = &triangles->edges.items[i];
        if (edges[0].twin == RN_NONE && edges[1].twin == RN_NONE && edges[2].twin == RN_NONE &&
            area_of(point_at(thinner, edges[0].from), point_at(thinner, edges[1].from),
                    point_at(thinner, edges[2].from)) <= 2 * largest_speck)
            triangles->open[i / 3] = false;
    }
}

bool thin_triangles(Triangles *triangles, const FloorGrid *grid, GCancellable *cancellable) {
    g_autofree int32_t *outline = g_new(int32_t, triangles->points.count);
    g_autofree int32_t *changed = g_new0(int32_t, triangles->points.count);
    Thinner thinner = {triangles, grid, outline, changed};
    const Edge *edges = triangles->edges.items;
    for (int32_t i = 0; i < triangles->points.count; i++)
        outline[i] = RN_NONE;
    for (int32_t i = 0; i < triangles->edges.count; i++)
        if (edges[i].twin == RN_NONE)
            outline[edges[i].from] = edges[edge_after(i)].from;
    while (thin_once(&thinner, cancellable))
        continue;
    remove_specks(&thinner);
    g_free(thinner.spokes.items);
    g_free(thinner.neighbours.items);
    g_free(thinner.suspects.items);
    return !g_cancellable_is_cancelled(cancellable);
}
