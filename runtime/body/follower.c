/* Keeping a path to a goal fresh, as the goal moves and obstacles come and go. */
#include "body/follower.h"

enum {
    /* For a goal that moves only a little: how long a path is trusted, and how long the lack of
     * one.
     */
    TRUST_TICKS = 60,
    RETRY_TICKS = 12,
    /* After so long with no headway, it keeps to its next path for so long, whatever moves across.
     */
    DITHER_TICKS = 45,
    COMMIT_TICKS = 600,
    MOVING_TICKS = 30,    /* An obstacle counts as moving for so long after it last did. */
    DETOUR_TICKS = 4,     /* How often one that is held up looks for a way round a player. */
    FLIGHT_SEARCHES = 32, /* What a search through the air counts as, of those of a tick. */
    THRONG = 64,          /* Bodies off the rails. */
};

bool rn_can_go_straight(const RnField *field, const RnBody *body, RondaVector to) {
    RnPlace aim = {to, body->place.layer, body->place.z};
    return rn_come_to_rest(field->scene, body->mover, &aim) &&
           rn_is_straight(&field->overlay, body->mover, rn_start_of(field, body), aim) &&
           rn_has_room(&field->overlay, body->mover, aim);
}

/* The way of a single straight line; or none. */
static RnPath straight_path(const RnField *field, const RnMover *mover, RnPlace from, RnGoal goal,
                            RnWaypoint points[2]) {
    RnPlace aim;
    if (!rn_aim_at(field->scene, mover, goal, &aim) ||
        !rn_is_straight(&field->overlay, mover, from, aim) ||
        (!goal.exactly && rn_is_grounded(mover, field->scene) &&
         !rn_has_room(&field->overlay, mover, aim)))
        return (RnPath){0};
    points[0] = rn_straight_to(from);
    points[1] = rn_straight_to(aim);
    return (RnPath){points, 2, rn_places_apart(from, aim)};
}

RnPath rn_path_to(RnField *field, const RnBody *body, RnGoal goal) {
    RnPlace from = rn_start_of(field, body);
    if (rn_is_grounded(body->mover, field->scene) &&
        !rn_side_holds(field->scene, body->mover, from))
        rn_side_settle(field->scene, body->mover, &from);
    RnPath path = straight_path(field, body->mover, from, goal, field->planning.points);
    return path.count ? path : rn_plan_path(&field->planning, body->mover, from, goal);
}

static void adopt(const RnField *field, RnPathFollower *follower, const RnBody *body, RnPlace goal,
                  RnPath path) {
    follower->goal = goal;
    follower->planned = field->tick;
    follower->revision = field->revision;
    follower->progress = path.count ? RN_WALKING : RN_NO_PATH;
    follower->count = (uint8_t)rn_clamp(path.count - 1, 0, RN_FOLLOWER_CORNERS);
    follower->next = 0;
    follower->partial = path.count && (path.partial || path.count - 1 > RN_FOLLOWER_CORNERS);
    follower->committed = follower->outdated && follower->stall.fruitless > DITHER_TICKS;
    follower->astray = follower->outdated = false;
    follower->start = body->place.position;
    follower->rest = 0;
    for (int i = 0; i < follower->count; i++)
        follower->corners[i] = path.points[i + 1];
    if (path.count > 2 || follower->partial)
        follower->rest =
            rn_max(0, path.length - rn_places_apart(path.points[0].place, path.points[1].place));
}

static const RnObstacle *first_obstacle(const RnField *field, const RnPathFollower *follower,
                                        const RnBody *body) {
    const RnObstacle *met = NULL;
    RnPlace from = body->place;
    for (const RnWaypoint *to = follower->corners + follower->next;
         !met && to < follower->corners + follower->count; to++) {
        met = rn_passage_obstacle(&field->overlay.obstacles, to->passage, from, to->place,
                                  body->radius);
        from = to->place;
    }
    return met;
}

/* A path that is still clear is kept for a while, though the change may have opened a shorter. A
 * body that has been sent this way and that by moving obstacles waits for them to pass instead. */
static void heed_obstacles(const RnField *field, RnPathFollower *follower, const RnBody *body) {
    follower->outdated |= follower->revision != field->revision;
    follower->revision = field->revision;
    follower->committed &= field->tick - follower->planned < COMMIT_TICKS &&
                           follower->progress == RN_WALKING && !follower->astray;
    const RnObstacle *met =
        follower->progress == RN_WALKING ? first_obstacle(field, follower, body) : NULL;
    if (met && !(follower->committed && met->moved && field->tick - met->moved < MOVING_TICKS))
        follower->progress = RN_UNPLANNED;
}

static bool must_wait(const RnField *field, const RnPathFollower *follower, const RnBody *body,
                      double stride) {
    const RnWaypoint *corner = &follower->corners[follower->next];
    RnPlace to = corner->place;
    if (corner->passage.kind == RN_STRAIGHT)
        to = rn_places_mix(body->place, to,
                           rn_min(1, 2 * stride / rn_places_apart(body->place, to)));
    return rn_passage_obstacle(&field->overlay.obstacles, corner->passage, body->place, to,
                               body->radius);
}

