/* One navmesh in memory: its polygons, and the vertices at which a shortest path can turn. */
#pragma once

#include "geometry/box_tree.h"
#include "nav/lattice.h"
#include "nav/nav.h"

enum {
    RN_MESH_LIMIT = 8, /* Stored in one level. */
};

/* A corner that juts into the walkable area, or else a free point such as the end of a gap. */
typedef struct RnVertex {
    RondaVector position;
    RondaVector before; /* From a corner along its two walls, with the solid between them to */
    RondaVector after;  /* the left of `before`. Both are zero for a free point. */
    int32_t polygon;    /* One that holds it. */
    int32_t crossing;   /* That starts here, or RN_NONE. */
} RnVertex;

/* One direction in which a gap can be crossed. */
typedef struct RnCrossing {
    int32_t gap;
    int32_t to;   /* A vertex. */
    int32_t next; /* The next that leaves the same island, or RN_NONE. */
} RnCrossing;

typedef struct RnMesh {
    double radius;
    double step; /* Of its lattice. */
    int32_t vertex_count;
    RN_ARRAY(RnPolygon) polygons; /* Each has its inside on the left of its sides. */
    RnBoxTree tree;
    int32_t *islands; /* By polygon: the first polygon that it is joined to, gaps aside. */

    RN_ARRAY(RnVertex) vertices;
    int32_t *
        vertices_start; /* By polygon, and one more: where its vertices start in `vertices_held`. */
    int32_t *vertices_held;
    RN_ARRAY(RnCrossing) crossings;
    int32_t *first_crossing; /* By island. */
} RnMesh;

struct RnNav {
    RnArena arena;
    RnMesh meshes[RN_MESH_LIMIT + 1]; /* By radius. The last has only the layers without walls. */
    int mesh_count;
};

static inline int rn_next_side(const RnPolygon *polygon, int side) {
    return side + 1 < polygon->count ? side + 1 : 0;
}

static inline RnSegment rn_polygon_side(const RnPolygon *polygon, int side) {
    return (RnSegment){polygon->points[side], polygon->points[rn_next_side(polygon, side)]};
}

static inline bool rn_is_corner(const RnVertex *vertex) {
    return vertex->before.x != 0 || vertex->before.y != 0;
}

/* Where a corner lies for one who passes it in a direction: 1 on the left, -1 on the right, and 0
 * if that line cuts into it, as no shortest path does. */
static inline int rn_passing_side(const RnVertex *corner, RondaVector direction) {
    double before = rn_cross(direction, corner->before);
    double after = rn_cross(direction, corner->after);
    return (before > 0 || after > 0) - (before < 0 || after < 0);
}

/* The mesh of the least radius that holds a body. */
const RnMesh *rn_nav_mesh(const RnNav *nav, double radius);

/* Builds the tree and the islands. Like the next, false when out of memory. */
bool rn_mesh_index(RnMesh *mesh, RnArena *arena);

/* Finds the corners of an indexed mesh, and joins it up by the level's gaps. Only a level that has
 * gaps needs its scene. */
bool rn_mesh_add_vertices(RnMesh *mesh, RnArena *arena, const RondaLevel *level,
                          const RnScene *scene);

/* Frees what is not in the arena. */
void rn_mesh_free(RnMesh *mesh, const RondaAllocator *allocator);

/* These three take points of the lattice. A polygon holds its own sides. */
bool rn_polygon_holds(const RnPolygon *polygon, RondaVector point);
int32_t rn_mesh_locate(const RnMesh *mesh, RnPlace place);

/* The next polygon that holds the place, in a search of the tree at that place; or RN_NONE. */
int32_t rn_mesh_next_holder(const RnMesh *mesh, RnBoxSearch *search, RnPlace place);
