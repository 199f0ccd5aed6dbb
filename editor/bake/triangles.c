/* Filling the plane around some lines with triangles, as fat as they can be without crossing one.
 *
 * This is a constrained Delaunay triangulation. Points go in one by one, and then strokes; after
 * each, the diagonals of neighbouring triangles are flipped until all is in order again. */
#include "bake/triangles.h"

#include "bake/snap.h"

typedef struct Builder {
    Triangles *triangles;
    const RondaVector *points;
    Edge *edges;
    Indices doubtful; /* Edges that may be better flipped. */
    RN_ARRAY(Stroke) in_the_way;
    int32_t latest; /* An edge at the last point added. */
    uint32_t dice;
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

static int32_t find_edge(const Builder *builder, int32_t from, int32_t to) {
    int32_t edge = builder->triangles->leaving[from];
    while (builder->edges[edge_after(edge)].from != to)
        edge = turn(builder, edge);
    return edge;
}

/* Lists the edges that a stroke crosses up to the first point on it, and returns that point. */
static int32_t survey(Builder *builder, Stroke stroke) {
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
        array_push(&builder->in_the_way, (Stroke){edges[edge].from, edges[twin].from});
        int32_t beyond = edges[edge_before(twin)].from;
        double side = rn_side(builder->points[stroke.from], to, builder->points[beyond]);
        if (side == 0)
            return beyond;
        edge = side > 0 ? edge_after(twin) : edge_before(twin);
    }
}

static bool parts(const Builder *builder, Stroke line, Stroke other) {
    const RondaVector *points = builder->points;
    return rn_side(points[line.from], points[line.to], points[other.from]) *
               rn_side(points[line.from], points[line.to], points[other.to]) <
           0;
}

/* Flips the edges in a stroke's way until none is. Some can always be flipped. */
static void clear_way(Builder *builder, Stroke stroke) {
    while (builder->in_the_way.count) {
        int32_t left = 0;
        for (int32_t i = 0; i < builder->in_the_way.count; i++) {
            Stroke crossing = builder->in_the_way.items[i];
            int32_t edge = find_edge(builder, crossing.from, crossing.to);
            Stroke flipped = {builder->edges[edge_before(edge)].from,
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

static void add_stroke(Builder *builder, Stroke stroke) {
    while (stroke.from != stroke.to) {
        int32_t reached = survey(builder, stroke);
        clear_way(builder, stroke);
        Edge *edge = &builder->edges[find_edge(builder, stroke.from, reached)];
        Edge *twin = &builder->edges[edge->twin];
        edge->drawn = twin->drawn = true;
        edge->cover += stroke.cover;
        twin->cover -= stroke.cover;
        settle(builder);
        stroke.from = reached;
    }
}

static Builder start_with_frame(Triangles *triangles, RnBox box) {
    int32_t corner = triangles->points.count;
    array_push(&triangles->points, box.least);
    array_push(&triangles->points, (RondaVector){box.most.x, box.least.y});
    array_push(&triangles->points, box.most);
    array_push(&triangles->points, (RondaVector){box.least.x, box.most.y});
    triangles->edges.capacity = 6 * (corner + 1);
    triangles->edges.items = g_new(Edge, triangles->edges.capacity);
    triangles->edges.count = 6;
    triangles->leaving = g_new(int32_t, triangles->points.count);
    triangles->open = g_new0(bool, triangles->edges.capacity / 3);

    Builder builder = {triangles, triangles->points.items, triangles->edges.items};
    const Edge frame[] = {{corner, RN_NONE},     {corner + 1, RN_NONE}, {corner + 2, 5},
                          {corner + 2, RN_NONE}, {corner + 3, RN_NONE}, {corner, 2}};
    for (int i = 0; i < RN_COUNT(frame); i++)
        place(&builder, i, frame[i]);
    return builder;
}

bool triangulate(Triangles *triangles, const Lines *lines, int64_t limit,
                 GCancellable *cancellable) {
    g_auto(Drawing) drawing = {0};
    if (!snap_lines(&drawing, lines, limit, cancellable))
        return false;
    int32_t count = drawing.points.count;
    triangles->points = drawing.points;
    drawing.points = (Points){0};
    Builder builder = start_with_frame(triangles, rn_box_grow(drawing.box, 256));

    /* Ever denser samples of the points, so that no long thin triangles are made and unmade. */
    const int32_t sparsest = 1 << 24;
    for (int32_t stride = sparsest; stride; stride /= 4)
        for (int32_t i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i += stride)
            if (stride == sparsest || i % (4 * stride))
                add_point(&builder, i);
    for (int32_t i = 0; i < drawing.strokes.count && !g_cancellable_is_cancelled(cancellable); i++)
        add_stroke(&builder, drawing.strokes.items[i]);
    g_free(builder.doubtful.items);
    g_free(builder.in_the_way.items);
    return !g_cancellable_is_cancelled(cancellable);
}

void triangles_clear(Triangles *triangles) {
    g_free(triangles->points.items);
    g_free(triangles->edges.items);
    g_free(triangles->leaving);
    g_free(triangles->open);
}
