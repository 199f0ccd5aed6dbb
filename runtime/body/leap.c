/* Leaps: moves that, once begun, take their own time and course whatever the body then wishes. */
#include "body/follower.h"

enum {
    HOP_STRIDES = 8, /* The spots that are tried from the top of an obstacle to its side, */
    MOST_HOP_STRIDES = 6 * HOP_STRIDES, /* and in all, past those next to it. */
};

void rn_leap_begin(RnPathFollower *follower, RnLeap leap, bool planned) {
    follower->leap = leap;
    follower->leaping = true;
    if (!planned) {
        follower->count = follower->next = 0;
        follower->progress = RN_UNPLANNED;
    }
}

/* With nothing below, it falls to the bottom of the bounds. A locked door is a floor to it. */
static RnLeap free_fall_from(const RnField *field, const RnBody *body, RnPlace from) {
    RnPlace to = from;
    if (!rn_side_settle(field->scene, body->mover, &to))
        to.position.y = rn_max(from.position.y, field->scene->bounds.most.y);
    RnSegment drop = {from.position, to.position};
    const RnObstacle *door =
        rn_obstacle_on(&field->overlay.obstacles, rn_whole_layer(from.layer), drop, 0);
    double share;
    if (door && rn_segments_meet(drop, door->core, &share))
        to = rn_places_mix(from, to, rn_max(0, share - body->radius / rn_places_apart(from, to)));
    double rise = rn_max(0, from.position.y - to.position.y); /* Out of a platform. */
    return (RnLeap){from, to, rn_side_jump(field->scene, from, to, rise)};
}

static RnPlace place_in(const RnLeap *leap, int32_t elapsed) {
    if (elapsed >= leap->passage.ticks)
        return leap->to;
    return rn_passage_place(leap->passage, leap->from, leap->to,
                            (double)elapsed / leap->passage.ticks);
}

static const RnObstacle *obstacle_between(const RnField *field, const RnBody *body, RnPlace from,
                                          RnPlace to) {
    return rn_obstacle_on(&field->overlay.obstacles, rn_slice(from, to, body->mover->height),
                          (RnSegment){from.position, to.position}, body->radius);
}

/* The ticks of a leap that pass before it would run into an obstacle. */
static int32_t ticks_clear(const RnField *field, const RnBody *body, const RnLeap *leap) {
    int32_t ticks = rn_has_obstacles(&field->overlay.obstacles) ? 0 : leap->passage.ticks;
    while (ticks < leap->passage.ticks &&
           !obstacle_between(field, body, place_in(leap, ticks), place_in(leap, ticks + 1)))
        ticks++;
    return ticks;
}

static bool is_clear(const RnField *field, const RnBody *body, const RnLeap *leap) {
    return ticks_clear(field, body, leap) == leap->passage.ticks;
}

/* A hop off an obstacle, to the nearest spot on one side from which it falls clear onto a floor. */
static bool find_hop(const RnField *field, const RnBody *body, double side, RnLeap *hop) {
    RnMover mover = *body->mover;
    mover.jump_distance = INFINITY;
    RnPlace from = body->place;
    double stride = (body->radius + field->overlay.obstacles.widest) / HOP_STRIDES;
    for (int i = 1; i <= MOST_HOP_STRIDES; i++) {
        RnPlace to = rn_place_moved(from, side * i * stride, 0);
        RnLeap fall = free_fall_from(field, body, to);
        if (!rn_has_room(&field->overlay, &mover, to) ||
            !rn_side_holds(field->scene, &mover, fall.to) || !is_clear(field, body, &fall))
            continue;
        mover.jump_height = i * stride;
        *hop = (RnLeap){
            from, to, rn_side_find_jump(field->scene, &field->overlay.obstacles, &mover, from, to)};
        if (hop->passage.kind && is_clear(field, body, hop))
            return true;
    }
    return false;
}

/* It comes down on an obstacle, and then hops off. With nowhere to hop, it stays on top. */
static RnLeap fall_from(const RnField *field, const RnBody *body) {
    RnLeap fall = free_fall_from(field, body, body->place);
    int32_t ticks = ticks_clear(field, body, &fall);
    if (ticks == fall.passage.ticks)
        return fall;
    RnPlace top = place_in(&fall, ticks);
    fall = (RnLeap){fall.from, top, rn_side_jump(field->scene, fall.from, top, 0)};
    if (rn_places_apart(fall.from, top) > body->radius / 8)
        return fall;
    RnLeap hops[2];
    bool left = find_hop(field, body, -1, &hops[0]);
    bool right = find_hop(field, body, 1, &hops[1]);
    if (!left && !right)
        return fall;
    return hops[!left || (right && rn_places_apart(fall.from, hops[1].to) <
                                       rn_places_apart(fall.from, hops[0].to))];
}

bool rn_leap_fall(RnField *field, RnPathFollower *follower, const RnBody *body) {
    follower->settled = rn_side_holds(field->scene, body->mover, body->place);
    if (follower->settled)
        return false;
    RnLeap fall = fall_from(field, body);
    if (rn_places_apart(fall.from, fall.to) < 1e-6 * field->scene->scale)
        return false;
    rn_leap_begin(follower, fall, false);
    return true;
}

bool rn_can_get_back(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    if (!rn_side_settle(scene, mover, &from))
        return true;
    return rn_side_settle(scene, mover, &to) &&
           !rn_overlapping_wall(scene, mover, to, rn_side_room(mover)) &&
           rn_side_passage(scene, mover, to, from).kind;
}

/* It goes back the way that it came. From the side it drops instead, if that strands it nowhere and
 * lands it on nothing, or if it has been turned back before. */
static void turn_back(const RnField *field, RnPathFollower *follower, const RnBody *body) {
    RnLeap leap = follower->leap;
    RnLeap back = {leap.to, leap.from, leap.passage, leap.passage.ticks - leap.elapsed};
    back.from.layer = leap.from.layer;
    bool drops = field->scene->side && (body->mover->moves != RN_FLIES || !rn_is_alive(body));
    RnLeap fall = !drops                             ? back
                  : follower->progress == RN_WALKING ? free_fall_from(field, body, body->place)
                                                     : fall_from(field, body);
    if (drops && follower->progress == RN_WALKING)
        drops = rn_can_get_back(field->scene, body->mover, leap.from, body->place) &&
                !rn_passage_obstacle(&field->overlay.obstacles, fall.passage, fall.from, fall.to,
                                     body->radius);
    rn_leap_begin(follower, drops ? fall : back, false);
}

void rn_leap_on(RnField *field, RnPathFollower *follower, RnBody *body) {
    RnLeap *leap = &follower->leap;
    RnPlace next = place_in(leap, leap->elapsed + 1);
    body->course.room = 0;
    if (obstacle_between(field, body, body->place, next)) {
        turn_back(field, follower, body);
        return;
    }
    RnSymbol lane = body->place.layer;
    body->place = next;
    follower->leaping = ++leap->elapsed < leap->passage.ticks;
    if (follower->leaping)
        return;
    follower->settled = false;
    if (next.layer != lane)
        rn_riding_tell_lane(field->riding, body->handle.index, next, field->events);
    if (follower->progress == RN_WALKING && follower->next < follower->count &&
        rn_same_place(next, follower->corners[follower->next].place))
        rn_pass_corner(follower);
}
