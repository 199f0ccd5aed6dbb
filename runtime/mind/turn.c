/* An enemy's turn, step by step. */
#include "mind/turn.h"

#include "base/haste.h"
#include "mind/acts.h"
#include "mind/boss.h"
#include "mind/orders.h"
#include "mind/pool.h"
#include "mind/sleep.h"
#include "mind/states.h"
#include "mind/threat.h"

int64_t rn_start_tick(const RnProfile *profile) {
    int64_t delay = rn_tuned_ticks(profile, RN_START_DELAY);
    return !delay && rn_tuned(profile, RN_WAKE_ON) ? RN_NONE : delay;
}

static void set_calm(RnMind *mind, const RnMinds *minds, int32_t enemy) {
    const RnIdentity *identity = &minds->identities[enemy];
    *mind = (RnMind){.breed = identity->breed,
                     .profile = rn_profile_of(minds, enemy),
                     .state = RONDA_STATE_PATROL,
                     .claim = RONDA_CLAIM_STATE,
                     .routed = true,
                     .order = RN_NONE,
                     .order_ends = RN_NONE,
                     .leaf = RN_NONE,
                     .master = RN_NONE,
                     .threats = identity->threats,
                     .shunned = RN_NONE,
                     .fight = rn_no_fight};
    mind->fight.arms.raised = identity->breed->phases[0].carried[0];
}

void rn_mind_begin(RnMinds *minds, int32_t enemy) {
    set_calm(&minds->minds[enemy], minds, enemy);
    rn_set_bit(&minds->begun, enemy);
}

void rn_enemy_reset(RnMinds *minds, int32_t enemy) {
    const RnRiding *riding = minds->riding;
    rn_threat_clear(minds, enemy);
    rn_clear_bit(&minds->begun, enemy);
    const RnProfile *profile = rn_profile_of(minds, enemy);
    minds->field.bodies.items[enemy] = (RnBody){.place = rn_riding_place(riding, enemy),
                                                .mover = &minds->identities[enemy].breed->mover,
                                                .facing = riding->facings[enemy],
                                                .health = rn_tuned(profile, RN_HEALTH),
                                                .full_health = rn_tuned(profile, RN_HEALTH),
                                                .radius = rn_tuned(profile, RN_RADIUS),
                                                .faction = minds->field.nearby.factions[enemy],
                                                .handle = riding->handles[enemy],
                                                .present = true,
                                                .name = minds->identities[enemy].id,
                                                .course.foe = RN_NONE};
    minds->states[enemy] = RONDA_STATE_PATROL;
}

RnSelf rn_peek(const RnMinds *minds, int32_t enemy, RnEnemyCopy *copy) {
    RnMinds *all = (RnMinds *)minds; /* A turn's functions take no const, and these only read. */
    RnMind *mind = &all->minds[enemy];
    RnBody *body = &all->field.bodies.items[enemy];
    if (!rn_is_awake(&all->field, enemy)) {
        copy->body = *body;
        body = &copy->body;
        rn_follow_rails(&all->field, enemy, body);
    }
    if (!rn_has_bit(&all->begun, enemy))
        set_calm(mind = &copy->mind, minds, enemy);
    return (RnSelf){
        all, &all->field, mind, &mind->fight, body, enemy, all->field.tick - mind->behind};
}

static void run_timers(const RnSelf *self) {
    RnMind *mind = self->mind;
    if (self->field->tick > 0)
        rn_body_tick(self->field, self->index, rn_own(self, RN_REGENERATION));
    if (mind->state == RONDA_STATE_STAGGER && self->tick >= mind->stagger_ends)
        rn_change_state(self, mind->before_stagger, RONDA_REASON_RECOVERED);
    if (self->fight->grudge != RN_NONE && !rn_is_alive(rn_body(self, self->fight->grudge)))
        self->fight->grudge = RN_NONE;
    if (self->fight->began != RN_NONE)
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
    RnGridSearch search = rn_grid_search(&self->field->nearby.players,
                                         rn_box_around(self->body->place.position, near));
    for (const RnGridItem *player; (player = rn_grid_next(&search));)
        if (rn_is_alive(rn_body(self, player->id)) && rn_range_to(self, player->id) <= near)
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
    rn_prefetch(&minds->minds[i], offsetof(RnMind, walk.corners[2]));
    rn_prefetch(&minds->field.bodies.items[i], sizeof(RnBody));
    rn_prefetch(&minds->riding->seats[i].parked, 1);
}

void rn_mind_take_turn(RnMinds *minds, int32_t enemy) {
    fetch_ahead(minds, enemy + 2);
    RnSelf self = rn_self(minds, enemy);
    RnMind *mind = self.mind;
    rn_wake_those_in_mind(&self);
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
