/* Leaps: moves that, once begun, take their own time and course whatever the body then wishes. */
#include "body/follower.h"

void rn_leap_begin(RnPathFollower *follower, RnLeap leap, bool planned) {
    follower->leap = leap;
    follower->leaping = true;
    if (!planned) {
        follower->count = follower->next = 0;
        follower->progress = RN_UNPLANNED;
    }
}

/* With nothing below, it falls to the bottom of the bounds. A locked door is a floor to it. */
static RnLeap fall_from(const RnField *field, const RnBody *body) {
    RnPlace from = body->place;
    RnPlace to = from;
    if (!rn_side_settle(field->scene, body->mover, &to))
        to.position.y = rn_max(from.position.y, field->scene->bounds.most.y);
    RnSegment drop = {from.position, to.position};
    const RnObstacle *door =
        rn_obstacle_on(&field->overlay.obstacles, rn_whole_layer(from.layer), drop, 0);
    double share;
    if (door && rn_segments_meet(drop, door->core, &share))
        to = rn_places_mix(from, to, rn_max(0, share - body->radius / rn_places_apart(from, to)));
    return (RnLeap){from, to, rn_side_jump(field->scene, from, to, 0)};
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

static RnPlace place_in(const RnLeap *leap, int32_t elapsed) {
    if (elapsed >= leap->passage.ticks)
        return leap->to;
    return rn_passage_place(leap->passage, leap->from, leap->to,
                            (double)elapsed / leap->passage.ticks);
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
    RnLeap fall = drops ? fall_from(field, body) : back;
    if (drops && follower->progress == RN_WALKING)
        drops = rn_can_get_back(field->scene, body->mover, leap.from, body->place) &&
                !rn_passage_obstacle(&field->overlay.obstacles, fall.passage, fall.from, fall.to,
                                     body->radius);
    rn_leap_begin(follower, drops ? fall : back, false);
}

void rn_leap_on(RnField *field, RnPathFollower *follower, RnBody *body) {
    RnLeap *leap = &follower->leap;
    RnPlace next = place_in(leap, leap->elapsed + 1);
    RnSegment step = {body->place.position, next.position};
    bool drops = field->scene->side &&
                 fabs(leap->to.position.x - leap->from.position.x) <= 2 * body->radius &&
                 next.position.y >= body->place.position.y && follower->progress != RN_WALKING;
    body->course.room = 0;
    if (rn_obstacle_on(&field->overlay.obstacles, rn_slice(body->place, next, body->mover->height),
                       step, drops ? 0 : body->radius)) {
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
