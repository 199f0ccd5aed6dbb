/* Keeping a way to a goal fresh, as the goal moves and obstacles come and go. */
#include "body/walk.h"

enum {
    /* For a goal that moves only a little: how long a way is trusted, and how long the lack of one.
     */
    TRUST_TICKS = 60,
    RETRY_TICKS = 12,
    /* After so long with no headway, it keeps to its next way for so long, whatever moves across.
     */
    DITHER_TICKS = 45,
    COMMIT_TICKS = 600,
    MOVING_TICKS = 30, /* An obstacle counts as moving for so long after it last did. */
    THRONG = 64,       /* Bodies off the rails. */
};

bool rn_walk_is_straight(const RnField *field, const RnBody *body, RondaVector to) {
    RnPlace aim = {to, body->place.layer};
    return rn_come_to_rest(field->scene, body->mover, &aim) &&
           rn_is_straight(&field->overlay, body->mover, rn_start_of(field, body), aim) &&
           rn_has_room(&field->overlay, body->mover, aim);
}

/* The way of a single straight line; or none. */
static RnWay straight_way(const RnField *field, const RnMover *mover, RnPlace from, RnGoal goal,
                          RnWaypoint points[2]) {
    RnPlace aim;
    if (!rn_aim_at(field->scene, mover, goal, &aim) ||
        !rn_is_straight(&field->overlay, mover, from, aim) ||
        (!goal.exactly && rn_is_grounded(mover, field->scene) &&
         !rn_has_room(&field->overlay, mover, aim)))
        return (RnWay){0};
    points[0] = rn_straight_to(from);
    points[1] = rn_straight_to(aim);
    return (RnWay){points, 2, rn_places_apart(from, aim)};
}

RnWay rn_walk_way(RnField *field, const RnBody *body, RnGoal goal) {
    RnPlace from = rn_start_of(field, body);
    if (rn_is_grounded(body->mover, field->scene) &&
        !rn_side_holds(field->scene, body->mover, from))
        rn_side_settle(field->scene, body->mover, &from);
    RnWay way = straight_way(field, body->mover, from, goal, field->planning.points);
    return way.count ? way : rn_plan_way(&field->planning, body->mover, from, goal);
}

static void adopt(const RnField *field, RnWalk *walk, const RnBody *body, RnPlace goal, RnWay way) {
    walk->goal = goal;
    walk->planned = field->tick;
    walk->revision = field->revision;
    walk->progress = way.count ? RN_WALKING : RN_NO_WAY;
    walk->count = (uint8_t)rn_clamp(way.count - 1, 0, RN_WALK_CORNERS);
    walk->next = 0;
    walk->partial = way.count && (way.partial || way.count - 1 > RN_WALK_CORNERS);
    walk->committed = walk->outdated && walk->stall.fruitless > DITHER_TICKS;
    walk->astray = walk->outdated = false;
    walk->start = body->place.position;
    walk->rest = 0;
    for (int i = 0; i < walk->count; i++)
        walk->corners[i] = way.points[i + 1];
    if (way.count > 2 || walk->partial)
        walk->rest =
            rn_max(0, way.length - rn_places_apart(way.points[0].place, way.points[1].place));
}

static const RnObstacle *first_obstacle(const RnField *field, const RnWalk *walk,
                                        const RnBody *body) {
    const RnObstacle *met = NULL;
    RnPlace from = body->place;
    for (const RnWaypoint *to = walk->corners + walk->next;
         !met && to < walk->corners + walk->count; to++) {
        met = rn_passage_obstacle(&field->overlay.obstacles, to->passage, from, to->place,
                                  body->radius);
        from = to->place;
    }
    return met;
}

/* A way that is still clear is kept for a while, though the change may have opened a shorter. A
 * body that has been sent this way and that by moving obstacles waits for them to pass instead. */
static void heed_obstacles(const RnField *field, RnWalk *walk, const RnBody *body) {
    walk->outdated |= walk->revision != field->revision;
    walk->revision = field->revision;
    walk->committed &=
        field->tick - walk->planned < COMMIT_TICKS && walk->progress == RN_WALKING && !walk->astray;
    const RnObstacle *met = walk->progress == RN_WALKING ? first_obstacle(field, walk, body) : NULL;
    if (met && !(walk->committed && met->moved && field->tick - met->moved < MOVING_TICKS))
        walk->progress = RN_UNPLANNED;
}

