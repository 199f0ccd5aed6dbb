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
} RnOrderKind;

/* False when out of memory. */
bool rn_orders_build(RnMinds *minds);

/* Wakes those who wait for a signal, and gives the orders that it stands for. */
void rn_orders_signal(RnMinds *minds, RnSymbol signal);

static inline bool rn_order_is(const RnAgent *agent, RnOrderKind kind) {
    return agent->mind->order != RN_NONE &&
           agent->all->orders[agent->mind->order].kind == (int32_t)kind;
}

static inline bool rn_is_paused(const RnAgent *agent) {
    return agent->mind->paused || rn_order_is(agent, RN_ORDER_PAUSE);
}

/* Drops an order whose time is up. */
void rn_order_expire(const RnAgent *agent);

/* Whether it has an order to go somewhere, which then takes the tick. */
bool rn_order_travel(const RnAgent *agent, RnIntent *intent);
