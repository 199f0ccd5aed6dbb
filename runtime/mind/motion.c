/* Carrying out an intent: moving, on the rails or off them, then dodging and turning the head.
 *
 * Obstacles count only off the rails. So an enemy that is nearly back at its place on them takes
 * its last steps through one that covers it. */
#include "base/angle.h"
#include "base/hash.h"
#include "mind/acts.h"
#include "mind/orders.h"
#include "mind/states.h"
#include "mind/targets.h"
#include "patrol/pose.h"

/* Of its radius, where no setting says. */
static const double usual_room = 1.25;

/* Whether a locked door is shut across the next stretch of its link. */
static bool is_barred(const RnAgent *agent) {
    const RnRiding *riding = agent->all->riding;
    const RnGraph *graph = riding->rails.graph;
    const RnRider *rider = &riding->seats[agent->index].rider;
    if (!agent->field->scene->doors.edge_count || rider->leg == RN_NONE)
        return false;
    bool bent = rn_graph_bends(graph, rider->leg);
    RondaVector here = agent->body->place.position;
    double feet = agent->body->place.z;
    double ahead =
        rn_length(riding->spans[agent->index]) / (double)rider->duration + agent->body->radius;
    for (int32_t i = rider->piece; i < rn_piece_count(graph, rider->leg) && ahead > 0; i++) {
        RondaVector end =
            bent ? rn_piece_line(graph, rider->leg, i).to : riding->rails.legs[rider->leg].end;
        double left = rn_distance(here, end);
        RnSegment stretch = {here, left > ahead ? rn_mix(here, end, ahead / left) : end};
        if (left > 0 && rn_obstacle_on(&agent->field->overlay.obstacles,
                                       (RnSlice){rn_piece_layer(graph, rider->leg, i), feet,
                                                 feet + agent->body->mover->height},
                                       stretch, 0))
            return true;
        here = end;
        ahead -= left;
    }
    return false;
}

static double stride_of(const RnAgent *agent, double pace) {
    return agent->field->tick > 0 ? rn_setting_of(agent, RN_SPEED) * pace / RONDA_TICKS_PER_SECOND
                                  : 0;
}

/* The one place where a wish becomes motion. With no request it stands, and makes room for others.
 * It takes no step from safety into danger, and waits at the edge instead. */
static void travel(const RnAgent *agent, const RnMoveRequest *request) {
    RnField *field = agent->field;
    RnPathFollower *follower = &agent->mind->follower;
    RnPlace before = agent->body->place;
    if (request)
        rn_follow_path(field, follower, agent->body, request);
    else
        rn_stand(field, follower, agent->body, agent->mind->profile);
    bool away = !request || !request->goal.exactly;
    RondaVector refuge;
    if ((field->hazards.count || field->has_hazard_areas) && !follower->leaping &&
        agent->mind->claim != RONDA_CLAIM_DANGER && agent->mind->claim != RONDA_CLAIM_ORDER &&
        rn_danger_at(field, agent->index, agent->body->place, away, &refuge) &&
        !rn_danger_at(field, agent->index, before, away, &refuge)) {
        agent->body->place = before;
        follower->progress = request ? RN_HALTED : follower->progress;
    }
}

/* An order, or its route, may lead it anywhere. */
static RnMoveRequest request_to(const RnAgent *agent, RnPlace place, double pace) {
    const RnMind *mind = agent->mind;
    RnMoveRequest request = {mind->profile, rn_goal_at(agent, place), stride_of(agent, pace),
                             mind->lift};
    request.goal.reckless |= mind->claim == RONDA_CLAIM_ORDER || mind->claim == RONDA_CLAIM_AIR ||
                             mind->state == RONDA_STATE_PATROL || mind->state == RONDA_STATE_RETURN;
    return request;
}

static RnPlace planned_home(const RnAgent *agent) {
    return rn_as_planned(agent->body->mover, agent->field->scene, agent->mind->home);
}

static void turn_head(const RnAgent *agent, double facing) {
    double most = rn_setting_of(agent, RN_TURN_SPEED) / RONDA_TICKS_PER_SECOND;
    facing = rn_angle_wrap(facing);
    if (agent->field->tick > 0)
        agent->body->facing =
            most > 0 ? rn_angle_toward(agent->body->facing, facing, most) : facing;
}

/* The facing that its rails need of it, once it is home; until then NaN. */
static double home_facing(const RnAgent *agent) {
    const RnMind *mind = agent->mind;
    const RnSeat *seat = &agent->all->riding->seats[agent->index];
    if (!rn_is_at(agent->body->mover, agent->field->scene, rn_start_of(agent->field, agent->body),
                  planned_home(agent)))
        return NAN;
    return mind->routed ? rn_rider_facing(&seat->rider, &seat->pacing, seat->offset)
                        : agent->body->facing;
}

/* Once it stands as it left, its clock goes on with this very tick: so it is late by exactly the
 * ticks that it spent away. One whose tree sends it to its route in a fight rides in that state. */
