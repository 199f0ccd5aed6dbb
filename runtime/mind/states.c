/* The states, and every rule that leads from one to another. */
#include "mind/states.h"

#include "mind/boss.h"
#include "mind/orders.h"
#include "mind/threat.h"
#include "mind/turn.h"

enum {
    PATIENCE_TICKS = 30, /* With a target in view and no way to it. */
    SHUN_TICKS = 60,
    SAFE_TICKS = 120, /* Beyond its memory, before one that flees feels safe. */
};

/* How far past a limit a target must be for that to count at once. */
static const double clearly = 1.25;

const RnFight rn_no_fight = {.target = RN_NONE, .grudge = RN_NONE, .quarry = RN_NONE};

void rn_change_state(const RnSelf *self, RondaState state, RondaReason reason) {
    RnMind *mind = self->mind;
    if (mind->state == state)
        return;
    rn_tell(self,
            (RondaEvent){
                .type = RONDA_EVENT_STATE, .from = mind->state, .to = state, .reason = reason});
    self->all->states[self->index] = mind->state = state;
    mind->reason = reason;
    mind->changed = self->tick;
    if (!mind->walk.leaping)
        mind->walk.progress = RN_UNPLANNED;
}

void rn_leave_rails(const RnSelf *self) {
    if (!rn_is_riding(self))
        return;
    rn_riding_park(self->all->riding, self->index);
    self->mind->home = self->body->place;
}

void rn_wake(const RnSelf *self, RondaState state, RondaReason reason) {
    rn_leave_rails(self);
    if (!self->fight->began && rn_is_fighting(state))
        self->fight->began = self->tick + 1;
    self->fight->awareness = 0;
    rn_change_state(self, state, reason);
}

void rn_forget_fight(const RnSelf *self) {
    rn_set_target(self, (RnPick){RN_NONE, RONDA_CHOICE_NONE, false});
    rn_threat_clear(self);
    *self->fight = rn_no_fight;
    self->fight->arms.raised = self->mind->breed->phases[0].carried[0];
    rn_retune(self);
}

void rn_stand_down(const RnSelf *self, RondaReason reason) {
    rn_leave_rails(self);
    if (self->fight->phase)
        rn_boss_dismiss_minions(self);
    rn_forget_fight(self);
    if (rn_own(self, RN_RESTORE) || self->mind->breed->phase_count > 1) {
        self->body->health = self->body->full_health;
        self->body->bleeding = 0;
    }
    rn_change_state(self, RONDA_STATE_RETURN, reason);
}

static void give_up(const RnSelf *self, RondaReason reason) {
    self->mind->shunned = self->fight->target;
    self->mind->shunned_until = self->tick + SHUN_TICKS;
    self->mind->shunned_for_way = reason == RONDA_REASON_UNREACHABLE;
    rn_stand_down(self, reason);
}

static void begin_search(const RnSelf *self, RnPlace place, RondaReason reason) {
    self->fight->search = (RnSearch){.place = place};
    self->fight->sees = false;
    rn_wake(self, RONDA_STATE_SEARCH, reason);
}

/* Why it would run, or RONDA_REASON_RALLIED if it would fight. */
static RondaReason weigh_flight(const RnSelf *self) {
    RnBearer bearer = rn_bearer(self);
    double line = rn_own(self, RN_FLEE_BELOW);
    if (self->mind->state == RONDA_STATE_FLEE && line > 0)
        line = rn_min(line + rn_own(self, RN_FLEE_MARGIN), 1);
    if (rn_own(self, RN_COWARD))
        return RONDA_REASON_COWARD;
    if (self->body->health < line * self->body->full_health)
        return RONDA_REASON_BADLY_HURT;
    return rn_arms_usable(&self->fight->arms, &bearer) ? RONDA_REASON_RALLIED
                                                       : RONDA_REASON_UNARMED;
}

