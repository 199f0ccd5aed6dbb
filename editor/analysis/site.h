/* A level as the intruder meets it: the start, the goals, and what stands in the way. */
#pragma once

#include "analysis/job.h"
#include "scene/overlay.h"

enum {
    SITE_BIT_LIMIT = 64, /* Of doors that move, and of keys. */
};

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

/* One direction of a gap link, or of a patrol's stair, that has an end on the intruder's layer. */
typedef struct Gap {
    RnSegment line;
    bool starts_here;
    bool ends_here;
} Gap;

/* The overlay that was last asked for. */
typedef struct DoorOverlay {
    DoorSet open;
    RnOverlay overlay;
} DoorOverlay;

typedef struct Site {
    RnArena arena;
    const RondaLevel *level;
    RnGraph graph;
    RnBox bounds;

    const RondaElement *intruder; /* May be NULL. */
    RondaVector start;
    double speed;
    double radius;
    double height;
    RnSymbol layer;

    const RnScene *scene;
    RnWalls tall_walls; /* The scene's, but a wall that has a top stops no feet. */
    DoorOverlay *sighting;
    bool *open_doors;   /* Room for that. */
    DoorSet *door_bits; /* For each door; 0 if it never moves. */
    DoorSet open_at_first;
    DoorSet swinging;      /* Those that guards may open as they pass. */
    DoorSet may_shut;      /* By a signal or by the game. */
    DoorSet outside_opens; /* By the game, or by a signal that the search cannot send. */
    double widest_enemy;   /* The greatest radius that any may have. */
    Gap *gaps;
    int32_t gap_count;
    bool has_low_walls;
    bool has_structures;
    double lowest; /* Of the ground, with the beds of water. */
    double highest;

    Goal *goals; /* Those on the intruder's layer. */
    int32_t goal_count;
    int32_t leg_count;
    const RondaElement *goal_elsewhere; /* One that would count, but is on another layer. */
    Trigger *triggers;
    int32_t trigger_count;
    bool game_acts;         /* The game's own code works doors or guards. */
    bool signals_elsewhere; /* So does a fight's outcome, or something on another layer. */
    bool outside_disturbs;  /* Either may change a guard's timetable. */
    bool unrest;            /* Guards may leave their timetables with no player near. */
    bool roaming;           /* Some enemy may walk off the rails though no player is noticed. */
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

/* A structure whose rim a line passes nearer than `reach`, or NULL. */
const RondaElement *site_structure_near(const Site *site, RnSegment line, double reach);

/* The doors as an index in which only those marked stop anything. Free its `walls` with g_free. */
RnWalls site_shut_doors(const Site *site, const bool *shut);

/* A wall, a shut door or a structure that the intruder's body would meet along a line, or NULL. */
const RondaElement *site_obstacle(const Site *site, RnSegment line, DoorSet open);

/* The scene with these doors open. Valid until the next call, so a thread needs its own copy of the
 * site, with its own `sighting` and `open_doors`. */
const RnOverlay *site_overlay(const Site *site, DoorSet open);

/* Where the intruder's feet are at a point. */
static inline RnPlace site_place(const Site *site, RondaVector point) {
    RnPlace place = {point, site->layer};
    place.z = site->scene->flat ? 0 : rn_ground_height(site->scene, place);
    return place;
}

static inline bool goal_holds(const Goal *goal, RondaVector point) {
    return rn_distance(goal->position, point) <= goal->radius;
}
