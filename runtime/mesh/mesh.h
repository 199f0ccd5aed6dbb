/* One navmesh in memory: its polygons, and the vertices at which a shortest path can turn. */
#pragma once

#include "geometry/box_tree.h"
#include "mesh/lattice.h"
#include "scene/overlay.h"

enum {
    RN_MESH_LIMIT = 8,    /* Stored in one level. */
    RN_POLYGON_SIDES = 6, /* At most. */
    RN_FOUND_JUMP = -2,   /* In place of a gap's number. */
};

/* A convex piece of the walkable area. Side i runs from point i to the next. */
typedef struct RnPolygon {
    RondaVector points[RN_POLYGON_SIDES];
    int32_t neighbours[RN_POLYGON_SIDES]; /* Across each side; RN_NONE at the area's edge. */
    int32_t count;
    RnSymbol layer;
} RnPolygon;

/* Of a polygon's points, among models. The fan of triangles from its first point keeps within a
 * quarter of the body's height of the floor, or within a step if that is more. */
typedef struct RnHeights {
    double z[RN_POLYGON_SIDES];
} RnHeights;

/* The body that a mesh is baked for, beside its radius. All zeros in a level without models. */
typedef struct RnMeshBody {
    double height;
    double step_height;
    double max_slope;
    double jump_height;
    double jump_distance;
    bool swims;
} RnMeshBody;

/* One that was found for the mesh's body. It can be taken each way that rises no more than the body
 * can jump. */
typedef struct RnFoundJump {
    RondaPoint ends[2];
} RnFoundJump;

/* A corner that juts into the walkable area, or else a free point such as the end of a gap. */
typedef struct RnVertex {
    RondaVector position;
    RondaVector before; /* From a corner along its two walls, with the solid between them to */
    RondaVector after;  /* the left of `before`. Both are zero for a free point. */
    double z;           /* 0 without models. */
    int32_t polygon;    /* One that holds it. */
    int32_t crossing;   /* That starts here, or RN_NONE. */
} RnVertex;

/* One direction in which a gap can be crossed. */
typedef struct RnCrossing {
    int32_t gap;
    int32_t to;   /* A vertex. */
    int32_t next; /* The next that leaves the same island, or RN_NONE. */
} RnCrossing;

/* Among models every step of every body asks which polygon it is on, and a grid answers that sooner
 * than the tree. */
typedef struct RnPolygonCells {
    RondaVector origin;
    double scale; /* Cells in a unit: a power of two. */
    int32_t columns;
    int32_t rows;
    int32_t *starts; /* By cell, and one more: where its list starts in `polygons`. */
    int32_t *polygons;
} RnPolygonCells;

typedef struct RnMesh {
    double radius;
    RnMeshBody body;
    double step; /* Of its lattice. */
    int32_t vertex_count;
    RN_ARRAY(RnPolygon) polygons; /* Each has its inside on the left of its sides. */
    RN_ARRAY(RnHeights) heights;  /* By polygon, among models. */
    RN_ARRAY(RnFoundJump) jumps;
    RnBoxTree tree;
    RnPolygonCells cells;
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
    RnMesh meshes[RN_MESH_LIMIT + 1]; /* Those that ask least of a body come first. The last has
                                         only the layers without walls. */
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

/* Builds the tree, the cells and the islands. False when out of memory. */
bool rn_mesh_index(RnMesh *mesh, RnArena *arena);

/* Frees what is not in the arena. */
void rn_mesh_free(RnMesh *mesh, const RondaAllocator *allocator);

static inline bool rn_is_spatial(const RnMesh *mesh) {
    return mesh->body.height > 0;
}

/* How far over or under a body's feet a floor may be, and still be the one that it is on. */
static inline double rn_floor_reach(double height, double step_height) {
    return rn_clamp(1.25 * step_height, height / 2, 0.95 * height);
}

/* A polygon's height at a point of it; 0 without models. */
double rn_mesh_height(const RnMesh *mesh, int32_t polygon, RondaVector point);

/* The same for the floor that the polygon stands for. */
double rn_mesh_floor(const RnMesh *mesh, const RnScene *scene, int32_t polygon, RondaVector point);

/* These three take points of the lattice. A polygon holds its own sides. Among models, the one that
 * is nearest in height is found, if it is within the floor's reach. */
bool rn_polygon_holds(const RnPolygon *polygon, RondaVector point);
int32_t rn_mesh_locate(const RnMesh *mesh, RnPlace place);

/* The next polygon that holds the place, in a search of the tree at that place; or RN_NONE. */
int32_t rn_mesh_next_holder(const RnMesh *mesh, RnBoxSearch *search, RnPlace place);

/* cells.c */

/* For a mesh that has polygons. False when out of memory. */
bool rn_mesh_list_cells(RnMesh *mesh, RnArena *arena);

/* In rising order, those that may hold a point. */
const int32_t *rn_polygons_near(const RnPolygonCells *cells, RondaVector point, int32_t *count);

/* trace.c */

/* A point of the lattice, and a polygon that holds it. */
typedef struct RnFoothold {
    RondaVector point;
    int32_t polygon; /* RN_NONE for none. */
} RnFoothold;

/* For any place, which rounding may have left a hair outside the mesh. */
RnFoothold rn_mesh_foothold(const RnMesh *mesh, RnPlace place);

typedef struct RnTrace {
    int32_t polygon; /* The last that the line came to. */
    int side;        /* Of that, by which it leaves the mesh; RN_NONE if it ends there. */
} RnTrace;

/* Follows a line to a point of the lattice. One that only grazes a corner may count as leaving. */
RnTrace rn_mesh_trace(const RnMesh *mesh, RnFoothold from, RondaVector to);