static void come_home(const RnAgent *agent) {
    RnMind *mind = agent->mind;
    bool returning = mind->state == RONDA_STATE_RETURN;
    /* A door that it opens on its way may show it a danger, and hide that again as it stops. */
    int64_t least_away = mind->reason == RONDA_REASON_DANGER ? RN_SETTLE_TICKS : 1;
    if (mind->state == RONDA_STATE_IDLE || agent->body->facing != home_facing(agent) ||
        mind->follower.leaping || mind->follower.push_left || agent->fight->dodge_left ||
        (returning && agent->tick - mind->changed < least_away))
        return;
    if (returning)
        rn_change_state(agent, mind->routed ? RONDA_STATE_PATROL : RONDA_STATE_IDLE,
                        RONDA_REASON_BACK);
    bool new_route = rn_order_is(agent, RN_ORDER_ROUTE);
    if (new_route)
        mind->order = RN_NONE;
    int64_t tick = agent->field->tick;
    if (mind->routed)
        rn_riding_board(agent->all->riding, agent->index, tick - (tick > 0),
                        new_route || (agent->index >= agent->all->first_pooled &&
                                      !agent->all->riding->seats[agent->index].offset)
                            ? agent->field->events
                            : NULL);
}

/* A push, a leap, a lunge or a dodge, which it sees through whatever it now intends. */
static bool keep_going(const RnAgent *agent, const RnIntent *intent) {
    RnPathFollower *follower = &agent->mind->follower;
    RnFight *fight = agent->fight;
    if (follower->push_left) {
        if (agent->field->tick > 0)
            rn_push_on(agent->field, follower, agent->body);
        return true;
    }
    if (follower->leaping) {
        if (agent->field->tick > 0)
            rn_leap_on(agent->field, follower, agent->body);
        return true;
    }
    if (intent->holds)
        fight->dodge_left = 0;
    if (fight->arms.lunge_left) {
        RnAttacker attacker = rn_attacker(agent);
        rn_dart(agent->field, follower, agent->body,
                rn_lunge_step(agent->field, &fight->arms, &attacker),
                rn_setting_of(agent, RN_RECKLESS));
        rn_arms_lunge(agent->field, &fight->arms, &attacker);
        return true;
    }
    if (!fight->dodge_left)
        return false;
    RondaVector step =
        rn_scale(fight->dodge, stride_of(agent, rn_max(1, rn_setting_of(agent, RN_CHASE_PACE))));
    rn_dart(agent->field, follower, agent->body, rn_place_moved(agent->body->place, step.x, step.y),
            rn_setting_of(agent, RN_RECKLESS));
    fight->dodge_left--;
    return true;
}

/* Near enough to its target for a shallow dive, a flyer makes for a height from which it can
 * strike, and keeps to that wherever the fight takes it. */
static bool swoops(const RnAgent *agent) {
    const RnMover *mover = agent->body->mover;
    if (!rn_is_aloft(mover, agent->field->scene) || !rn_is_hunting(agent) ||
        agent->mind->claim == RONDA_CLAIM_DANGER)
        return false;
    double near = rn_setting_of(agent, RN_ATTACK_RANGE) + 2 * (mover->altitude + mover->radius) +
                  rn_body(agent, agent->fight->target)->radius;
    return rn_distance(agent->body->place.position, rn_target_place(agent).position) <= near;
}

static void follow(const RnAgent *agent, const RnIntent *intent) {
    const RondaIntent *wish = &intent->wish;
    const RnPathFollower *way = &agent->mind->follower;
    if (intent->holds && wish->motion != RONDA_MOTION_WALK)
        return;
    if (wish->motion == RONDA_MOTION_STAND) {
        if (agent->mind->state != RONDA_STATE_IDLE)
            travel(agent, NULL);
        return;
    }
    if (wish->motion == RONDA_MOTION_PATROL) {
        RnMoveRequest request = request_to(agent, agent->mind->home, 1);
        request.goal = (RnGoal){planned_home(agent), .exactly = true, .reckless = true};
        travel(agent, &request);
        return;
    }
    RnPlace destination = {wish->destination, intent->layer, wish->height};
    RnMoveRequest request = request_to(agent, destination, wish->pace);
    if (swoops(agent)) {
        request.goal.at_height = true;
        request.goal.place = rn_feet_at(agent, destination, rn_target_place(agent));
    }
    request.pursues = intent->pursues;
    request.goal.slack = intent->pursues ? rn_setting_of(agent, RN_ATTACK_RANGE) : 0;
    request.short_by = intent->short_by;
    if (intent->short_by > 0)
        request.stride = rn_clamp(
            rn_places_apart(agent->body->place, destination) - intent->short_by, 0, request.stride);
    travel(agent, &request);
    /* Danger between it and a target in view is worth waiting out. */
    agent->fight->stuck = intent->pursues && rn_path_is_over(way) &&
                          !(way->progress == RN_HALTED && agent->fight->sees);
}

