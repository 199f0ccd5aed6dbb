/* Evidence: a dead ally, or a door that stands open though the level starts it shut. The first to
 * see a piece searches there, and is wary for a while. */
#pragma once

#include "mind/mind.h"

/* In ticks. A world begins at tick -1, when nobody has any. */
static inline int64_t rn_wary_left(const RnMinds *minds, const RnMind *mind) {
    int64_t left = mind->wary_until - (minds->field.tick - mind->behind);
    return mind->wary_until && left > 0 && mind->state != RONDA_STATE_DEAD ? left : 0;
}

static inline bool rn_is_wary(const RnAgent *agent) {
    return rn_wary_left(agent->all, agent->mind);
}

/* Multiplies how far it sees, and how fast it notices. */
static inline double rn_wariness(const RnAgent *agent) {
    return rn_is_wary(agent) ? rn_setting_of(agent, RN_WARY_FACTOR) : 1;
}

static inline void rn_make_wary(const RnAgent *agent) {
    agent->mind->wary_until = agent->tick + rn_ticks_of(agent, RN_WARY_TIME);
}

static inline bool rn_is_corpse(const RnMinds *minds, int32_t enemy) {
    return minds->states[enemy] == RONDA_STATE_DEAD && minds->field.bodies.items[enemy].present;
}

static inline bool rn_is_found(const RnMinds *minds, int32_t enemy) {
    return rn_is_corpse(minds, enemy) && !rn_has_bit(&minds->unfound, enemy);
}

/* Works out `evidence_reach`, after any change to what enemies sense. */
void rn_evidence_measure(RnMinds *minds);

/* Before the turns: shows each piece to those around it, asleep or not. */
void rn_evidence_show(RnMinds *minds);
