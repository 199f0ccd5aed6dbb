/* The crowd: sorting its members by cell, and sharing out the work on them. */
#include "body/crowd.h"

#include "base/hash.h"
#include "base/haste.h"
#include "body/field.h"

enum {
    PART = 256, /* The members that a worker takes at a time. */
    FEWEST_CELLS = 256,
    LOOK_AHEAD = 8, /* Members, in fetching what they will need. */
    SEARCHES = 256, /* For ways, in any tick; and one more for each so many bodies. */
    BODIES_A_SEARCH = 48,
};

static const double least_room = 1e-3;

/* Layers lie this far above each other, so that they need no rule of their own. */
static const double storey = 1e8;

static uint32_t cells_for(int32_t members) {
    uint32_t cells = FEWEST_CELLS;
    while (cells < 2 * (uint32_t)members)
        cells *= 2;
    return cells;
}

bool rn_crowd_reserve(RnCrowd *crowd, RnArena *arena, int32_t bodies) {
    RnMembers *all = &crowd->members;
    double **columns[] = {&all->x,         &all->y,    &all->z,    &all->heading_x,
                          &all->heading_y, &all->left, &all->room, &all->mass,
                          &all->cause,     &all->body, &all->foe,  &all->arrived};
    for (int i = 0; i < RN_COUNT(columns); i++)
        *columns[i] = rn_new(arena, double, bodies + RN_LANES);
    crowd->presses = rn_new(arena, RnPress, bodies);
    crowd->roll = rn_new(arena, int32_t, bodies);
    crowd->cells = rn_new(arena, uint32_t, bodies);
    crowd->sorted = rn_new(arena, int32_t, bodies);
    crowd->starts = rn_new(arena, int32_t, cells_for(bodies) + 2);
    return !arena->failed;
}

/* Lists the members, and sizes the cells so that most find their neighbours one cell away. */
static void call_roll(RnCrowd *crowd, int32_t count) {
    double rooms = 0;
    double widest = 0;
    int32_t members = 0;
    for (int32_t i = 0; i < count; i++) {
        const RnBody *body = &crowd->bodies[i];
        if (body->course.room < least_room || !rn_is_alive(body)) {
            crowd->presses[i].felt = false;
            continue;
        }
        crowd->members.x[members] = body->place.position.x;
        crowd->members.y[members] = body->place.position.y;
        crowd->roll[members++] = i;
        widest = rn_max(widest, body->course.room);
        rooms += body->course.room;
    }
    double usual = rn_max(rooms / rn_max(members, 1), widest / RN_MOST_CELLS_AWAY);
    crowd->count = members;
    crowd->widest = widest;
    crowd->cells_per_unit = 1 / (2 * RN_NOTICE_AT * rn_max(usual, least_room));
    crowd->cell_count = cells_for(members);
    crowd->columns = (uint32_t)sqrt(crowd->cell_count);
}

static void sort_by_cell(RnCrowd *crowd) {
    int32_t *starts = memset(crowd->starts, 0, (crowd->cell_count + 2) * sizeof *starts);
    for (int32_t i = 0; i < crowd->count; i++) {
        crowd->cells[i] = rn_crowd_cell(crowd, rn_crowd_line(crowd, crowd->members.x[i]),
                                        rn_crowd_line(crowd, crowd->members.y[i]));
        starts[crowd->cells[i] + 2]++;
    }
    int32_t before = 0;
    for (uint32_t cell = 2; cell < crowd->cell_count + 2; cell++)
        starts[cell] = before += starts[cell];
    for (int32_t i = 0; i < crowd->count; i++)
        crowd->sorted[starts[crowd->cells[i] + 1]++] = crowd->roll[i];
}

/* Each is taken to stand a hair's breadth from where it does, in a direction that comes from who it
 * is. So those on one point part, and those in one line step out of it. */
static void enrol(const RnMembers *all, int32_t slot, const RnBody *body, int32_t index) {
    const RnCourse *course = &body->course;
    uint64_t whim = rn_hash_word(0, (uint64_t)index);
    double hair = course->room * 0x1p-40;
    all->x[slot] = body->place.position.x + hair * (int32_t)(whim & 0xFFFFF);
    all->y[slot] = body->place.position.y + hair * (int32_t)(whim >> 20 & 0xFFFFF);
    all->z[slot] = body->z + hair * (int32_t)(whim >> 44) + storey * body->place.layer;
    all->heading_x[slot] = course->heading.x;
    all->heading_y[slot] = course->heading.y;
    all->left[slot] = course->left;
    all->room[slot] = course->room;
    all->mass[slot] = course->mass;
    all->cause[slot] = course->cause ? (double)course->cause : -1.0 - index;
    all->body[slot] = index;
    all->foe[slot] = course->foe - 1;
    all->arrived[slot] = course->arrived;
}

static void enrol_part(void *work, int32_t part) {
    const RnCrowd *crowd = work;
    for (int32_t i = part * PART; i < (part + 1) * PART && i < crowd->count; i++) {
        if (i + LOOK_AHEAD < crowd->count)
            rn_prefetch(&crowd->bodies[crowd->sorted[i + LOOK_AHEAD]], sizeof(RnBody) + 32);
        enrol(&crowd->members, i, &crowd->bodies[crowd->sorted[i]], crowd->sorted[i]);
    }
}

static void press_part(void *work, int32_t part) {
    const RnCrowd *crowd = work;
    for (int32_t i = part * PART; i < (part + 1) * PART && i < crowd->count; i++) {
        if (i + LOOK_AHEAD < crowd->count)
            rn_prefetch(&crowd->presses[crowd->sorted[i + LOOK_AHEAD]], sizeof(RnPress) + 32);
        rn_crowd_feel(crowd, i, &crowd->presses[crowd->sorted[i]]);
    }
}

static void share(RnCrowd *crowd, RondaJob job) {
    int32_t parts = (crowd->count + PART - 1) / PART;
    if (crowd->workers.share && parts > 1)
        crowd->workers.share(crowd->workers.context, job, crowd, parts);
    else
        for (int32_t part = 0; part < parts; part++)
            job(crowd, part);
}

void rn_crowd_press(RnCrowd *crowd, const RnBody *bodies, int32_t count, int64_t tick) {
    crowd->bodies = bodies;
    crowd->tick = tick;
    crowd->searches_left = SEARCHES + count / BODIES_A_SEARCH;
    call_roll(crowd, count);
    sort_by_cell(crowd);
    share(crowd, enrol_part);
    share(crowd, press_part);
}
