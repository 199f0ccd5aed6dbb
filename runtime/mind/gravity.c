/* Where gravity, the ground and the water put each enemy that is awake, once all have moved. */
#include "mind/gravity.h"

#include "mind/orders.h"
#include "move/flight.h"

/* The dead take no turns, and must come down all the same. */
static void finish_leap(const RnAgent *agent) {
    if (agent->mind->state == RONDA_STATE_DEAD)
        rn_leap_on(agent->field, &agent->mind->follower, agent->body);
}

/* One that has no rails is at home where it first lands. */
static void fall(const RnAgent *agent) {
    RnMind *mind = agent->mind;
    RnPathFollower *follower = &mind->follower;
    bool dead = mind->state == RONDA_STATE_DEAD;
    bool thrown = agent->fight->arms.lunge_left || agent->fight->dodge_left;
    if (follower->push_left)
        return;
    if (!follower->settled && !follower->leaping &&
        (dead || (agent->body->mover->moves != RN_FLIES && !thrown)) &&
        rn_leap_fall(agent->field, follower, agent->body) && !mind->routed &&
        rn_same(mind->home.position, agent->body->place.position))
        mind->home = follower->leap.to;
    if (follower->leaping)
        finish_leap(agent);
}

/* A dead flyer drops onto whatever is under it. */
static double flying_height(const RnAgent *agent) {
    const RnScene *scene = agent->field->scene;
    RnPlace place = agent->body->place;
    if (agent->mind->state != RONDA_STATE_DEAD)
        return scene->models ? place.z : rn_max(place.z, rn_ground_height(scene, place));
    double dead_for = (double)(agent->tick - agent->mind->changed);
    double drop = scene->gravity * dead_for / (RONDA_TICKS_PER_SECOND * RONDA_TICKS_PER_SECOND);
    double landing = scene->models ? rn_air_landing(scene, agent->body->mover, place)
                                   : rn_top_landing(scene, place);
    agent->mind->follower.settled = place.z - drop <= landing;
    return rn_max(place.z - drop, landing);
}

static double standing_height(const RnAgent *agent) {
    const RnScene *scene = agent->field->scene;
    const RnMover *mover = agent->body->mover;
    RnMind *mind = agent->mind;
    int32_t ticks = mover->moves == RN_HOPS ? rn_hop_ticks(mover, scene->gravity) : 1;
    if (mind->hop ||
        (!rn_same(agent->body->velocity, (RondaVector){0}) && rn_is_alive(agent->body)))
        mind->hop = (mind->hop + 1) % ticks;
    mind->follower.settled = !mind->hop;
    RnPlace surface = agent->body->place;
    surface.z = scene->models
                    ? rn_floor_underfoot(scene, mover, surface)
                    : rn_top_surface(scene, mover, surface) + mind->breath.afloat + mind->lift;
    return surface.z + rn_top_hop(scene, mover, surface, (double)mind->hop / ticks);
}

void rn_apply_gravity(const RnAgent *agent) {
    RnRiding *riding = agent->all->riding;
    RnBody *body = agent->body;
    bool paused = rn_is_paused(agent) && rn_is_alive(body);
    if (!paused)
        rn_breathe(agent);
    if (rn_is_riding(agent)) {
        body->place.z = riding->heights[agent->index] += agent->mind->breath.afloat;
        return;
    }
    if (paused || body->mover->fixed ||
        (agent->mind->state == RONDA_STATE_IDLE && agent->mind->routed))
        return;
    if (agent->field->scene->side)
        fall(agent);
    else if (agent->field->scene->models && agent->mind->follower.leaping)
        finish_leap(agent);
    else
        body->place.z =
            body->mover->moves == RN_FLIES ? flying_height(agent) : standing_height(agent);
    rn_riding_show(riding, agent->index, body->place, body->facing);
    riding->positions[agent->index] = body->place.position;
}
