/* Carrying out an intent: moving, on the rails or off them, then dodging and turning the head. */
#include "base/angle.h"
#include "base/hash.h"
#include "mind/acts.h"
#include "mind/orders.h"
#include "mind/states.h"
#include "patrol/pose.h"

/* Of its radius, where no setting says. */
static const double usual_room = 1.25;

/* Whether a locked door is shut across the next stretch of its link. */
static bool is_barred(const RnSelf *self) {
    const RnRiding *riding = self->all->riding;
    const RnRider *rider = &riding->seats[self->index].rider;
    if (!self->field->scene->doors.edge_count || rider->leg == RN_NONE)
        return false;
    RondaVector here = self->body->place.position;
    RondaVector end = riding->rails.legs[rider->leg].end;
    double left = rn_distance(here, end);
    double ahead =
        rn_length(riding->spans[self->index]) / (double)rider->duration + self->body->radius;
    RnSegment stretch = {here, left > ahead ? rn_mix(here, end, ahead / left) : end};
    return left > 0 &&
           rn_obstacle_on(&self->field->overlay.obstacles, self->body->place.layer, stretch, 0);
}

static double stride_of(const RnSelf *self, double pace) {
    return self->field->tick > 0 ? rn_own(self, RN_SPEED) * pace / RONDA_TICKS_PER_SECOND : 0;
}

/* The one place where a wish becomes motion. With no errand it stands, and makes room for others.
 * It takes no step from safety into danger, and waits at the edge instead. */
static void travel(const RnSelf *self, const RnErrand *errand) {
    RnField *field = self->field;
    RnWalk *walk = &self->mind->walk;
    RnPlace before = self->body->place;
    if (errand)
        rn_walk(field, walk, self->body, errand);
    else
        rn_stand(field, walk, self->body, self->mind->profile);
    bool away = !errand || !errand->goal.exactly;
    RondaVector refuge;
    if ((field->hazards.count || field->has_hazard_areas) && !walk->leaping &&
        self->mind->claim != RONDA_CLAIM_DANGER && self->mind->claim != RONDA_CLAIM_ORDER &&
        rn_danger_at(field, self->index, self->body->place.position, away, &refuge) &&
        !rn_danger_at(field, self->index, before.position, away, &refuge)) {
        self->body->place = before;
        walk->progress = errand ? RN_HALTED : walk->progress;
    }
}

/* An order, or its route, may lead it anywhere. */
static RnErrand errand_to(const RnSelf *self, RnPlace place, double pace) {
    const RnMind *mind = self->mind;
    RnErrand errand = {mind->profile, rn_goal_at(self, place), stride_of(self, pace), mind->lift};
    errand.goal.reckless |= mind->claim == RONDA_CLAIM_ORDER || mind->claim == RONDA_CLAIM_AIR ||
                            mind->state == RONDA_STATE_PATROL || mind->state == RONDA_STATE_RETURN;
    return errand;
}

static RnPlace planned_home(const RnSelf *self) {
    return rn_as_planned(self->body->mover, self->field->scene, self->mind->home);
}

static void turn_head(const RnSelf *self, double facing) {
    double most = rn_own(self, RN_TURN_SPEED) / RONDA_TICKS_PER_SECOND;
    facing = rn_angle_wrap(facing);
    if (self->field->tick > 0)
        self->body->facing = most > 0 ? rn_angle_toward(self->body->facing, facing, most) : facing;
}

/* The facing that its rails need of it, once it is home; until then NaN. */
static double home_facing(const RnSelf *self) {
    const RnMind *mind = self->mind;
    const RnSeat *seat = &self->all->riding->seats[self->index];
    if (!rn_same_place(rn_start_of(self->field, self->body), planned_home(self)))
        return NAN;
    return mind->routed ? rn_rider_facing(&seat->rider, &seat->gait, seat->offset)
                        : self->body->facing;
}

/* Once it stands as it left, its clock goes on with this very tick: so it is late by exactly the
 * ticks that it spent away. One whose tree sends it to its route in a fight rides in that state. */
