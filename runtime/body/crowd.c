/* The crowd: sorting its members by cell, and summing what each feels of its neighbours. */
#include "body/crowd.h"

#include "base/angle.h"
#include "base/hash.h"
#include "base/prefetch.h"
#include "body/field.h"

enum {
    PART = 256,      /* The members that a worker takes at a time. */
    MOST_FELT = 128, /* By one member, however many are heaped around it. */
    LOOK_AHEAD = 8,  /* Members, in fetching what they will need. */
    SEARCHES = 256,  /* For ways, in any tick; and one more for each so many bodies. */
    BODIES_A_SEARCH = 48,
    MOST_CELLS_AWAY = 4, /* That a neighbour can be, however much the rooms differ. */
    MOST_RUNS = 2 * MOST_CELLS_AWAY + 3, /* A row each, one for rounding and one that wraps. */
    FEWEST_CELLS = 256,
};

/* Distances here are shares of "contact": that at which two bodies' rooms touch. */
static const double notice_at = 1.75;
static const double queue_at = 0.9;
static const double squashed_at = 0.82;

/* The share of an overlap that each undoes in a tick. More would make a packed crowd shiver. */
static const double stiffness = 0.2;

static const double vast = 1e30;

typedef struct RnMember {
    RondaVector heading;
    double z;
    double left;
    double room;
    double mass;
    int32_t body;
    int32_t foe;
    uint32_t cause;
    RnSymbol layer : 31;
    bool arrived : 1;
} RnMember;

static uint32_t cells_for(int32_t members) {
    uint32_t cells = FEWEST_CELLS;
    while (cells < 2 * (uint32_t)members)
        cells *= 2;
    return cells;
}

bool rn_crowd_reserve(RnCrowd *crowd, RnArena *arena, int32_t bodies) {
    crowd->presses = rn_new(arena, RnPress, bodies);
    crowd->roll = rn_new(arena, int32_t, bodies);
    crowd->cells = rn_new(arena, uint32_t, bodies);
    crowd->positions = rn_new(arena, RondaVector, bodies);
    crowd->members = rn_new(arena, RnMember, bodies);
    crowd->starts = rn_new(arena, int32_t, cells_for(bodies) + 2);
    return !arena->failed;
}

/* The column or row of a coordinate. The bias makes cutting off the fraction round down. */
static uint32_t line_of(const RnCrowd *crowd, double coordinate) {
    return (uint32_t)(int64_t)(coordinate * crowd->cells_per_unit + 0x1p40);
}

static uint32_t cell_at(const RnCrowd *crowd, uint32_t column, uint32_t row) {
    return (row * crowd->columns + column) & (crowd->cell_count - 1);
}

/* Lists the members, and sizes the cells so that most find their neighbours one cell away. */
static void call_roll(RnCrowd *crowd, const RnBody *bodies, int32_t count) {
    double rooms = 0;
    crowd->count = 0;
    crowd->widest = 0;
    for (int32_t i = 0; i < count; i++) {
        if (bodies[i].course.room == 0 || !rn_is_alive(&bodies[i])) {
            crowd->presses[i].felt = false;
            continue;
        }
        crowd->positions[crowd->count] = bodies[i].place.position;
        crowd->roll[crowd->count++] = i;
        crowd->widest = rn_max(crowd->widest, bodies[i].course.room);
        rooms += bodies[i].course.room;
    }
    double usual = rn_max(rooms / rn_max(crowd->count, 1), crowd->widest / MOST_CELLS_AWAY);
    crowd->cells_per_unit = 1 / rn_max(2 * notice_at * usual, 1e-3);
    crowd->cell_count = cells_for(crowd->count);
    crowd->columns = (uint32_t)sqrt(crowd->cell_count);
}

