/* What reaches a mind between its turns: wounds, healing, noises, calls and shots in the air. */
#include "base/hash.h"
#include "mind/boss.h"
#include "mind/known.h"
#include "mind/orders.h"
#include "mind/states.h"
#include "mind/threat.h"
#include "mind/turn.h"
#include "scene/noise.h"

enum {
    WARNING_TICKS = 24, /* How long before a shot arrives it can be seen coming. */
    GRUDGE_TICKS = 120,
    FOOTFALL_TICKS = 20, /* How often footsteps turn one that is searching already. */
};

void rn_suspect(const RnAgent *agent, RnPlace place, RondaReason reason) {
    agent->fight->suspected = place;
    agent->fight->has_suspected = true;
    agent->fight->suspicion_is_newer = false;
    agent->mind->alarm = reason;
}

static void die(const RnAgent *agent) {
    rn_leave_rails(agent);
    rn_forget_fight(agent);
    agent->mind->order = RN_NONE;
    rn_change_state(agent, RONDA_STATE_DEAD, RONDA_REASON_NO_HEALTH);
    rn_set_bit(&agent->all->unfound, agent->index);
}

static void stagger(const RnAgent *agent) {
    RnMind *mind = agent->mind;
    if (mind->state != RONDA_STATE_STAGGER)
        mind->before_stagger = mind->state;
    mind->stagger_ends = agent->tick + rn_ticks_of(agent, RN_STAGGER_TIME);
    agent->fight->arms.burst_left = agent->fight->arms.lunge_left = agent->fight->dodge_left = 0;
    rn_change_state(agent, RONDA_STATE_STAGGER, RONDA_REASON_HEAVY_HIT);
}

/* Two who hurt it by turns would swing it back and forth. So once it has turned from one to
 * another, it keeps to that one for as long as that one keeps hurting it. */
static void bear_grudge(const RnAgent *agent, int32_t by) {
    RnFight *fight = agent->fight;
    bool pursued = fight->grudge != RN_NONE && rn_is_valid_target(agent, fight->grudge);
    bool held = pursued && agent->tick < fight->grudge_holds;
    bool turns = by != fight->grudge;
    if (turns && held)
        return;
    fight->grudge_holds = held || (turns && pursued) ? agent->tick + GRUDGE_TICKS : 0;
    fight->grudge = by;
}

/* It does not search for one that it sees and lets be, nor for the one that it has just left past
 * its leash: it would turn back with every hit. */
static void blame(const RnAgent *agent, const RnWound *wound) {
    RnFight *fight = agent->fight;
    const RnMind *mind = agent->mind;
    int32_t by = wound->by;
    if (!rn_setting_of(agent, RN_GRUDGES) && !rn_is_hostile(agent, by))
        return;
    bool beyond = rn_past_leash(agent, by);
    if (!beyond) {
        if (fight->target == RN_NONE || fight->target == by || rn_can_get_at(agent, by))
            bear_grudge(agent, by);
        rn_set_known(agent, by, true);
        rn_threat_add(agent, by, wound->amount);
    }
    bool left_behind = beyond && mind->ignored == by && mind->state == RONDA_STATE_RETURN;
    if (left_behind || ((beyond || rn_is_ignored(agent, by)) && rn_in_view(agent, by)))
        return;
    rn_suspect(agent, rn_within_leash(agent, rn_body(agent, by)->place), RONDA_REASON_WOUND);
    fight->suspicion_is_newer = by == fight->target;
}

static void suffer(const RnAgent *agent, const RnWound *wound) {
    rn_stop_coasting(&agent->body->course);
    if (agent->mind->state == RONDA_STATE_DEAD)
        return;
    if (agent->body->health <= 0) {
        die(agent);
        return;
    }
    if (wound->by != RN_NONE)
        blame(agent, wound);
    else if (wound->sudden)
        rn_suspect(agent, agent->body->place, RONDA_REASON_WOUND);
    rn_boss_watch_health(agent);
    double heavy = rn_setting_of(agent, RN_STAGGER_AT);
    if (wound->sudden && heavy > 0 && wound->amount >= heavy)
        stagger(agent);
}

static void resent_healing(RnMinds *minds, const RnWound *healing) {
    if (healing->by == RN_NONE || !minds->threat_rows ||
        !rn_is_alive(&minds->field.bodies.items[healing->by]))
        return;
    RN_EACH_BIT (i, &minds->field.nearby.awake) {
        RnAgent agent = rn_agent(minds, i);
        if (rn_is_alive(agent.body) && rn_threat_entry(&agent, healing->victim) &&
            (rn_is_hostile(&agent, healing->by) || rn_threat_entry(&agent, healing->by)))
            rn_threat_add(&agent, healing->by,
                          -healing->amount * rn_setting_of(&agent, RN_THREAT_HEAL));
    }
}

