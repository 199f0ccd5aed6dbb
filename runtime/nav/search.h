/* A pathfinder's insides, and the search for the shortest path from vertex to vertex. */
#pragma once

#include "base/heap.h"
#include "nav/outline.h"
#include "nav/view.h"

/* A question's own vertices are numbered after the mesh's: these two, then obstacles' corners. */
enum {
    RN_START,
    RN_GOAL,
    RN_ENDS,
};

/* How a search has reached a vertex. */
typedef struct RnVisit {
    double length;
    int32_t from; /* The vertex before, or RN_NONE. */
} RnVisit;

/* What rn_view_vertices has answered, kept until there is no more room. */
typedef struct RnMemo {
    int32_t *starts[RN_MESH_LIMIT + 1]; /* By mesh, vertex and side: a place in `lists`, or 0. */
    int32_t *lists;                     /* Each is a count and then the vertices. */
    int32_t used;
    int32_t room;
} RnMemo;

/* All that is sized by the number of obstacles. */
typedef struct RnWorkspace {
    RnArena arena;
    int32_t obstacle_room;
    RnOutline *outlines;
    RnMarks outlined; /* Obstacles. */
    RnVertex *own_vertices;
    RnMarks visited;
    RnVisit *visits;
    int64_t reached; /* Vertices, by all the searches for one question. */
    RnHeap heap;     /* By the estimate of the whole path through a vertex. */
    RnWaypoint *waypoints;
} RnWorkspace;

/* For each of a mesh's vertices, how far a goal is, and the next vertex on the path there. */
typedef struct RnDistances {
    const RnMesh *mesh; /* NULL until they are first measured. */
    RnVertex goal;
    bool jumps;
    double *lengths;
    int32_t *next;
} RnDistances;

struct RnPathfinder {
    RnArena arena;
    const RnNav *nav;
    const RnOverlay *overlay;
    RnView view;
    RnMemo memo;
    RnWorkspace work;
    RnDistances shared[RN_SHARED_LIMIT];

    /* Of the question in hand. */
    const RnMesh *mesh;
    const RnMover *mover;
    double weight; /* Of the estimate. A path is at most so many times as long as the shortest. */
    double
        detour; /* How much longer than a straight line the paths are that the start looks for. */
    int32_t outline_count; /* The obstacles that have got in its way so far. */
    int32_t own_vertex_count;
    bool backward; /* The search has no goal, and crosses gaps from their far ends. */
};

static inline const RnVertex *rn_vertex(const RnPathfinder *finder, int32_t index) {
    int32_t own = index - finder->mesh->vertices.count;
    return own < 0 ? &finder->mesh->vertices.items[index] : &finder->work.own_vertices[own];
}

static inline RnSymbol rn_vertex_layer(const RnPathfinder *finder, const RnVertex *vertex) {
    return finder->mesh->polygons.items[vertex->polygon].layer;
}

static inline RnPlace rn_vertex_place(const RnPathfinder *finder, const RnVertex *vertex) {
    return (RnPlace){vertex->position, rn_vertex_layer(finder, vertex), vertex->z};
}

static inline bool rn_takes_jumps(const RnPathfinder *finder) {
    return finder->mover->jump_distance > 0;
}

/* The heights of the body where a line passes an obstacle. Among models it follows the floor from
 * its start, unless it `leaps`. */
RnSlice rn_heights_beside(RnPathfinder *finder, const RnObstacle *obstacle, RnPlace from,
                          RnPlace to, bool leaps);

/* Failure shows in the arena. */
void rn_memo_init(RnMemo *memo, RnArena *arena, const RnNav *nav);

/* Searches around the outlines. If it reaches the goal, the visits lead back from there. */
bool rn_search_path(RnPathfinder *finder);

/* Visits every vertex from which the start can be reached. There must be no outlines. */
void rn_search_backward(RnPathfinder *finder);

/* shared.c */

/* Failure shows in the pathfinder's arena. */
void rn_shared_init(RnPathfinder *finder);

/* As rn_search_path, with no outlines. It measures the distances if they are not the goal's. */
bool rn_search_shared(RnPathfinder *finder, RnDistances *distances);
