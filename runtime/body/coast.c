/* Coasting: a body with open ground ahead repeats its last step for a few ticks, with no steering.
 *
 * Only chasers that are far from a player coast, and only with more than 256 bodies off the
 * rails. A wound, an order or an obstacle ends it at once. */
#include "body/follower.h"
#include "body/solid.h"

enum {
    COAST_TICKS = 8, /* It steers at least this often. */
};

static RnPlace ahead_by(const RnField *field, const RnBody *body, int ticks) {
    RondaVector move = rn_scale(body->velocity, (double)ticks / RONDA_TICKS_PER_SECOND);
    RnPlace place = rn_place_moved(rn_start_of(field, body), move.x, move.y);
    place.z += body->course.rise * ticks;
    return place;
}

/* Unseeing, it goes no further than its room, its corner or a leader, and drifts only a little to
 * one side. */
static double ticks_to_spare(const RnField *field, const RnBody *body) {
    const RnSeparation *separation = rn_separation_of(field, body);
    const RnCourse *course = &body->course;
    double ahead = rn_min(course->room, course->to_corner - 2 * course->stride);
    if (separation->felt)
        ahead = separation->squashed ? 0 : rn_min(ahead, separation->gap);
    double along = rn_dot(course->heading, body->velocity) / RONDA_TICKS_PER_SECOND;
    double aside = fabs(rn_cross(course->heading, body->velocity)) / RONDA_TICKS_PER_SECOND;
    return along > course->stride / 4
               ? rn_min(ahead / along, course->room / (4 * aside + 1e-9 * along))
               : 0;
}

void rn_begin_coasting(const RnField *field, RnPathFollower *follower, RnBody *body, double rise) {
    RnCourse *course = &body->course;
    const RnMover *mover = body->mover;
    bool keeps_pace =
        field->scene->side ? mover->moves != RN_HOPS : !mover->climbs || field->scene->flat;
    if (follower->progress != RN_WALKING || follower->leaping || follower->wants_search ||
        !keeps_pace ||
        (rn_is_aloft(mover, field->scene) &&
         (field->scene->models || field->scene->features & RN_GROUND)))
        return;
    int on_beat = COAST_TICKS - 1 - (int)((field->tick + body->handle.index) % COAST_TICKS);
    int ticks = (int)rn_clamp(ticks_to_spare(field, body), 0, on_beat);
    course->rise = rise;
    RnPlace end = ahead_by(field, body, ticks);
    if (ticks && (!follower->astray ||
                  rn_same_place(end, rn_take_step(&field->overlay, mover, &follower->surroundings,
                                                  rn_start_of(field, body), end, body->radius))))
        course->coasts = (uint8_t)ticks;
}

bool rn_coast(const RnField *field, RnBody *body) {
    RnPlace next = ahead_by(field, body, 1);
    RnSegment step = {body->place.position, next.position};
    if (rn_obstacle_on(&field->overlay.obstacles, rn_slice(next, next, body->mover->height), step,
                       body->radius) ||
        rn_bump(field, body, step.from, step.to).player)
        return false;
    body->place.position = next.position;
    body->place.z += body->course.rise;
    body->course.left -= rn_dot(rn_subtract(step.to, step.from), body->course.heading);
    body->course.coasts--;
    return true;
}
