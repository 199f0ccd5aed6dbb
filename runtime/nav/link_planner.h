/* The link planner: whole ways that heed only a level's fixed shapes, for links that find their
 * way.
 *
 * It needs no navmesh and looks only where the way may lead, so a level has its ways as soon as it
 * is read or edited. The way depends on nothing but the mover, its ends, and the shapes near it.
 * Among models, though, one that must turn is found on the navmeshes that the level holds. */
#pragma once

#include "nav/planner.h"

enum {
    RN_LINK_EFFORT = 20000000, /* The most edges that the search for one way may look at. */
};

/* A point of a gap at which it may be entered or left. Its two ends are numbered 2n and 2n + 1. */
typedef struct RnGapEnd {
    RnPlace place;
    bool is_entry;
} RnGapEnd;

typedef RN_ARRAY(RnWaypoint) RnWaypoints;

/* Start with rn_link_planner_init, and do not move it. It serves one thread. */
typedef struct RnLinkPlanner {
    RnArena arena; /* Running out of memory shows here. */
    RnOverlay overlay;
    RnPlanning planning; /* For its roadmaps. */
    RnNav *nav;          /* Among models; read on first need. */
    RnGapEnd *gap_ends;  /* Indexed on first need. */
    RnBoxTree gap_tree;
    RnWaypoints points;  /* Of the last way. */
    int64_t effort_left; /* For all ways to come. */
} RnLinkPlanner;

typedef enum RnLinkOutcome {
    RN_LINK_DIRECT, /* It takes one passage. */
    RN_LINK_BENT,   /* The planner has its points, from end to end. */
    RN_LINK_NO_PATH,
    RN_LINK_TOO_HARD,   /* The search ran out of effort. */
    RN_LINK_OBSTRUCTED, /* It was to be straight. */
} RnLinkOutcome;

/* Between two footings. `lift` is how far above its own height a flyer keeps on the way. */
typedef struct RnLinkQuery {
    RnMover mover;
    RnPlace from;
    RnPlace to;
    double lift;
    bool straight; /* Among models: it may rise and fall, but not turn. */
} RnLinkQuery;

void rn_link_planner_init(RnLinkPlanner *planner, const RnScene *scene,
                          const RondaAllocator *allocator, int64_t effort);
void rn_link_planner_free(RnLinkPlanner *planner);

/* No change to the shapes outside `concern` would alter the answer. */
RnLinkOutcome rn_plan_link(RnLinkPlanner *planner, const RnLinkQuery *query, RnBox *concern);

/* Moves a place that is too near a wall to where the mover has room. False if there is none near.
 */
bool rn_step_out(const RnLinkPlanner *planner, const RnMover *mover, RnPlace *place);

/* link_search.c: the shortest way from pivot to pivot, between two places that have room. It is
 * added to the planner's points, and counts as bent. */
RnLinkOutcome rn_search_link(RnLinkPlanner *planner, const RnLinkQuery *query);

/* link_floor.c: the way of one on foot among models, with a point wherever its slope changes. */
RnLinkOutcome rn_plan_on_floors(RnLinkPlanner *planner, const RnLinkQuery *query);

/* link_air.c: the way of a flyer among models. */
RnLinkOutcome rn_plan_in_air(RnLinkPlanner *planner, const RnLinkQuery *query);

/* What its straight link runs into: a model, a wall or an area. */
typedef struct RnFlightFault {
    RondaElement *element; /* NULL for nothing. */
    RondaVector place;
    bool wet; /* It is the surface of a liquid. */
} RnFlightFault;

RnFlightFault rn_fly_line(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to);
