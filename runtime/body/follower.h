/* Getting about off the rails, for every way of moving: keeping a path to a goal fresh, and
 * following it. */
#pragma once

#include "body/steer.h"
#include "move/step.h"

enum {
    RN_FOLLOWER_CORNERS = 12, /* A longer path is planned again from the last of these. */
};

typedef enum RnProgress {
    RN_UNPLANNED,
    RN_WALKING,
    RN_ARRIVED,
    RN_NO_PATH,
    RN_HALTED, /* Its next step would be into danger. It tries again on each tick. */
} RnProgress;

/* A jump, a fall, a hop, a gap or a change of lane: once begun, it takes its own time and course.
 */
typedef struct RnLeap {
    RnPlace from;
    RnPlace to;
    RnPassage passage;
    int32_t elapsed;
} RnLeap;

/* What tells that a body is getting nowhere. */
typedef struct RnStall {
    RondaVector last_step; /* That had a length. */
    int64_t reversed;      /* The tick on which it last turned back. */

    RondaVector anchor; /* It has kept within a radius of here, */
    double hindered;    /* through so much striding that was in no queue. */

    RondaVector goal;  /* Its goal has kept within a radius of here, */
    double best_left;  /* and it has come no nearer than this, */
    int32_t fruitless; /* through so many ticks, */
    int32_t jostled;   /* of which so many were among others. */
} RnStall;

/* All zeros is one with no plan. */
typedef struct RnPathFollower {
    RnPlace goal;
    int64_t planned;  /* The tick. */
    int32_t revision; /* Of the obstacles, when it was last known to be clear of them. */
    uint8_t progress;
    uint8_t count;
    uint8_t next;
    bool partial;
    bool leaping;
    bool astray;       /* Steering has taken it off the planned line. */
    bool outdated;     /* Obstacles have changed since it was planned. */
    bool committed;    /* It waits for moving obstacles to pass, and plans no path round them. */
    bool wants_search; /* It needed one on its last tick, and there was none to spare. */
    bool settled;      /* From the side: something is known to hold it up. */
    int32_t push_left; /* Ticks of being thrown. */
    RondaVector start; /* Where it was planned from. */
    double rest;       /* The length of the way beyond the next corner. */
    RnStall stall;
    RnSurroundings surroundings;
    RnWaypoint corners[RN_FOLLOWER_CORNERS];
    RnLeap leap;
    RondaVector push; /* The step of each of those ticks. */
} RnPathFollower;

/* What a body is asked to do with one tick. */
typedef struct RnMoveRequest {
    const RnProfile *profile;
    RnGoal goal;
    double stride;   /* The most that it moves. */
    double lift;     /* Added to the altitude of a flyer that has nothing to get over or under. */
    double short_by; /* It takes no hop to nearer the goal than this. */
    bool pursues;    /* A place in the queue for the goal does not count as being there. */
} RnMoveRequest;

static inline void rn_forget_path(RnPathFollower *follower) {
    follower->progress = RN_UNPLANNED;
    follower->count = follower->next = 0;
    follower->partial = follower->settled = false;
}

/* Whether it has got as far as it can. */
static inline bool rn_path_is_over(const RnPathFollower *follower) {
    return follower->progress >= RN_ARRIVED;
}

static inline RnPlace rn_start_of(const RnField *field, const RnBody *body) {
    return rn_as_planned(body->mover, field->scene, body->place);
}

/* Plans a path to the goal if it needs to, and takes a steered step along it. */
RnProgress rn_follow_path(RnField *field, RnPathFollower *follower, RnBody *body,
                          const RnMoveRequest *request);

/* The path that it would take to a goal, from where it is or will land. */
RnPath rn_path_to(RnField *field, const RnBody *body, RnGoal goal);

/* Whether the body has room to go straight to a point, and to be there. */
bool rn_can_go_straight(const RnField *field, const RnBody *body, RondaVector to);

/* stride.c */

/* One steered step toward the plan's next corner. False where something now hides that corner. */
bool rn_stride(RnField *field, RnPathFollower *follower, RnBody *body,
               const RnMoveRequest *request);

