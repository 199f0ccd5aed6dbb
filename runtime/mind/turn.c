/* An enemy's turn, step by step. */
#include "mind/turn.h"

#include "base/haste.h"
#include "mind/acts.h"
#include "mind/boss.h"
#include "mind/orders.h"
#include "mind/pool.h"
#include "mind/relief.h"
#include "mind/states.h"
#include "mind/threat.h"

int64_t rn_mind_start_tick(const RnMind *mind) {
    int64_t delay = rn_tuned_ticks(mind->profile, RN_START_DELAY);
    return !delay && rn_tuned(mind->profile, RN_WAKE_ON) ? RN_NONE : delay;
}

void rn_mind_begin(RnMinds *minds, int32_t enemy, const RnBreed *breed) {
    RnSelf self = rn_self(minds, enemy);
    *self.mind = (RnMind){.breed = breed,
                          .state = RONDA_STATE_PATROL,
                          .claim = RONDA_CLAIM_STATE,
                          .routed = true,
                          .order = RN_NONE,
                          .leaf = RN_NONE,
                          .master = RN_NONE,
                          .threats = self.mind->threats,
                          .shunned = RN_NONE,
                          .fight = rn_no_fight};
    self.fight->arms.raised = breed->phases[0].carried[0];
    rn_retune(&self);
    rn_threat_clear(&self);
    const RnRiding *riding = minds->riding;
    *self.body = (RnBody){.place = {riding->positions[enemy], riding->layers[enemy]},
                          .facing = riding->facings[enemy],
                          .health = rn_own(&self, RN_HEALTH),
                          .full_health = rn_own(&self, RN_HEALTH),
                          .radius = rn_own(&self, RN_RADIUS),
                          .faction = self.body->faction,
                          .handle = riding->handles[enemy],
                          .present = true,
                          .name = minds->identities[enemy].id};
    self.mind->home = self.body->place;
    rn_relief_begin(&self);
    minds->states[enemy] = RONDA_STATE_PATROL;
}

static void run_timers(const RnSelf *self) {
    RnMind *mind = self->mind;
    if (self->field->tick > 0)
        rn_body_tick(self->field, self->index, rn_own(self, RN_REGENERATION));
    if (mind->state == RONDA_STATE_STAGGER && self->tick >= mind->stagger_ends)
        rn_change_state(self, mind->before_stagger, RONDA_REASON_RECOVERED);
    if (self->fight->grudge != RN_NONE && !rn_is_alive(rn_body(self, self->fight->grudge)))
        self->fight->grudge = RN_NONE;
    if (self->fight->began)
        rn_boss_watch_clock(self);
    if (mind->threats != RN_NONE)
        rn_threat_decay(self);
}

static void use_weapon(const RnSelf *self, bool attacks) {
    RnFight *fight = self->fight;
    if (!attacks && !fight->arms.burst_left)
        return;
    RnBearer bearer = rn_bearer(self);
    if (attacks && fight->sees && rn_arms_ready(&fight->arms, &bearer) &&
        rn_arms_reach(self->field, &fight->arms, &bearer, fight->target))
        rn_arms_begin(&fight->arms, &bearer);
    if (!fight->arms.lunge_left && fight->sees) {
        fight->arms.victim = fight->target;
        fight->arms.aim = fight->seen.position;
    }
    rn_arms_strike(self->field, &fight->arms, &bearer);
}

static void sit_out(const RnSelf *self) {
    if (rn_is_riding(self))
        rn_riding_stall(self->all->riding, self->index, self->field->tick);
    self->body->velocity = (RondaVector){0};
    self->mind->behind += rn_is_alive(self->body);
    rn_pool_fade(self);
}

static bool is_far_from_players(const RnSelf *self) {
    double near =
        rn_max(rn_own(self, RN_THINK_RADIUS), rn_sensing_range(self, self->field->player_radius));
    for (int32_t i = self->field->first_player; i < self->field->bodies.count; i++)
        if (rn_is_alive(rn_body(self, i)) && rn_range_to(self, i) <= near)
            return false;
    return true;
}

/* Whether it goes on with its patrol unthinking. Neighbours think on different ticks. */
static bool dozes(const RnSelf *self) {
    const RnMind *mind = self->mind;
    if (rn_own(self, RN_THINK_EVERY) == 0 || mind->busy || mind->alarm || mind->order != RN_NONE ||
        (mind->state != RONDA_STATE_PATROL && mind->state != RONDA_STATE_RETURN) ||
        self->fight->awareness > 0 || self->fight->grudge != RN_NONE)
        return false;
    int64_t every = rn_own_ticks(self, RN_THINK_EVERY);
    return every > 1 && (self->field->tick + self->index) % every && is_far_from_players(self);
}

/* A mind is too large a stride for the processor to see coming. The rails need little of one. */
static void fetch_ahead(const RnMinds *minds, int32_t i) {
    if (i >= minds->riding->count || minds->states[i] == RONDA_STATE_PATROL)
        return;
    rn_prefetch(&minds->minds[i], offsetof(RnMind, walk.corners[4]));
    rn_prefetch(&minds->field.bodies.items[i], sizeof(RnBody));
    rn_prefetch(&minds->riding->seats[i].parked, 1);
}

void rn_mind_take_turn(RnMinds *minds, int32_t enemy) {
    fetch_ahead(minds, enemy + 2);
    RnSelf self = rn_self(minds, enemy);
    RnMind *mind = self.mind;
    if (mind->order != RN_NONE)
        rn_order_expire(&self);
    bool paused = rn_is_paused(&self);
    if (!paused && rn_is_alive(self.body))
        run_timers(&self);
    if (paused || !rn_is_alive(self.body)) {
        sit_out(&self);
        return;
    }
    if (dozes(&self)) {
        rn_move(&self,
                &(RnIntent){.wish = {.motion = RONDA_MOTION_PATROL, .pace = 1, .facing = NAN}});
        return;
    }
    rn_choose_weapon(&self);
    if (mind->state != RONDA_STATE_STAGGER)
        rn_judge(&self);
    RnIntent intent = rn_decide(&self);
    mind->busy = intent.wish.motion != RONDA_MOTION_PATROL || intent.holds || intent.wish.attack;
    rn_move(&self, &intent);
    if (mind->state == RONDA_STATE_SEARCH)
        rn_search_watch_clock(&self, &intent);
    use_weapon(&self, intent.wish.attack);
}
