/* Filling the plane around some lines with triangles, as fat as they can be without crossing one.
 */
#pragma once

#include "bake/shapes.h"

enum {
    LINE_LIMIT = 10000000, /* Sides and crossings, at any one stage. */
};

/* One side of one triangle, which lies on its left. Triangle t has edges 3t to 3t + 2, in order. */
typedef struct Edge {
    int32_t from;  /* A point. */
    int32_t twin;  /* The same side of the next triangle; RN_NONE on the frame. */
    int32_t cover; /* As a line's. */
    bool drawn;    /* It lies along a line. */
} Edge;

typedef struct Triangles {
    Points points;        /* The last four are a frame around the rest. */
    PointHeights heights; /* Among models; otherwise empty. */
    RN_ARRAY(Edge) edges;
    int32_t *leaving; /* By point: an edge that starts there. */
    bool *open;       /* By triangle: a body may be there. All false until someone judges. */
} Triangles;

static inline int32_t edge_after(int32_t edge) {
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}

static inline int32_t edge_before(int32_t edge) {
    return edge % 3 == 0 ? edge + 2 : edge - 1;
}

static inline RondaVector edge_start(const Triangles *triangles, int32_t edge) {
    return triangles->points.items[triangles->edges.items[edge].from];
}

/* Makes twins of two edges. Either may be RN_NONE. */
static inline void join_edges(Triangles *triangles, int32_t edge, int32_t twin) {
    if (edge != RN_NONE)
        triangles->edges.items[edge].twin = twin;
    if (twin != RN_NONE)
        triangles->edges.items[twin].twin = edge;
}

/* Fills in empty triangles, for one line or more. Fails as snap_lines does. */
bool triangulate(Triangles *triangles, const Lines *lines, int64_t limit,
                 GCancellable *cancellable);

void triangles_clear(Triangles *triangles);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Triangles, triangles_clear)
