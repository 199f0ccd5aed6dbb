/* A roadmap: the graph on which one kind of mover plans, where the navmesh does not serve it.
 *
 * Each site has a node, or for a flyer one at each height that matters there, and knows its nearest
 * sites in every direction. Whether a mover can pass between two nodes is found out on first need
 * and then remembered, so a level pays only for where bodies go. */
#pragma once

#include "base/heap.h"
#include "base/marks.h"
#include "geometry/grid.h"
#include "nav/nav.h"
#include "nav/vault.h"

enum {
    RN_MOST_NEIGHBOURS = 32,
    RN_RING_NODES = 8, /* Round an obstacle. */
};

typedef struct RnRoadmapNode {
    RnPlace place;
    int32_t site;
    int32_t gap;     /* That leads from here to `partner`, in the file's order; or RN_NONE. */
    int32_t partner; /* The other end of a gap; or RN_NONE. */
} RnRoadmapNode;

typedef struct RnNeighbours {
    int32_t sites[RN_MOST_NEIGHBOURS];
    int32_t count;
} RnNeighbours;

/* What is remembered of the passage between two nodes. All zeros is nothing. */
typedef struct RnKnownPassage {
    int32_t from;
    int32_t to;
    RnPassage passage;
} RnKnownPassage;

/* How a search has reached a node. */
typedef struct RnRoadmapVisit {
    RnPlace place;
    double cost;
    int32_t from;
    RnPassage passage;
} RnRoadmapVisit;

/* For every node, how far an anchor is, and the next node on the path there. */
typedef struct RnRoadmapTree {
    int32_t anchor; /* RN_NONE until it is grown. */
    int64_t door_changes;
    double *costs;
    int32_t *next;
} RnRoadmapTree;

/* The nodes that can be reached from an anchor, as far as anyone has asked. */
typedef struct RnRoadmapFlood {
    int32_t anchor;
    int64_t door_changes;
    RnMarks reached;
    int32_t *queue;
    int32_t next;
    int32_t count;
} RnRoadmapFlood;

typedef struct RnRoadmap {
    RnArena arena;
    const RnScene *scene;
    RnMover mover;
    int64_t revision; /* Of the scene. */
    RN_ARRAY(RnRoadmapNode) nodes;
    int32_t site_count;
    int32_t *first_nodes; /* By site, and one more. */
    RnGrid grid;          /* Of the sites. */
    int32_t *first_links; /* By site, and one more: where its neighbours start in `links`. */
    int32_t *links;

    /* The rest only saves time. */
    RnKnownPassage *known;
    uint32_t known_count;
    RnRoadmapTree trees[RN_SHARED_LIMIT];
    RnRoadmapFlood flood;

    /* Room for one search. */
    RnArena workspace;
    int32_t room;
    RnMarks visited;
    RnRoadmapVisit *visits;
    RnHeap heap;
    RnWaypoint *points;
    RnWaypoint short_path[RN_VAULT_POINTS]; /* One that needed no search. */
} RnRoadmap;

/* NULL when out of memory. The scene must outlive it. */
RnRoadmap *rn_roadmap_new(const RnScene *scene, const RnMover *mover,
                          const RondaAllocator *allocator);
void rn_roadmap_free(RnRoadmap *map);

/* The sites nearest to a place in each direction. */
void rn_roadmap_neighbours(const RnRoadmap *map, RnPlace place, RnNeighbours *neighbours);

/* How the mover gets from one place to another in one go, doors and obstacles aside. */
RnPassage rn_roadmap_try(const RnRoadmap *map, RnPlace from, RnPlace to);

/* The same between two nodes, gaps included. */
RnPassage rn_roadmap_passage(RnRoadmap *map, int32_t from, int32_t to);

/* roadmap_search.c. Both ends have room, and the paths are as the graph has them: not pulled taut.
 */

/* The shortest path round all obstacles, and the share of the nodes that the search has reached. */
RnPath rn_roadmap_search(RnRoadmap *map, const RnOverlay *overlay, RnPlace from, RnPlace to,
                         double *effort);

/* A node from which a place can be reached in a straight line, and the reverse; or RN_NONE. */
int32_t rn_roadmap_anchor(const RnRoadmap *map, const RnOverlay *overlay, RnPlace place);

/* A path to a place by its anchor, which heeds locked doors and no other obstacle. The first to ask
 * pays for a search of the whole map, which the tree keeps until it is asked for another anchor. */
RnPath rn_roadmap_shared_path(RnRoadmap *map, const RnOverlay *overlay, int64_t door_changes,
                              RnRoadmapTree *tree, int32_t anchor, RnPlace from, RnPlace to);

/* Whether a path past no locked door leads from one node to another. */
bool rn_roadmap_connects(RnRoadmap *map, const RnOverlay *overlay, int64_t door_changes,
                         int32_t from, int32_t to);
