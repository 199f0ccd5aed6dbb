/* Filling the plane around some lines with triangles, as fat as they can be without crossing one.
 *
 * This is a constrained Delaunay triangulation. Points and strokes go in one by one; after each,
 * the diagonals of neighbouring triangles are flipped until all is in order again. */
#include "bake/triangles.h"

#include "bake/snap.h"
#include "base/hash.h"

enum {
    FRAME_POINTS = 4,
};

typedef struct Builder {
    Triangles *triangles;
    const RondaVector *points;
    Edge *edges;
    Indices doubtful; /* Edges that may be better flipped. */
    RN_ARRAY(DrawnSegment) in_the_way;
    int32_t latest; /* An edge at the last point added. */
    uint32_t dice;
    double patience; /* The flips that strokes may yet take, at worst. */
} Builder;

static RondaVector start_of(const Builder *builder, int32_t edge) {
    return builder->points[builder->edges[edge].from];
}

static void place(Builder *builder, int32_t index, Edge edge) {
    builder->edges[index] = edge;
    builder->triangles->leaving[edge.from] = index;
    if (edge.twin != RN_NONE)
        builder->edges[edge.twin].twin = index;
}

/* Swaps an edge for the other diagonal of the two triangles that share it. */
static void flip(Builder *builder, int32_t edge) {
    int32_t twin = builder->edges[edge].twin;
    const int32_t rim[] = {edge_after(edge), edge_before(edge), edge_after(twin),
                           edge_before(twin)};
    Edge old[4];
    for (int i = 0; i < 4; i++)
        old[i] = builder->edges[rim[i]];
    for (int i = 0; i < 4; i++) {
        place(builder, rim[i], old[(i + 1) % 4]);
        array_push(&builder->doubtful, rim[i]);
    }
    place(builder, edge, (Edge){old[3].from, twin});
    place(builder, twin, (Edge){old[1].from, edge});
}

/* Whether the point across an edge is inside its triangle's circle. This alone is not exact, so it
 * says yes only when sure, and flips cannot go round for ever. */
static bool is_better_flipped(const Builder *builder, int32_t edge) {
    if (builder->edges[edge].drawn || builder->edges[edge].twin == RN_NONE)
        return false;
    RondaVector across = start_of(builder, edge_before(builder->edges[edge].twin));
    RondaVector a = rn_subtract(start_of(builder, edge), across);
    RondaVector b = rn_subtract(start_of(builder, edge_after(edge)), across);
    RondaVector c = rn_subtract(start_of(builder, edge_before(edge)), across);
    double terms[] = {rn_dot(a, a) * rn_cross(b, c), rn_dot(b, b) * rn_cross(c, a),
                      rn_dot(c, c) * rn_cross(a, b)};
    double doubt = 1e-14 * (fabs(terms[0]) + fabs(terms[1]) + fabs(terms[2]));
    return terms[0] + terms[1] + terms[2] > doubt;
}

static void settle(Builder *builder) {
    while (builder->doubtful.count) {
        int32_t edge = builder->doubtful.items[--builder->doubtful.count];
        if (is_better_flipped(builder, edge))
            flip(builder, edge);
    }
}

static double side_of_edge(const Builder *builder, int32_t edge, RondaVector point) {
    return rn_side(start_of(builder, edge), start_of(builder, edge_after(edge)), point);
}

/* Walks to the triangle that holds a point. A fixed order of trying sides could walk in circles. */
static int32_t find_triangle(Builder *builder, RondaVector point) {
    int32_t edge = builder->latest;
    for (int passed = 0; passed < 3;) {
        if (side_of_edge(builder, edge, point) >= 0) {
            edge = edge_after(edge);
            passed++;
            continue;
        }
        builder->dice = builder->dice * 1664525 + 1013904223;
        edge = builder->edges[edge].twin;
        edge = builder->dice >> 31 ? edge_after(edge) : edge_before(edge);
        passed = 0;
    }
    return edge / 3;
}

static void add_point(Builder *builder, int32_t point) {
    int32_t first = 3 * find_triangle(builder, builder->points[point]);
    int32_t added = builder->triangles->edges.count;
    builder->triangles->edges.count += 6;
    const Edge old[] = {builder->edges[first], builder->edges[first + 1],
                        builder->edges[first + 2]};
    const int32_t bases[] = {first, added, added + 3};
    for (int i = 0; i < 3; i++) {
        place(builder, bases[i], old[i]);
        place(builder, bases[i] + 1, (Edge){old[(i + 1) % 3].from, bases[(i + 1) % 3] + 2});
        place(builder, bases[i] + 2, (Edge){point, bases[(i + 2) % 3] + 1});
        array_push(&builder->doubtful, bases[i]);
    }
    /* A point on an edge leaves one triangle flat. */
    for (int i = 0; i < 3; i++)
        if (side_of_edge(builder, bases[i], builder->points[point]) == 0) {
            flip(builder, bases[i]);
            break;
        }
    settle(builder);
    builder->latest = builder->triangles->leaving[point];
}

