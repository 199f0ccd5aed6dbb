/* Cutting a solid into simple polygons without holes.
 *
 * A hole is cut open through its middle. */
#include "bake/pieces.h"

#include "bake/regions.h"
#include "base/hash.h"

enum {
    SLIVER_WIDTH = 2, /* In steps. Anything thinner is left over from rounding. */
};

/* A loop that never touches itself, with the solid on its left. */
typedef struct Ring {
    Points points;
    RnBox box;
    int32_t least; /* Which point. */
    double area;   /* Below 0 for a hole. */
    double length;
} Ring;

typedef RN_ARRAY(Ring) Rings;

/* A connected part of a solid: its outer ring, and then its holes. */
typedef RN_ARRAY(Rings) Faces;

static void add_measured(Rings *rings, const RondaVector *points, int32_t count) {
    Ring ring = {.box = RN_EMPTY_BOX};
    for (int32_t i = 0; i < count; i++) {
        array_push(&ring.points, points[i]);
        ring.box = rn_box_with(ring.box, points[i]);
        ring.least = compare_points(points[i], points[ring.least]) < 0 ? i : ring.least;
        ring.area += rn_side(points[0], points[i], points[(i + 1) % count]) / 2;
        ring.length += rn_distance(points[i], points[(i + 1) % count]);
    }
    array_push(rings, ring);
}

static guint hash_point(const void *key) {
    const RondaVector *point = key;
    return (guint)rn_hash_number(rn_hash_number(0, point->x + 0.0), point->y + 0.0);
}

static gboolean equal_points(const void *a, const void *b) {
    return rn_same(*(const RondaVector *)a, *(const RondaVector *)b);
}

/* Where a hole touches the outside or another hole, one loop goes round both. */
static void add_rings(Rings *rings, const Points *loop) {
    g_autoptr(GHashTable) places = g_hash_table_new(hash_point, equal_points);
    g_autofree RondaVector *path = g_new(RondaVector, loop->count);
    int32_t count = 0;
    for (int32_t i = 0; i < loop->count; i++) {
        const RondaVector *earlier = g_hash_table_lookup(places, &loop->items[i]);
        if (!earlier) {
            path[count] = loop->items[i];
            g_hash_table_add(places, &path[count++]);
            continue;
        }
        add_measured(rings, earlier, (int32_t)(path + count - earlier));
        while (&path[count - 1] != earlier)
            g_hash_table_remove(places, &path[--count]);
    }
    add_measured(rings, path, count);
}

static int compare_rings(const void *first, const void *second) {
    const Ring *a = first;
    const Ring *b = second;
    if ((a->area > 0) != (b->area > 0))
        return a->area > 0 ? -1 : 1;
    if (a->points.count != b->points.count)
        return a->points.count - b->points.count;
    int order = compare_points(a->points.items[a->least], b->points.items[b->least]);
    return order ? order
                 : compare_points(a->points.items[(a->least + 1) % a->points.count],
                                  b->points.items[(b->least + 1) % b->points.count]);
}

static int compare_faces(const void *a, const void *b) {
    return compare_rings(((const Rings *)a)->items, ((const Rings *)b)->items);
}

static Rings trace_face(const Triangles *triangles, const Indices *region, bool *traced) {
    Rings face = {0};
    Points loop = {0};
    for (int32_t i = 0; i < 3 * region->count; i++) {
        int32_t edge = 3 * region->items[i / 3] + i % 3;
        if (traced[edge] || !triangles->edges.items[edge].drawn)
            continue;
        for (loop.count = 0; !traced[edge]; edge = next_drawn(triangles, edge)) {
            traced[edge] = true;
            array_push(&loop, edge_start(triangles, edge));
        }
        add_rings(&face, &loop);
    }
    g_free(loop.items);
    sort(&face, compare_rings);
    return face;
}

static void draw_cut(Triangles *triangles, double x) {
    for (int32_t i = 0; i < triangles->edges.count; i++)
        triangles->edges.items[i].drawn |=
            edge_start(triangles, i).x == x && edge_start(triangles, edge_after(i)).x == x;
}

/* `cut` is the x of a line of the solid that parts faces, or NaN. */
static bool find_faces(Faces *faces, const Lines *solid, double cut, GCancellable *cancellable) {
    g_auto(Triangles) triangles = {0};
    if (!solid_fill(&triangles, solid, cancellable))
        return false;
    draw_cut(&triangles, cut);
    g_autofree bool *seen = g_new0(bool, triangles.edges.count / 3);
    g_autofree bool *traced = g_new0(bool, triangles.edges.count);
    Indices region = {0};
    for (int32_t first = 0; first < triangles.edges.count / 3; first++) {
        if (seen[first] || !triangles.open[first])
            continue;
        find_region(&triangles, first, seen, &region);
        array_push(faces, trace_face(&triangles, &region, traced));
    }
    g_free(region.items);
    sort(faces, compare_faces);
    return true;
}

static bool is_sliver(const Rings *face) {
    double excess = 0;
    for (const Ring *ring = face->items; ring < face->items + face->count; ring++)
        excess += ring->area - ring->length * SLIVER_WIDTH / 2;
    return excess <= 0;
}

/* The x of a line down through the middlemost hole, or infinity if there is none to speak of. */
static double choose_cut(const Rings *face) {
    double middle = (face->items[0].box.least.x + face->items[0].box.most.x) / 2;
    double x = INFINITY;
    for (const Ring *hole = face->items + 1; hole < face->items + face->count; hole++) {
        double through = (hole->box.least.x + hole->box.most.x) / 2;
        if (hole->box.most.x - hole->box.least.x > SLIVER_WIDTH &&
            fabs(through - middle) < fabs(x - middle))
            x = through;
    }
    return round(x);
}

static void add_piece(Loops *pieces, const Ring *ring) {
    const RondaVector *points = ring->points.items;
    int32_t count = ring->points.count;
    for (int32_t i = ring->least + count; i > ring->least; i--)
        if (!rn_is_between(points[(i - 1) % count], points[i % count], points[(i + 1) % count]))
            array_push(&pieces->points, points[i % count]);
    array_push(&pieces->ends, pieces->points.count);
}

static bool cut_up(Loops *pieces, const Lines *solid, double cut, GCancellable *cancellable);

static bool add_face(Loops *pieces, const Rings *face, GCancellable *cancellable) {
    double x = choose_cut(face);
    if (isinf(x)) {
        add_piece(pieces, face->items);
        return true;
    }
    g_auto(Lines) solid = {0};
    for (const Ring *ring = face->items; ring < face->items + face->count; ring++)
        add_ring(&solid, ring->points.items, ring->points.count, -1);
    RnBox box = face->items[0].box;
    array_push(&solid, (Line){{{x, box.least.y - 1}, {x, box.most.y + 1}}});
    return cut_up(pieces, &solid, x, cancellable);
}

static bool cut_up(Loops *pieces, const Lines *solid, double cut, GCancellable *cancellable) {
    Faces faces = {0};
    bool done = find_faces(&faces, solid, cut, cancellable);
    for (int32_t i = 0; i < faces.count; i++) {
        Rings *face = &faces.items[i];
        done = done && (is_sliver(face) || add_face(pieces, face, cancellable));
        for (int32_t k = 0; k < face->count; k++)
            g_free(face->items[k].points.items);
        g_free(face->items);
    }
    g_free(faces.items);
    return done;
}

bool find_pieces(Loops *pieces, const Lines *solid, GCancellable *cancellable) {
    return cut_up(pieces, solid, NAN, cancellable);
}