static void come_home(const RnSelf *self) {
    RnMind *mind = self->mind;
    bool returning = mind->state == RONDA_STATE_RETURN;
    if (mind->state == RONDA_STATE_IDLE || self->body->facing != home_facing(self) ||
        mind->walk.leaping || self->fight->dodge_left || (returning && mind->changed == self->tick))
        return;
    if (returning)
        rn_change_state(self, mind->routed ? RONDA_STATE_PATROL : RONDA_STATE_IDLE,
                        RONDA_REASON_BACK);
    bool new_route = rn_order_is(self, RN_ORDER_ROUTE);
    if (new_route)
        mind->order = RN_NONE;
    int64_t tick = self->field->tick;
    if (mind->routed)
        rn_riding_board(self->all->riding, self->index, tick - (tick > 0),
                        new_route ? self->field->events : NULL);
}

/* A leap, a lunge or a dodge, which it sees through whatever it now intends. */
static bool keep_going(const RnSelf *self, const RnIntent *intent) {
    RnWalk *walk = &self->mind->walk;
    RnFight *fight = self->fight;
    if (walk->leaping) {
        if (self->field->tick > 0)
            rn_leap_on(self->field, walk, self->body);
        return true;
    }
    if (intent->holds)
        fight->dodge_left = 0;
    if (fight->arms.lunge_left) {
        RnBearer bearer = rn_bearer(self);
        rn_dart(self->field, walk, self->body, rn_lunge_step(self->field, &fight->arms, &bearer),
                rn_own(self, RN_RECKLESS));
        rn_arms_lunge(self->field, &fight->arms, &bearer);
        return true;
    }
    if (!fight->dodge_left)
        return false;
    RondaVector step =
        rn_scale(fight->dodge, stride_of(self, rn_max(1, rn_own(self, RN_CHASE_PACE))));
    rn_dart(self->field, walk, self->body, rn_add(self->body->place.position, step),
            rn_own(self, RN_RECKLESS));
    fight->dodge_left--;
    return true;
}

static void follow(const RnSelf *self, const RnIntent *intent) {
    const RondaIntent *wish = &intent->wish;
    const RnWalk *way = &self->mind->walk;
    if (intent->holds && wish->motion != RONDA_MOTION_WALK)
        return;
    if (wish->motion == RONDA_MOTION_STAND) {
        if (self->mind->state != RONDA_STATE_IDLE)
            travel(self, NULL);
        return;
    }
    if (wish->motion == RONDA_MOTION_PATROL) {
        RnErrand errand = errand_to(self, self->mind->home, 1);
        errand.goal = (RnGoal){planned_home(self), .exactly = true, .reckless = true};
        travel(self, &errand);
        return;
    }
    RnErrand errand = errand_to(self, (RnPlace){wish->destination, intent->layer}, wish->pace);
    errand.pursues = intent->pursues;
    if (intent->short_by > 0)
        errand.stride =
            rn_clamp(rn_distance(self->body->place.position, wish->destination) - intent->short_by,
                     0, errand.stride);
    travel(self, &errand);
    /* Danger between it and a target in view is worth waiting out. */
    self->fight->stuck = intent->pursues && rn_walk_is_over(way) &&
                         !(way->progress == RN_HALTED && self->fight->sees);
}

/* Fellows want one place, or to come as near to one target. So blades do not queue behind bows. */
static uint32_t cause_of(const RnSelf *self, const RnIntent *intent) {
    const RnFight *fight = self->fight;
    bool stands = intent->wish.motion == RONDA_MOTION_STAND;
    if (intent->pursues || (stands && fight->in_reach))
        return (uint32_t)rn_hash_number((uint64_t)fight->target, rn_own(self, RN_ATTACK_RANGE));
    if (stands)
        return self->body->course.arrived ? self->body->course.cause : 0;
    RondaVector goal = self->mind->walk.goal.position;
    return (uint32_t)rn_hash_number(rn_hash_number(0, goal.x), goal.y);
}

