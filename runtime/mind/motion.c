/* Carrying out an intent: moving, on the rails or off them, then dodging and turning the head. */
#include "base/angle.h"
#include "body/doors.h"
#include "mind/acts.h"
#include "mind/orders.h"
#include "mind/states.h"

/* Whether a locked door is shut across the next stretch of its link. */
static bool is_barred(const RnSelf *self) {
    const RnRiding *riding = self->all->riding;
    const RnRider *rider = &riding->seats[self->index].rider;
    if (!self->field->door_shapes.edge_count || rider->leg == RN_NONE)
        return false;
    RondaVector here = self->body->place.position;
    RondaVector end = riding->rails.legs[rider->leg].end;
    double left = rn_distance(here, end);
    double ahead =
        rn_length(riding->spans[self->index]) / (double)rider->duration + self->body->radius;
    return left > 0 &&
           rn_doors_bar(self->field, self->body->place, rn_mix(here, end, rn_min(1, ahead / left)));
}

static double stride_of(const RnSelf *self, double pace) {
    return self->tick > 0 ? rn_own(self, RN_SPEED) * pace / RONDA_TICKS_PER_SECOND : 0;
}

/* It takes no step from safety into danger, and waits at the edge instead. */
static RnProgress walk(const RnSelf *self, RnPlace goal, double stride, bool homeward) {
    RnField *field = self->field;
    RnWalk *walk = &self->mind->walk;
    RnPlace before = self->body->place;
    RnProgress progress = rn_walk(field, walk, self->body, goal, stride, homeward);
    RondaVector refuge;
    if ((field->hazards.count || field->has_hazard_areas) && !walk->leaping &&
        self->mind->claim != RONDA_CLAIM_DANGER && self->mind->claim != RONDA_CLAIM_ORDER &&
        rn_danger_at(field, self->index, self->body->place.position, !homeward, &refuge) &&
        !rn_danger_at(field, self->index, before.position, !homeward, &refuge)) {
        self->body->place = before;
        walk->revision = RN_NONE; /* Plan afresh on the next tick. */
        return walk->progress = RN_NO_WAY;
    }
    return progress;
}

static void turn_head(const RnSelf *self, double facing) {
    double most = rn_own(self, RN_TURN_SPEED) / RONDA_TICKS_PER_SECOND;
    facing = rn_angle_wrap(facing);
    if (self->tick > 0)
        self->body->facing = most > 0 ? rn_angle_toward(self->body->facing, facing, most) : facing;
}

/* Returns the facing that it needs there, once it is home; until then NaN. */
static double go_home(const RnSelf *self) {
    RnMind *mind = self->mind;
    const RnSeat *seat = &self->all->riding->seats[self->index];
    walk(self, mind->home, stride_of(self, 1), true);
    if (!rn_same(self->body->place.position, mind->home.position) ||
        self->body->place.layer != mind->home.layer)
        return NAN;
    return mind->routed ? rn_rider_facing(&seat->rider, &seat->gait, seat->offset)
                        : self->body->facing;
}

/* One whose tree sends it to its route in the middle of a fight rides on in its state. */
static void come_home(const RnSelf *self) {
    RnMind *mind = self->mind;
    if (mind->state == RONDA_STATE_IDLE)
        return;
    if (mind->state == RONDA_STATE_RETURN)
        rn_change_state(self, mind->routed ? RONDA_STATE_PATROL : RONDA_STATE_IDLE,
                        RONDA_REASON_BACK);
    bool new_route = rn_order_is(self, RN_ORDER_ROUTE);
    if (new_route)
        mind->order = RN_NONE;
    if (mind->routed)
        rn_riding_board(self->all->riding, self->index, self->tick,
                        new_route ? self->field->events : NULL);
}

static void dodge(const RnSelf *self, double stride) {
    RnBody *body = self->body;
    RondaVector aside = rn_add(body->place.position, rn_scale(self->fight->dodge, stride));
    body->place.position = rn_field_slide(self->field, body->place, aside, body->radius);
    self->fight->dodge_left--;
}

/* A leap, a lunge or a dodge, which it sees through whatever it now intends. */
static bool keep_going(const RnSelf *self) {
    RnMind *mind = self->mind;
    if (mind->walk.leaping) {
        walk(self, mind->walk.goal, stride_of(self, 1), false);
        return true;
    }
    if (self->fight->arms.lunge_left) {
        RnBearer bearer = rn_bearer(self);
        rn_arms_lunge(self->field, &self->fight->arms, &bearer);
    } else if (self->fight->dodge_left && !rn_order_is(self, RN_ORDER_HOLD)) {
        dodge(self, stride_of(self, rn_max(1, rn_own(self, RN_CHASE_PACE))));
    } else {
        return false;
    }
    mind->walk.progress = RN_UNPLANNED;
    return true;
}

static void move_off_rails(const RnSelf *self, const RnIntent *intent, RondaMotion motion) {
    const RondaIntent *wish = &intent->wish;
    RnBody *body = self->body;
    RondaVector before = body->place.position;
    double home_facing = NAN;
    if (keep_going(self)) {
        motion = RONDA_MOTION_STAND;
    } else if (motion == RONDA_MOTION_PATROL) {
        home_facing = go_home(self);
    } else if (motion == RONDA_MOTION_WALK) {
        double left = rn_distance(before, wish->destination) - intent->short_by;
        double stride = stride_of(self, wish->pace);
        walk(self, (RnPlace){wish->destination, intent->layer},
             intent->short_by > 0 ? rn_clamp(left, 0, stride) : stride, false);
    }

    RondaVector moved = self->mind->moved = rn_subtract(body->place.position, before);
    double facing = isnan(home_facing) ? wish->facing : home_facing;
    if (!isnan(facing))
        turn_head(self, facing);
    else if (moved.x != 0 || moved.y != 0)
        turn_head(self, rn_angle_of(moved));
    rn_riding_show(self->all->riding, self->index, body->place.position, body->facing);
    if (motion == RONDA_MOTION_PATROL && body->facing == home_facing &&
        (self->tick > self->mind->changed || self->mind->state != RONDA_STATE_RETURN))
        come_home(self);
}

void rn_move(const RnSelf *self, const RnIntent *intent) {
    RnMind *mind = self->mind;
    bool holds = rn_order_is(self, RN_ORDER_HOLD) && mind->claim == RONDA_CLAIM_STATE;
    RondaMotion motion = holds ? RONDA_MOTION_STAND : intent->wish.motion;
    if (holds && intent->wish.motion == RONDA_MOTION_WALK && mind->state == RONDA_STATE_SEARCH)
        mind->walk = (RnWalk){.goal = {intent->wish.destination, intent->layer},
                              .progress = RN_NO_WAY,
                              .revision = RN_NONE};

    bool leaves = motion == RONDA_MOTION_WALK || self->fight->arms.lunge_left ||
                  (motion == RONDA_MOTION_STAND && !isnan(intent->wish.facing));
    if (rn_is_riding(self) && !leaves) {
        bool just_began = mind->changed == self->tick && (mind->reason == RONDA_REASON_SIGNAL ||
                                                          mind->reason == RONDA_REASON_DELAY_OVER);
        if (!just_began && (motion == RONDA_MOTION_STAND || is_barred(self)))
            rn_riding_stall(self->all->riding, self->index, self->tick);
        return;
    }
    rn_leave_rails(self);
    if (leaves && (mind->state == RONDA_STATE_PATROL || mind->state == RONDA_STATE_IDLE))
        rn_change_state(self, RONDA_STATE_RETURN, intent->reason);
    move_off_rails(self, intent, motion);
}
