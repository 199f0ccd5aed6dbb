/* Marching: following a route on foot, from node to node, as a wave does. Enemies on the rails pass
 * through one another, and these keep apart. The seat's rider says which stage each has come to. */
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

static bool has_reached(const RnSelf *self, const RnStop *stop) {
    const RnWalk *walk = &self->mind->walk;
    RnPlace place = self->body->place;
    double near = (walk->astray ? crowded_nearness : nearness) * self->body->radius;
    return place.layer == stop->layer &&
           (rn_distance(place.position, stop->position) <= near ||
            (walk->progress == RN_ARRIVED && rn_same(walk->goal.position, stop->position)));
}

/* Carried past a node by the crowd, it does not turn back against it. */
static bool is_swept_past(const RnSelf *self, const RnRails *rails, const RnStop *stop) {
    RondaVector here = self->body->place.position;
    if (!self->mind->walk.astray || !stop->leg_count || stop->layer != self->body->place.layer ||
        rn_distance(here, stop->position) > 2 * crowded_nearness * self->body->radius)
        return false;
    RondaVector next = rails->legs[stop->first_leg].end;
    return rn_distance(here, next) < rn_distance(stop->position, next);
}

/* A wait runs by the clock, and a walk is over when it gets there. */
static void go_on(const RnSelf *self, RnSeat *seat) {
    const RnRails *rails = &self->all->riding->rails;
    RnRider *rider = &seat->rider;
    int64_t end = rider->began + rider->duration;
    const RnStop *stop = next_stop(rails, rider);
    if (rider->leg == RN_NONE ? !rider->duration || ++seat->offset < end
                              : !has_reached(self, stop) && !is_swept_past(self, rails, stop))
        return;
    seat->offset = end;
    rn_rider_advance(rider, &seat->gait, rails);
    rn_riding_announce(self->all->riding, self->index, self->field->events);
}

void rn_march(const RnSelf *self, RnIntent *intent) {
    RnMind *mind = self->mind;
    const RnRails *rails = &self->all->riding->rails;
    RnSeat *seat = &self->all->riding->seats[self->index];
    if (mind->state == RONDA_STATE_RETURN && self->tick - mind->changed >= RN_SETTLE_TICKS)
        rn_change_state(self, RONDA_STATE_PATROL, RONDA_REASON_BACK);
    if (rn_order_is(self, RN_ORDER_ROUTE))
        mind->order = RN_NONE;
    mind->home = self->body->place;
    if (intent->holds)
        return;
    go_on(self, seat);

    const RnStop *stop = next_stop(rails, &seat->rider);
    if (seat->rider.leg == RN_NONE && has_reached(self, stop)) {
        intent->wish.motion = RONDA_MOTION_STAND;
        intent->wish.facing = stop->facing;
    } else {
        rn_act_walk(intent, (RnPlace){stop->position, stop->layer});
        intent->wish.pace = rails->stops[seat->rider.node].pace;
    }
}