/* The next edge leftward that starts at the same point. */
static int32_t turn(const Builder *builder, int32_t edge) {
    int32_t next = builder->edges[edge_before(edge)].twin;
    if (next != RN_NONE)
        return next;
    while (builder->edges[edge].twin != RN_NONE)
        edge = edge_after(builder->edges[edge].twin);
    return edge;
}

/* Turns about both ends, since one of them may have thousands of edges. */
static int32_t find_edge(const Builder *builder, int32_t from, int32_t to) {
    int32_t edge = builder->triangles->leaving[from];
    int32_t back = builder->triangles->leaving[to];
    for (;; edge = turn(builder, edge), back = turn(builder, back)) {
        if (builder->edges[edge_after(edge)].from == to)
            return edge;
        if (builder->edges[edge_before(back)].from == from)
            return edge_before(back);
    }
}

/* Lists the edges that a stroke crosses up to the first point on it, and returns that point. */
static int32_t survey(Builder *builder, DrawnSegment stroke) {
    const Edge *edges = builder->edges;
    RondaVector to = builder->points[stroke.to];
    int32_t edge = builder->triangles->leaving[stroke.from];
    while (side_of_edge(builder, edge, to) < 0 || side_of_edge(builder, edge_before(edge), to) <= 0)
        edge = turn(builder, edge);
    if (side_of_edge(builder, edge, to) == 0)
        return edges[edge_after(edge)].from;
    for (edge = edge_after(edge);;) {
        int32_t twin = edges[edge].twin;
        g_assert(!edges[edge].drawn);
        array_push(&builder->in_the_way, (DrawnSegment){edges[edge].from, edges[twin].from});
        int32_t beyond = edges[edge_before(twin)].from;
        double side = rn_side(builder->points[stroke.from], to, builder->points[beyond]);
        if (side == 0)
            return beyond;
        edge = side > 0 ? edge_after(twin) : edge_before(twin);
    }
}

static bool parts(const Builder *builder, DrawnSegment line, DrawnSegment other) {
    const RondaVector *points = builder->points;
    return rn_side(points[line.from], points[line.to], points[other.from]) *
               rn_side(points[line.from], points[line.to], points[other.to]) <
           0;
}

/* Flips the edges in a stroke's way until none is. Some can always be flipped. */
static void clear_way(Builder *builder, DrawnSegment stroke) {
    while (builder->in_the_way.count) {
        int32_t left = 0;
        for (int32_t i = 0; i < builder->in_the_way.count; i++) {
            DrawnSegment crossing = builder->in_the_way.items[i];
            int32_t edge = find_edge(builder, crossing.from, crossing.to);
            DrawnSegment flipped = {builder->edges[edge_before(edge)].from,
                                    builder->edges[edge_before(builder->edges[edge].twin)].from};
            if (parts(builder, flipped, crossing)) {
                flip(builder, edge);
                array_push(&builder->doubtful, edge);
                crossing = flipped;
            }
            if (parts(builder, stroke, crossing))
                builder->in_the_way.items[left++] = crossing;
        }
        builder->in_the_way.count = left;
    }
}

/* False if it is past the builder's patience. */
static bool add_stroke(Builder *builder, DrawnSegment stroke) {
    while (stroke.from != stroke.to) {
        int32_t reached = survey(builder, stroke);
        builder->patience -= (double)builder->in_the_way.count * builder->in_the_way.count;
        if (builder->patience < 0)
            return false;
        clear_way(builder, stroke);
        Edge *edge = &builder->edges[find_edge(builder, stroke.from, reached)];
        Edge *twin = &builder->edges[edge->twin];
        edge->drawn = twin->drawn = true;
        edge->cover += stroke.cover;
        twin->cover -= stroke.cover;
        settle(builder);
        stroke.from = reached;
    }
    return true;
}

