/* A fixed set of triangles, in a tree of boxes that finds those on a segment or in a volume.
 * No answer depends on the shape of the tree, and threads may share one. */
#pragma once

#include "base/memory.h"
#include "geometry/point.h"

enum {
    RN_TRIANGLE_LIMIT = 4000000,
    RN_BRANCHES = 4,
    RN_TRIANGLE_STACK = 192, /* The most branches that a walk of the tree leaves waiting. */
};

/* In the order of the table's choices. */
typedef enum RnMaterial {
    RN_SOLID,
    RN_CLIP, /* It stops feet, and not eyes. */
    RN_LIQUID,
} RnMaterial;

/* Sets of materials. */
enum {
    RN_OPAQUE = 1 << RN_SOLID,
    RN_FIRM = 1 << RN_SOLID | 1 << RN_CLIP,
    RN_WET = 1 << RN_LIQUID,
};

/* Its front is the side to which (b - a) × (c - a) points. Both sides stop things, and only a front
 * that faces up is a floor. */
typedef struct RnTriangle {
    int32_t corners[3];
    uint16_t model; /* Counted in the level's order. */
    uint8_t material;
} RnTriangle;

typedef struct RnTriangleNode RnTriangleNode;

typedef struct RnTriangles {
    RnArena arena;
    RondaPoint *vertices;
    RnTriangle *items; /* In the order given. */
    int32_t vertex_count;
    int32_t count;
    unsigned materials; /* All that some triangle has. */
    RnVolume bounds;
    uint64_t hash;

    RnTriangleNode *nodes;
    int32_t *order; /* The triangles, leaf by leaf. */
} RnTriangles;

typedef struct RnTriangleHit {
    int32_t triangle; /* RN_NONE if there is none. */
    double share;     /* Of the segment. */
} RnTriangleHit;

typedef struct RnTriangleSearch {
    const RnTriangles *triangles;
    unsigned materials;
    float least[3];
    float most[3];
    int32_t next; /* What is left of the leaf in hand. */
    int32_t end;
    int waiting;
    int32_t stack[RN_TRIANGLE_STACK];
} RnTriangleSearch;

/* Copies both arrays. NULL when out of memory. `allocator` may be NULL. */
RnTriangles *rn_triangles_new(const RondaPoint *vertices, int32_t vertex_count,
                              const RnTriangle *items, int32_t count,
                              const RondaAllocator *allocator);
void rn_triangles_free(RnTriangles *triangles);

static inline RondaPoint rn_corner(const RnTriangles *triangles, int32_t triangle, int corner) {
    return triangles->vertices[triangles->items[triangle].corners[corner]];
}

/* Toward its front, and twice as long as its area. */
static inline RondaPoint rn_triangle_normal(const RnTriangles *triangles, int32_t triangle) {
    RondaPoint a = rn_corner(triangles, triangle, 0);
    return rn_cross3(rn_subtract3(rn_corner(triangles, triangle, 1), a),
                     rn_subtract3(rn_corner(triangles, triangle, 2), a));
}

/* Whether a segment touches or crosses a triangle of some materials, and where it first does. None
 * slips between two that share an edge. Of two that are hit at one spot, the earlier counts. */
bool rn_triangles_block(const RnTriangles *triangles, unsigned materials, RondaPoint from,
                        RondaPoint to);
RnTriangleHit rn_triangles_cast(const RnTriangles *triangles, unsigned materials, RondaPoint from,
                                RondaPoint to);

/* Goes through those that may meet a volume, in no fixed order; RN_NONE at the end. */
void rn_search_triangles(RnTriangleSearch *search, const RnTriangles *triangles, unsigned materials,
                         RnVolume volume);
int32_t rn_next_triangle(RnTriangleSearch *search);

/* Its height over or under a point of the plan. False if it is not there, or stands upright. */
bool rn_triangle_height(const RnTriangles *triangles, int32_t triangle, RondaVector point,
                        double *z, bool *faces_up);
