/* Planning a path for any mover. Those whom the navmesh serves use that; a flyer among models gets
 * an airspace, and any other a roadmap. All planners answer the same questions, and nobody who
 * follows a path can tell them apart. */
#pragma once

#include "nav/destinations.h"
#include "nav/roadmap.h"

enum {
    RN_ROADMAP_LIMIT = 64,  /* Kept at once. A further kind of mover takes the place of another. */
    RN_AIRSPACE_LIMIT = 16, /* Likewise, for sizes of flyer. */
    RN_PATH_POINTS = 14,    /* The most that a caller is given. The rest make the path partial. */
};

typedef struct RnAirspace RnAirspace;

/* What planners work with. It serves one thread. */
typedef struct RnPlanning {
    RondaAllocator allocator;
    const RnOverlay *overlay;
    const RnNav *nav;
    RnPathfinder *finder;
    RnDestination destinations[RN_SHARED_LIMIT];
    int64_t tick;
    int64_t door_changes; /* Counts on whenever a locked door may have opened or shut. */
    RnRoadmap *roadmaps[RN_ROADMAP_LIMIT];
    int32_t roadmaps_made;
    int32_t next_airspace;
    RnAirspace *airspaces[RN_AIRSPACE_LIMIT];
    RnWaypoint points[RN_PATH_POINTS];
} RnPlanning;

typedef struct RnPlanner {
    /* The path between the places nearest to two that have room; none if either is far from one. */
    RnPath (*find_path)(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to);

    /* Whether any path leads between two ends of one, obstacles aside. */
    bool (*connects)(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to);
} RnPlanner;

extern const RnPlanner rn_mesh_planner, rn_roadmap_planner;

typedef struct RnGoal {
    RnPlace place;
    bool exactly;   /* It squeezes on to the place itself, past the nearest with room. */
    bool reckless;  /* It goes even where it has no way back from. */
    double slack;   /* Where it has no room, a place this near will do. */
    bool at_height; /* A flyer makes for the place's own height, and not for its altitude there. */
} RnGoal;

/* Where a mover would be at a goal. False if nothing is under that. */
bool rn_aim_at(const RnScene *scene, const RnMover *mover, RnGoal goal, RnPlace *aim);

/* The path from exactly where a body is, for one that cannot go straight to its aim. It ends at the
 * nearest place with room. */
RnPath rn_plan_path(RnPlanning *planning, const RnMover *mover, RnPlace from, RnGoal goal);

/* The mover's roadmap, made on first need. NULL when out of memory. */
RnRoadmap *rn_roadmap_for(RnPlanning *planning, const RnMover *mover);

void rn_planning_free(RnPlanning *planning);
