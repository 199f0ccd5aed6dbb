/* Poses on the rails, in a level where heights matter: links bent into jumps and hops, and the
 * height of the ground or of flight. They depend on an enemy's clock alone, as its place does. */
#pragma once

#include "patrol/riding.h"

typedef struct RnRailPose {
    RnPlace place;
    RnPlace base;    /* The same, less any hop. */
    double lift;     /* What its route's nodes add to its height. */
    double hop;      /* The share of one that it has done. */
    double hop_pace; /* The share that it does in a tick; 0 if it is not hopping. */

    /* Its link. */
    RnPlace from;
    RnPlace to;
    RnPassage passage;
    int32_t leapt; /* Ticks, if that is a jump or a change of lane; else 0. */
} RnRailPose;

/* Whether anyone in a level can be anywhere but flat on the plan. */
bool rn_has_relief(const RnGraph *graph);

/* Where the clock of a seat that has a timetable puts its enemy, in any level. */
RnRailPose rn_rail_pose(const RnRiding *riding, int32_t index);
