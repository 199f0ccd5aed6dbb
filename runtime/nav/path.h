/* The one kind of path, whichever planner has made it. */
#pragma once

#include "move/passage.h"

/* A place, and how it is reached from the one before. Seen from the top, a gap is a jump with no
 * ticks of its own: it is taken at the mover's speed. */
typedef struct RnWaypoint {
    RnPlace place;
    RnPassage passage;
    int32_t gap; /* The gap crossed to come here, counted in the file's order; or RN_NONE. */
} RnWaypoint;

typedef struct RnPath {
    const RnWaypoint *points; /* From the start on. Valid until the planner's next call. */
    int32_t count;            /* At least 2, or 0 where there is no path. */
    double length;
    bool partial; /* The points end short of the goal, though the length is the whole. */
    bool one_way; /* Some part of it may not be possible in reverse. */
} RnPath;

static inline RnWaypoint rn_straight_to(RnPlace place) {
    return (RnWaypoint){place, {RN_STRAIGHT}, RN_NONE};
}

static inline bool rn_path_meets_obstacle(const RnObstacles *obstacles, RnPath path,
                                          double radius) {
    for (int32_t i = 1; i < path.count && rn_has_obstacles(obstacles); i++)
        if (rn_passage_obstacle(obstacles, path.points[i].passage, path.points[i - 1].place,
                                path.points[i].place, radius))
            return true;
    return false;
}