/* Fellows want one place, or to come as near to one target. So blades do not queue behind bows. */
static uint32_t cause_of(const RnAgent *agent, const RnIntent *intent) {
    const RnFight *fight = agent->fight;
    bool stands = intent->wish.motion == RONDA_MOTION_STAND;
    if (intent->pursues || (stands && fight->in_reach))
        return (uint32_t)rn_hash_number((uint64_t)fight->target,
                                        rn_setting_of(agent, RN_ATTACK_RANGE));
    if (stands)
        return agent->body->course.arrived ? agent->body->course.cause : 0;
    RondaVector goal = agent->mind->follower.goal.position;
    return (uint32_t)rn_hash_number(rn_hash_number(0, goal.x), goal.y);
}

static void join_crowd(const RnAgent *agent) {
    RnCourse *course = &agent->body->course;
    double room = rn_setting_of(agent, RN_SEPARATE_RADIUS);
    course->room = room > 0 ? room : usual_room * agent->body->radius;
    course->mass = rn_setting_of(agent, RN_MASS);
    course->has_inertia = rn_setting_of(agent, RN_MAX_FORCE) > 0;
    course->foe = agent->fight->target;
    course->heading = (RondaVector){0};
    course->stride = 0;
}

/* One that has its target in reach is at the head of the queue. */
static void show_course(const RnAgent *agent, const RnIntent *intent) {
    RnCourse *course = &agent->body->course;
    course->cause = cause_of(agent, intent);
    course->arrived = agent->mind->follower.progress == RN_ARRIVED;
    if (agent->fight->in_reach)
        course->left =
            rn_range_to(agent, agent->fight->target) - rn_setting_of(agent, RN_ATTACK_RANGE);
}

static void move_off_rails(const RnAgent *agent, const RnIntent *intent) {
    RnBody *body = agent->body;
    RondaVector before = body->place.position;
    agent->fight->stuck = false;
    join_crowd(agent);
    RnPathFollower *follower = &agent->mind->follower;
    if (rn_is_grounded(body->mover, agent->field->scene) && !follower->settled &&
        !follower->leaping && !follower->push_left && !agent->fight->arms.lunge_left &&
        !agent->fight->dodge_left && agent->mind->state != RONDA_STATE_IDLE)
        rn_leap_fall(agent->field, follower, body);
    bool thrown = follower->push_left;
    bool follows = !body->mover->fixed && !keep_going(agent, intent);
    if (follows)
        follow(agent, intent);
    show_course(agent, intent);
    RondaVector moved = rn_subtract(body->place.position, before);
    body->velocity = rn_scale(moved, RONDA_TICKS_PER_SECOND);
    /* Jostled, it looks where it means to go. */
    if (follows && agent->mind->follower.astray && rn_separation_of(agent->field, body)->felt)
        moved = body->course.heading;
    double facing = intent->wish.motion == RONDA_MOTION_PATROL ? home_facing(agent) : NAN;
    facing = isnan(facing) ? intent->wish.facing : facing;
    if (!isnan(facing))
        turn_head(agent, facing);
    else if (!thrown && (moved.x != 0 || moved.y != 0))
        turn_head(agent, rn_angle_of(moved));
    rn_riding_show(agent->all->riding, agent->index, body->place, body->facing);
}

/* On the tick that its patrol begins, it has only just reached its spawn node. */
static void ride(const RnAgent *agent, const RnIntent *intent) {
    const RnMind *mind = agent->mind;
    agent->body->course.room = 0;
    agent->body->velocity = (RondaVector){0};
    bool stops = intent->wish.motion == RONDA_MOTION_STAND || intent->holds || is_barred(agent) ||
                 rn_player_in_the_way(agent) != RN_NONE;
    if (stops && rn_rail_pose(agent->all->riding, agent->index).leapt <= 0 &&
        (mind->changed != agent->tick ||
         (mind->reason != RONDA_REASON_SIGNAL && mind->reason != RONDA_REASON_DELAY_OVER)))
        rn_riding_stall(agent->all->riding, agent->index, agent->field->tick);
}

void rn_move(const RnAgent *agent, const RnIntent *intent) {
    RnMind *mind = agent->mind;
    RondaMotion motion = intent->wish.motion;
    if (motion == RONDA_MOTION_PATROL && !rn_is_riding(agent) && rn_marches(agent)) {
        RnIntent step = *intent;
        rn_march(agent, &step);
        move_off_rails(agent, &step);
        return;
    }
    bool leaves = motion == RONDA_MOTION_WALK || agent->fight->arms.lunge_left ||
                  (motion == RONDA_MOTION_STAND && !isnan(intent->wish.facing));
    if (motion == RONDA_MOTION_PATROL && !leaves && !rn_is_riding(agent))
        come_home(agent);
    if (rn_is_riding(agent) && !leaves) {
        ride(agent, intent);
        return;
    }
    rn_leave_rails(agent);
    if (leaves && (mind->state == RONDA_STATE_PATROL || mind->state == RONDA_STATE_IDLE))
        rn_change_state(agent, RONDA_STATE_RETURN, intent->reason);
    move_off_rails(agent, intent);
}
