/* Orders from the level, which outrank an enemy's state. */
#pragma once

#include "mind/acts.h"

/* In the order of the table's choices. */
typedef enum RnOrderKind {
    RN_ORDER_HOLD,
    RN_ORDER_GO,
    RN_ORDER_PAUSE,
    RN_ORDER_ROUTE,
    RN_ORDER_RESUME,
    RN_ORDER_INVESTIGATE, /* Only a game gives this one. */
} RnOrderKind;

/* False when out of memory. */
bool rn_orders_build(RnMinds *minds);

/* Wakes those who wait for a signal, and gives the orders that it stands for. */
void rn_orders_signal(RnMinds *minds, RnSymbol signal);

/* An order of a kind that leads to a node, if it has one. */
RnOrder rn_order_to(const RnMinds *minds, RnOrderKind kind, int32_t node);

/* Gives an enemy one of the game's. */
void rn_order_give(const RnAgent *agent, RnOrder order);

/* Makes the route of a node its own, to be taken up there. It is off the rails. */
void rn_take_route(const RnAgent *agent, int32_t node);

/* NULL if it has none. */
static inline const RnOrder *rn_order_of(const RnAgent *agent) {
    int32_t order = agent->mind->order;
    return order == RN_NONE        ? NULL
           : order == RN_OWN_ORDER ? &agent->mind->own_order
                                   : &agent->all->orders[order];
}

static inline bool rn_order_is(const RnAgent *agent, RnOrderKind kind) {
    return agent->mind->order != RN_NONE && rn_order_of(agent)->kind == (int32_t)kind;
}

static inline bool rn_is_paused(const RnAgent *agent) {
    return agent->mind->paused || rn_order_is(agent, RN_ORDER_PAUSE);
}

/* Drops an order whose time is up. */
void rn_order_expire(const RnAgent *agent);

/* Whether it has an order to go somewhere, which then takes the tick. */
bool rn_order_travel(const RnAgent *agent, RnIntent *intent);
