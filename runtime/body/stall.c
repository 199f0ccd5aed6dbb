/* Noticing that a body is getting nowhere, so that none vibrates, a crowd comes to rest, and none
 * is stuck among others.
 *
 * One that has been jostled for seven seconds and come no nearer its goal takes only steps that
 * lead there. One that strangers have held up for long shoves through. */
#include "body/follower.h"

enum {
    PAUSE_TICKS = 12,     /* Between two reversals. */
    JOSTLE_TICKS = 420,   /* Before it stays where it is, */
    SQUASHED_TICKS = 600, /* unless someone is well inside its room. */
};

/* The cosine of a turn that counts as turning back. */
static const double reversal = -0.2;

/* In radii of wasted strides. */
static const double patience = 8;

static bool has_strayed(RondaVector point, RondaVector from, double distance) {
    RondaVector offset = rn_subtract(point, from);
    return rn_dot(offset, offset) > distance * distance;
}

bool rn_may_step(RnPathFollower *follower, const RnField *field, const RnBody *body,
                 RondaVector step, bool advances) {
    RnStall *stall = &follower->stall;
    const RnSeparation *separation = rn_separation_of(field, body);
    /* One that wants to be nowhere in particular comes to rest of itself. */
    bool strives = body->course.stride > 0 || body->course.foe != RN_NONE;
    if (strives && !advances && stall->jostled > JOSTLE_TICKS &&
        (stall->jostled > SQUASHED_TICKS || !separation->felt || !separation->squashed))
        return false;
    double along = rn_dot(step, stall->last_step);
    if (along < 0 && along * along > reversal * reversal * rn_dot(step, step) *
                                         rn_dot(stall->last_step, stall->last_step)) {
        bool gives_way = body->course.has_inertia && separation->felt && separation->squashed;
        if (!gives_way && stall->reversed && field->tick - stall->reversed < PAUSE_TICKS)
            return false;
        stall->reversed = field->tick;
    }
    if (step.x != 0 || step.y != 0)
        stall->last_step = step;
    return true;
}

void rn_note_effort(RnPathFollower *follower, const RnField *field, const RnBody *body, bool queued,
                    bool approaches) {
    RnStall *stall = &follower->stall;
    const RnCourse *course = &body->course;
    if (has_strayed(body->place.position, stall->anchor, body->radius)) {
        stall->anchor = body->place.position;
        stall->hindered = 0;
    }
    stall->hindered += queued || !approaches ? 0 : rn_min(course->stride, course->to_corner);
    double left = approaches ? course->left : INFINITY;
    if (has_strayed(follower->goal.position, stall->goal, body->radius) ||
        left < stall->best_left - body->radius) {
        stall->goal = follower->goal.position;
        stall->best_left = left;
        stall->fruitless = stall->jostled = 0;
    } else {
        stall->fruitless += stall->fruitless <= SQUASHED_TICKS;
        stall->jostled += stall->jostled <= SQUASHED_TICKS && rn_separation_of(field, body)->felt;
    }
}

bool rn_is_impatient(const RnStall *stall, const RnBody *body) {
    return stall->hindered > patience * body->radius;
}