static void join_crowd(const RnSelf *self) {
    RnCourse *course = &self->body->course;
    double room = rn_own(self, RN_SEPARATE_RADIUS);
    course->room = room > 0 ? room : usual_room * self->body->radius;
    course->mass = rn_own(self, RN_MASS);
    course->foe = self->fight->target;
    course->heading = (RondaVector){0};
    course->stride = 0;
}

/* One that has its target in reach is at the head of the queue. */
static void show_course(const RnSelf *self, const RnIntent *intent) {
    RnCourse *course = &self->body->course;
    course->cause = cause_of(self, intent);
    course->arrived = self->mind->walk.progress == RN_ARRIVED;
    if (self->fight->in_reach)
        course->left = rn_range_to(self, self->fight->target) - rn_own(self, RN_ATTACK_RANGE);
}

static void move_off_rails(const RnSelf *self, const RnIntent *intent) {
    RnBody *body = self->body;
    RondaVector before = body->place.position;
    self->fight->stuck = false;
    join_crowd(self);
    RnWalk *walk = &self->mind->walk;
    if (rn_is_grounded(body->mover, self->field->scene) && !walk->settled && !walk->leaping &&
        !self->fight->arms.lunge_left && !self->fight->dodge_left &&
        self->mind->state != RONDA_STATE_IDLE)
        rn_leap_fall(self->field, walk, body);
    bool follows = !keep_going(self, intent);
    if (follows)
        follow(self, intent);
    show_course(self, intent);
    RondaVector moved = rn_subtract(body->place.position, before);
    body->velocity = rn_scale(moved, RONDA_TICKS_PER_SECOND);
    /* Jostled, it looks where it means to go. */
    if (follows && self->mind->walk.astray && rn_press_on(self->field, body)->felt)
        moved = body->course.heading;
    double facing = intent->wish.motion == RONDA_MOTION_PATROL ? home_facing(self) : NAN;
    facing = isnan(facing) ? intent->wish.facing : facing;
    if (!isnan(facing))
        turn_head(self, facing);
    else if (moved.x != 0 || moved.y != 0)
        turn_head(self, rn_angle_of(moved));
    rn_riding_show(self->all->riding, self->index, body->place, body->facing);
}

/* On the tick that its patrol begins, it has only just reached its spawn node. */
static void ride(const RnSelf *self, const RnIntent *intent) {
    const RnMind *mind = self->mind;
    self->body->course.room = 0;
    self->body->velocity = (RondaVector){0};
    bool stops = intent->wish.motion == RONDA_MOTION_STAND || intent->holds || is_barred(self);
    if (stops && rn_rail_pose(self->all->riding, self->index).leapt <= 0 &&
        (mind->changed != self->tick ||
         (mind->reason != RONDA_REASON_SIGNAL && mind->reason != RONDA_REASON_DELAY_OVER)))
        rn_riding_stall(self->all->riding, self->index, self->field->tick);
}

void rn_move(const RnSelf *self, const RnIntent *intent) {
    RnMind *mind = self->mind;
    RondaMotion motion = intent->wish.motion;
    if (motion == RONDA_MOTION_PATROL && !rn_is_riding(self) && rn_marches(self)) {
        RnIntent step = *intent;
        rn_march(self, &step);
        move_off_rails(self, &step);
        return;
    }
    bool leaves = motion == RONDA_MOTION_WALK || self->fight->arms.lunge_left ||
                  (motion == RONDA_MOTION_STAND && !isnan(intent->wish.facing));
    if (motion == RONDA_MOTION_PATROL && !leaves && !rn_is_riding(self))
        come_home(self);
    if (rn_is_riding(self) && !leaves) {
        ride(self, intent);
        return;
    }
    rn_leave_rails(self);
    if (leaves && (mind->state == RONDA_STATE_PATROL || mind->state == RONDA_STATE_IDLE))
        rn_change_state(self, RONDA_STATE_RETURN, intent->reason);
    move_off_rails(self, intent);
}
