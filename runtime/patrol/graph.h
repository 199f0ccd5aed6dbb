/* A level's nodes as a graph: links resolved to indices, and grouped into routes.
 * It is a snapshot, built in linear time; after an edit, build another. */
#pragma once

#include "move/passage.h"

typedef struct RnNode {
    RondaElement *element;
    RondaVector position;
    int32_t successor;  /* Where its first link leads: RN_NONE if it has none. */
    int32_t first_link; /* `next` and then its branches, less any that name no node. */
    int32_t link_count;
    int32_t route;       /* The connected component. */
    int32_t next_member; /* The route's next node in the file's order, or RN_NONE. */
    RnSymbol layer;
    bool spawn;
    bool origin;    /* A wave comes from it. */
    bool on_cycle;  /* Following successors leads back to it. */
    bool lead_in;   /* No cycle leads to it, by any branch, so an enemy passes at most once. */
    bool reached;   /* Some enemy comes here. */
    bool plain;     /* It has no children, and states only its id, place, link, wait and spawn. */
    bool duplicate; /* An earlier node has its id, and gets the links. */
} RnNode;

typedef struct RnRoute {
    const char *name; /* From the first node that states one; else NULL, and it goes by number. */
    int32_t first;    /* Its first node in the file. Routes are in the order of these. */
    int32_t last;
    int32_t cycle; /* A node on its cycle, or RN_NONE. */
    int32_t end;   /* A node with no way on, or RN_NONE. Only branches give a route both. */
    int32_t node_count;
    int32_t spawn_count;
    bool has_origin;
    bool varies; /* It has branches or ranges of waits, and so no fixed timetable. */
} RnRoute;

/* One way out of a node. */
typedef struct RnLink {
    int32_t from;
    int32_t to;
    RondaElement *element; /* The node or the branch that states it. */
} RnLink;

/* How the routes lie on the terrain. A route is laid for the least able of its enemies. */
typedef struct RnRoutePassages {
    RnMover *movers;     /* For each route. */
    RnPlace *footings;   /* For each node, where a body on it is. */
    RnPassage *passages; /* For each link. */
} RnRoutePassages;

typedef struct RnLinkPaths RnLinkPaths;

typedef struct RnGraph {
    const RondaLevel *level;
    const RnScene *scene;
    RnNode *nodes; /* In the file's order. */
    RnLink *links; /* All of them, in the order of the nodes that they leave. */
    RnRoute *routes;
    int32_t node_count;
    int32_t link_count;
    int32_t route_count;
    RnRoutePassages *courses; /* NULL in a flat level, where all walk and every link is a line. */
    RnLinkPaths *paths;       /* NULL until rn_graph_find_paths, and where no link finds its way. */

    const RondaElement *defaults;
    int32_t *node_by_symbol; /* These two hold an index, or RN_NONE. */
    int32_t *node_by_serial;
    const RondaElement **type_by_symbol; /* NULL for a level with no types. */
    int32_t symbol_count;
    int32_t serial_count;
} RnGraph;

/* False when out of memory. */
bool rn_graph_build(RnGraph *graph, RnArena *arena, const RondaLevel *level);

/* In courses.c: the last step of that; and, in a graph with courses, doing it again for the nodes
 * that are marked as moved, or all for NULL. */
bool rn_graph_lay_courses(RnGraph *graph, RnArena *arena);
void rn_graph_lay_again(RnGraph *graph, const bool *moved);

/* For each route, one that can do only what all of its enemies can, and is as large as the largest.
 * NULL when out of memory. */
RnMover *rn_route_movers(const RnGraph *graph, RnArena *arena);

/* In a graph with courses, the mover that a node's route is laid for. */
static inline const RnMover *rn_graph_mover(const RnGraph *graph, int32_t node) {
    return &graph->courses->movers[graph->nodes[node].route];
}

/* Where a body on a node is: in a side view, on the floor below. */
static inline RondaVector rn_graph_footing(const RnGraph *graph, int32_t node) {
    return graph->courses ? graph->courses->footings[node].position : graph->nodes[node].position;
}

/* The ticks that a link takes whatever the speed, as a jump does; or 0. */
static inline int32_t rn_graph_fixed_ticks(const RnGraph *graph, int32_t link) {
    return graph->courses ? graph->courses->passages[link].ticks : 0;
}

/* The index of the first node with an id, and of a node's element; RN_NONE if there is none. */
static inline int32_t rn_graph_find(const RnGraph *graph, RnSymbol id) {
    return id < graph->symbol_count ? graph->node_by_symbol[id] : RN_NONE;
}

static inline int32_t rn_graph_index(const RnGraph *graph, const RondaElement *element) {
    bool known = element && element->serial < graph->serial_count;
    return known ? graph->node_by_serial[element->serial] : RN_NONE;
}

/* The link that a node's `next`, or a branch, states; RN_NONE if that leads nowhere. */
int32_t rn_graph_link(const RnGraph *graph, const RondaElement *element);

/* Gives each node that can be walked to from `start`, and has a lesser mark, this mark.
 * `stack` has room for every node. */
void rn_graph_flood(const RnGraph *graph, int32_t start, double mark, double *marks,
                    int32_t *stack);

/* The ladder of the enemies that start on a node, or of those of a squad. */
RnInheritance rn_graph_inheritance(const RnGraph *graph, const RondaElement *source);

/* That of an enemy which has no spawn node of its own. `type` may be NULL. */
RnInheritance rn_type_inheritance(const RnGraph *graph, const RondaElement *type);
