/* The crowd: sorting its members by cell, and sharing out the work on them. */
#include "body/crowd.h"

#include "base/hash.h"
#include "base/haste.h"
#include "base/workers.h"
#include "body/field.h"

enum {
    LOOK_AHEAD = 8, /* Members, in fetching what they will need. */
    COLUMNS = sizeof(RnMembers) / sizeof(double *),
};

static const double least_room = 1e-3;

/* Layers lie this far above each other, so that they need no rule of their own. */
static const double storey = 1e8;

static double **column_of(RnMembers *all, int i) {
    double **columns[COLUMNS] = {&all->x,         &all->y,    &all->z,    &all->heading_x,
                                 &all->heading_y, &all->left, &all->room, &all->mass,
                                 &all->cause,     &all->body, &all->foe,  &all->arrived};
    return columns[i];
}

bool rn_crowd_reserve(RnCrowd *crowd, RnArena *arena, int32_t bodies) {
    for (int i = 0; i < COLUMNS; i++)
        *column_of(&crowd->members, i) = rn_new_unset(arena, double, bodies + RN_LANES);
    crowd->separations = rn_new_unset(arena, RnSeparation, bodies);
    crowd->steers = rn_new_unset(arena, bool, bodies);
    crowd->unsorted = rn_new_unset(arena, RnGridItem, bodies);
    crowd->grid = rn_grid_new(arena, bodies);
    return !arena->failed;
}

/* The cells are sized so that most members find their neighbours one cell away. */
static void sort_members(RnCrowd *crowd, const RnBitset *awake) {
    double rooms = 0;
    double widest = 0;
    int32_t count = 0;
    RN_EACH_BIT (i, awake) {
        const RnBody *body = &crowd->bodies[i];
        if (body->course.room < least_room * crowd->scale || !rn_is_alive(body)) {
            crowd->separations[i].felt = false;
            continue;
        }
        crowd->unsorted[count++] = (RnGridItem){body->place.position, i};
        widest = rn_max(widest, body->course.room);
        rooms += body->course.room;
    }
    double usual = rn_max(rooms / rn_max(count, 1), widest / RN_MOST_CELLS_AWAY);
    crowd->widest = widest;
    rn_grid_sort(&crowd->grid, crowd->unsorted, count,
                 2 * RN_NOTICE_AT * rn_max(usual, least_room * crowd->scale));
    for (int i = 0; count && i < COLUMNS; i++)
        for (int lane = 0; lane < RN_LANES; lane++) /* Weighed by 0, but they must be numbers. */
            (*column_of(&crowd->members, i))[count + lane] = 1;
}

/* Each is taken to stand a hair's breadth from where it does, in a direction that comes from who it
 * is. So those on one point part, and those in one line step out of it. */
static void enrol(const RnCrowd *crowd, int32_t slot, int32_t index) {
    const RnMembers *all = &crowd->members;
    const RnBody *body = &crowd->bodies[index];
    const RnCourse *course = &body->course;
    uint64_t roll = rn_hash_word(0, (uint64_t)index);
    double hair = course->room * 0x1p-40;
    all->x[slot] = body->place.position.x + hair * (int32_t)(roll & 0xFFFFF);
    all->y[slot] = body->place.position.y + hair * (int32_t)(roll >> 20 & 0xFFFFF);
    all->z[slot] =
        body->place.z + hair * (int32_t)(roll >> 44) + storey * crowd->scale * body->place.layer;
    all->heading_x[slot] = course->heading.x;
    all->heading_y[slot] = course->heading.y;
    all->left[slot] = course->left;
    all->room[slot] = course->room;
    all->mass[slot] = course->mass;
    all->cause[slot] = course->cause ? (double)course->cause : -1.0 - index;
    all->body[slot] = index;
    all->foe[slot] = course->foe;
    all->arrived[slot] = course->arrived;
}

static void enrol_part(void *work, int32_t part) {
    const RnCrowd *crowd = work;
    for (int32_t i = part * RN_CROWD_PART; i < (part + 1) * RN_CROWD_PART && i < crowd->grid.count;
         i++) {
        if (i + LOOK_AHEAD < crowd->grid.count)
            rn_prefetch(&crowd->bodies[crowd->grid.items[i + LOOK_AHEAD].id], sizeof(RnBody) + 32);
        int32_t body = crowd->grid.items[i].id;
        enrol(crowd, i, body);
        crowd->steers[i] = !crowd->bodies[body].course.coasts;
    }
}

static void separate_part(void *work, int32_t part) {
    const RnCrowd *crowd = work;
    for (int32_t i = part * RN_CROWD_PART; i < (part + 1) * RN_CROWD_PART && i < crowd->grid.count;
         i++) {
        if (crowd->steers[i])
            rn_crowd_separate_member(crowd, i, &crowd->separations[crowd->grid.items[i].id]);
    }
}

void rn_crowd_separate(RnCrowd *crowd, const RnBody *bodies, const RnBitset *awake, int64_t tick) {
    crowd->bodies = bodies;
    crowd->tick = tick;
    sort_members(crowd, awake);
    rn_share(&crowd->workers, enrol_part, crowd, rn_crowd_parts(crowd->grid.count));
    rn_share(&crowd->workers, separate_part, crowd, rn_crowd_parts(crowd->grid.count));
}