void rn_choose_weapon(const RnSelf *self) {
    RnFight *fight = self->fight;
    if (self->mind->breed->weapon_count == 1 || (fight->target == RN_NONE && !fight->phase))
        return;
    RnBearer bearer = rn_bearer(self);
    double distance = fight->sees ? rn_range_to(self, fight->target) : INFINITY;
    rn_arms_choose(&fight->arms, &bearer, distance, self->tick);
    rn_retune(self);
}

bool rn_in_reach(const RnSelf *self) {
    RnBearer bearer = rn_bearer(self);
    return self->fight->sees &&
           rn_arms_reach(self->field, &self->fight->arms, &bearer, self->fight->target);
}

void rn_engage(const RnSelf *self, RnPick pick, RondaReason reason) {
    RondaReason flight = weigh_flight(self);
    bool fights = flight == RONDA_REASON_RALLIED;
    rn_wake(self, fights ? RONDA_STATE_CHASE : RONDA_STATE_FLEE, fights ? reason : flight);
    rn_set_target(self, self->mind->threats == RN_NONE ? pick : rn_threat_pick(self, pick));
    self->fight->contact = self->tick;
    if (pick.in_view && rn_own(self, RN_CALL_RADIUS) > 0)
        rn_minds_alarm(self->all, self->body->place, rn_own(self, RN_CALL_RADIUS),
                       rn_body(self, pick.body)->place, self->index);
}

/* Awareness fills four times as fast up close as at the limit of sight, and drains at half the
 * slowest rate. One that is already fighting, or has just been hurt, needs none. */
static bool notices(const RnSelf *self, RnPick pick) {
    RnFight *fight = self->fight;
    double ticks = rn_own(self, RN_NOTICE_TIME) * RONDA_TICKS_PER_SECOND;
    if (pick.body == RN_NONE) {
        if (fight->awareness > 0)
            fight->awareness = rn_max(0, fight->awareness - 0.5 / ticks);
        return false;
    }
    if (ticks <= 1 || fight->began || pick.choice == RONDA_CHOICE_HURT_IT)
        return true;
    double range = rn_max(rn_own(self, RN_SIGHT_RANGE), rn_own(self, RN_AGGRO_RADIUS));
    double far = range > 0 ? rn_range_to(self, pick.body) / range : 0;
    fight->awareness += 1 / (ticks * (0.25 + 0.75 * far));
    return fight->awareness >= 1 - 1e-9;
}

static void judge_idle(const RnSelf *self) {
    RnMind *mind = self->mind;
    int64_t start = rn_mind_start_tick(mind);
    if (!mind->routed || (!mind->woken && (start == RN_NONE || self->tick < start)))
        return;
    rn_change_state(self, RONDA_STATE_PATROL,
                    mind->woken ? RONDA_REASON_SIGNAL : RONDA_REASON_DELAY_OVER);
    rn_riding_board(self->all->riding, self->index, self->tick, self->field->events);
}

static void judge_search(const RnSelf *self) {
    const RnFight *fight = self->fight;
    bool has_target = fight->target != RN_NONE;
    if (self->tick - self->mind->changed < RN_SETTLE_TICKS)
        return;
    if (has_target && !rn_is_alive(rn_body(self, fight->target)))
        rn_stand_down(self, RONDA_REASON_TARGET_GONE);
    else if (has_target && rn_past_leash(self, fight->target))
        give_up(self, RONDA_REASON_LEASH);
    else if (has_target && rn_threat_is_spent(self))
        rn_stand_down(self, RONDA_REASON_THREAT_DECAYED);
    else if (fight->search.stage == self->mind->breed->stage_count ||
             (fight->search.ends && self->tick >= fight->search.ends))
        rn_stand_down(self, RONDA_REASON_SEARCH_OVER);
}