static void sort_by_cell(RnCrowd *crowd, const RnBody *bodies) {
    int32_t *starts = memset(crowd->starts, 0, (crowd->cell_count + 2) * sizeof *starts);
    for (int32_t i = 0; i < crowd->count; i++) {
        RondaVector at = crowd->positions[i];
        crowd->cells[i] = cell_at(crowd, line_of(crowd, at.x), line_of(crowd, at.y));
        starts[crowd->cells[i] + 2]++;
    }
    for (uint32_t cell = 2; cell < crowd->cell_count + 2; cell++)
        starts[cell] += starts[cell - 1];
    for (int32_t i = 0; i < crowd->count; i++) {
        const RnBody *body = &bodies[crowd->roll[i]];
        const RnCourse *course = &body->course;
        int32_t slot = starts[crowd->cells[i] + 1]++;
        crowd->positions[slot] = body->place.position;
        crowd->members[slot] = (RnMember){.heading = course->heading,
                                          .z = body->z,
                                          .left = course->left,
                                          .room = course->room,
                                          .mass = course->mass,
                                          .body = crowd->roll[i],
                                          .foe = course->foe - 1,
                                          .cause = course->cause,
                                          .layer = body->place.layer,
                                          .arrived = course->arrived};
    }
}

/* Two on one point part along a line that comes from who they are. */
static RondaVector parting_of(int32_t own, int32_t other) {
    uint64_t pair = rn_hash_word(0, (uint64_t)own * (uint64_t)other + own + other);
    return rn_scale(rn_direction(360 * rn_hash_share(pair)), own < other ? 1e-6 : -1e-6);
}

/* How far a body can go along one axis before it is within `reach` of another; vast if it passes
 * by. `square` is that of the reach, less that of the offset along the other axes. */
static double gap_to(double along, double square, bool counts) {
    return along - sqrt(fabs(square)) + (counts & (square > 0) ? 0 : vast);
}

/* Which rules apply to a pair is as good as random, so each is weighed by 0 or 1, not branched on.
 * A follower at its place in the queue does not push, so no pressure builds toward the front. */
static void feel(const RnMember *own, const RnMember *other, RondaVector offset, RnPress *press) {
    double above = other->z - own->z;
    double contact = own->room + other->room;
    if (rn_dot(offset, offset) + above * above < 1e-18)
        offset = parting_of(own->body, other->body);
    double distance = sqrt(rn_dot(offset, offset) + above * above);
    if (distance >= notice_at * contact || other->layer != own->layer || other->body == own->foe ||
        other->foe == own->body)
        return;
    bool fellows = (own->cause != 0) & (own->cause == other->cause);
    bool leads = fellows & (other->left < own->left);
    bool follows = fellows & (other->left > own->left);
    press->felt = true;
    press->squashed |= distance < squashed_at * contact;
    press->settled |= leads & other->arrived & (distance < contact);

    double overlap = rn_max(contact * (1 - follows * (1 - queue_at)) - distance, 0);
    double step = 2 * stiffness * overlap * other->mass / ((own->mass + other->mass) * distance);
    press->apart[leads] = rn_subtract(press->apart[leads], rn_scale(offset, step));
    press->rise -= step * above;

    double along = rn_dot(own->heading, offset);
    double across = rn_cross(own->heading, offset);
    double square = queue_at * contact * queue_at * contact - above * above;
    double *side_gap = &press->side_gaps[across > 0];
    *side_gap = rn_min(*side_gap, gap_to(fabs(across), square - along * along, true));
    press->gap = rn_min(press->gap, gap_to(along, square - across * across, leads & (along > 0)));

    /* Strangers who meet head on both keep to the same hand. */
    double urge = !follows * rn_max(contact - fabs(across), 0) * rn_max(along, 0) *
                  rn_min(contact, (notice_at * contact - distance) / (notice_at - 1)) /
                  (contact * contact * distance);
    bool whim = own->body & 1;
    press->aside += urge * (1 - 2 * ((across > 0) | ((across == 0) & leads & whim)));
    press->over += urge * (1 - 2 * ((above > 0) | ((above == 0) & whim)));
}

