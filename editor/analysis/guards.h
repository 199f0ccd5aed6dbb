/* Where every guard stands and looks on each tick, recorded from an undisturbed world. */
#pragma once

#include "analysis/site.h"
#include "scene/sight.h"

enum {
    PERIOD_LIMIT = 600 * RONDA_TICKS_PER_SECOND, /* A longer lap is treated as never repeating. */
};

typedef struct Pose {
    RondaVector position;
    RondaVector direction; /* The facing, as a unit vector. */
    double facing;
    int32_t steady; /* It surely keeps this facing and layer for so many more ticks. */
    bool present;   /* Alive, and on the intruder's layer. */
    double z;
} Pose;

typedef struct Guard {
    char *id;
    RondaEnemy enemy;
    double range;
    double half_angle;
    double cosine; /* Of the half angle. */
    double aggro_radius;
    double height;
    double eye_height;
    double touch;        /* The distance at which its body meets the intruder's. */
    double near;         /* The greater of those two, within which its facing does not matter. */
    double reach;        /* The greatest of all three. */
    double notice_ticks; /* The longest that it takes to notice a player in view. */
    double notice_limit; /* It lets a player be who is further off than this. */
    double stride;       /* The furthest that it goes in a tick. */
    RnBox box;           /* Holds all that it can ever see or touch. */

    /* From tick `lead` on it is known to repeat every `period` ticks, for ever. Where that is not
     * known `period` is 0, and there are poses for the ticks that were asked for. */
    int32_t lead;
    int32_t period;
    RN_ARRAY(Pose) poses;
} Guard;

typedef struct Guards {
    const Site *site;
    Guard *guards; /* In the world's order, but those on the players' side come last. */
    int32_t count;
    int32_t hostile_count; /* The others see nothing, and are only in the way. */
    bool has_heights;      /* The level, or one of the hostile, is not all on one plane. */
    int32_t ticks;
    DoorSet *swung; /* For each tick, what guards hold open at its end; NULL if nothing. */
} Guards;

/* Records at least ticks 0 up to `ticks`. */
bool guards_record(Guards *guards, const Site *site, uint64_t seed, int32_t ticks, Job *job);
void guards_clear(Guards *guards);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Guards, guards_clear)

static inline const Pose *guard_pose(const Guard *guard, int32_t tick) {
    if (tick >= guard->poses.count)
        tick = guard->lead + (tick - guard->lead) % guard->period;
    return &guard->poses.items[tick];
}

static inline DoorSet guards_swung(const Guards *guards, int32_t tick) {
    return guards->swung ? guards->swung[tick] : 0;
}

static inline void guard_set_ranges(Guard *guard, double range, double aggro_radius) {
    guard->range = range;
    guard->aggro_radius = aggro_radius;
    guard->near = rn_max(aggro_radius, guard->touch);
    guard->reach = rn_max(range, guard->near);
}

/* Whether a player may come into its view and leave again unnoticed. */
static inline bool guard_is_slow(const Guard *guard) {
    return guard->notice_ticks > 1;
}

/* As it stands in a world of the same level. */
Pose guard_pose_in(const Guard *guard, const Site *site, const RondaWorld *world);

/* Whether it sees a point from a pose while these doors are open, exactly as a world decides. */
bool guard_sees(const Guard *guard, const Site *site, const Pose *pose, RondaVector point,
                DoorSet open);

/* On the plan: a route keeps from under a flyer too. */
static inline bool guard_touches(const Guard *guard, const Pose *pose, RondaVector point) {
    return pose->present && rn_distance(pose->position, point) <= guard->touch;
}

/* Whether a route must keep away from a point. */
static inline bool guard_catches(const Guard *guard, const Site *site, const Pose *pose,
                                 RondaVector point, DoorSet open) {
    return guard_touches(guard, pose, point) || guard_sees(guard, site, pose, point, open);
}

/* For how many ticks, this pose's own included, the guard surely cannot catch a point that moves by
 * at most `stride` a tick. Most of the time that is many, which spares asking about each. */
static inline int32_t guard_blind_ticks(const Guard *guard, const Pose *pose, RondaVector point,
                                        double stride) {
    RondaVector offset = rn_subtract(point, pose->position);
    double distance = rn_length(offset);
    double closing = guard->stride + stride + 1e-9;
    double off_cone = distance * (guard->cosine - 1e-9) - rn_dot(offset, pose->direction);
    double aside = rn_min(off_cone / (1 + fabs(guard->cosine)), distance - guard->near);
    double gap = rn_max(distance - guard->reach, rn_min(aside, (pose->steady + 1) * closing));
    return (int32_t)rn_clamp(gap / closing + 1 - 1e-6, 0, PERIOD_LIMIT);
}

static inline bool poses_equal(const Pose *a, const Pose *b) {
    return rn_same(a->position, b->position) && a->z == b->z && a->facing == b->facing &&
           a->present == b->present;
}