/* Ever denser samples of the points, so that no long thin triangles are made and unmade. */
static bool add_points_first(Builder *builder, const Drawing *drawing, GCancellable *cancellable) {
    const int32_t sparsest = 1 << 24;
    int32_t count = builder->triangles->points.count - FRAME_POINTS;
    for (int32_t stride = sparsest; stride; stride /= 4)
        for (int32_t i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i += stride)
            if (stride == sparsest || i % (4 * stride))
                add_point(builder, i);
    builder->patience = 100.0 * count + 1e6;
    for (int32_t i = 0; i < drawing->strokes.count && !g_cancellable_is_cancelled(cancellable); i++)
        if (!add_stroke(builder, drawing->strokes.items[i]))
            return false;
    return true;
}

/* Points that are near in the list are mostly near in the plane, so the walk is short. */
static void add_missing_point(Builder *builder, int32_t point) {
    const int32_t *leaving = builder->triangles->leaving;
    if (leaving[point] != RN_NONE)
        return;
    int32_t gap = 1;
    while (leaving[point + gap] == RN_NONE && (gap > point || leaving[point - gap] == RN_NONE))
        gap++;
    builder->latest = leaving[leaving[point + gap] != RN_NONE ? point + gap : point - gap];
    add_point(builder, point);
}

/* Ever denser random samples of the strokes, each with its ends. Few points are then in yet between
 * a stroke and its neighbours, so that few edges are in its way however long it is. */
static void add_strokes_first(Builder *builder, const Drawing *drawing, GCancellable *cancellable) {
    builder->patience = INFINITY;
    for (guint round = 1; round <= 32 && !g_cancellable_is_cancelled(cancellable); round++)
        for (int32_t i = 0; i < drawing->strokes.count; i++) {
            DrawnSegment stroke = drawing->strokes.items[i];
            if (g_bit_storage((uint32_t)rn_hash_word(1, (uint64_t)i)) != round ||
                g_cancellable_is_cancelled(cancellable))
                continue;
            add_missing_point(builder, stroke.from);
            add_missing_point(builder, stroke.to);
            add_stroke(builder, stroke);
        }
    for (int32_t i = 0; i < builder->triangles->points.count; i++)
        if (!g_cancellable_is_cancelled(cancellable))
            add_missing_point(builder, i);
}

static void make_room(Triangles *triangles, Drawing *drawing) {
    RnBox box = rn_box_grow(drawing->box, 256);
    triangles->points = drawing->points;
    drawing->points = (Points){0};
    triangles->edges.capacity = 6 * (triangles->points.count + 1);
    array_push(&triangles->points, box.least);
    array_push(&triangles->points, (RondaVector){box.most.x, box.least.y});
    array_push(&triangles->points, box.most);
    array_push(&triangles->points, (RondaVector){box.least.x, box.most.y});
    triangles->edges.items = g_new(Edge, triangles->edges.capacity);
    triangles->leaving = g_new(int32_t, triangles->points.count);
    triangles->open = g_new0(bool, triangles->edges.capacity / 3);
}

static void start_with_frame(Builder *builder) {
    Triangles *triangles = builder->triangles;
    int32_t corner = triangles->points.count - FRAME_POINTS;
    for (int32_t i = 0; i < corner; i++)
        triangles->leaving[i] = RN_NONE;
    const Edge frame[] = {{corner, RN_NONE},     {corner + 1, RN_NONE}, {corner + 2, 5},
                          {corner + 2, RN_NONE}, {corner + 3, RN_NONE}, {corner, 2}};
    triangles->edges.count = RN_COUNT(frame);
    for (int i = 0; i < RN_COUNT(frame); i++)
        place(builder, i, frame[i]);
    builder->in_the_way.count = 0;
}

bool triangulate(Triangles *triangles, const Lines *lines, int64_t limit,
                 GCancellable *cancellable) {
    g_auto(Drawing) drawing = {0};
    if (!snap_lines(&drawing, lines, limit, cancellable))
        return false;
    make_room(triangles, &drawing);
    Builder builder = {triangles, triangles->points.items, triangles->edges.items};
    start_with_frame(&builder);
    /* Both orders end in a Delaunay triangulation. The first is the quicker for short lines. */
    if (!add_points_first(&builder, &drawing, cancellable)) {
        start_with_frame(&builder);
        add_strokes_first(&builder, &drawing, cancellable);
    }
    g_free(builder.doubtful.items);
    g_free(builder.in_the_way.items);
    return !g_cancellable_is_cancelled(cancellable);
}

void triangles_clear(Triangles *triangles) {
    g_free(triangles->points.items);
    g_free(triangles->heights.items);
    g_free(triangles->edges.items);
    g_free(triangles->leaving);
    g_free(triangles->open);
}
