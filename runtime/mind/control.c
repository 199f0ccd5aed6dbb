/* What a game does to one enemy by hand. */
#include "mind/control.h"

#include "mind/orders.h"
#include "mind/states.h"
#include "move/flight.h"
#include "patrol/pose.h"

/* In radii: how far a route may run on ahead of one that the game's physics holds back. */
static const double longest_lead = 12;

static bool is_correction(const RnAgent *agent, RnPlace place) {
    const RnBody *body = agent->body;
    return place.layer == body->place.layer && !agent->mind->follower.leaping &&
           rn_places_apart(place, body->place) < body->radius;
}

void rn_put_enemy(const RnAgent *agent, RnPlace place) {
    RnBody *body = agent->body;
    RnPathFollower *follower = &agent->mind->follower;
    if (rn_walks_on_models(body->mover, agent->field->scene))
        rn_come_to_rest(agent->field->scene, body->mover, &place);
    else if (!rn_is_aloft(body->mover, agent->field->scene) || place.z == 0)
        place.z = body->place.z;
    if (rn_flies_among_models(body->mover, agent->field->scene))
        rn_place_in_air(&agent->field->overlay, body->mover, &place);
    rn_free_from_walls(agent->field, body->mover, &place);
    if (!is_correction(agent, place)) {
        rn_forget_path(follower);
        follower->push_left = 0;
    }
    follower->astray = true;
    follower->leaping = follower->settled = false;
    rn_stop_coasting(&body->course);
    body->place = place;
    rn_riding_show(agent->all->riding, agent->index, place, body->facing);
    agent->all->riding->positions[agent->index] = place.position;
    agent->field->nearby.sorted = false;
}

void rn_spawn_enemy(RnMinds *minds, RnSpawnRequest spawn, int32_t seat, int32_t node) {
    RnAgent agent = rn_pool_seat(minds, &spawn, seat);
    rn_put_enemy(&agent, spawn.place);
    agent.mind->home = agent.body->place;
    RnPacing pacing = minds->riding->seats[seat].pacing;
    static const RnAttribute settings[] = {RN_TURN_SPEED, RN_LOOK_ANGLE, RN_LOOK_TIME};
    for (int i = 0; i < RN_COUNT(settings); i++)
        rn_pacing_set(&pacing, settings[i], rn_setting_of(&agent, settings[i]));
    pacing.start = node == RN_NONE ? pacing.start : node;
    rn_riding_repace(minds->riding, seat, pacing);
    if (node == RN_NONE || agent.body->mover->fixed)
        return;
    rn_take_route(&agent, node);
    minds->states[seat] = agent.mind->state = RONDA_STATE_RETURN;
}

void rn_remove_enemy(const RnAgent *agent) {
    rn_leave_rails(agent);
    rn_forget_fight(agent);
    agent->mind->order = RN_NONE;
    agent->mind->follower.push_left = 0;
    agent->body->velocity = (RondaVector){0};
    rn_pool_dismiss(agent);
}

/* One that is on its rails, or waits to start on them, will walk back there. */
static void lead_off(const RnAgent *agent) {
    RnMind *mind = agent->mind;
    bool waits = mind->state == RONDA_STATE_IDLE && mind->routed;
    bool rides = rn_is_riding(agent) && mind->state == RONDA_STATE_PATROL;
    rn_leave_rails(agent);
    if (waits || rides)
        rn_change_state(agent, RONDA_STATE_RETURN, RONDA_REASON_LED_OFF);
}

static bool is_rejoining(const RnAgent *agent) {
    const RnMind *mind = agent->mind;
    return mind->state == RONDA_STATE_RETURN && mind->routed && !rn_marches(agent) &&
           !mind->paused && mind->order == RN_NONE &&
           rn_places_apart(agent->body->place, mind->home) < longest_lead * agent->body->radius;
}

/* Something that only the game has may stand just where it left its rails. So it makes for where
 * they would have had it a tick later, short of any leap. */
static void rejoin_further_on(const RnAgent *agent) {
    RnRiding *riding = agent->all->riding;
    RnSeat *seat = &riding->seats[agent->index];
    RnSeat before = *seat;
    if (!seat->rider.duration)
        return;
    bool ends = ++seat->offset >= seat->rider.began + seat->rider.duration;
    if (ends)
        rn_rider_advance(&seat->rider, &seat->pacing, &riding->rails);
    if (rn_rail_pose(riding, agent->index).leapt > 0)
        *seat = before;
    else if (ends)
        rn_riding_announce(riding, agent->index, agent->field->events);
    rn_take_home_from_rails(agent);
}

/* A game's physics may well hand back the very place, as a float. */
void rn_place_enemy(const RnAgent *agent, RnPlace place) {
    const RnBody *body = agent->body;
    if (body->mover->fixed && agent->mind->routed)
        return;
    double off = rn_distance(place.position, body->place.position);
    bool changes_storey =
        agent->field->scene->models && fabs(place.z - body->place.z) > body->mover->height / 2;
    if (place.layer == body->place.layer && off <= body->radius / 1024 && !changes_storey &&
        (place.z == 0 || fabs(place.z - body->place.z) <= body->radius / 1024 ||
         !rn_is_aloft(body->mover, agent->field->scene)))
        return;
    if (is_correction(agent, place) && is_rejoining(agent))
        rejoin_further_on(agent);
    lead_off(agent);
    rn_put_enemy(agent, place);
    if (!agent->mind->routed)
        agent->mind->home = body->place;
}

void rn_push_enemy(const RnAgent *agent, RondaVector offset, int64_t ticks) {
    RnPathFollower *follower = &agent->mind->follower;
    if ((offset.x == 0 && offset.y == 0) || agent->body->mover->fixed)
        return;
    lead_off(agent);
    if (agent->mind->state == RONDA_STATE_IDLE)
        rn_change_state(agent, RONDA_STATE_RETURN, RONDA_REASON_LED_OFF);
    follower->push_left = ticks > 1 ? (int32_t)ticks : 1;
    follower->push = rn_scale(offset, 1.0 / follower->push_left);
    follower->leaping = false;
    rn_forget_path(follower);
    agent->fight->arms.lunge_left = agent->fight->dodge_left = 0;
    rn_stop_coasting(&agent->body->course);
}
