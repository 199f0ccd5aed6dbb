/* Trails: the shortest way from station to station, for a body that the navmesh does not serve. */
#pragma once

#include "body/field.h"
#include "body/stations.h"

/* A stretch of a trail: where it ends, and how that is reached. */
typedef struct RnStretch {
    RnPlace end;
    RnPassage passage;
    int32_t gap; /* As a waypoint's. */
} RnStretch;

typedef struct RnTrail {
    const RnStretch *stretches; /* Valid until the field's next search. */
    int32_t count;              /* 0 where there is no way. */
    double length;
    bool partial; /* It ends short of the goal, on the navmesh's way there. */
} RnTrail;

/* The memory that searches need. NULL when out of memory. */
struct RnTrailFinder *rn_trail_finder_new(RnArena *arena);

/* Whether it can do so in a straight line. */
bool rn_field_is_straight(const RnField *field, const RnMover *mover, RnPlace from, RnPlace to);

RnTrail rn_find_trail(RnField *field, const RnMover *mover, RnPlace from, RnPlace to);