static bool must_wait(const RnField *field, const RnWalk *walk, const RnBody *body, double stride) {
    const RnWaypoint *corner = &walk->corners[walk->next];
    RnPlace to = corner->place;
    if (corner->passage.kind == RN_STRAIGHT)
        to = rn_places_mix(body->place, to,
                           rn_min(1, 2 * stride / rn_places_apart(body->place, to)));
    return rn_passage_obstacle(&field->overlay.obstacles, corner->passage, body->place, to,
                               body->radius);
}

static bool is_stale(const RnField *field, const RnWalk *walk, const RnBody *body,
                     const RnErrand *errand) {
    /* One that is astray passes a corner by looking at the one after. */
    bool walking = walk->progress == RN_WALKING;
    return walk->progress == RN_UNPLANNED || walk->progress == RN_HALTED ||
           (walk->outdated && !walk->committed &&
            field->tick - walk->planned >= (walking ? TRUST_TICKS : RETRY_TICKS)) ||
           (walk->partial && walk->next + walk->astray >= walk->count) ||
           (walk->astray &&
            (walking ? rn_needs_line(field, walk, body, errand) : errand->goal.exactly));
}

/* One far back in a crowd has no use for news of a goal that has moved a little. */
static bool is_out_of_earshot(const RnField *field, const RnWalk *walk, const RnBody *body,
                              RnPlace goal) {
    bool throng = field->crowd.grid.count >= THRONG;
    double moved = rn_distance(walk->goal.position, goal.position);
    return walk->progress == RN_WALKING && goal.layer == walk->goal.layer &&
           (((walk->astray || throng || walk->partial) && moved < walk->rest / 4) ||
            (throng && moved < body->course.left / 16));
}

/* A navmesh's way may begin a little off, across the rim of an obstacle that the body is touching.
 * Then the body must feel its way there. */
static void search(RnField *field, RnWalk *walk, const RnBody *body, RnGoal goal) {
    RnPlace from = rn_start_of(field, body);
    adopt(field, walk, body, goal.place, rn_plan_way(&field->planning, body->mover, from, goal));
    walk->astray = walk->count && rn_has_obstacles(&field->overlay.obstacles) &&
                   !rn_is_grounded(body->mover, field->scene) &&
                   walk->corners->passage.kind == RN_STRAIGHT &&
                   !rn_can_squeeze(&field->overlay, body->mover, from, walk->corners->place);
}

static void keep_plan_fresh(RnField *field, RnWalk *walk, const RnBody *body,
                            const RnErrand *errand) {
    RnPlace goal = errand->goal.place;
    if (walk->revision != field->revision || walk->committed)
        heed_obstacles(field, walk, body);
    bool stale = is_stale(field, walk, body, errand);
    if (!stale && (rn_same_place(walk->goal, goal) || is_out_of_earshot(field, walk, body, goal)))
        return;
    RnWaypoint line[2];
    RnPlace from = rn_start_of(field, body);
    RnWay way = straight_way(field, body->mover, from, errand->goal, line);
    bool jumped = goal.layer != walk->goal.layer ||
                  rn_distance(walk->goal.position, goal.position) > 4 * body->radius;
    bool walking = walk->progress == RN_WALKING;
    if (!stale && !way.count && !jumped && walk->progress != RN_ARRIVED &&
        field->tick - walk->planned < (walking ? TRUST_TICKS : RETRY_TICKS))
        return;
    if (way.count)
        adopt(field, walk, body, goal, way);
    else if (field->searches_left-- > 0)
        search(field, walk, body, errand->goal);
    else if (stale || !walking)
        walk->progress = RN_UNPLANNED;
}

RnProgress rn_walk(RnField *field, RnWalk *walk, RnBody *body, const RnErrand *errand) {
    RnPlace here = rn_start_of(field, body);
    if (rn_same_place(here, errand->goal.place)) {
        walk->goal = errand->goal.place;
        walk->count = walk->next = 0;
        walk->partial = false;
        walk->progress = RN_ARRIVED;
    } else {
        keep_plan_fresh(field, walk, body, errand);
    }
    while (walk->progress == RN_WALKING && walk->next < walk->count &&
           rn_same_place(here, walk->corners[walk->next].place))
        rn_pass_corner(walk);
    if (walk->progress == RN_WALKING && walk->next < walk->count && errand->stride > 0 &&
        !(walk->committed && must_wait(field, walk, body, errand->stride))) {
        if (!rn_stride(field, walk, body, errand) && field->tick - walk->planned >= RETRY_TICKS)
            walk->progress = RN_UNPLANNED;
    } else if (errand->goal.exactly) {
        body->course.room = 0;
    } else {
        rn_stand(field, walk, body, errand->profile);
    }
    return walk->progress;
}
