/* Marching: following a route on foot, from node to node, as a wave does. Enemies on the rails pass
 * through one another, and these keep apart. The seat's rider says which interval each has come to.
 *
 * Those of a wave who orbit all go the same way round. */
#include "mind/acts.h"
#include "mind/orders.h"
#include "mind/states.h"

/* A node is passed this many radii away: further in a crowd, which cannot all tread on one point.
 */
static const double nearness = 2;
static const double crowded_nearness = 5;

static const RnStop *next_stop(const RnRails *rails, const RnRider *rider) {
    return &rails->stops[rider->leg == RN_NONE ? rider->node : rails->graph->links[rider->leg].to];
}

static bool is_on_storey(const RnAgent *agent, const RnStop *stop) {
    const RnBody *body = agent->body;
    return body->place.layer == stop->layer &&
           (!agent->field->scene->models ||
            fabs(body->place.z - stop->z) <
                body->mover->height + (body->mover->moves == RN_FLIES ? body->mover->altitude : 0));
}

static bool has_reached(const RnAgent *agent, const RnStop *stop) {
    const RnPathFollower *follower = &agent->mind->follower;
    RnPlace place = agent->body->place;
    double near = (follower->astray ? crowded_nearness : nearness) * agent->body->radius;
    return is_on_storey(agent, stop) &&
           (rn_distance(place.position, stop->position) <= near ||
            (follower->progress == RN_ARRIVED && rn_same(follower->goal.position, stop->position)));
}

/* Carried past a node by the crowd, it does not turn back against it. */
static bool is_swept_past(const RnAgent *agent, const RnRails *rails, const RnStop *stop) {
    RondaVector here = agent->body->place.position;
    if (!agent->mind->follower.astray || !stop->leg_count || !is_on_storey(agent, stop) ||
        rn_distance(here, stop->position) > 2 * crowded_nearness * agent->body->radius)
        return false;
    RondaVector next = rails->legs[stop->first_leg].end;
    return rn_distance(here, next) < rn_distance(stop->position, next);
}

/* A wait runs by the clock, and a walk is over when it gets there. */
static void go_on(const RnAgent *agent, RnSeat *seat) {
    const RnRails *rails = &agent->all->riding->rails;
    RnRider *rider = &seat->rider;
    int64_t end = rider->began + rider->duration;
    const RnStop *stop = next_stop(rails, rider);
    if (rider->leg == RN_NONE ? !rider->duration || ++seat->offset < end
                              : !has_reached(agent, stop) && !is_swept_past(agent, rails, stop))
        return;
    bool bent;
    do { /* It has found its own way past any bends. */
        seat->offset = rider->began + rider->duration;
        bent = rn_rider_path(rider, rails);
        rn_rider_advance(rider, &seat->pacing, rails);
    } while (bent && !rider->arrived);
    rn_riding_announce(agent->all->riding, agent->index, agent->field->events);
}

void rn_march(const RnAgent *agent, RnIntent *intent) {
    RnMind *mind = agent->mind;
    const RnRails *rails = &agent->all->riding->rails;
    RnSeat *seat = &agent->all->riding->seats[agent->index];
    if (mind->state == RONDA_STATE_RETURN && agent->tick - mind->changed >= RN_SETTLE_TICKS)
        rn_change_state(agent, RONDA_STATE_PATROL, RONDA_REASON_BACK);
    if (rn_order_is(agent, RN_ORDER_ROUTE))
        mind->order = RN_NONE;
    mind->home = agent->body->place;
    if (intent->holds)
        return;
    go_on(agent, seat);

    const RnStop *stop = next_stop(rails, &seat->rider);
    if (seat->rider.leg == RN_NONE && has_reached(agent, stop)) {
        intent->wish.motion = RONDA_MOTION_STAND;
        intent->wish.facing = stop->facing;
    } else {
        rn_act_walk(intent, rn_stop_place(stop));
        intent->wish.pace = rails->stops[seat->rider.node].pace;
    }
}
