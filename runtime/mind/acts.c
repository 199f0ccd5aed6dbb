/* What an enemy does about its target. */
#include "mind/acts.h"

#include "base/angle.h"
#include "mind/surround.h"
#include "mind/targets.h"

/* Where it takes its target to be. */
static RnPlace target_place(const RnSelf *self) {
    return rn_remembers(self) ? rn_mark_of(self, self->fight->target) : rn_last_known(self->fight);
}

static RondaVector to_target(const RnSelf *self) {
    return rn_subtract(target_place(self).position, self->body->place.position);
}

/* Which way round it prefers, from who it is. A wave all go one way, so as not to meet head on. */
static double handedness(const RnSelf *self) {
    return rn_marches(self) || self->all->riding->seats[self->index].gait.dice & 1 ? 1 : -1;
}

void rn_act_walk(RnIntent *intent, RnPlace destination) {
    intent->wish.motion = RONDA_MOTION_WALK;
    intent->wish.destination = destination.position;
    intent->layer = destination.layer;
}

void rn_act_face_target(const RnSelf *self, RnIntent *intent) {
    RondaVector offset = to_target(self);
    if (offset.x != 0 || offset.y != 0)
        intent->wish.facing = rn_angle_of(offset);
}

/* Turns aside by at most `widest` degrees. A way round an obstacle that undoes its last step comes
 * last, or it would dither between two. */
static void run_within(const RnSelf *self, double heading, double widest, RnIntent *intent) {
    static const double turns[] = {0, 30, -30, 60, -60, 90, -90};
    double look_ahead = self->body->radius + rn_own(self, RN_SPEED) / 4;
    for (int k = 0; k < 2 * RN_COUNT(turns); k++) {
        int i = k % RN_COUNT(turns);
        RondaVector way = rn_direction(heading + turns[i] * handedness(self));
        bool doubles_back = i && rn_dot(way, self->body->velocity) < 0;
        RnPlace ahead = {rn_add(self->body->place.position, rn_scale(way, look_ahead)),
                         self->body->place.layer};
        if (fabs(turns[i]) <= widest && doubles_back == (k >= RN_COUNT(turns)) &&
            rn_walk_is_straight(self->field, self->body, ahead.position)) {
            rn_act_walk(intent, ahead);
            return;
        }
    }
    RnPlace footing = rn_start_of(self->field, self->body);
    if (!rn_has_room(&self->field->overlay, self->body->mover, footing) &&
        rn_make_room(&self->field->overlay, self->body->mover, &footing,
                     rn_footing_reach(self->body->radius)))
        rn_act_walk(intent, footing);
}

void rn_act_run(const RnSelf *self, double heading, RnIntent *intent) {
    run_within(self, heading, 90, intent);
}

void rn_act_chase(const RnSelf *self, RnIntent *intent) {
    const RnFight *fight = self->fight;
    if (rn_surround_act(self, intent))
        return;
    RnPlace spot;
    bool can_fire =
        fight->sees && !fight->in_reach && rn_find_firing_spot(self, fight->target, &spot);
    rn_act_walk(intent, can_fire ? spot : target_place(self));
    intent->wish.pace = rn_own(self, RN_CHASE_PACE);
    intent->pursues = true;
    if (fight->in_reach)
        intent->short_by = RN_CLOSING * rn_own(self, RN_ATTACK_RANGE);
    if (fight->sees || rn_walk_is_over(&self->mind->walk))
        rn_act_face_target(self, intent);
}

/* Whether, seen from the side, a floor cuts short a flyer's ring round its target. */
static bool orbits_over_floor(const RnSelf *self, RnPlace centre, double distance) {
    RondaVector below = {centre.position.x, centre.position.y + distance + self->body->radius};
    return self->field->scene->side && self->body->mover->moves == RN_FLIES &&
           rn_blocks(&self->field->overlay, RN_STOPS_FEET, centre, below);
}

/* Each sweeps to and fro over the target by the world's clock. Their phases step by the golden
 * ratio, so any number of them are spread evenly at all times. */
static void sweep_overhead(const RnSelf *self, RnPlace centre, double distance, RnIntent *intent) {
    const double lowest = 190, arc = 160, widest_turn = 20, radian = 57.29577951308232;
    double pace = 0.7 * rn_own(self, RN_SPEED) / RONDA_TICKS_PER_SECOND / rn_max(distance, 1);
    double cycles =
        0.6180339887498949 * self->index + (double)self->field->tick * pace * radian / (2 * arc);
    double wanted = lowest + arc * fabs(2 * (cycles - floor(cycles)) - 1);
    double bearing = rn_angle_of(rn_subtract(self->body->place.position, centre.position));
    bearing = rn_clamp(bearing < 90 ? 360 : bearing, lowest, lowest + arc);
    bearing = rn_clamp(wanted, bearing - widest_turn, bearing + widest_turn);
    centre.position = rn_add(centre.position, rn_scale(rn_direction(bearing), distance));
    if (rn_walk_is_straight(self->field, self->body, centre.position))
        rn_act_walk(intent, centre);
}

/* A wider turn would only go in or out, against the pull of its ring; so at a wall it stands. */
void rn_act_orbit(const RnSelf *self, double distance, RnIntent *intent) {
    RondaVector offset = to_target(self);
    double too_far = rn_clamp((rn_length(offset) - distance) / rn_max(distance, 1) * 4, -1, 1);
    if (orbits_over_floor(self, target_place(self), distance))
        sweep_overhead(self, target_place(self), distance, intent);
    else
        run_within(self, rn_angle_of(offset) + handedness(self) * 90 * (1 - too_far), 60, intent);
    rn_act_face_target(self, intent);
    intent->wish.attack = true;
}

void rn_act_attack(const RnSelf *self, RnIntent *intent) {
    double nearest = rn_own(self, RN_KEEP_AWAY);
    double furthest = RN_CLOSING * rn_own(self, RN_ATTACK_RANGE);
    RondaVector offset = to_target(self);
    bool in_reach = self->fight->in_reach;
    if (in_reach && rn_own(self, RN_ORBIT))
        rn_act_orbit(self, (rn_min(nearest, furthest) + furthest) / 2, intent);
    else if (in_reach && rn_length(offset) < rn_min(nearest, 0.95 * furthest))
        rn_act_run(self, rn_angle_of(offset) + 180, intent);
    else if (!in_reach || rn_length(offset) > furthest)
        rn_act_chase(self, intent);
    if (self->fight->sees)
        rn_act_face_target(self, intent);
    intent->wish.attack = true;
}

void rn_act_flee(const RnSelf *self, RnIntent *intent) {
    rn_act_run(self, rn_angle_of(to_target(self)) + 180, intent);
    intent->wish.pace = rn_own(self, RN_CHASE_PACE);
}
