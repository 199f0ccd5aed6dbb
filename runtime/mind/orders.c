/* Orders from the level, which outrank an enemy's state. */
#include "mind/orders.h"

#include "mind/states.h"

RnOrder rn_order_to(const RnMinds *minds, RnOrderKind kind, int32_t node) {
    RnOrder order = {
        .who = RN_NONE, .node = node, .kind = (int32_t)kind, .duration = RN_NONE, .facing = NAN};
    if (node != RN_NONE) {
        const RnStop *stop = &minds->riding->rails.stops[node];
        order.place = rn_stop_place(stop);
        order.facing = stop->facing;
    }
    return order;
}

bool rn_orders_build(RnMinds *minds) {
    const RnGraph *graph = minds->riding->rails.graph;
    int32_t count = 0;
    RN_EACH (element, graph->level, RN_KIND_ORDER)
        count++;
    minds->orders = rn_new(&minds->field.arena, RnOrder, count);
    if (!minds->orders)
        return false;
    RN_EACH (element, graph->level, RN_KIND_ORDER) {
        const RnValue *seconds = rn_value(element, RN_ORDER_TIME);
        RnOrder order = rn_order_to(minds, rn_choice_index(element, RN_DO),
                                    rn_graph_find(graph, rn_symbol(element, RN_DESTINATION)));
        order.element = element;
        order.signal = rn_symbol(element, RN_ON_SIGNAL);
        order.who = rn_graph_find(graph, rn_symbol(element, RN_WHO));
        order.duration = seconds ? rn_wait_ticks(seconds->number) : RN_NONE;
        bool lacks_node =
            order.node == RN_NONE && (order.kind == RN_ORDER_GO || order.kind == RN_ORDER_ROUTE);
        bool lacks_enemy = order.who == RN_NONE && rn_value(element, RN_WHO);
        if (!lacks_node && !lacks_enemy)
            minds->orders[minds->order_count++] = order;
    }
    return true;
}

void rn_take_route(const RnAgent *agent, int32_t node) {
    RnSeat *seat = &agent->all->riding->seats[agent->index];
    seat->rider = rn_rider_from(node, &seat->pacing, &agent->all->riding->rails);
    seat->offset = 0;
    rn_take_home_from_rails(agent);
    agent->mind->routed = true;
}

static void give(const RnAgent *agent, const RnOrder *order, int32_t index) {
    RnMind *mind = agent->mind;
    rn_stop_coasting(&agent->body->course);
    bool travels = order->kind == RN_ORDER_GO || order->kind == RN_ORDER_ROUTE;
    if (travels && agent->body->mover->fixed)
        return;
    mind->order = order->kind == RN_ORDER_RESUME ? RN_NONE : index;
    mind->order_ends =
        travels || order->duration == RN_NONE ? RN_NONE : agent->field->tick + order->duration;
    if (travels)
        rn_stand_down(agent, RONDA_REASON_ORDER);
    if (order->kind == RN_ORDER_ROUTE)
        rn_take_route(agent, order->node);
}

/* Unlike a noise, this ends a fight. It is then only a search, which anything may interrupt. */
static void investigate(const RnAgent *agent, RnPlace place) {
    RnMind *mind = agent->mind;
    if (rn_is_fighting(mind->state) || mind->state == RONDA_STATE_SEARCH)
        rn_stand_down(agent, RONDA_REASON_ORDER);
    mind->order = RN_NONE;
    mind->alarm = RONDA_REASON_ORDER;
    agent->fight->suspected = place;
    agent->fight->has_suspected = true;
}

void rn_order_give(const RnAgent *agent, RnOrder order) {
    agent->mind->own_order = order;
    if (order.kind == RN_ORDER_INVESTIGATE)
        investigate(agent, order.place);
    else
        give(agent, &order, RN_OWN_ORDER);
}

void rn_orders_signal(RnMinds *minds, RnSymbol signal) {
    int32_t count = minds->riding->count;
    RN_EACH_BIT (i, &minds->begun)
        if (minds->field.bodies.items[i].present)
            minds->minds[i].woken |=
                rn_profile_value(minds->minds[i].profile, RN_WAKE_ON) == signal;
    for (int32_t k = 0; k < minds->order_count; k++) {
        const RnOrder *order = &minds->orders[k];
        for (int32_t i = 0; order->signal == signal && i < count; i++) {
            if ((order->who != RN_NONE && order->who != minds->identities[i].spawn) ||
                !rn_is_alive(&minds->field.bodies.items[i]))
                continue;
            RnAgent agent = rn_agent(minds, i);
            give(&agent, order, k);
        }
    }
}

void rn_order_expire(const RnAgent *agent) {
    if (agent->mind->order_ends != RN_NONE && agent->field->tick >= agent->mind->order_ends)
        agent->mind->order = RN_NONE;
}

bool rn_order_travel(const RnAgent *agent, RnIntent *intent) {
    RnMind *mind = agent->mind;
    if (rn_order_is(agent, RN_ORDER_ROUTE)) {
        intent->wish.motion = RONDA_MOTION_PATROL;
        return true;
    }
    if (!rn_order_is(agent, RN_ORDER_GO))
        return false;
    const RnOrder *order = rn_order_of(agent);
    RnPlace place = order->place;
    rn_act_walk(intent, place);
    bool there =
        rn_same(mind->follower.goal.position, place.position) && rn_path_is_over(&mind->follower);
    if (there)
        intent->wish.facing = order->facing;
    if (there && mind->order_ends == RN_NONE && order->duration != RN_NONE)
        mind->order_ends = agent->field->tick + order->duration;
    return true;
}
