/* Threat tables, for enemies that pick their targets by them. For any other, these do nothing. */
#pragma once

#include "mind/targets.h"

/* Widens every table to hold this many players. False when out of memory. */
bool rn_threat_reserve(RnMinds *minds, int32_t players);

/* An enemy's table, which is `threat_columns` long; NULL if it keeps none. */
RnThreat *rn_threat_table(const RnMinds *minds, int32_t enemy);

void rn_threat_clear(RnMinds *minds, int32_t enemy);
void rn_threat_add(const RnAgent *agent, int32_t body, double amount);

/* NULL for one who is not in its table. */
const RnThreat *rn_threat_entry(const RnAgent *agent, int32_t body);

/* Passes over an entry until its body is seen or felt again. */
void rn_threat_lose(const RnAgent *agent, int32_t body);

/* Both drop the dead and lower the rest: by an amount, or by a tick's worth after a quiet spell. */
void rn_threat_lower(const RnAgent *agent, double loss);
void rn_threat_decay(const RnAgent *agent);

bool rn_threat_is_spent(const RnAgent *agent);

/* Enters every player in view and `noticed`, and picks the highest that it could go for. */
RnPick rn_threat_pick(const RnAgent *agent, RnPick noticed);
