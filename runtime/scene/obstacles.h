/* What enemies must go round for now: locked doors, and the discs that a game puts down. */
#pragma once

#include "geometry/grid.h"
#include "scene/scene.h"

/* All within `radius` of a segment. A disc's has no length, and a door has no radius. */
typedef struct RnObstacle {
    RnSegment core;
    double radius;
    RnSymbol layer;
    bool present;
    int64_t moved; /* The last tick on which it was put somewhere else; 0 if it never was. */
    double bottom; /* Its heights, among models. With the two the same, it is at every height. */
    double top;
} RnObstacle;

/* All zeros is none. */
typedef struct RnObstacles {
    double scale; /* The level's. Set it before there are any. */
    RnObstacle *items;
    int32_t count;

    RnArena arena;
    int32_t room;
    RnGrid grid;          /* Of their middles, but for the large. */
    RnGridItem *unsorted; /* The large stay at its end. */
    int32_t large_count;
    double widest; /* The greatest radius. */
    double reach;  /* From its middle, of any that is in the grid. */
} RnObstacles;

typedef struct RnObstacleSearch {
    const RnObstacles *obstacles;
    RnSlice slice;
    RnBox box;
    int32_t large; /* Still to be tried. */
    RnGridSearch small;
} RnObstacleSearch;

/* Drops some from the end, or adds some that are not present. False when out of memory. */
bool rn_obstacles_resize(RnObstacles *obstacles, const RondaAllocator *allocator, int32_t count);

/* Call after changing any, before the next search. */
void rn_obstacles_index(RnObstacles *obstacles);

static inline bool rn_has_obstacles(const RnObstacles *obstacles) {
    return obstacles->grid.count || obstacles->large_count;
}

static inline bool rn_obstacle_is_in(const RnObstacle *obstacle, RnSlice slice) {
    return obstacle->layer == slice.layer &&
           (obstacle->bottom == obstacle->top ||
            rn_slice_meets(slice, obstacle->bottom, obstacle->top));
}

static inline RnBox rn_obstacle_box(const RnObstacle *obstacle) {
    return rn_box_grow(rn_box_of(obstacle->core.from, obstacle->core.to), obstacle->radius);
}

/* Goes through those whose boxes meet a box; RN_NONE at the end. */
RnObstacleSearch rn_search_obstacles(const RnObstacles *obstacles, RnSlice slice, RnBox box);
int32_t rn_next_obstacle(RnObstacleSearch *search);

/* The first that a line comes nearer than `room`, or than it is already; or NULL. With no room,
 * only doors count. */
const RnObstacle *rn_obstacle_on(const RnObstacles *obstacles, RnSlice slice, RnSegment line,
                                 double room);

/* One that is nearer a point than `room`, or NULL. */
const RnObstacle *rn_obstacle_at(const RnObstacles *obstacles, RnSlice slice, RondaVector point,
                                 double room);
