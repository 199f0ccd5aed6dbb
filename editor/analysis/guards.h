/* Where every guard stands and looks on each tick, recorded from an undisturbed world. */
#pragma once

#include "analysis/site.h"
#include "scene/sight.h"

enum {
    PERIOD_LIMIT = 600 * RONDA_TICKS_PER_SECOND, /* A longer lap is treated as never repeating. */
    TURN_TICKS = 32,
};

typedef struct Pose {
    RondaVector position;
    RondaVector direction; /* The facing, as a unit vector. */
    double facing;
    int32_t steady; /* It surely keeps this facing and layer for so many more ticks. */
    float turn;     /* The most that its direction moves in each of the next TURN_TICKS. */
    bool present;   /* Alive, and on one of the site's layers. */
    bool roused;    /* Off its patrol, where it may check hiding places. */
    RnSymbol layer;
    double z;
} Pose;

typedef struct Guard {
    char *id;
    RondaEnemy enemy;
    uint64_t timing; /* A digest of its route's waits and head starts. */
    double range;
    double half_angle;
    double cosine; /* Of the half angle. */
    double aggro_radius;
    double height;
    double eye_height;
    double hop;          /* It is solid down to the ground that it hops from. */
    bool hears;          /* A noise takes it off its timetable. */
    double earshot;      /* For the loudest footstep. */
    double touch;        /* The distance at which its body meets the intruder's. */
    double near;         /* The greatest of those three, within which its facing does not matter. */
    double reach;        /* The greater of that and its range. */
    double notice_ticks; /* The longest that it takes to notice a player in view. */
    double notice_limit; /* It lets a player be who is further off than this. */
    double leash;        /* As its setting has it: 0 for none. */
    double stride;       /* The furthest that it goes in a tick. */
    RnBox box;           /* Holds all that it can ever see or touch. */
    const RnWall *door;  /* Not NULL if it is no enemy, but a door that is in the way while shut. */

    /* From tick `lead` on it is known to repeat every `period` ticks, for ever. Where that is not
     * known `period` is 0, and there are poses for the ticks that were asked for. */
    int32_t lead;
    int32_t period;
    RN_ARRAY(Pose) poses;
} Guard;

typedef struct Guards {
    const Site *site;
    Guard *guards; /* In the world's order, but those on the players' side and doors come last. */
    int32_t count;
    int32_t hostile_count; /* The others see nothing, and are only in the way. */
    bool has_heights;      /* The level, or one of the hostile, is not all on one plane. */
    int32_t ticks;
    DoorSet *swung; /* For each tick, what guards hold open at its end; NULL if nothing. */
} Guards;

/* Records at least ticks 0 up to `ticks`. */
bool guards_record(Guards *guards, const Site *site, uint64_t seed, int32_t ticks, Job *job);

/* The same in a world where the intruder takes the beginning of a route, and then is gone. */
bool guards_record_after(Guards *guards, const Site *site, uint64_t seed, int32_t ticks,
                         const GArray *ploy, Job *job);

/* The same for a level in which only waits and head starts were changed since `guards` were
 * recorded. Those whose timetables stand are kept. */
bool guards_record_again(Guards *guards, const Site *site, uint64_t seed, int32_t ticks, Job *job);
void guards_clear(Guards *guards);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Guards, guards_clear)

/* Adds the doors that they swing, so that a route may follow one of them through. */
void guards_add_doors(Guards *guards);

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
    guard->near = rn_max(aggro_radius, rn_max(guard->touch, guard->earshot));
    guard->reach = rn_max(range, guard->near);
}

/* How much of some range counts in a pose. */
static inline double guard_heeds(const Guard *guard, const Pose *pose, double range) {
    return pose->roused || guard->leash == 0 ? range : rn_min(range, guard->leash);
}

/* Whether a player may come into its view and leave again unnoticed. */
static inline bool guard_is_slow(const Guard *guard) {
    return guard->notice_ticks > 1;
}

/* As it stands in a world of the same level. */
Pose guard_pose_in(const Guard *guard, const Site *site, const RondaWorld *world);

static inline RnPlace pose_place(const Pose *pose) {
    return (RnPlace){pose->position, pose->layer, pose->z};
}

/* Whether it sees the intruder from a pose while these doors are open, exactly as a world decides.
 */
bool guard_sees(const Guard *guard, const Site *site, const Pose *pose, Figure figure,
                DoorSet open);

/* Whether their bodies meet, even through a wall. */
bool guard_touches(const Guard *guard, const Site *site, const Pose *pose, Figure figure,
                   DoorSet open);

/* Whether it hears the step that brought the intruder there. */
bool guard_hears(const Guard *guard, const Site *site, const Pose *pose, Figure figure,
                 DoorSet open);

/* Whether a route must keep away from there. */
static inline bool guard_catches(const Guard *guard, const Site *site, const Pose *pose,
                                 Figure figure, DoorSet open) {
    double distance = rn_distance(pose->position, figure.place.position);
    return (distance <= guard->touch && guard_touches(guard, site, pose, figure, open)) ||
           (distance <= guard->reach && guard_sees(guard, site, pose, figure, open)) ||
           (figure.speed > 0 && distance <= guard->earshot &&
            guard_hears(guard, site, pose, figure, open));
}

/* Of all that poses_equal compares. */
uint64_t hash_pose(uint64_t hash, const Pose *pose);

static inline bool poses_equal(const Pose *a, const Pose *b) {
    return rn_same(a->position, b->position) && a->z == b->z && a->facing == b->facing &&
           a->present == b->present && a->layer == b->layer && a->roused == b->roused;
}