void rn_minds_react(RnMinds *minds) {
    RnField *field = &minds->field;
    for (int32_t i = 0; i < field->wounds.count; i++) {
        const RnWound *wound = &field->wounds.items[i];
        if (wound->amount < 0) {
            resent_healing(minds, wound);
        } else if (rn_is_enemy(field, wound->victim)) {
            RnAgent agent = rn_agent(minds, wound->victim);
            suffer(&agent, wound);
        }
    }
    field->wounds.count = 0;
}

/* A call is for allies, and a player's footsteps concern only those who are against it. */
static bool heeds(const RnMinds *minds, int32_t hearer, int32_t source) {
    const RnField *field = &minds->field;
    if (hearer == source || minds->identities[hearer].archetype->mover.fixed)
        return false;
    if (source == RN_NONE)
        return true;
    bool hostile = rn_factions_hostile(field, field->nearby.factions[hearer],
                                       field->bodies.items[source].faction);
    if (rn_is_enemy(field, source))
        return !hostile;
    return hostile &&
           (minds->states[hearer] != RONDA_STATE_SEARCH || field->tick % FOOTFALL_TICKS == 0);
}

void rn_minds_alarm(RnMinds *minds, RnPlace centre, double radius, RnPlace place, int32_t source) {
    RnField *field = &minds->field;
    bool is_call = source != RN_NONE && rn_is_enemy(field, source);
    RnBodyList near = rn_enemies_in(field, rn_box_around(centre.position, radius));
    for (const int32_t *hearer = near.bodies; hearer < near.bodies + near.count; hearer++) {
        if (!heeds(minds, *hearer, source) ||
            rn_places_apart(rn_riding_place(minds->riding, *hearer), centre) > radius)
            continue;
        RnAgent agent = rn_agent(minds, *hearer);
        if (!rn_is_alive(agent.body) || agent.body->place.layer != centre.layer ||
            rn_is_fighting(agent.mind->state) || rn_is_paused(&agent))
            continue;
        double ears = rn_eye_height_of(agent.mind->profile, agent.body->mover);
        if (is_call || rn_hears(&field->overlay, rn_riding_place(minds->riding, *hearer), ears,
                                centre, radius))
            rn_suspect(&agent, place, is_call ? RONDA_REASON_CALL : RONDA_REASON_NOISE);
    }
}

/* One that comes straight down has no side to step to. */
static bool passes_at_height(const RnAgent *agent, const RnMissile *missile) {
    const RnBody *body = agent->body;
    double ticks = rn_distance(missile->place.position, body->place.position) /
                   rn_length(rn_on_plan(missile->step));
    double low = missile->place.z + missile->step.z * ticks;
    double high = low + rn_max(missile->lift + missile->lift_step * ticks, 0);
    return isfinite(ticks) && low <= body->place.z + body->mover->height && high >= body->place.z;
}

static void flinch(const RnAgent *agent, const RnMissile *missile, RnSegment flight) {
    RondaVector here = agent->body->place.position;
    RondaVector step = rn_on_plan(missile->step);
    if (rn_setting_of(agent, RN_DODGE) == 0 || agent->fight->dodge_left || rn_is_riding(agent) ||
        agent->body->mover->fixed || agent->mind->state == RONDA_STATE_IDLE ||
        agent->mind->state == RONDA_STATE_STAGGER || missile->payload.by == agent->index ||
        missile->place.layer != agent->body->place.layer ||
        rn_distance(rn_segment_nearest(flight, here), here) > agent->body->radius ||
        !passes_at_height(agent, missile))
        return;
    uint64_t dice = rn_hash_word(missile->dice, (uint64_t)agent->index);
    if (rn_hash_share(dice) >= rn_setting_of(agent, RN_DODGE))
        return;
    double offset = rn_cross(step, rn_subtract(here, flight.from));
    double side = offset > 0 || (offset == 0 && dice & 1) ? 1 : -1;
    agent->fight->dodge = rn_scale((RondaVector){-step.y, step.x}, side / rn_length(step));
    agent->fight->dodge_left = WARNING_TICKS;
    rn_stop_coasting(&agent->body->course);
}

void rn_minds_flinch(RnMinds *minds) {
    RnField *field = &minds->field;
    for (int32_t i = 0; minds->anyone_dodges && i < field->missiles.count; i++) {
        const RnMissile *missile = &field->missiles.items[i];
        RondaVector from = missile->place.position;
        RnSegment flight = {from, rn_add(from, rn_scale(rn_on_plan(missile->step), WARNING_TICKS))};
        RnBodyList near =
            rn_enemies_in(field, rn_box_grow(rn_box_of(from, flight.to), field->nearby.widest));
        for (int32_t k = 0; k < near.count; k++) {
            RnAgent agent = rn_agent(minds, near.bodies[k]);
            if (rn_is_alive(agent.body))
                flinch(&agent, missile, flight);
        }
    }
}
