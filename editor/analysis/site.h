/* A level as the intruder meets it: the start, the goals, and what stands in the way. */
#pragma once

#include "analysis/job.h"

/* A set of the doors that can move, a bit for each. */
typedef uint64_t DoorSet;

typedef struct Goal {
    const RondaElement *element;
    RondaVector position;
    double radius;
    int32_t leg; /* The leg of the journey that it ends; RN_NONE if it is only a key. */
} Goal;

/* A goal or an area whose signal something answers. */
typedef struct Trigger {
    const RondaElement *element;
    RnAttribute when; /* RN_ON_REACH, RN_ON_ENTER or RN_ON_LEAVE. */
    int32_t area;     /* RN_NONE for a goal. */
    RnBox box;
    uint64_t key; /* A goal's own bit, since it signals only once. */
    DoorSet opens;
    DoorSet shuts;
    bool disturbs; /* It may change some guard's timetable. */
} Trigger;

typedef struct Site {
    RnArena arena;
    const RondaLevel *level;
    RnGraph graph;
    RnBox bounds;

    const RondaElement *intruder; /* May be NULL. */
    RondaVector start;
    double speed;
    double radius;
    RnSymbol layer;

    RnWalls walls;
    RnWalls doors;
    RnWalls areas;
    DoorSet *door_bits; /* For each door; 0 if it never moves. */
    DoorSet open_at_first;
    DoorSet swinging; /* Those that guards may open as they pass. */

    Goal *goals; /* Those on the intruder's layer. */
    int32_t goal_count;
    int32_t leg_count;
    const RondaElement *goal_elsewhere; /* One that would count, but is on another layer. */
    Trigger *triggers;
    int32_t trigger_count;
    bool fights_signal; /* A door or a guard answers a structure's fall or a wave's clearing. */
} Site;

bool site_build(Site *site, const RondaLevel *level, Job *job);
void site_clear(Site *site);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Site, site_clear)

/* Whether a door is on the intruder's layer and stops feet or eyes, while `open` are open. */
bool site_door_stops(const Site *site, int32_t door, DoorSet open, RnBarrier barrier);

/* The doors that stand open in a world of the same level. */
DoorSet site_open_doors(const Site *site, const RondaWorld *world);

/* A shut door that a line touches or passes nearer than `reach`, or NULL. */
const RondaElement *site_door_near(const Site *site, RnSegment line, double reach, DoorSet open,
                                   RnBarrier barrier);

/* A wall or a shut door that the intruder's body would meet along a line, or NULL. */
const RondaElement *site_obstacle(const Site *site, RnSegment line, DoorSet open);

/* Whether a line of sight is blocked. */
bool site_hides(const Site *site, RnSegment line, DoorSet open);

static inline bool goal_holds(const Goal *goal, RondaVector point) {
    return rn_distance(goal->position, point) <= goal->radius;
}