static bool is_stale(const RnField *field, const RnPathFollower *follower, const RnBody *body,
                     const RnMoveRequest *request) {
    /* One that is astray passes a corner by looking at the one after. */
    bool walking = follower->progress == RN_WALKING;
    return follower->progress == RN_UNPLANNED || follower->progress == RN_HALTED ||
           (follower->outdated && !follower->committed &&
            field->tick - follower->planned >= (walking ? TRUST_TICKS : RETRY_TICKS)) ||
           (follower->partial && follower->next + follower->astray >= follower->count) ||
           (follower->astray &&
            (walking ? rn_needs_line(field, follower, body, request) : request->goal.exactly));
}

/* One far back in a crowd has no use for news of a goal that has moved a little. */
static bool is_out_of_earshot(const RnField *field, const RnPathFollower *follower,
                              const RnBody *body, RnPlace goal) {
    bool throng = field->crowd.grid.count >= THRONG;
    double moved = rn_places_apart(follower->goal, goal);
    return follower->progress == RN_WALKING && goal.layer == follower->goal.layer &&
           (((follower->astray || throng || follower->partial) && moved < follower->rest / 4) ||
            (throng && moved < body->course.left / 16));
}

/* A navmesh's path may begin a little off, across the rim of an obstacle that the body is touching.
 * Then the body must feel its way there. */
static void search(RnField *field, RnPathFollower *follower, const RnBody *body, RnGoal goal) {
    RnPlace from = rn_start_of(field, body);
    adopt(field, follower, body, goal.place,
          rn_plan_path(&field->planning, body->mover, from, goal));
    if (rn_flies_among_models(body->mover, field->scene) && follower->count != 1)
        field->searches_left -= FLIGHT_SEARCHES - 1;
    follower->astray =
        follower->count && rn_has_obstacles(&field->overlay.obstacles) &&
        !rn_is_grounded(body->mover, field->scene) &&
        follower->corners->passage.kind == RN_STRAIGHT &&
        !rn_can_squeeze(&field->overlay, body->mover, from, follower->corners->place);
}

static void put_off_search(RnPathFollower *follower, bool stands) {
    follower->wants_search = true;
    follower->progress = stands ? RN_UNPLANNED : follower->progress;
}

static void keep_plan_fresh(RnField *field, RnPathFollower *follower, const RnBody *body,
                            const RnMoveRequest *request) {
    RnPlace goal = request->goal.place;
    follower->wants_search = false;
    if (follower->revision != field->revision || follower->committed)
        heed_obstacles(field, follower, body);
    bool stale = is_stale(field, follower, body, request);
    if (!stale &&
        (rn_same_place(follower->goal, goal) || is_out_of_earshot(field, follower, body, goal)))
        return;
    RnWaypoint line[2];
    RnPlace from = rn_start_of(field, body);
    RnPath path = straight_path(field, body->mover, from, request->goal, line);
    bool jumped = goal.layer != follower->goal.layer ||
                  rn_places_apart(follower->goal, goal) > 4 * body->radius;
    bool walking = follower->progress == RN_WALKING;
    if (!stale && !path.count && !jumped && follower->progress != RN_ARRIVED &&
        field->tick - follower->planned < (walking ? TRUST_TICKS : RETRY_TICKS))
        return;
    if (path.count)
        adopt(field, follower, body, goal, path);
    else if (field->searches_left-- > 0)
        search(field, follower, body, request->goal);
    else
        put_off_search(follower, stale || !walking);
}

static bool wants_detour(const RnField *field, const RnPathFollower *follower, const RnBody *body,
                         RondaVector before, double stride) {
    return (field->tick + body->handle.index) % DETOUR_TICKS == 0 &&
           follower->progress == RN_WALKING && follower->next < follower->count &&
           !follower->leaping && !rn_is_grounded(body->mover, field->scene) &&
           rn_distance(before, body->place.position) < stride / 2;
}

RnProgress rn_follow_path(RnField *field, RnPathFollower *follower, RnBody *body,
                          const RnMoveRequest *request) {
    RnPlace here = rn_start_of(field, body);
    if (rn_is_at(body->mover, field->scene, here, request->goal.place)) {
        follower->goal = request->goal.place;
        follower->count = follower->next = 0;
        follower->partial = false;
        follower->progress = RN_ARRIVED;
    } else {
        keep_plan_fresh(field, follower, body, request);
    }
    while (follower->progress == RN_WALKING && follower->next < follower->count &&
           rn_is_at(body->mover, field->scene, here, follower->corners[follower->next].place))
        rn_pass_corner(follower);
    if (follower->progress == RN_WALKING && follower->next < follower->count &&
        request->stride > 0 &&
        !(follower->committed && must_wait(field, follower, body, request->stride))) {
        if (!rn_stride(field, follower, body, request) &&
            field->tick - follower->planned >= RETRY_TICKS)
            follower->progress = RN_UNPLANNED;
        if (wants_detour(field, follower, body, here.position, request->stride))
            rn_plan_detour(field, follower, body);
    } else if (request->goal.exactly) {
        body->course.room = 0;
    } else {
        rn_stand(field, follower, body, request->profile);
    }
    return follower->progress;
}
