/* A wayfinder's insides, and the search for the shortest way from stop to stop. */
#pragma once

#include "base/heap.h"
#include "nav/outline.h"
#include "nav/view.h"

/* A question's own stops are numbered after the mesh's: these two, then obstacles' corners. */
enum {
    RN_START,
    RN_GOAL,
    RN_ENDS,
};

/* How a search has reached a stop. */
typedef struct RnVisit {
    double length;
    int32_t from; /* The stop before, or RN_NONE. */
} RnVisit;

/* What rn_view_stops has answered, kept until there is no more room. */
typedef struct RnMemo {
    int32_t *starts[RN_MESH_LIMIT + 1]; /* By mesh, stop and side: a place in `lists`, or 0. */
    int32_t *lists;                     /* Each is a count and then the stops. */
    int32_t used;
    int32_t room;
} RnMemo;

/* All that is sized by the number of obstacles. */
typedef struct RnWorkspace {
    RnArena arena;
    int32_t obstacle_room;
    RnOutline *outlines;
    RnMarks outlined; /* Obstacles. */
    RnVertex *own_stops;
    RnMarks visited;
    RnVisit *visits;
    RnHeap heap; /* By the estimate of the whole way through a stop, which is never too high. */
    RnWaypoint *waypoints;
} RnWorkspace;

/* For each of a mesh's stops, how far a goal is, and the next stop on the way there. */
typedef struct RnDistances {
    const RnMesh *mesh; /* NULL until they are first measured. */
    RnVertex goal;
    double *lengths;
    int32_t *next;
} RnDistances;

struct RnWayfinder {
    RnArena arena;
    const RnNav *nav;
    const RnOverlay *overlay;
    RnView view;
    RnMemo memo;
    RnWorkspace work;
    RnDistances shared[RN_SHARED_LIMIT];

    /* Of the question in hand. */
    const RnMesh *mesh;
    double radius;
    int32_t outline_count; /* The obstacles that have got in its way so far. */
    int32_t own_stop_count;
    bool backward; /* The search has no goal, and crosses gaps from their far ends. */
};

static inline const RnVertex *rn_stop(const RnWayfinder *finder, int32_t index) {
    int32_t own = index - finder->mesh->stops.count;
    return own < 0 ? &finder->mesh->stops.items[index] : &finder->work.own_stops[own];
}

static inline RnSymbol rn_stop_layer(const RnWayfinder *finder, const RnVertex *stop) {
    return finder->mesh->polygons.items[stop->polygon].layer;
}

/* Failure shows in the arena. */
void rn_memo_init(RnMemo *memo, RnArena *arena, const RnNav *nav);

/* Searches around the outlines. If it reaches the goal, the visits lead back from there. */
bool rn_search_way(RnWayfinder *finder);

/* Visits every stop from which the start can be reached. There must be no outlines. */
void rn_search_backward(RnWayfinder *finder);

/* shared.c */

/* Failure shows in the wayfinder's arena. */
void rn_shared_init(RnWayfinder *finder);

/* As rn_search_way, with no outlines. It measures the distances if they are not the goal's. */
bool rn_search_shared(RnWayfinder *finder, RnDistances *distances);
