/* What reaches a mind between its turns: wounds, healing, noises, calls and shots in the air. */
#include "base/hash.h"
#include "mind/boss.h"
#include "mind/orders.h"
#include "mind/states.h"
#include "mind/threat.h"
#include "mind/turn.h"

enum {
    WARNING_TICKS = 24, /* How long before a shot arrives it can be seen coming. */
};

static void suspect(const RnSelf *self, RnPlace place, RondaReason reason) {
    self->fight->suspected = place;
    self->fight->has_suspected = true;
    self->fight->suspicion_is_newer = false;
    self->mind->alarm = reason;
}

static void die(const RnSelf *self) {
    rn_leave_rails(self);
    rn_forget_fight(self);
    self->mind->order = RN_NONE;
    rn_change_state(self, RONDA_STATE_DEAD, RONDA_REASON_NO_HEALTH);
}

static void stagger(const RnSelf *self) {
    RnMind *mind = self->mind;
    if (mind->state != RONDA_STATE_STAGGER)
        mind->before_stagger = mind->state;
    mind->stagger_ends = self->tick + rn_own_ticks(self, RN_STAGGER_TIME);
    self->fight->arms.burst_left = self->fight->arms.lunge_left = self->fight->dodge_left = 0;
    rn_change_state(self, RONDA_STATE_STAGGER, RONDA_REASON_HEAVY_HIT);
}

static bool is_foe(const RnSelf *self, int32_t body) {
    return rn_factions_hostile(self->field, self->body->faction, rn_body(self, body)->faction);
}

/* It does not search for one that it sees and lets be, nor for the one that it has just left past
 * its leash: it would turn back with every hit. */
static void blame(const RnSelf *self, const RnWound *wound) {
    RnFight *fight = self->fight;
    const RnMind *mind = self->mind;
    int32_t by = wound->by;
    if (!rn_own(self, RN_GRUDGES) && !is_foe(self, by))
        return;
    bool beyond = rn_past_leash(self, by);
    if (!beyond) {
        if (fight->target == RN_NONE || fight->target == by || rn_can_get_at(self, by))
            fight->grudge = by;
        rn_know_of(self, by);
        rn_threat_add(self, by, wound->amount);
    }
    bool left_behind = beyond && mind->shunned == by && mind->state == RONDA_STATE_RETURN;
    if (left_behind || ((beyond || rn_is_shunned(self, by)) && rn_in_view(self, by)))
        return;
    suspect(self, rn_within_leash(self, rn_body(self, by)->place), RONDA_REASON_WOUND);
    fight->suspicion_is_newer = by == fight->target;
}

static void suffer(const RnSelf *self, const RnWound *wound) {
    if (self->mind->state == RONDA_STATE_DEAD)
        return;
    if (self->body->health <= 0) {
        die(self);
        return;
    }
    if (wound->by != RN_NONE)
        blame(self, wound);
    else if (wound->sudden)
        suspect(self, self->body->place, RONDA_REASON_WOUND);
    rn_boss_watch_health(self);
    double heavy = rn_own(self, RN_STAGGER_AT);
    if (wound->sudden && heavy > 0 && wound->amount >= heavy)
        stagger(self);
}

static void resent_healing(RnMinds *minds, const RnWound *healing) {
    if (healing->by == RN_NONE || !minds->threat_rows ||
        !rn_is_alive(&minds->field.bodies.items[healing->by]))
        return;
    RN_EACH_BIT (i, &minds->field.nearby.awake) {
        RnSelf self = rn_self(minds, i);
        if (rn_is_alive(self.body) && rn_threat_entry(&self, healing->victim) &&
            (is_foe(&self, healing->by) || rn_threat_entry(&self, healing->by)))
            rn_threat_add(&self, healing->by, -healing->amount * rn_own(&self, RN_THREAT_HEAL));
    }
}

void rn_minds_feel(RnMinds *minds) {
    RnField *field = &minds->field;
    for (int32_t i = 0; i < field->wounds.count; i++) {
        const RnWound *wound = &field->wounds.items[i];
        if (wound->amount < 0) {
            resent_healing(minds, wound);
        } else if (rn_is_enemy(field, wound->victim)) {
            RnSelf self = rn_self(minds, wound->victim);
            suffer(&self, wound);
        }
    }
    field->wounds.count = 0;
}

void rn_minds_alarm(RnMinds *minds, RnPlace centre, double radius, RnPlace place, int32_t caller) {
    RnField *field = &minds->field;
    RnBodyList near = rn_enemies_in(field, rn_box_around(centre.position, radius));
    for (const int32_t *hearer = near.bodies; hearer < near.bodies + near.count; hearer++) {
        bool heeds =
            caller == RN_NONE ||
            (caller != *hearer && !rn_factions_hostile(field, field->nearby.factions[*hearer],
                                                       field->bodies.items[caller].faction));
        if (!heeds || rn_distance(minds->riding->positions[*hearer], centre.position) > radius)
            continue;
        RnSelf self = rn_self(minds, *hearer);
        if (rn_is_alive(self.body) && self.body->place.layer == centre.layer &&
            !rn_is_fighting(self.mind->state) && !rn_is_paused(&self))
            suspect(&self, place, caller == RN_NONE ? RONDA_REASON_NOISE : RONDA_REASON_CALL);
    }
}

static void flinch(const RnSelf *self, const RnMissile *missile, RnSegment flight) {
    RondaVector here = self->body->place.position;
    if (rn_own(self, RN_DODGE) == 0 || self->fight->dodge_left || rn_is_riding(self) ||
        self->mind->state == RONDA_STATE_IDLE || self->mind->state == RONDA_STATE_STAGGER ||
        missile->charge.by == self->index || missile->place.layer != self->body->place.layer ||
        rn_distance(rn_segment_nearest(flight, here), here) > self->body->radius)
        return;
    uint64_t dice = rn_hash_word(missile->dice, (uint64_t)self->index);
    if (rn_hash_share(dice) >= rn_own(self, RN_DODGE))
        return;
    double offset = rn_cross(missile->step, rn_subtract(here, flight.from));
    double side = offset > 0 || (offset == 0 && dice & 1) ? 1 : -1;
    self->fight->dodge =
        rn_scale((RondaVector){-missile->step.y, missile->step.x}, side / rn_length(missile->step));
    self->fight->dodge_left = WARNING_TICKS;
}

void rn_minds_flinch(RnMinds *minds) {
    RnField *field = &minds->field;
    for (int32_t i = 0; minds->anyone_dodges && i < field->missiles.count; i++) {
        const RnMissile *missile = &field->missiles.items[i];
        RondaVector from = missile->place.position;
        RnSegment flight = {from, rn_add(from, rn_scale(missile->step, WARNING_TICKS))};
        RnBodyList near =
            rn_enemies_in(field, rn_box_grow(rn_box_of(from, flight.to), field->nearby.widest));
        for (int32_t k = 0; k < near.count; k++) {
            RnSelf self = rn_self(minds, near.bodies[k]);
            if (rn_is_alive(self.body))
                flinch(&self, missile, flight);
        }
    }
}
