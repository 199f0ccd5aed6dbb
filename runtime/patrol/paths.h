/* Paths: the ways that are found for links with link="path". Such a link is a run of straight
 * pieces, which its enemies walk at one speed. Among models every link has one, which follows the
 * floor. */
#pragma once

#include "level/timing.h"
#include "nav/link_planner.h"
#include "patrol/graph.h"

/* An end or a bend. Its height is what the route adds to the body's own, as a node's is; among
 * models, that of the feet. */
typedef struct RnLinkPoint {
    RnPlace place;
    RnPassage onward; /* To the next point. The first piece is never a leap. */
    double walked;    /* The length before it, less leaps that have ticks of their own. */
    int64_t leapt;    /* The ticks of those. */
} RnLinkPoint;

typedef struct RnLinkPath {
    RnLinkOutcome outcome;
    RnLinkPoint *points; /* From footing to footing, if it is bent. */
    int32_t count;
    int32_t capacity;
    RnPlace from; /* As it was asked for. */
    RnPlace to;
    bool straight;
    RnBox concern; /* Shapes elsewhere have no bearing on it. */
} RnLinkPath;

/* What is compared to tell where a level's shapes have changed. */
typedef struct RnShapeDigest {
    RnBox box;
    uint64_t hash;
} RnShapeDigest;

struct RnLinkPaths {
    RnLinkPath **by_link; /* NULL for one that is straight. */
    RnMover *movers;      /* For each route. */
    RnShapeDigest *shapes;
    int32_t shape_count;
    uint64_t setting; /* A hash of what bears on every way. */
    RnNav *nav;       /* Among models, once a way has been sought anew. See rn_graph_free_nav. */
};

/* Finds the way of each link that asks for one, unless an export has it stored. Those that an edit
 * has not touched are taken from `before`, which may be NULL, and whose level is not looked at.
 * False when out of memory. */
bool rn_graph_find_paths(RnGraph *graph, RnArena *arena, const RnGraph *before);

/* The same again for the links of the nodes that are marked as moved. */
bool rn_graph_find_paths_again(RnGraph *graph, RnArena *arena, const bool *moved);

/* The path, not yet measured, that a link from a node to a point on its layer would have. It gives
 * up sooner than a real one, so that it can follow the pointer. */
RnLinkPath rn_try_path(const RnGraph *graph, RnArena *arena, int32_t node, RondaVector to);

/* Those two follow a pointer, so they keep the navmeshes that they have read, until this. */
void rn_graph_free_nav(RnGraph *graph);

/* Whether a node's links find their way, by its own word or the level's defaults. */
static inline bool rn_finds_its_way(const RnGraph *graph, const RondaElement *node) {
    const RnValue *link = rn_value(node, RN_LINK);
    link = link ? link : rn_value(graph->defaults, RN_LINK);
    return link && strcmp(link->text, "path") == 0;
}

/* A link's path; NULL if it is straight. */
static inline const RnLinkPath *rn_graph_path(const RnGraph *graph, int32_t link) {
    return graph->paths ? graph->paths->by_link[link] : NULL;
}

/* The same, but only if it is bent. Any other is taken as a straight link is. */
static inline const RnLinkPath *rn_graph_bends(const RnGraph *graph, int32_t link) {
    const RnLinkPath *path = rn_graph_path(graph, link);
    return path && path->count ? path : NULL;
}

/* Any link as straight pieces. One that is not bent is one piece, from node to node. */
static inline int32_t rn_piece_count(const RnGraph *graph, int32_t link) {
    const RnLinkPath *path = rn_graph_bends(graph, link);
    return path ? path->count - 1 : 1;
}

static inline RnSegment rn_piece_line(const RnGraph *graph, int32_t link, int32_t piece) {
    const RnLinkPath *path = rn_graph_bends(graph, link);
    if (path)
        return (RnSegment){path->points[piece].place.position,
                           path->points[piece + 1].place.position};
    return (RnSegment){graph->nodes[graph->links[link].from].position,
                       graph->nodes[graph->links[link].to].position};
}

static inline RnSymbol rn_piece_layer(const RnGraph *graph, int32_t link, int32_t piece) {
    const RnLinkPath *path = rn_graph_bends(graph, link);
    return path ? path->points[piece].place.layer : graph->nodes[graph->links[link].from].layer;
}

/* What of a link is walked, and the ticks of the rest, which no speed changes. */
typedef struct RnTravel {
    double length;
    int64_t leapt;
} RnTravel;

static inline RnTravel rn_path_travel(const RnLinkPath *path) {
    return (RnTravel){path->points[path->count - 1].walked, path->points[path->count - 1].leapt};
}

RnTravel rn_link_travel(const RnGraph *graph, int32_t link);

static inline int64_t rn_travel_time(RnTravel travel, double speed, double pace) {
    bool walks = travel.length > 0 || !travel.leapt;
    return travel.leapt + (walks ? rn_walk_ticks(travel.length, speed, pace) : 0);
}

/* The tick of a link that takes `ticks` in all, at which a point is passed. Seldom a whole one,
 * unless the link has leaps. */
static inline double rn_path_time(const RnLinkPath *path, int32_t point, int64_t ticks) {
    RnTravel whole = rn_path_travel(path);
    const RnLinkPoint *at = &path->points[point];
    double share = point == path->count - 1 ? 1 : whole.length > 0 ? at->walked / whole.length : 0;
    double time = (double)(ticks - whole.leapt) * share + (double)at->leapt;
    return whole.leapt ? floor(time + 0.5) : time;
}

/* A hash of a level and the <bend> elements in it. They hold while <paths> states the same. */
uint32_t rn_paths_checksum(const RondaLevel *level);