/* Whether it must be on its planned line: it keeps to a floor, is near a point that it must pass
 * through, or has got nowhere for long. */
bool rn_needs_line(const RnField *field, const RnPathFollower *follower, const RnBody *body,
                   const RnMoveRequest *request);

/* A tick of going nowhere, in which it slows to a stop and makes room for others. */
void rn_stand(RnField *field, RnPathFollower *follower, RnBody *body, const RnProfile *profile);

/* The nudge from the walls, as rn_steer takes it. */
RondaVector rn_edge_nudge(const RnField *field, RnSurroundings *known, const RnBody *body);

/* step.c */

/* Takes as much of a step as walls, players and its own last steps allow. `room` is as for
 * rn_take_step, and `walks` is for a step toward its next corner. Returns where that has left the
 * body, as planners have places. */
RnPlace rn_step_to(const RnField *field, RnPathFollower *follower, RnBody *body, RnPlace to,
                   double room, bool walks);

/* A step that is no part of its path, such as a lunge's. From the side it may leave the floor, but
 * unless it is reckless, not for anywhere that it could not get back from. */
void rn_dart(RnField *field, RnPathFollower *follower, RnBody *body, RnPlace to, bool reckless);

/* One tick of a push, which ends at whatever is in its way. */
void rn_push_on(const RnField *field, RnPathFollower *follower, RnBody *body);

/* Moves a place that is inside a wall to the nearest outside. False if there is none. */
bool rn_free_from_walls(const RnField *field, const RnMover *mover, RnPlace *place);

/* cruise.c */

/* The slope that a flyer among models takes toward a corner; NaN for that of the straight line. */
double rn_cruising_slope(const RnOverlay *overlay, const RnMover *mover, RnPlace from,
                         RnPlace corner, double stride);

/* stall.c */

/* Whether a body may take a step, which it then has. One that has just turned back waits before it
 * does so again; and one that has long been jostled to no purpose takes only steps that advance. */
bool rn_may_step(RnPathFollower *follower, const RnField *field, const RnBody *body,
                 RondaVector step, bool advances);

/* Counts a tick of standing, or of trying to take the stride of its course. Only while it
 * `approaches` is coming nearer a gain. */
void rn_note_effort(RnPathFollower *follower, const RnField *field, const RnBody *body, bool queued,
                    bool approaches);

/* It has been held up so long, and by no queue, that it shoves through. */
bool rn_is_impatient(const RnStall *stall, const RnBody *body);

/* detour.c */

/* Leads its path round a player that it has run into, if there is room. */
void rn_plan_detour(const RnField *field, RnPathFollower *follower, const RnBody *body);

/* coast.c */

/* After a step along its path, lets a body coast if nothing is about to happen to it. */
void rn_begin_coasting(const RnField *field, RnPathFollower *follower, RnBody *body, double rise);

/* One tick of that. False, with nothing done, where an obstacle has come into its way. */
bool rn_coast(const RnField *field, RnBody *body);

/* leap.c */

/* Begins a leap. Unless it is along the walk's plan, that is forgotten. */
void rn_leap_begin(RnPathFollower *follower, RnLeap leap, bool planned);

/* Moves it on by a tick. A locked door or an obstacle that has come into its way turns it back. */
void rn_leap_on(RnField *field, RnPathFollower *follower, RnBody *body);

/* In a side view: whether one move leads from the floor under `to` back to that under `from`. */
bool rn_can_get_back(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to);

/* In a side view, begins a fall if nothing holds the body. */
bool rn_leap_fall(RnField *field, RnPathFollower *follower, const RnBody *body);

/* Goes on to the walk's next corner. */
static inline void rn_pass_corner(RnPathFollower *follower) {
    const RnWaypoint *corner = &follower->corners[follower->next++];
    if (follower->next < follower->count)
        follower->rest =
            rn_max(0, follower->rest - rn_places_apart(corner[0].place, corner[1].place));
    else if (!follower->partial)
        follower->progress = RN_ARRIVED;
}