/* The members of some cells that lie together. */
typedef struct Run {
    int32_t from;
    int32_t to;
} Run;

/* Finds the runs that reach into a square, and returns their number. */
static int find_runs(const RnCrowd *crowd, RondaVector middle, double reach, Run runs[MOST_RUNS]) {
    uint32_t column = line_of(crowd, middle.x - reach);
    uint32_t width = line_of(crowd, middle.x + reach) - column + 1;
    uint32_t past_rows = line_of(crowd, middle.y + reach) + 1;
    int count = 0;
    for (uint32_t row = line_of(crowd, middle.y - reach); row != past_rows; row++) {
        uint32_t first = cell_at(crowd, column, row);
        uint32_t end = first + width;
        if (end > crowd->cell_count) {
            runs[count++] = (Run){0, crowd->starts[end - crowd->cell_count]};
            end = crowd->cell_count;
        }
        runs[count++] = (Run){crowd->starts[first], crowd->starts[end]};
    }
    return count;
}

/* Lists those near enough for a member to feel: in a heap, an even sample of them. */
static int sift(const RnCrowd *crowd, int32_t own, int32_t near[MOST_FELT + MOST_RUNS]) {
    RondaVector here = crowd->positions[own];
    double reach = notice_at * (crowd->members[own].room + crowd->widest);
    Run runs[MOST_RUNS];
    int run_count = find_runs(crowd, here, reach, runs);
    int32_t total = 0;
    for (int k = 0; k < run_count; k++)
        total += runs[k].to - runs[k].from;
    int32_t step = 1 + total / MOST_FELT;
    uint64_t dice = rn_hash_word((uint64_t)crowd->tick, (uint64_t)own);
    int32_t skip = step > 1 ? (int32_t)(dice % (uint64_t)step) : 0;

    int count = 0;
    for (int k = 0; k < run_count; k++)
        for (int32_t i = runs[k].from + skip; i < runs[k].to; i += step) {
            RondaVector offset = rn_subtract(crowd->positions[i], here);
            near[count] = i;
            count += (rn_dot(offset, offset) < reach * reach) & (i != own);
        }
    return count;
}

static RnPress press_on(const RnCrowd *crowd, int32_t own) {
    int32_t near[MOST_FELT + MOST_RUNS];
    int count = sift(crowd, own, near);
    RondaVector here = crowd->positions[own];
    RnPress press = {.gap = vast, .side_gaps = {vast, vast}};
    for (int i = 0; i < count; i++)
        feel(&crowd->members[own], &crowd->members[near[i]],
             rn_subtract(crowd->positions[near[i]], here), &press);
    press.aside = rn_clamp(press.aside, -1, 1);
    press.over = rn_clamp(press.over, -1, 1);
    return press;
}

static void press_part(void *work, int32_t part) {
    const RnCrowd *crowd = work;
    for (int32_t i = part * PART; i < (part + 1) * PART && i < crowd->count; i++) {
        if (i + LOOK_AHEAD < crowd->count)
            rn_prefetch(&crowd->presses[crowd->members[i + LOOK_AHEAD].body], sizeof(RnPress) + 32);
        crowd->presses[crowd->members[i].body] = press_on(crowd, i);
    }
}

void rn_crowd_press(RnCrowd *crowd, const RnBody *bodies, int32_t count, int64_t tick) {
    crowd->tick = tick;
    crowd->searches_left = SEARCHES + count / BODIES_A_SEARCH;
    call_roll(crowd, bodies, count);
    sort_by_cell(crowd, bodies);
    int32_t parts = (crowd->count + PART - 1) / PART;
    if (crowd->workers.share && parts > 1)
        crowd->workers.share(crowd->workers.context, press_part, crowd, parts);
    else
        for (int32_t part = 0; part < parts; part++)
            press_part(crowd, part);
}