static void judge_calm(const RnSelf *self, RondaReason alarm) {
    RnPick pick = rn_pick_target(self);
    if (notices(self, pick))
        rn_engage(self, pick, RONDA_REASON_NOTICED);
    else if (alarm)
        begin_search(self, self->fight->suspected, alarm);
    else if (self->mind->state == RONDA_STATE_IDLE)
        judge_idle(self);
    else if (self->mind->state == RONDA_STATE_SEARCH)
        judge_search(self);
}

/* With its back turned it still knows whether its pursuer could see it. */
static void judge_flight(const RnSelf *self) {
    RnFight *fight = self->fight;
    RnPlace pursuer = rn_body(self, fight->target)->place;
    double range = rn_range_to(self, fight->target);
    if (pursuer.layer == self->body->place.layer &&
        (range <= clearly * rn_own(self, RN_AGGRO_RADIUS) ||
         (range <= clearly * rn_own(self, RN_SIGHT_RANGE) &&
          !rn_field_blocks(self->field, RN_STOPS_EYES, self->body->place, pursuer.position))))
        fight->contact = fight->stirred = self->tick;
    if (self->tick - fight->contact > rn_own_ticks(self, RN_MEMORY) + SAFE_TICKS)
        rn_stand_down(self, RONDA_REASON_SAFE);
}

static void judge_pursuit(const RnSelf *self) {
    RnFight *fight = self->fight;
    const RnMind *mind = self->mind;
    bool settled = self->tick - mind->changed >= RN_SETTLE_TICKS;
    bool in_reach = rn_in_reach(self);
    bool stuck = mind->walk.progress == RN_NO_WAY || mind->walk.progress == RN_ARRIVED;
    fight->reached = in_reach ? self->tick : fight->reached;
    fight->thwarted = fight->sees && !in_reach && stuck ? fight->thwarted + 1 : 0;

    if (in_reach) {
        if (settled || mind->reason != RONDA_REASON_OUT_OF_REACH)
            rn_change_state(self, RONDA_STATE_ATTACK, RONDA_REASON_IN_REACH);
    } else if (fight->thwarted > PATIENCE_TICKS) {
        give_up(self, RONDA_REASON_UNREACHABLE);
    } else if (settled && self->tick - fight->contact > rn_own_ticks(self, RN_MEMORY)) {
        begin_search(self, fight->has_seen ? fight->seen : fight->suspected, RONDA_REASON_LOST);
    } else if (mind->state == RONDA_STATE_ATTACK &&
               (self->tick - fight->reached >= RN_SETTLE_TICKS ||
                rn_range_to(self, fight->target) > clearly * rn_own(self, RN_ATTACK_RANGE))) {
        rn_change_state(self, RONDA_STATE_CHASE, RONDA_REASON_OUT_OF_REACH);
    }
}

static void judge_fight(const RnSelf *self) {
    RnPick pick = rn_pick_target(self);
    if (pick.body == RN_NONE) {
        bool lives = rn_is_alive(rn_body(self, self->fight->target));
        rn_stand_down(self, lives ? RONDA_REASON_THREAT_DECAYED : RONDA_REASON_TARGET_GONE);
        return;
    }
    rn_set_target(self, pick);
    RondaReason flight = weigh_flight(self);
    bool flees = self->mind->state == RONDA_STATE_FLEE;
    if (rn_past_leash(self, pick.body))
        give_up(self, RONDA_REASON_LEASH);
    else if (flees == (flight == RONDA_REASON_RALLIED))
        rn_change_state(self, flees ? RONDA_STATE_CHASE : RONDA_STATE_FLEE, flight);
    else if (flees)
        judge_flight(self);
    else
        judge_pursuit(self);
}

void rn_judge(const RnSelf *self) {
    RondaReason alarm = self->mind->alarm;
    self->mind->alarm = 0;
    if (rn_order_is(self, RN_ORDER_GO) || rn_order_is(self, RN_ORDER_ROUTE))
        return;
    if (rn_is_fighting(self->mind->state))
        judge_fight(self);
    else
        judge_calm(self, alarm);
}
