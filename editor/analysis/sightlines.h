/* The heights of the lines from one guard to the intruder, and what they make of each wall.
 * Where heights differ, a wall may hide some of what is behind it and not the rest. */
#pragma once

#include "analysis/guards.h"

/* One way of telling that a player is there. */
typedef struct Sense {
    double range; /* From feet to feet; for a touch, on the plan. */
    double half_angle;
    RnBarrier stopped_by; /* 0 for nothing, and feet for a touch. */
} Sense;

/* Whom the lines lead to. */
typedef enum Quarry {
    QUARRY_UPRIGHT,
    QUARRY_CROUCHED,
    QUARRY_ANY, /* Any player, who may also dive, or stand on any wall that has a top. */
} Quarry;

typedef enum Shadow {
    SHADOW_NONE,
    SHADOW_DOUBTFUL,
    SHADOW_SURE,
} Shadow;

typedef struct Sightlines {
    const Site *site;
    RnBarrier stopped_by;
    bool any_player;
    bool all_in_doubt;
    /* On the plan: within the one, all is in range that lies in no shadow; past the other, none. */
    double sure_range;
    double most_range;
    RnSlice near;     /* The heights of the lines that end in no shadow of the terrain. */
    RnSlice anywhere; /* Those of all. */
} Sightlines;

Sightlines sightlines_from(const Site *site, const Guard *guard, const Pose *pose, Sense sense,
                           Quarry quarry);

/* What an edge of a wall or a shut door casts. Every edge of the terrain casts a doubtful one. */
Shadow sightlines_shadow(const Sightlines *lines, const RnWall *wall);
