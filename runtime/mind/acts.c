/* What an enemy does about its target. */
#include "mind/acts.h"

#include "base/angle.h"
#include "mind/surround.h"
#include "mind/targets.h"

static RondaVector to_target(const RnAgent *agent) {
    return rn_subtract(rn_target_place(agent).position, agent->body->place.position);
}

/* Which way round it prefers, from who it is. A wave all go one way, so as not to meet head on. */
static double handedness(const RnAgent *agent) {
    return rn_marches(agent) || agent->all->riding->seats[agent->index].pacing.dice & 1 ? 1 : -1;
}

void rn_act_walk(RnIntent *intent, RnPlace destination) {
    intent->wish.motion = RONDA_MOTION_WALK;
    intent->wish.destination = destination.position;
    intent->wish.height = destination.z;
    intent->layer = destination.layer;
}

void rn_act_face_target(const RnAgent *agent, RnIntent *intent) {
    RondaVector offset = to_target(agent);
    if (offset.x != 0 || offset.y != 0)
        intent->wish.facing = rn_angle_of(offset);
}

/* Turns aside by at most `widest` degrees. A way round an obstacle that undoes its last step comes
 * last, or it would dither between two. */
static void run_within(const RnAgent *agent, double heading, double widest, RnIntent *intent) {
    static const double turns[] = {0, 30, -30, 60, -60, 90, -90};
    double look_ahead = agent->body->radius + rn_setting_of(agent, RN_SPEED) / 4;
    for (int k = 0; k < 2 * RN_COUNT(turns); k++) {
        int i = k % RN_COUNT(turns);
        RondaVector way = rn_direction(heading + turns[i] * handedness(agent));
        bool doubles_back = i && rn_dot(way, agent->body->velocity) < 0;
        RnPlace ahead = rn_place_moved(agent->body->place, way.x * look_ahead, way.y * look_ahead);
        if (fabs(turns[i]) <= widest && doubles_back == (k >= RN_COUNT(turns)) &&
            rn_can_go_straight(agent->field, agent->body, ahead.position)) {
            rn_act_walk(intent, ahead);
            return;
        }
    }
    RnPlace footing = rn_start_of(agent->field, agent->body);
    if (!rn_has_room(&agent->field->overlay, agent->body->mover, footing) &&
        rn_make_room(&agent->field->overlay, agent->body->mover, &footing,
                     rn_footing_reach(agent->field->scene, agent->body->radius)))
        rn_act_walk(intent, footing);
}

void rn_act_run(const RnAgent *agent, double heading, RnIntent *intent) {
    run_within(agent, heading, 90, intent);
}

void rn_act_chase(const RnAgent *agent, RnIntent *intent) {
    const RnFight *fight = agent->fight;
    if (rn_surround_act(agent, intent))
        return;
    RnPlace spot;
    bool can_fire =
        fight->sees && !fight->in_reach && rn_find_firing_spot(agent, fight->target, &spot);
    rn_act_walk(intent, can_fire ? spot : rn_target_place(agent));
    intent->wish.pace = rn_setting_of(agent, RN_CHASE_PACE);
    intent->pursues = true;
    if (fight->in_reach)
        intent->short_by = RN_CLOSING * rn_setting_of(agent, RN_ATTACK_RANGE);
    if (fight->sees || rn_path_is_over(&agent->mind->follower))
        rn_act_face_target(agent, intent);
}

/* Whether, seen from the side, a floor cuts short a flyer's ring round its target. */
static bool orbits_over_floor(const RnAgent *agent, RnPlace centre, double distance) {
    RnPlace below = rn_place_moved(centre, 0, distance + agent->body->radius);
    return agent->field->scene->side && agent->body->mover->moves == RN_FLIES &&
           rn_blocks(&agent->field->overlay, RN_STOPS_FEET, centre, below);
}

/* Each sweeps to and fro over the target by the world's clock. Their phases step by the golden
 * ratio, so any number of them are spread evenly at all times. */
static void sweep_overhead(const RnAgent *agent, RnPlace centre, double distance,
                           RnIntent *intent) {
    const double lowest = 190, arc = 160, widest_turn = 20, radian = 57.29577951308232;
    double pace = 0.7 * rn_setting_of(agent, RN_SPEED) / RONDA_TICKS_PER_SECOND /
                  rn_max(distance, agent->field->scene->scale);
    double cycles =
        0.6180339887498949 * agent->index + (double)agent->field->tick * pace * radian / (2 * arc);
    double wanted = lowest + arc * fabs(2 * (cycles - floor(cycles)) - 1);
    double bearing = rn_angle_of(rn_subtract(agent->body->place.position, centre.position));
    bearing = rn_clamp(bearing < 90 ? 360 : bearing, lowest, lowest + arc);
    bearing = rn_clamp(wanted, bearing - widest_turn, bearing + widest_turn);
    centre.position = rn_add(centre.position, rn_scale(rn_direction(bearing), distance));
    if (rn_can_go_straight(agent->field, agent->body, centre.position))
        rn_act_walk(intent, centre);
}

/* A wider turn would only go in or out, against the pull of its ring; so at a wall it stands. */
void rn_act_orbit(const RnAgent *agent, double distance, RnIntent *intent) {
    RondaVector offset = to_target(agent);
    double ring = rn_max(distance, agent->field->scene->scale);
    double too_far = rn_clamp((rn_length(offset) - distance) / ring * 4, -1, 1);
    if (orbits_over_floor(agent, rn_target_place(agent), distance))
        sweep_overhead(agent, rn_target_place(agent), distance, intent);
    else
        run_within(agent, rn_angle_of(offset) + handedness(agent) * 90 * (1 - too_far), 60, intent);
    rn_act_face_target(agent, intent);
    intent->wish.attack = true;
}

/* Where the ground has no good distance from a target that stands still, it settles for a bad one.
 */
static bool is_backing_off_in_vain(const RnAgent *agent) {
    const RnFight *fight = agent->fight;
    double seconds = 2 + 2 * rn_setting_of(agent, RN_KEEP_AWAY) / rn_setting_of(agent, RN_SPEED);
    return agent->mind->archetype->weapons[fight->arms.raised].kind != RN_LUNGE &&
           (double)agent->tick - rn_max((double)fight->target_moved, (double)fight->arms.swapped) >
               seconds * RONDA_TICKS_PER_SECOND;
}

void rn_act_attack(const RnAgent *agent, RnIntent *intent) {
    double nearest = rn_setting_of(agent, RN_KEEP_AWAY);
    double furthest = RN_CLOSING * rn_setting_of(agent, RN_ATTACK_RANGE);
    RondaVector offset = to_target(agent);
    double distance = rn_places_apart(agent->body->place, rn_target_place(agent));
    bool in_reach = agent->fight->in_reach;
    if (in_reach && rn_setting_of(agent, RN_ORBIT))
        rn_act_orbit(agent, (rn_min(nearest, furthest) + furthest) / 2, intent);
    else if (in_reach && distance < rn_min(nearest, 0.95 * furthest) &&
             !is_backing_off_in_vain(agent))
        rn_act_run(agent, rn_angle_of(offset) + 180, intent);
    else if (!in_reach || distance > furthest)
        rn_act_chase(agent, intent);
    if (agent->fight->sees)
        rn_act_face_target(agent, intent);
    intent->wish.attack = true;
}

void rn_act_flee(const RnAgent *agent, RnIntent *intent) {
    rn_act_run(agent, rn_angle_of(to_target(agent)) + 180, intent);
    intent->wish.pace = rn_setting_of(agent, RN_CHASE_PACE);
}
