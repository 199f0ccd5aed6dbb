/* The crowd: the bodies that are off the rails, sorted by cell, and how each presses on the others.
 *
 * It is worked out once a tick, from where everyone stood as the tick began. No body's answer
 * depends on another's, so any number of threads may share the work. */
#pragma once

#include "base/bitset.h"
#include "geometry/grid.h"

#include <ronda/world.h>

enum {
    RN_LANES = 4,
    RN_CROWD_PART = 256,    /* The members that a worker takes at a time. */
    RN_MOST_CELLS_AWAY = 4, /* That a neighbour can be, however much the rooms differ. */
};

/* Two take notice of each other within this many times the sum of their rooms. */
#define RN_NOTICE_AT 1.6

/* What a body shows its neighbours of where it is going. One with no room is outside the crowd. */
typedef struct RnCourse {
    RondaVector heading; /* Of length 1, toward its next corner; zero while it stands. */
    double stride;       /* The most that it would go along that in a tick, alone. */
    double to_corner;
    double left; /* Of its whole path; under 0 by as much as it is within reach of a target. */
    double room; /* The radius that it keeps for itself. */
    double mass;
    uint32_t cause; /* Those with the same one are fellows, and queue. 0 is nobody's fellow. */
    int32_t foe;    /* A body that it does not keep away from, or RN_NONE. */
    bool arrived;
    bool has_inertia; /* Its force is limited, so it cannot turn back abruptly. */
    uint8_t coasts;   /* For so many more ticks it repeats its last step, and feels nobody. */
    double rise;      /* The upward part of that step. */
} RnCourse;

/* What its neighbours make of one body's next step. A leader is a fellow with less path left. */
typedef struct RnSeparation {
    RondaVector yield;   /* The step out of its leaders' room. */
    RondaVector push;    /* The step out of everyone else's. */
    double rise;         /* The upward part of both. */
    double aside;        /* From -1 to 1: how much it would swerve, as a share of its stride. */
    double over;         /* The same, upward. */
    double gap;          /* How far it can go on before it meets a leader. */
    double side_gaps[2]; /* How far it can swerve, down and up the scale, before it meets anyone. */
    bool felt;           /* Anyone is near enough to count. Unless so, the rest means nothing. */
    bool squashed;       /* Someone is well inside its room. */
    bool settled;        /* It is queued behind one who has arrived. */
} RnSeparation;

/* The members by cell, a column for each fact and all of one type, for vector instructions to read.
 * Each column has RN_LANES to spare at its end. */
typedef struct RnMembers {
    double *x;
    double *y;
    double *z;
    double *heading_x;
    double *heading_y;
    double *left;
    double *room;
    double *mass;
    double *cause;
    double *body;
    double *foe;
    double *arrived;
} RnMembers;

struct RnBody;

typedef struct RnCrowd {
    RondaWorkers workers;
    double scale; /* The level's. */
    const struct RnBody *bodies;
    RnSeparation *separations; /* By body. */
    bool *steers;              /* In the grid's order: whether it does not coast. */
    RnGridItem *unsorted;      /* The members, in the order of their bodies. */
    RnGrid grid;               /* Of the members' bodies. */
    RnMembers members;         /* In the grid's order. */
    double widest;             /* The greatest room. */
    int64_t tick;
} RnCrowd;

/* For whatever changes an enemy's mind, outside the enemies' turns. */
static inline void rn_stop_coasting(RnCourse *course) {
    course->coasts = 0;
}

static inline int32_t rn_crowd_parts(int32_t members) {
    return (members + RN_CROWD_PART - 1) / RN_CROWD_PART;
}

/* False when out of memory. */
bool rn_crowd_reserve(RnCrowd *crowd, RnArena *arena, int32_t bodies);

/* Finds the press on each of the bodies that are awake. */
void rn_crowd_separate(RnCrowd *crowd, const struct RnBody *bodies, const RnBitset *awake,
                       int64_t tick);

/* The press on one member. In separation.c. */
void rn_crowd_separate_member(const RnCrowd *crowd, int32_t member, RnSeparation *separation);
